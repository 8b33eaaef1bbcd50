"""What can be recorded by hand about the sealed features, and what their effects leave behind."""

from collections.abc import Callable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import CARDS, PLACE_CARDS, PLACES, Ids
from ..effects import effect
from ..hooks import FEATURES
from ..phrases import phrase
from ..records import sheets
from ..records.closing import REVERSALS, close
from ..records.entry import by_hand
from ..records.lasting import LASTING, open_for_good
from ..records.ledger import Item, Ledger, Part
from ..state import State
from ..unsealing import gain_rule, retire
from ..world import DISCOVERED, World
from .box_six import CAPACITY, BoxSix
from .buildings import PermanentCentre, PermanentShelter, PermanentTower
from .carrier import DOSES, DOSES_USED, SelfInfect
from .figures import GEOGRAPHY
from .forsaken import INFESTED_MARKERS, Infested, RuinsFester, infest
from .geography import RAZED
from .havens import Destination
from .monitoring import FREQUENCIES, SCRATCHED, Monitor
from .objectives import Defection, ThePlan
from .one_offs import FrankfurtFalls, UtopiaStirs
from .searches import BOXES, COMPANION, SEARCHED, DisturbedNest, LabFind, Search, Sighting
from .turning_points import BOOSTS, EmergencyRations

FOUND = by_hand("found", _("A search in {place} found: {term}."))
NOT_SEARCHED = by_hand("not-searched", _("{place}: that box is not scratched after all."))
MARKED = by_hand("marked", _("{place} is marked: {term}."))
UNMARKED = by_hand("unmarked", _("{place} is no longer marked: {term}."))
BOXED = by_hand("boxed", _("{card} is in box 6."))
UNBOXED = by_hand("unboxed", _("{card} is no longer in box 6."))
TICKED = by_hand("ticked", _("{cause}: {term} is ticked off."))
UNTICKED = by_hand("unticked", _("{cause}: {term} is not ticked off after all."))
STAYS_DONE = by_hand("stays-done", _("{term} is complete."))
NOT_DONE = by_hand("not-done", _("{term} is not complete after all."))
REACHED = by_hand("reached", _("A pawn has reached {place}."))

SEARCH_REVEALS = phrase(
    "hand-search-reveals", _("This shows what you found. Go on only if the box is scratched.")
)
MAY_REVEAL = phrase(
    "hand-may-reveal", _("This may show something sealed. Go on only if it has happened.")
)
BOX_FULL = phrase("hand-box-full", _("Box 6 holds {number} cards of each kind at most."))
NO_MARKERS = phrase("hand-no-markers", _("All {number} markers are on the board already."))
OFF_THE_GRID = phrase("hand-off-grid", _("{place} is not on the grid."))


def _as_in_play(id: str) -> Callable[[State, str], None]:
    return lambda s, place: effect(id).happen(s, 0)


def _raze(s: State, place: str) -> None:
    """By hand, the door can be opened after the city has joined the grid."""
    world, city = s.world, FrankfurtFalls.city
    s.world = world.change(
        grid=tuple(id for id in world.grid if id != city),
        links=tuple(link for link in world.links if city not in (link.a, link.b)),
        cards=tuple(id for id in world.cards if id not in PLACE_CARDS[city]),
        destroyed=tuple(id for id in world.destroyed if id not in PLACE_CARDS[city]),
    )
    effect(FrankfurtFalls.id).happen(s, 0)


def _rebuild(world: World) -> World:
    city = PLACES[FrankfurtFalls.city]
    there = {city.id: city.population} if city.region in world.regions else {}
    return world.remove_from(RAZED, city.id).change(
        population=world.population | there,
        destroyed=tuple(id for id in world.destroyed if id not in PLACE_CARDS[city.id]),
    )


LASTING[FrankfurtFalls.id], REVERSALS[FrankfurtFalls.id] = _raze, _rebuild
for _id in (RuinsFester.id, UtopiaStirs.id):
    LASTING[_id], REVERSALS[_id] = _as_in_play(_id), lambda world: world


def _doors(found: str) -> Ids:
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
    hint = _("Tick each box that you scratched. Cubes and cards that it gave are not recorded.")
    icon = "search"
    part = "scratched"

    def items(self, world: World) -> list[Item]:
        owned = (*world.cards, *world.destroyed)
        return [
            Item(f"{card.id}/{box}", place=card.place, term=box if card.boxes > 1 else "")
            for card in CARDS.values()
            if card.kind == "city" and card.id in owned and card.place in world.population
            for box in BOXES[: card.boxes]
        ]

    def tick(self, s: State, item: str) -> None:
        card, city, found = self._parts(item)
        s.world = s.world.add_to(SEARCHED, item).cross_off(card).discover(found)
        s.tell(FOUND(place=city, term=found))
        if s.playing:
            s.tally(Search.id)
        find = FEATURES[found]
        if find.kind == COMPANION:
            s.world = s.world.change(stuck=s.world.stuck | {card: found})
        if isinstance(find, LabFind) and find.lab not in s.world.rules:
            gain_rule(s, find.lab)
        open_for_good(s, *_doors(found))
        if isinstance(find, DisturbedNest):
            infest(s, city)

    def untick(self, s: State, item: str) -> None:
        """Doors stay open, as something else may have opened them."""
        card, city, found = self._parts(item)
        world, find = s.world.remove_from(SEARCHED, item), FEATURES[found]
        crossed = world.crossed | {card: world.crossed[card] - 1}
        s.world = world.change(
            crossed={id: boxes for id, boxes in crossed.items() if boxes},
            stuck={id: on for id, on in world.stuck.items() if (id, on) != (card, found)},
        )
        s.tell(NOT_SEARCHED(place=city))
        if isinstance(find, LabFind):
            retire(s, find.lab)
        still_found = found in (self._parts(each)[2] for each in self.held(s.world))
        if not still_found and found in s.world.listed(DISCOVERED):
            s.world = s.world.remove_from(DISCOVERED, found)

    def objections(self, world: World, item: str) -> list[Fact]:
        return [SEARCH_REVEALS()]

    @staticmethod
    def _parts(item: str) -> tuple[str, str, str]:
        card, box = item.split("/")
        city = CARDS[card].place
        return card, city, PLACES[city].foil[BOXES.index(box)]


class Arrivals(Ledger):
    id = "arrivals"
    title = _("First arrivals")
    hint = _("Tick where a pawn has been. What waits there opens with it.")
    icon = "map-pin"
    part = "opened"

    def offered(self, world: World) -> bool:
        return bool(self.items(world))

    def items(self, world: World) -> list[Item]:
        return [Item(place, place=place) for place in self._doors(world)]

    def held(self, world: World) -> Ids:
        return tuple(place for place, id in self._doors(world).items() if id in world.opened)

    def tick(self, s: State, item: str) -> None:
        s.tell(REACHED(place=item))
        open_for_good(s, self._doors(s.world)[item])

    def untick(self, s: State, item: str) -> None:
        close(s, self._doors(s.world)[item])

    def objections(self, world: World, item: str) -> list[Fact]:
        return [MAY_REVEAL(), *([] if item in world.grid else [OFF_THE_GRID(place=item)])]

    def leads_to(self, world: World) -> Ids:
        return tuple(self._doors(world).values())

    @staticmethod
    def _doors(world: World) -> dict[str, str]:
        return {f.place: f.opens for f in world.in_force.features if isinstance(f, Destination)}


class Boxed(Ledger):
    id = term = BoxSix.id
    hint = _("Tick each card that lies in it now.")
    icon = BoxSix.icon
    part = "cards"

    def items(self, world: World) -> list[Item]:
        return [Item(id, card=id) for id, card in CARDS.items() if card.place and id in world.cards]

    def tick(self, s: State, item: str) -> None:
        s.world = s.world.add_to(self.id, item)
        s.tell(BOXED(card=item))

    def untick(self, s: State, item: str) -> None:
        s.world = s.world.remove_from(self.id, item)
        s.tell(UNBOXED(card=item))

    def objections(self, world: World, item: str) -> list[Fact]:
        alike = sum(CARDS[card].kind == CARDS[item].kind for card in world.stored_cards)
        return [BOX_FULL(number=CAPACITY)] if alike >= CAPACITY else []


class Marks(Ledger):
    """Cities that carry a marker."""

    hint = _("Tick each city that has this sticker on the board.")
    part: Part = "map"
    rare = True

    def items(self, world: World) -> list[Item]:
        return [Item(id, place=id) for id in world.population if not PLACES[id].haven]

    def tick(self, s: State, item: str) -> None:
        s.world = sheets.peel(s.world, self.id).add_to(self.id, item)
        s.tell(MARKED(place=item, term=self.term))

    def untick(self, s: State, item: str) -> None:
        s.world = sheets.put_back(s.world.remove_from(self.id, item), self.id)
        s.tell(UNMARKED(place=item, term=self.term))


class InfestedMarks(Marks):
    id = term = Infested.id
    title = _("Infested cities")
    icon = "biohazard"

    def items(self, world: World) -> list[Item]:
        return [item for item in super().items(world) if item.id not in GEOGRAPHY.infested]

    def objections(self, world: World, item: str) -> list[Fact]:
        used_up = len(self.held(world)) >= INFESTED_MARKERS
        return [NO_MARKERS(number=INFESTED_MARKERS)] if used_up else []


class Buildings(Marks):
    part = "purchases"

    def objections(self, world: World, item: str) -> list[Fact]:
        off_grid = [] if item in world.grid else [OFF_THE_GRID(place=item)]
        return sheets.missing(world, self.id) + off_grid


class Centres(Buildings):
    id = term = PermanentCentre.id
    icon = PermanentCentre.icon


class Towers(Buildings):
    id = term = PermanentTower.id
    icon = PermanentTower.icon


class Shelters(Buildings):
    id = term = PermanentShelter.id
    icon = PermanentShelter.icon


class Checklist(Ledger):
    """Terms that are ticked off one by one."""

    terms: Ids

    def items(self, world: World) -> list[Item]:
        return [Item(id, term=id) for id in self.terms]

    def tick(self, s: State, item: str) -> None:
        s.world = s.world.add_to(self.id, item)
        s.tell(TICKED(cause=self.term, term=item))

    def untick(self, s: State, item: str) -> None:
        s.world = s.world.remove_from(self.id, item)
        s.tell(UNTICKED(cause=self.term, term=item))


class Frequencies(Checklist):
    id = SCRATCHED
    term = Monitor.id
    title = _("Frequencies")
    hint = _("Tick each one that you scratched.")
    icon = "radio"
    part = "scratched"
    terms = tuple(FREQUENCIES)

    def tick(self, s: State, item: str) -> None:
        super().tick(s, item)
        if door := FREQUENCIES[item].opens:
            open_for_good(s, door)

    def objections(self, world: World, item: str) -> list[Fact]:
        return [MAY_REVEAL()]  # for all alike, or the warning would tell which ones matter


class PlanRecons(Checklist):
    id = term = ThePlan.id
    hint = _("Tick each recon that is done.")
    icon = "telescope"
    part = "opened"
    terms = tuple(colour for colour, _cards in ThePlan.sets)
    package = "package-8"

    def tick(self, s: State, item: str) -> None:
        super().tick(s, item)
        if len(self.held(s.world)) == ThePlan.goal:
            open_for_good(s, self.package)

    def objections(self, world: World, item: str) -> list[Fact]:
        return [MAY_REVEAL()] if len(self.held(world)) == ThePlan.goal - 1 else []

    def leads_to(self, world: World) -> Ids:
        return (self.package,)


class Defected(Ledger):
    id = term = Defection.id
    hint = _("Tick this if you completed it in an earlier game.")
    icon = "flag"
    rare = True
    part = "opened"

    def offered(self, world: World) -> bool:
        return self.term in world.objectives

    def items(self, world: World) -> list[Item]:
        return [Item("done", term=self.term)]

    def tick(self, s: State, item: str) -> None:
        s.world = s.world.add_to(self.id, item)
        s.tell(STAYS_DONE(term=self.term))

    def untick(self, s: State, item: str) -> None:
        s.world = s.world.remove_from(self.id, item)
        s.tell(NOT_DONE(term=self.term))


class Doses(Ledger):
    id = DOSES_USED
    term = SelfInfect.id
    title = _("Doses used")
    icon = SelfInfect.icon
    part = "scratched"
    most = DOSES


class Boosts(Ledger):
    id = term = EmergencyRations.id
    hint = _("How many have you used?")
    icon = EmergencyRations.icon
    part = "cards"
    rare = True
    most = BOOSTS

    def set_count(self, s: State, number: int) -> None:
        super().set_count(s, number)
        if number == BOOSTS:
            retire(s, self.id)
        elif self.id not in s.world.rules:
            gain_rule(s, self.id)
