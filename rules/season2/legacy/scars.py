"""The nine later scars."""

from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import PLACES
from ..content.scars import Slowing
from ..content.supplies import MakeSupplies
from ..cubes import from_stockpile
from ..exposure import Scar
from ..hands import DiscardOne, discard
from ..hooks import Feature
from ..phrases import phrase
from ..state import State, Step
from .box_six import Inoculate
from .buildings import ShuttleFlight
from .forsaken import Infested
from .links import SeaLane, SupplyLine
from .searches import Search

EMBEZZLED = phrase("embezzled", _("{cause}: a cube went from the stockpile to the reserve."), "bad")


class Weak(Scar):
    id = "weak"
    name = _("Weak")
    text = _("You carry 3 cubes at most. Any more go to the stockpile.")

    def carry_limit(self, limit: int) -> int:
        return min(limit, 3)


class Impatient(Scar):
    id = "impatient"
    name = _("Impatient")
    text = _("After you search, discard the card that you searched with.")

    def acted(self, s: State, seat: int, action: str, answer: Answer) -> None:
        if action == Search.id:
            s.then(DiscardIfHeld(seat, answer.card))


class DiscardIfHeld(Step, frozen=True, tag="discard-if-held"):
    seat: int
    card: str

    def run(self, s: State) -> None:
        if self.card in s.seats[self.seat].hand:
            discard(s, self.seat, self.card)


class Exhausted(Scar):
    id = "exhausted"
    name = _("Exhausted")
    text = _("A supply line costs you 1 more cube.")

    def cube_price(self, cubes: int, action: str) -> int:
        return cubes + (action == SupplyLine.id)


class MissingTheSea(Slowing):
    id = "missing-the-sea"
    name = _("Missing the Sea")
    text = _("You have 1 action fewer in a turn that you start away from a port.")

    def slows(self, s: State, place: str) -> bool:
        return not PLACES[place].port


class Embezzler(Scar):
    id = "embezzler"
    name = _("Embezzler")
    text = _("Whenever you make supplies, 1 stockpile cube also goes to the reserve.")

    def acted(self, s: State, seat: int, action: str, answer: Answer) -> None:
        if action == MakeSupplies.id and from_stockpile(s, 1):
            s.reserve += 1
            s.tell(EMBEZZLED(cause=self.id))


class Disoriented(Scar):
    id = "disoriented"
    name = _("Disoriented")
    text = _("A sea lane costs you 1 more cube.")

    def cube_price(self, cubes: int, action: str) -> int:
        return cubes + (action == SeaLane.id)


class Susceptible(Scar):
    id = "susceptible"
    name = _("Susceptible")
    text = _("Starting a turn in an infested city exposes you twice.")

    def exposures(self, count: int, s: State, seat: int, cause: str) -> int:
        return count * 2 if cause == Infested.id else count


class FearOfNeedles(Scar):
    id = "fear-of-needles"
    name = _("Fear of Needles")
    text = _("You cannot take the free action that puts cards away in package 6.")

    def forbids(self, s: State, seat: int, action: Feature) -> bool:
        return action.does == Inoculate.id


class FearOfFlying(Scar):
    id = "fear-of-flying"
    name = _("Fear of Flying")
    text = _("A Shuttle Flight costs you a card, if you hold any.")
    order = -1  # paid before the flight, with a card held then

    def leaving(self, s: State, seat: int, to: str, mover: int | None) -> None:
        if mover == seat and s.turn.last == ShuttleFlight.id:
            s.then(DiscardOne(seat, self.id))
