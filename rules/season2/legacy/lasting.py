"""What searches and one-off effects leave behind when they are entered by hand."""

from collections.abc import Callable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import CARDS, PLACE_CARDS, PLACES, Ids
from ..effects import effect
from ..hooks import FEATURES
from ..phrases import phrase
from ..records.closing import REVERSALS
from ..records.entry import by_hand
from ..records.lasting import CHOSEN_AT_SET_UP, LASTING, open_for_good
from ..records.ledger import Item, Ledger
from ..state import State
from ..unsealing import gain_rule, retire
from ..world import DISCOVERED, World
from .forsaken import RuinsFester, infest
from .geography import RAZED
from .one_offs import CrashCourse, FrankfurtFalls, PriceOfDelay, PriceOfForce, UtopiaStirs
from .searches import BOXES, COMPANION, SEARCHED, DisturbedNest, LabFind, Search, Sighting

FOUND = by_hand("found", _("A search in {place} found: {term}."))
NOT_SEARCHED = by_hand("not-searched", _("{place}: that box is not scratched after all."))
SEARCH_REVEALS = phrase(
    "hand-search-reveals", _("This shows what you found. Go on only if the box is scratched.")
)


def _as_in_play(id: str) -> Callable[[State, str], None]:
    return lambda s, place: effect(id).happen(s, 0)


def _rebuild(world: World) -> World:
    city = PLACES[FrankfurtFalls.city]
    there = {city.id: city.population} if city.region in world.regions else {}
    return world.remove_from(RAZED, city.id).change(
        population=world.population | there,
        destroyed=tuple(id for id in world.destroyed if id not in PLACE_CARDS[city.id]),
    )


LASTING[FrankfurtFalls.id], REVERSALS[FrankfurtFalls.id] = _as_in_play(FrankfurtFalls.id), _rebuild
for _id in (RuinsFester.id, UtopiaStirs.id):
    LASTING[_id], REVERSALS[_id] = _as_in_play(_id), lambda world: world
CHOSEN_AT_SET_UP.update(
    {CrashCourse.id: "purchases", PriceOfDelay.id: "scratched", PriceOfForce.id: "scratched"}
)


def doors_of(found: str) -> Ids:
    find = FEATURES[found]
    if isinstance(find, Sighting):
        return (find.door,)
    if isinstance(find, LabFind):
        return find.doors
    return DisturbedNest.doors if isinstance(find, DisturbedNest) else ()


class Searches(Ledger):
    id = SEARCHED
    term = Search.id
    title = _("Searches")
    done = _("Searched")
    hint = _("Tick each box that you scratched. Cubes and cards that it gave are not recorded.")
    icon = "search"
    part = "scratched"
    to_do = True

    def items(self, world: World) -> list[Item]:
        owned = (*world.cards, *world.destroyed)
        return [
            Item(f"{card.id}/{box}", place=card.place, term=box if card.boxes > 1 else "")
            for card in CARDS.values()
            if card.kind == "city" and card.id in owned and card.place in world.population
            for box in BOXES[: card.boxes]
        ]

    def remaining(self, world: World) -> list[Item]:
        return [item for item in super().remaining(world) if self.parts(item.id)[0] in world.cards]

    def tick(self, s: State, item: str) -> None:
        card, city, found = self.parts(item)
        s.world = s.world.add_to(SEARCHED, item).cross_off(card).discover(found)
        s.tell(FOUND(place=city, term=found))
        if s.playing:
            s.tally(Search.id)
        find = FEATURES[found]
        if find.kind == COMPANION:
            s.world = s.world.change(stuck=s.world.stuck | {card: found})
        if isinstance(find, LabFind) and find.lab not in s.world.rules:
            gain_rule(s, find.lab)
        open_for_good(s, *doors_of(found))
        if isinstance(find, DisturbedNest):
            infest(s, city)

    def untick(self, s: State, item: str) -> None:
        """Doors stay open, as something else may have opened them."""
        card, city, found = self.parts(item)
        world, find = s.world.remove_from(SEARCHED, item), FEATURES[found]
        crossed = world.crossed | {card: world.crossed[card] - 1}
        s.world = world.change(
            crossed={id: boxes for id, boxes in crossed.items() if boxes},
            stuck={id: on for id, on in world.stuck.items() if (id, on) != (card, found)},
        )
        s.tell(NOT_SEARCHED(place=city))
        if isinstance(find, LabFind):
            retire(s, find.lab)
        still_found = found in (self.parts(each)[2] for each in self.held(s.world))
        if not still_found and found in s.world.listed(DISCOVERED):
            s.world = s.world.remove_from(DISCOVERED, found)

    def objections(self, world: World, item: str) -> list[Fact]:
        return [SEARCH_REVEALS()]

    @staticmethod
    def parts(item: str) -> tuple[str, str, str]:
        card, box = item.split("/")
        city = CARDS[card].place
        return card, city, PLACES[city].foil[BOXES.index(box)]
