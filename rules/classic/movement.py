"""Moving a pawn, by whatever means: who may leave, and what follows arriving."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import structs

from ..kernel.facts import gettext_noop as _
from ..kernel.hooks import InForce
from ..kernel.prompts import Answer
from .acting import Action, Offer
from .catalogue import Ids
from .consent import named_seat
from .hands import discard
from .hooks import Feature
from .phrases import phrase
from .state import State

TRAVELLED = phrase("travelled", _("{who} travelled to {place}."))
FLEW = phrase("flew", _("{who} flew to {place}, discarding {card}."))
MOVED = phrase("moved", _("{cause} moved {who} to {place}."))


def may_leave(s: State, seat: int) -> bool:
    return s.rules(seat).first(Feature.stops_move, s, seat) is None


def free_to_leave(s: State, seats: Iterable[int]) -> Iterable[int]:
    any_held = s.rules().having(Feature.stops_move)
    return [seat for seat in seats if may_leave(s, seat)] if any_held else seats


def move(s: State, seat: int, to: str, how: Feature, cause: str) -> None:
    """For a pawn that something other than its own action moves."""
    s.tell(MOVED(cause=cause, who=s.who(seat), place=to))
    arrive(s, seat, to, how)


def arrive(s: State, seat: int, to: str, how: Feature) -> None:
    start, told, turn = s.seats[seat].place, len(s.told), s.turn
    s.seats[seat].place = to
    s.rules(seat).each(Feature.arrived, s, seat, how)
    turn.trail = (*turn.trail, start) if seat == turn.seat and len(s.told) == told else ()


@lru_cache(maxsize=4096)
def trips(verb: str, start: str, places: Ids, card: str = "") -> tuple[Answer, ...]:
    """An answer for each of these places but the start. The same lists come up again and again."""
    return tuple([Answer(verb, place=place, card=card) for place in places if place != start])


class Travel(Action):
    """An action that moves the player's pawn, or another that the player is allowed to move."""

    moves = True

    def routes(self, s: State, seat: int, start: str) -> Iterable[Answer]:
        """Where `seat`, with its own cards, can take a pawn that stands at `start`."""
        raise NotImplementedError(self.id)

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        answers: list[Answer] = []
        for pawn in free_to_leave(s, s.rules(seat).fold(Feature.pawns, [seat], s, seat)):
            if routes := self.routes(s, seat, s.seats[pawn].place):
                answers += (
                    routes if pawn == seat else [structs.replace(a, seat=pawn) for a in routes]
                )
        return answers

    def offer(self, rules: InForce[Feature]) -> Offer:
        if rules.having(Feature.pawns) or rules.having(Feature.stops_move):
            return self.options
        return self.routes

    def involves(self, s: State, answer: Answer) -> Iterable[int]:
        return named_seat(answer)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        own = answer.seat is None
        if answer.card:
            discard(s, seat, answer.card, quietly=own)
        if answer.seat is not None:
            move(s, answer.seat, answer.place, self, s.who(seat))
            return
        who, to = s.roles[seat], answer.place
        s.tell(
            FLEW(who=who, place=to, card=answer.card)
            if answer.card
            else TRAVELLED(who=who, place=to)
        )
        arrive(s, seat, to, self)
