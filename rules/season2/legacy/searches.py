"""Sticker L: searching, and what turns up. Companions have a file of their own."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ...kernel.verbs import GIVE
from ..catalogue import CARDS, PLACES, Ids
from ..consent import WithConsent
from ..cubes import from_reserve, from_stockpile, place_supplies, restock
from ..effects import Effect, Happen, Use
from ..hands import city_cards, give, retrieve, set_aside
from ..hooks import FEATURES, Feature, word
from ..phrases import phrase
from ..state import State
from ..turn import gain_actions
from ..unsealing import ONLY_PRACTICE, gain_rule, unseal
from ..verbs import CHOOSE, Pause
from .forsaken import infest
from .hollow_men import DrivingOut
from .labs import Jade, Opal
from .links import FreeLink
from .sticker import Rule

SEARCHED = "searched"
COMPANION = "companion"
BOXES = (
    word("land-box", _("Search on land"), icon="footprints"),
    word("sea-box", _("Search at sea"), icon="sailboat"),
)

WILL_SCRATCH = phrase("will-scratch", _("This scratches a box on {card} for good."))
FOUND = phrase("found", _("{who} searched {place} and found: {term}."), "reveal")


class Searching(Feature):
    def boxes(self, s: State, seat: int, pile: Ids) -> Iterable[Answer]:
        for card in city_cards(pile, s.at(seat)):
            for box in BOXES[: CARDS[card].boxes]:
                if f"{card}/{box}" not in s.world.listed(SEARCHED):
                    yield Answer(self.id, pick=box, card=card)

    def warning(self, s: State, answer: Answer) -> Fact | None:
        return None if s.practice else WILL_SCRATCH(card=answer.card)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        card, city = answer.card, s.at(seat)
        s.world = s.world.add_to(SEARCHED, f"{card}/{answer.pick}").cross_off(card)
        s.tally(Search.id)
        if s.practice:
            s.tell(ONLY_PRACTICE())
            return
        found = PLACES[city].foil[BOXES.index(answer.pick)]
        s.world = s.world.discover(found)
        news = FOUND(who=s.who(seat), place=city, term=found)
        s.tell(news)
        s.then(Pause(news))
        if FEATURES[found].kind == COMPANION:
            s.world = s.world.change(stuck=s.world.stuck | {card: found})
        else:
            s.then(Happen(found, seat))


class Search(Searching, Rule):
    id = "search"
    label = "L"
    name = _("Search")
    text = _(
        "As an action in a city, while you hold its card with scratch boxes: scratch one, and "
        "keep the card. A companion stays on the card for good; anything else happens once, now."
    )
    needs = _("You must hold your city's card with a box that is still unscratched.")
    icon = "search"

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        return self.boxes(s, seat, s.seats[seat].hand)


class Find(Effect):
    kind = "find"
    icon = "search"
    at_least = 0


class LocalDepot(Find):
    id = "local-depot"
    name = _("A local depot")
    text = _("Place up to 2 cubes from the stockpile in this city.")

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, count=n + 1) for n in range(min(2, s.stockpile)))

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        place_supplies(s, s.at(use.seat), from_stockpile(s, answer.count), self.id)


class Salvage(Find):
    id = "salvage"
    name = _("A good salvage haul")
    text = _("3 cubes go from the reserve to this city.")

    def happen(self, s: State, seat: int) -> None:
        place_supplies(s, s.at(seat), from_reserve(s, 3), self.id)


class WarehouseFind(Find):
    id = "warehouse-find"
    name = _("A forgotten warehouse")
    text = _("4 cubes go from the reserve to the stockpile.")

    def happen(self, s: State, seat: int) -> None:
        restock(s, 4, self.id)


class OldRecords(Find):
    id = "old-records"
    name = _("Old medical records")
    text = _("Move any 1 infection discard to the Game End area.")
    at_least = 1

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, card=card) for card in s.infection_discard)

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        set_aside(s, answer.card, self.id)


class UsefulContact(Find):
    id = "useful-contact"
    name = _("A useful contact")
    text = _("Take any 1 card from the player discard pile, except an epidemic.")

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, take=c) for c in s.player_discard if CARDS[c].kind != "epidemic")

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        retrieve(s, use.seat, answer.take, self.id)


class WorkingTransmitter(WithConsent, Find):
    id = "working-transmitter"
    name = _("A working transmitter")
    text = _("You may give 1 card from your hand to any player.")

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        for card in s.seats[use.seat].hand:
            yield from (Answer(CHOOSE, pick=GIVE, card=card, seat=i) for i in s.besides(use.seat))

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        assert answer.seat is not None
        give(s, use.seat, answer.seat, answer.card)


class OldRoad(FreeLink, Find):
    id = "old-road"
    name = _("A road still open")
    text = _("Draw a supply line from this city now, for free.")
    draws = "line"


class OldSeaCharts(FreeLink, Find):
    id = "old-sea-charts"
    name = _("Old sea charts")
    text = _("Draw a sea lane from this port to another city now, for free.")
    draws = "lane"

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (each for each in super().choices(s, use) if not PLACES[each.place].haven)


class Ambush(DrivingOut, Find):
    id = "ambush"
    name = _("Fighters lying in wait")
    text = _("Remove up to 2 Hollow Men from anywhere.")
    times = 2


class ExtraActions(Find):
    extra: int

    def happen(self, s: State, seat: int) -> None:
        gain_actions(s, self.extra, self.id)


class WillingHands(ExtraActions):
    id = "willing-hands"
    name = _("Willing hands")
    text = _("You gain 2 actions this turn.")
    extra = 2


class QuickWork(ExtraActions):
    id = "quick-work"
    name = _("Quick work")
    text = _("You gain 1 action this turn.")
    extra = 1


class Sighting(Find):
    text = _("A lost haven appears on the map. If it is there already, you gain 1 action instead.")
    door: str

    def happen(self, s: State, seat: int) -> None:
        if self.door in s.world.opened:
            gain_actions(s, 1, self.id)
        unseal(s, (self.door,), seat)


class PacificSighting(Sighting):
    id = "pacific-sighting"
    name = _("Lights on the Pacific")
    door = "door-60"


class IndianOceanSighting(Sighting):
    id = "indian-ocean-sighting"
    name = _("Lights on the Indian Ocean")
    door = "door-65"


class LabFind(Find):
    lab: str
    doors: Ids

    def happen(self, s: State, seat: int) -> None:
        if self.lab not in s.world.rules:  # its door may have been entered by hand
            gain_rule(s, self.lab)
        unseal(s, self.doors, seat)


class OpalFind(LabFind):
    id = "opal-find"
    name, text, lab = Opal.name, Opal.text, Opal.id
    doors = ("door-18", "door-20")


class JadeFind(LabFind):
    id = "jade-find"
    name, text, lab = Jade.name, Jade.text, Jade.id
    doors = ("door-46", "door-20")


class DisturbedNest(Find):
    id = "disturbed-nest"
    name = _("Something best left alone")
    text = _("This city becomes infested.")
    doors = ("door-50",)

    def happen(self, s: State, seat: int) -> None:
        unseal(s, self.doors, seat)
        infest(s, s.at(seat))


class OnlyAStory(Find):
    id = "only-a-story"
    name = _("A piece of the story")
    text = _("It changes nothing in the game. If you own the box, read it on the card.")
