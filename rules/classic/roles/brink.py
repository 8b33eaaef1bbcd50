"""The team's six roles from On the Brink."""

from collections.abc import Iterable

from ...kernel.decks import without
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..acting import Action, Actions
from ..actions import Cure, DirectFlight, Handover, TeamRole
from ..catalogue import CITY_CARD, COLOURS, PURPLE, Ids
from ..disease import colours_in, remove_cubes, take_cubes, treatable
from ..hands import city_cards, retrieve
from ..hooks import FEATURES, Feature, word
from ..infection import infection_rate
from ..peeking import Look
from ..phrases import phrase
from ..state import State
from ..turn import gain_actions

SAMPLES_FOR_A_CURE = 3
CARDS_SAVED_BY_SAMPLES = 2

SAMPLED = phrase("sampled", _("{who} took a sample of {term} in {place}."), "good")
SAMPLES_RETURNED = phrase("samples-returned", _("{who} returned {cubes} ({term}) to the supply."))

_SAMPLE_NAMES = (
    *(_("Blue sample"), _("Yellow sample"), _("Black sample"), _("Red sample")),
    _("Purple sample"),
)
SAMPLE = {}
for _colour, _name in zip((*COLOURS, PURPLE), _SAMPLE_NAMES, strict=True):
    SAMPLE[_colour] = word(f"{_colour}-sample", _name, kind="token", icon="box")
    FEATURES[SAMPLE[_colour]].colour = _colour


class RetrieveCard(Action):
    id = "retrieve-card"
    name = _("Retrieve a City Card")
    text = _("Once a turn, take the card of the city that you are in from the discard pile.")
    needs = _("It takes this city’s card in the discard pile.")
    icon = "history"
    once = True

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        card = CITY_CARD.get(here, "")
        return (Answer(self.id, card=card),) if card in s.player_discard else ()

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        retrieve(s, seat, answer.card, self.id)


class Archivist(TeamRole):
    id = "archivist"
    name = _("Archivist")
    text = _(
        "You may hold 1 card more. Once a turn, for an action, get your city’s card back from the "
        "discard pile."
    )
    icon = "scroll-text"
    expansion = True
    abilities = (RetrieveCard.id,)

    def hand_limit(self, limit: int) -> int:
        return limit + 1


class ContainmentSpecialist(TeamRole):
    id = "containment-specialist"
    name = _("Containment Specialist")
    text = _("Wherever you arrive, each colour with 2 or more cubes there loses 1.")
    icon = "package-minus"
    expansion = True

    def arrived(self, s: State, seat: int, how: Feature) -> None:
        here = s.at(seat)
        for colour in colours_in(s, here):
            if s.count(here, colour) > 1:
                remove_cubes(s, here, colour, 1, self.id)


class CollectCard(Handover):
    id = "collect-card"
    name = _("Collect a City Card")
    text = _("Once a turn, for no action, a player in your place may hand you any city card.")
    needs = _("It takes another pawn here, whose player has a city card.")
    icon = "hand"
    free = once = True

    def cards(self, s: State, giver: int) -> Ids:
        return city_cards(s.seats[giver].hand)

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        return [answer for other in s.with_seat(seat) for answer in self.takings(s, other)]


class Epidemiologist(TeamRole):
    id = "epidemiologist"
    name = _("Epidemiologist")
    text = _("Once in your turn, for no action, a player in your place may hand you any city card.")
    icon = "search"
    expansion = True
    abilities = (CollectCard.id,)


def _return_samples(s: State, seat: int, colour: str, count: int) -> None:
    for _sample in range(count):
        s.seats[seat].tokens = without(s.seats[seat].tokens, SAMPLE[colour])
    s.supply[colour] += count
    s.tell(SAMPLES_RETURNED(who=s.who(seat), cubes=count, term=colour))


def _samples(s: State, seat: int) -> dict[str, int]:
    tokens = s.seats[seat].tokens
    return {colour: tokens.count(token) for colour, token in SAMPLE.items() if token in tokens}


class TakeSample(Action):
    id = "take-sample"
    name = _("Take a Sample")
    text = _("Once a turn, move 1 cube from your place onto your role card.")
    needs = _("It takes a cube here that can be treated.")
    icon = "package-plus"
    once = True

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        return [Answer(self.id, pick=colour) for colour in treatable(s, here)]

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        take_cubes(s, s.at(seat), answer.pick, 1, SAMPLED, who=s.who(seat))
        s.supply[answer.pick] -= 1
        s.seats[seat].tokens = tuple(sorted((*s.seats[seat].tokens, SAMPLE[answer.pick])))


class ReturnSample(Action):
    id = "return-sample"
    name = _("Return a Sample")
    text = _("At any time, put a cube from your role card back in the supply.")
    icon = "package-minus"

    def anytime(self, s: State, seat: int) -> Iterable[Answer]:
        return [Answer(self.id, by=seat, pick=colour) for colour in _samples(s, seat)]

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        _return_samples(s, seat, answer.pick, 1)


class CureWithSamples(Cure):
    id = "cure-with-samples"
    name = _("Discover a Cure with Samples")
    text = _("Discover a cure with 3 samples of its colour in place of 2 of the cards.")
    needs = _("It takes a research station here, 3 samples of a colour, and the other cards.")

    def sets(self, s: State, seat: int, colour: str, size: int) -> Iterable[Ids]:
        enough = s.seats[seat].tokens.count(SAMPLE[colour]) >= SAMPLES_FOR_A_CURE
        return super().sets(s, seat, colour, size - CARDS_SAVED_BY_SAMPLES) if enough else ()

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        _return_samples(s, seat, answer.pick, SAMPLES_FOR_A_CURE)
        super().perform(s, seat, answer)


class FieldOperative(TeamRole):
    id = "field-operative"
    name = _("Field Operative")
    text = _(
        "Once a turn, for an action, keep a cube from your place as a sample. In a cure, 3 samples "
        "of its colour stand in for 2 cards."
    )
    icon = "tent"
    expansion = True
    abilities = (TakeSample.id, CureWithSamples.id, ReturnSample.id)

    def role_left(self, s: State, seat: int) -> None:
        for colour, count in _samples(s, seat).items():
            _return_samples(s, seat, colour, count)


class Generalist(TeamRole):
    id = "generalist"
    name = _("Generalist")
    text = _("You have 5 actions a turn.")
    icon = "star"
    expansion = True

    def turn_begins(self, s: State, seat: int) -> None:
        s.turn.used += (self.id,)
        s.turn.actions += 1

    def role_taken(self, s: State, seat: int) -> None:
        if seat == s.turn.seat and s.awaits(Actions) and self.id not in s.turn.used:
            s.turn.used += (self.id,)
            gain_actions(s, 1, self.id)


class Troubleshooter(TeamRole):
    id = "troubleshooter"
    name = _("Troubleshooter")
    text = _(
        "As your turn begins, you see as many infection cards as the rate. For a direct flight you "
        "only show the card."
    )
    icon = "wrench"
    expansion = True

    def turn_begins(self, s: State, seat: int) -> None:
        s.then(Look("infection_deck", infection_rate(s), seat, self.id))

    def waives_card(self, seat: int, action: Feature) -> bool:
        return action.id == DirectFlight.id
