"""Superbug: a fifth disease that cannot be treated, only vaccinated against."""

from collections.abc import Iterable

from ...kernel.decks import without
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Question
from ...kernel.verbs import CHOOSE
from ..acting import Action
from ..catalogue import CARDS, PLACES, PURPLE, Ids, cards_of
from ..disease import BY_CARD, BY_EMERGENCY, BY_EPIDEMIC, Doses, add_cubes
from ..hooks import Feature, feature
from ..lasting import lapse, last
from ..movement import Travel, trips
from ..phrases import phrase
from ..pieces import Piece, Station, add_piece, remove_piece
from ..state import Settings, State, Step
from .mutation import CAME_UP
from .purple import PurpleDisease
from .quarantines import Quarantines
from .vaccine import Dose, has_dose, vaccinate

TURNED_PURPLE = phrase("turned-purple", _("In {place}, 1 of the cubes is purple."), "bad")
PRODUCED = phrase("doses-made", _("A vaccine dose was made in {places}."), "good")
WHICH_FACTORY = phrase("which-factory", _("Doses are short: {who} picks a factory to make one."))
CONVERTED = phrase(
    "factory-built", _("{who} turned the station in {place} into a vaccine factory."), "good"
)
COLLECTED_ONE = phrase("dose-collected", _("{who} collected a vaccine dose."), "good")
COLLECTED = phrase("doses-collected", _("{who} collected {number} vaccine doses."), "good")
RETIRED = phrase(
    "superbug-card-removed", _("A {term} card left the game, as purple is eradicated."), "good"
)
RETURNED = phrase("dose-returned", _("{who} returned a vaccine dose to the supply."), "quiet")
HOUSE_CARDS = phrase(
    "house-bonus-cards",
    _(
        "The bonus cards are a house choice: one of each kind for each colour, with a response "
        "team that flies you to any place of its colour."
    ),
)
NO_CONVERSIONS = phrase(
    "risk-without-superbug", _("Superbug cards, which can turn a cube purple, are not counted.")
)


class Factory(Piece):
    id = "factory"
    name = _("Vaccine factory")
    text = _("It makes a dose after every turn, and counts as a research station for travel.")
    icon = shape = "factory"
    in_box = 4


def spare_doses(s: State) -> int:
    return feature(Dose.id, Piece).spare(s)


def build_factory(s: State, seat: int) -> None:
    here = s.at(seat)
    remove_piece(s, Station.id, here)
    add_piece(s, Factory.id, here)
    add_piece(s, Dose.id, here, min(1, spare_doses(s)))
    s.tell(CONVERTED(who=s.who(seat), place=here))


class BuildFactory(Action):
    id = "build-factory"
    name = _("Build a Vaccine Factory")
    text = _("Turn the research station here into a factory with 1 dose.")
    needs = _("It takes the purple cure, a research station here, and a spare factory.")
    icon = "factory"

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        able = PURPLE in s.cures and here in s.placed(Station.id)
        return (Answer(self.id),) if able and feature(Factory.id, Piece).spare(s) else ()

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        build_factory(s, seat)


class CollectVaccine(Action):
    id = "collect-vaccine"
    name = _("Collect Vaccine")
    text = _("Take any number of the doses at the factory here.")
    needs = _("It takes a factory here that has doses.")
    icon = "package-plus"

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        return [Answer(self.id, count=n) for n in range(s.placed(Dose.id).count(here), 0, -1)]

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        for _dose in range(answer.count):
            remove_piece(s, Dose.id, s.at(seat))
        s.seats[seat].tokens = tuple(sorted(s.seats[seat].tokens + (Dose.id,) * answer.count))
        told = COLLECTED if answer.count > 1 else COLLECTED_ONE
        s.tell(told(who=s.who(seat), number=answer.count))


class DistributeVaccine(Action):
    id = "distribute-vaccine"
    name = _("Distribute Vaccine")
    text = _("Use up a dose to remove all purple cubes where you are.")
    needs = _("It takes a dose, and purple cubes here.")
    icon = "syringe"

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        return (Answer(self.id),) if has_dose(s, seat) and s.count(here, PURPLE) else ()

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        vaccinate(s, seat, s.at(seat))


class ReturnDose(Action):
    id = "return-dose"
    name = _("Return a Dose")
    text = _("At any time, put a dose from your role card back in the supply.")
    icon = "package-minus"

    def anytime(self, s: State, seat: int) -> Iterable[Answer]:
        return (Answer(self.id, by=seat),) if has_dose(s, seat) else ()

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        s.seats[seat].tokens = without(s.seats[seat].tokens, Dose.id)
        s.tell(RETURNED(who=s.who(seat)))


class Produce(Step, frozen=True, tag="produce"):
    """A dose for each of these factories. If there are too few, the seat picks which."""

    seat: int
    factories: Ids

    def ask(self, s: State) -> Question | None:
        if not 0 < spare_doses(s) < len(self.factories):
            return None
        answers = tuple(Answer(CHOOSE, place=place) for place in dict.fromkeys(self.factories))
        return Question(WHICH_FACTORY(who=s.who(self.seat)), self.seat, answers)

    def resolve(self, s: State, answer: Answer) -> None:
        Produce(self.seat, (answer.place,)).run(s)
        s.then(Produce(self.seat, without(self.factories, answer.place)))

    def run(self, s: State) -> None:
        if spare_doses(s):
            for place in self.factories:
                add_piece(s, Dose.id, place)
            s.tell(PRODUCED(places=self.factories))


class IsolatedSample(Feature):
    id = "isolated-disease-sample"
    kind = "bonus"
    name = _("Isolated Disease Sample")
    text = _(
        "It counts as a city card of its colour in a cure, and can be shared in any place of that "
        "colour."
    )
    icon = "flask-conical"

    def cure_cards(self, cards: Ids, s: State, seat: int, colour: str) -> Ids:
        return cards + self._held(s, seat, colour)

    def shareable(self, cards: Ids, s: State, seat: int) -> Ids:
        return cards + self._held(s, seat, PLACES[s.at(seat)].colour)

    def _held(self, s: State, seat: int, colour: str) -> Ids:
        hand = (CARDS[card] for card in s.seats[seat].hand)
        return tuple(card.id for card in hand if (card.feature, card.colour) == (self.id, colour))


class RegionalResponseTeam(Travel):
    id = "regional-response-team"
    name = _("Regional Response Team")
    text = _("For an action, discard it to fly to any place of its colour. This is a house rule.")
    needs = _("It takes a Regional Response Team card.")
    icon = "plane"

    def routes(self, s: State, seat: int, start: str) -> Iterable[Answer]:
        for card in (CARDS[id] for id in s.seats[seat].hand):
            if card.feature == self.id:
                region = tuple(at for at in s.board.places if PLACES[at].colour == card.colour)
                yield from trips(self.id, start, region, card.id)


class SuperbugCard(Feature):
    id = "superbug-card"
    kind = "mutation"
    name = _("Superbug")
    text = _(
        "It does not count as a draw. If the next city has no purple cubes, it gets one in place "
        "of its own colour."
    )
    icon = "skull"
    counts_as_draw = False

    def drawn(self, s: State, card: str) -> None:
        if s.eradicated(PURPLE):
            s.removed += (card,)
            s.tell(RETIRED(term=self.id))
        else:
            s.infection_discard += (card,)
            s.tell(CAME_UP(term=self.id))
            last(s, self.id)

    def doses(self, doses: Doses, s: State, place: str, how: str) -> Doses:
        unchanged = s.count(place, PURPLE) or s.eradicated(PLACES[place].colour)
        return doses if unchanged else [(PURPLE, 1)]

    def infection_resolved(self, s: State) -> None:
        lapse(s, self.id, quietly=True)


class Superbug(PurpleDisease):
    id = "superbug"
    name = _("Superbug")
    text = _(
        "A purple disease cannot be treated. Cure it with any 5 city cards, two of cities that "
        "have it, then make vaccine and eradicate it. The other four must be cured as well."
    )
    icon = "skull"
    requires = (Quarantines.id,)
    excludes = ("mutation", "bio-terrorist")
    includes = (
        *(RegionalResponseTeam.id, BuildFactory.id, CollectVaccine.id, DistributeVaccine.id),
        *(ReturnDose.id, IsolatedSample.id),
    )
    cubes = 24
    infected_cities = 2
    grows_by = (BY_CARD, BY_EPIDEMIC, BY_EMERGENCY)

    def cautions(self, settings: Settings) -> Iterable[Fact]:
        return (HOUSE_CARDS(),)

    def board_prepared(self, s: State) -> None:
        for card in (CARDS[id] for id in s.infection_discard[::3]):
            add_cubes(s, card.place, card.colour, -1)
            add_cubes(s, card.place, PURPLE, 1)
            s.tell(TURNED_PURPLE(place=card.place))
        discarded, on_top = cards_of(feature=SuperbugCard.id)
        s.infection_discard += (discarded,)
        s.infection_deck = s.infection_deck.shuffle_on_top((on_top,))

    def one_per_pile(self) -> Ids:
        return cards_of("bonus")

    def untreatable(self, colour: str) -> bool:
        return colour == PURPLE

    def hubs(self, places: Ids, s: State) -> Ids:
        return tuple(dict.fromkeys(places + s.placed(Factory.id)))

    def stock(self, count: int, s: State, piece: str) -> int:
        """The station that becomes a factory leaves the game."""
        return count - len(s.placed(Factory.id)) if piece == Station.id else count

    def cured(self, s: State, seat: int, colour: str) -> None:
        if colour == PURPLE:
            build_factory(s, seat)

    def turn_ends(self, s: State, seat: int) -> None:
        if factories := s.placed(Factory.id):
            s.then(Produce(seat, factories))

    def wins(self, won: bool, s: State) -> bool:
        return won and s.eradicated(PURPLE)

    def uncounted(self) -> Iterable[Fact]:
        return (NO_CONVERSIONS(),)
