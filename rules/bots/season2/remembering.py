"""What has gone before: a bot undoes no step of its turn, and takes no for an answer."""

from ...kernel.prompts import Answer
from ...kernel.verbs import GIVE
from ...season2 import State
from ...season2.content.supplies import DeliverSupplies, PickUpSupplies, TransferSupplies
from ...season2.hooks import FEATURES
from ...season2.state import Move
from .legacy import board

REFUSALS_LAST = 4  # turns


def refusals(s: State) -> list[Answer]:
    return [move.answer for move in s.refusals if s.turn.number - move.turn <= REFUSALS_LAST]


def was_refused(s: State, answer: Answer) -> bool:
    """Or much the same: a card of the same face, any number of cubes, or in this turn any card."""
    just_now = (move.answer for move in s.refusals if move.turn == s.turn.number)
    if _trades(answer) and any(_trades(each) and each.seat == answer.seat for each in just_now):
        return True
    return any(_request(s, answer) == _request(s, each) for each in refusals(s))


def _trades(answer: Answer) -> bool:
    return bool(answer.card and answer.pick) and answer.seat is not None


def _request(s: State, answer: Answer) -> tuple[object, ...]:
    wanted = s.world.face(answer.card) if _trades(answer) else answer.verb
    return answer.seat, answer.pick, wanted


def undoes(s: State, answer: Answer) -> bool:
    moves = s.turn.moves
    if not moves:
        return False
    if FEATURES[answer.verb].moves:
        return _turns_back(s, moves[-1], answer)
    here = s.at(s.turn.seat)
    return any(_reverses(move, Move(s.turn.number, here, answer)) for move in moves)


def _turns_back(s: State, last: Move, answer: Answer) -> bool:
    went = FEATURES[last.answer.verb].moves and not board.worth_a_visit(s, last.answer.place)
    return went and answer.place == last.place


def _reverses(earlier: Move, later: Move) -> bool:
    a, b = earlier.answer, later.answer
    kinds = {FEATURES[a.verb].does, FEATURES[b.verb].does}
    if kinds == {PickUpSupplies.id, DeliverSupplies.id}:
        return (a.place or earlier.place) == (b.place or later.place)
    if a.seat is not None and a.seat == b.seat and (a.pick == GIVE) != (b.pick == GIVE):
        return kinds == {TransferSupplies.id} or (bool(a.card) and a.card == b.card)
    if a.take and b.take:
        return a.take in (b.card, *b.cards) and b.take in (a.card, *a.cards)
    return bool(a.to) and (a.place, a.to) == (b.to, b.place)
