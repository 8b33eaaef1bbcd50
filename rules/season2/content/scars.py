"""The nine scars on the starting sticker sheet."""

from ...kernel.facts import gettext_noop as _
from ..catalogue import PLACES
from ..cubes import pay_cubes
from ..exposure import Scar
from ..hands import DiscardOne
from ..hooks import Feature
from ..payment import Price
from ..phrases import phrase
from ..state import State
from .building import BuildCentre, Recon
from .jobs import SPENT

SLOWED = phrase("slowed", _("{cause} cost {who} an action."), "bad")


class Fastidious(Scar):
    id = "fastidious"
    name = _("Fastidious")
    text = _("A supply centre costs you 1 more card of its colour.")

    def card_price(self, price: Price) -> Price:
        return price.plus(1, BuildCentre.id)


class Xenophobia(Scar):
    id = "xenophobia"
    name = _("Xenophobia")
    text = _("A recon costs you 1 more card of its colour.")

    def card_price(self, price: Price) -> Price:
        return price.plus(1, Recon.id)


class Overcautious(Scar):
    id = "overcautious"
    name = _("Overcautious")
    text = _("While you carry cubes, you cannot leave a haven that has none.")

    def stops_move(self, s: State, seat: int, to: str, how: Feature) -> bool:
        here = s.at(seat)
        return s.seats[seat].cubes > 0 and PLACES[here].haven and here not in s.supplies


class Regretful(Scar):
    id = "regretful"
    name = _("Regretful")
    text = _("Whenever you leave a city that has no supply cubes, discard a card.")

    def leaving(self, s: State, seat: int, to: str, mover: int | None) -> None:
        if not PLACES[s.at(seat)].haven and s.at(seat) not in s.supplies:
            s.then(DiscardOne(seat, self.id))


class Slowing(Scar):
    """Costs an action in turns that start in the wrong kind of place."""

    def slows(self, s: State, place: str) -> bool:
        raise NotImplementedError(self.id)

    def actions(self, count: int, s: State, seat: int) -> int:
        if not self.slows(s, s.at(seat)):
            return count
        s.tell(SLOWED(cause=self.id, who=s.who(seat)))
        return count - 1


class Bacillophobic(Slowing):
    id = "bacillophobic"
    name = _("Bacillophobic")
    text = _("You have 1 action fewer in a turn that you start beside plague.")

    def slows(self, s: State, place: str) -> bool:
        return place in s.plague


class Hoarder(Scar):
    id = "hoarder"
    name = _("Hoarder")
    text = _("You never deliver the last 2 cubes that you carry.")

    def deliverable(self, cubes: int) -> int:
        return cubes - 2


class Obsessed(Scar):
    id = "obsessed"
    name = _("Obsessed")
    text = _("If you end your turn with an even number of cards, discard one.")

    def turn_ends(self, s: State, seat: int) -> None:
        if len(s.seats[seat].hand) % 2 == 0:
            s.then(DiscardOne(seat, self.id))


class Demoralized(Scar):
    id = "demoralized"
    name = _("Demoralized")
    text = _("Whenever an epidemic strikes, all the cubes you carry go to the stockpile.")

    def epidemic_revealed(self, s: State, seat: int) -> None:
        if cubes := s.seats[seat].cubes:
            pay_cubes(s, seat, cubes)
            s.tell(SPENT(cause=self.id, who=s.who(seat), cubes=cubes))


class Insomniac(Scar):
    id = "insomniac"
    name = _("Insomniac")
    text = _("Your hand limit is 1 lower.")

    def hand_limit(self, limit: int) -> int:
        return limit - 1
