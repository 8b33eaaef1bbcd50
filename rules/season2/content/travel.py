"""The movement actions."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import CARDS
from ..hands import city_cards, discard
from ..hooks import Feature
from ..movement import destinations, move, move_warning
from ..state import State


class Travel(Feature):
    """A way to move one's own pawn. `routes` gives the places, and the card each costs."""

    moves = True

    def routes(self, s: State, seat: int) -> Iterable[tuple[str, Iterable[str]]]:
        raise NotImplementedError(self.id)

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        for card, places in self.routes(s, seat):
            for place in destinations(s, seat, places, self):
                yield Answer(self.id, card=card, place=place)

    def warning(self, s: State, answer: Answer) -> Fact | None:
        return move_warning(s, s.turn.seat, answer.place, s.turn.seat)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        if answer.card:
            discard(s, seat, answer.card)
        move(s, seat, answer.place, self, seat)


class Drive(Travel):
    id = "drive"
    kind = "action"
    name = _("Drive/Ferry")
    text = _("Move to a place that is linked directly to yours.")
    icon = "footprints"

    def routes(self, s: State, seat: int) -> Iterable[tuple[str, Iterable[str]]]:
        yield "", s.world.neighbours(s.at(seat))


class Sail(Travel):
    id = "sail"
    kind = "action"
    name = _("Sail")
    text = _("Discard a city's card to go there, along any run of sea lanes from your port.")
    icon = "sailboat"

    def routes(self, s: State, seat: int) -> Iterable[tuple[str, Iterable[str]]]:
        ports = s.world.sea_routes(s.at(seat))
        for card in city_cards(s.seats[seat].hand):
            if CARDS[card].place in ports:
                yield card, (CARDS[card].place,)


class Charter(Travel):
    id = "charter"
    kind = "action"
    name = _("Charter Boat")
    text = _("Discard the card of the city you are in to go to any port that sea lanes lead to.")
    icon = "ship"

    def routes(self, s: State, seat: int) -> Iterable[tuple[str, Iterable[str]]]:
        for card in city_cards(s.seats[seat].hand, s.at(seat)):
            yield card, s.world.sea_routes(s.at(seat))
