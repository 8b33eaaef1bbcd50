"""Bio-Terrorist: the last seat plays against the team, from hiding."""

from collections.abc import Iterable, Iterator

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Question
from ...kernel.verbs import CHOOSE
from ..acting import Action, Actions
from ..catalogue import CITIES, PURPLE
from ..disease import add_cubes
from ..ending import settle
from ..hands import discard
from ..hooks import word
from ..phrases import phrase
from ..state import Settings, State, Step, Turn
from .purple import PurpleDisease
from .terrorism import CAPTURED, DEFEATED, MODULE, TakeCard, Terrorist, note

ACTIONS = 2
FIRST_CARDS = 2

WENT_INTO_HIDING = word("went-into-hiding", _("Went into hiding"), kind="status", icon="eye-off")

TOO_FEW = phrase("terrorist-too-few", _("The Bio-Terrorist needs a team of at least 2 to face."))
TOO_MANY = phrase(
    "terrorist-too-many", _("The Bio-Terrorist is meant for 3 or 4 players; 5 is not advised.")
)
WHERE_TO_HIDE = phrase("where-to-hide", _("{who} picks a city to start in, secretly."))
HID = phrase("hid", _("{who} started in {place}."))
BEGAN = phrase("hostile-turn-began", _("After turn {number}: {who}"), "heading")
SPOTTED = phrase("spotted", _("{who} was spotted in {place}!"), "reveal")
VANISHED = phrase("vanished", _("{who} is out of sight again."))
CAUGHT = phrase("caught", _("{who} captured {other} in {place}."), "good")
BEATEN = phrase("terrorist-out", _("{who} is out of the game, with purple eradicated."), "good")
THINNED = phrase("thinned", _("The outbreak leaves only 1 purple cube in {place}."), "quiet")
ROUTE = phrase("route", _("{who}’s log, turn {number}: {term} ({place})."), "reveal")
NO_PLOTS = phrase("risk-without-plots", _("What the Bio-Terrorist will do is not counted."))


def terrorist(s: State) -> int:
    assert s.hostile is not None
    return s.hostile


class Capture(Action):
    id = "capture"
    name = _("Capture")
    text = _("Seize the Bio-Terrorist in your place, who must discard every card.")
    needs = _("It takes the Bio-Terrorist in your place.")
    icon = "lock"

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        return (Answer(self.id),) if here == s.at(terrorist(s)) else ()

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        s.tell(CAUGHT(who=s.who(seat), other=Terrorist.id, place=s.at(seat)))
        _take_off_the_map(s, CAPTURED)


def _take_off_the_map(s: State, status: str) -> None:
    seat = terrorist(s)
    note(s, seat, status)
    discard(s, seat, *s.seats[seat].hand)
    s.seats[seat].place, s.seats[seat].lasting = "", (status,)


class Hide(Step, frozen=True, tag="hide"):
    def ask(self, s: State) -> Question:
        answers = tuple(Answer(CHOOSE, place=city) for city in CITIES)
        return Question(WHERE_TO_HIDE(who=Terrorist.id), terrorist(s), answers)

    def resolve(self, s: State, answer: Answer) -> None:
        seat = terrorist(s)
        s.seats[seat].place = answer.place
        note(s, seat, WENT_INTO_HIDING)
        s.tell(HID(who=Terrorist.id, place=answer.place).only_for(seat))
        settle(s)


class HostileTurn(Step, frozen=True, tag="hostile-turn"):
    def run(self, s: State) -> None:
        s.turn = Turn(s.turn.number, terrorist(s), ACTIONS)
        s.tell(BEGAN(number=s.turn.number, who=Terrorist.id))
        s.then(Actions())


class BioTerrorist(PurpleDisease):
    id = MODULE
    name = _("Bio-Terrorist")
    text = _(
        "One player moves in secret and spreads a purple disease with 12 cubes. The team must cure "
        "it too, or have none of it on the map when the other four are cured."
    )
    icon = "eye-off"
    excludes = ("mutation", "quarantines")
    includes = (Capture.id,)
    hostile_role = Terrorist.id

    def problems(self, settings: Settings) -> Iterable[Fact]:
        return (TOO_FEW(),) if settings.players < 3 else ()

    def cautions(self, settings: Settings) -> Iterable[Fact]:
        return (TOO_MANY(),) if settings.players > 4 else ()

    def board_prepared(self, s: State) -> None:
        s.then(*[TakeCard(terrorist(s))] * FIRST_CARDS)

    def game_begins(self, s: State) -> None:
        s.then(Hide())

    def turn_ends(self, s: State, seat: int) -> None:
        if DEFEATED not in s.seats[terrorist(s)].lasting:
            s.then(HostileTurn())

    def settle(self, s: State) -> None:
        seat = terrorist(s)
        if s.eradicated(PURPLE) and DEFEATED not in s.seats[seat].lasting:
            s.tell(BEATEN(who=Terrorist.id))
            _take_off_the_map(s, DEFEATED)
            if s.turn.seat == seat:  # an event can do it in the middle of that turn
                s.turn.actions = 0
                s.cancel(Actions)
        seen_in = s.at(seat) if s.with_seat(seat) else ""
        if seen_in != s.memory.get(self.id, ""):
            s.memory = s.memory | {self.id: seen_in}
            if seen_in:
                s.sighting = seen_in
                s.tell(SPOTTED(who=Terrorist.id, place=seen_in))
            elif s.at(seat):
                s.tell(VANISHED(who=Terrorist.id))

    def broke_out(self, s: State, place: str, colour: str) -> None:
        if colour == PURPLE:
            add_cubes(s, place, PURPLE, 1 - s.count(place, PURPLE))
            s.tell(THINNED(place=place))

    def hostile_wins(self, won: bool, s: State) -> bool:
        return bool(s.places_with(PURPLE))

    def game_over(self, s: State) -> None:
        for leg in s.route:
            if place := leg.to or leg.place:
                s.tell(ROUTE(who=Terrorist.id, number=leg.turn, term=leg.term, place=place))

    def uncounted(self) -> Iterator[Fact]:
        yield NO_PLOTS()
