"""Sticker Q: Self-Infect, and the Carrier that it makes."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Question
from ..catalogue import PLACES
from ..content.travel import Drive
from ..exposure import (
    SCAR,
    SKULL,
    ScratchBox,
    character_in,
    die,
    note_scratch,
    scar_slots,
    stick_on_character,
    which_slot,
)
from ..hands import DiscardOne, of_colour
from ..hooks import Feature
from ..phrases import phrase
from ..state import State, Step
from ..world import GameResult, World
from .labs import Pearl
from .sticker import Rule

DOSES = 4
DOSES_USED = "doses-used"

INJECTED = phrase("injected", _("{who} took a dose."), "alarm")
BECAME = phrase("became-carrier", _("{who} is a Carrier."), "alarm")
SPENT = phrase("carrier-lost", _("{who} was a Carrier, and will not be back."), "alarm")
NO_RETURN = phrase(
    "no-return",
    _("This uses a dose, and this character will not play another game, come what may."),
)
DOSES_LEFT = phrase("doses-left", _("Doses left: {number}."))


def lose_carrier(s: State, who: str) -> None:
    s.world = s.world.change_character(who, fate="lost")
    s.tell(SPENT(who=who))


class Carrier(Feature):
    """Counts as a scar, but is never one to choose or to cover."""

    id = "carrier"
    kind = "scar"
    name = _("Carrier")
    text = _(
        "Fills 2 slots. You move only by Drive/Ferry, and nothing else can move you. Each city "
        "you enter costs a city card of its colour. This character is lost at game end."
    )
    icon = "biohazard"
    slots = 2
    order = -1  # the fare is set aside before anything else can take the card

    def stops_move(self, s: State, seat: int, to: str, how: Feature) -> bool:
        return how.does != Drive.id or not (PLACES[to].haven or self._fares(s, seat, to))

    def leaving(self, s: State, seat: int, to: str, mover: int | None) -> None:
        if not PLACES[to].haven:
            s.then(DiscardOne(seat, self.id, self._fares(s, seat, to)))

    @staticmethod
    def _fares(s: State, seat: int, city: str) -> tuple[str, ...]:
        return tuple(of_colour(s, s.seats[seat].hand, PLACES[city].colour))


def is_carrier(s: State, seat: int) -> bool:
    character = s.world.character(s.who(seat))
    return character is not None and Carrier.id in character.stickers


class SelfInfect(Rule):
    id = "self-infect"
    label = "Q"
    name = _("Self-Infect")
    text = _(
        "As an action at Lake Baikal, use one of the 4 doses: scratch exposure boxes until a "
        "scar or the skull shows. A scar makes you a Carrier. Haven workers cannot do this."
    )
    needs = _("A character who is no Carrier must be at Lake Baikal, and a dose must be left.")
    icon = "syringe"

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        able = s.world.character(s.who(seat)) and not is_carrier(s, seat)
        if able and s.at(seat) == Pearl.place and len(s.world.listed(DOSES_USED)) < DOSES:
            yield Answer(self.id)

    def warning(self, s: State, answer: Answer) -> Fact:
        return NO_RETURN()

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        s.world = s.world.add_to(DOSES_USED, s.who(seat))
        s.tell(INJECTED(who=s.who(seat)))
        s.then(Incubate(seat))

    def game_over(self, s: State, result: GameResult) -> None:
        for character in s.world.living:
            if Carrier.id in character.stickers:
                lose_carrier(s, character.id)

    def status(self, world: World) -> Iterable[Fact]:
        yield DOSES_LEFT(number=DOSES - len(world.listed(DOSES_USED)))


class Incubate(ScratchBox, frozen=True, tag="incubate"):
    def resolve(self, s: State, answer: Answer) -> None:
        note_scratch(s, self.seat, answer.card)
        if answer.card == SKULL:
            die(s, self.seat)
        elif answer.card == SCAR:
            s.world = s.world.take_sticker(Carrier.id)
            s.tell(BECAME(who=s.who(self.seat)))
            s.then(PlaceCarrier(self.seat), PlaceCarrier(self.seat))
        else:
            s.then(self)


class PlaceCarrier(Step, frozen=True, tag="place-carrier"):
    """One of the sticker's two slots. It covers a scar only when nothing else is left."""

    seat: int

    def ask(self, s: State) -> Question:
        character = character_in(s, self.seat)
        slots = scar_slots(character) or [id for id in character.stickers if id != Carrier.id]
        return which_slot(s, self.seat, Carrier.id, slots)

    def resolve(self, s: State, answer: Answer) -> None:
        stick_on_character(s, self.seat, Carrier.id, answer.pick)
