"""A beam search through a turn's actions, and for the planner through the next player's too."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from ...kernel.prompts import Answer
from .judging import TURN, WIN, Judge
from .moves import Mover
from .position import Position
from .travel import Steps

EFFORT = 0.02  # an action has to gain this much, so that no plan has idle steps


class Effort(NamedTuple):
    width: int  # positions kept after each action
    nodes: int  # positions judged in one search, give or take one position's moves
    tries: int  # answers of one kind that are tried on the engine
    finalists: int = 0  # ends of the turn that the next player's reply is searched for
    reply_width: int = 0


class Line(NamedTuple):
    value: float  # of the position, with the bonus
    p: Position
    left: int  # actions
    steps: Steps = ()
    bonus: float = 0.0  # what the steps gain that the position does not show


_VALUE = attrgetter("value")


def search(
    mover: Mover,
    starts: Iterable[Line],
    width: int,
    nodes: int,
    legal: Callable[[Answer], bool] | None = None,
) -> list[Line]:
    """Every way found to end the turn, the best first. `legal` vets a line's first step."""
    value = mover.judge.value
    ends = list(starts)
    layers: dict[int, list[Line]] = {}
    for line in ends:
        layers.setdefault(line.left, []).append(line)
    seen = {line.p: line.left for line in ends}

    def follow(line: Line, cost: int) -> list[Line]:
        found, left, bonus = [], line.left - cost, line.bonus - EFFORT
        for steps, p in mover.actions(line.p) if cost else mover.free(line.p, left):
            if seen.get(p, -1) >= left:
                continue
            if line.steps or not legal or legal(steps[0]):
                seen[p] = left
                found.append(Line(value(p) + bonus, p, left, line.steps + steps, bonus))
        ends.extend(found)
        return found

    for left in range(max(layers), -1, -1):
        beam = _varied(layers.get(left, []), width)
        free = [each for line in beam for each in follow(line, 0)]
        for line in beam + _varied(free, (width + 1) // 2):
            if left and len(ends) < nodes and not line.p.won:
                layers.setdefault(left - 1, []).extend(follow(line, 1))
    return sorted(ends, key=_VALUE, reverse=True)


def _varied(lines: list[Line], count: int) -> list[Line]:
    """The best, but not so many that leave the pawns alike that no other route is looked at."""
    fresh: list[Line] = []
    rest: list[Line] = []
    alike: dict[tuple[int, ...], int] = {}
    for line in sorted(lines, key=_VALUE, reverse=True):
        alike[line.p.at] = alike.get(line.p.at, 0) + 1
        (fresh if alike[line.p.at] <= 1 + count // 4 else rest).append(line)
        if len(fresh) == count:
            break
    return (fresh + rest)[:count]


def best_with_reply(judge: Judge, ends: list[Line], effort: Effort) -> Line:
    """Of the best ends of a turn, the one that the next player can make most of."""
    finalists = _varied(ends, effort.finalists) if effort.finalists else ends[:1]
    if len(finalists) < 2 or finalists[0].p.won or judge.turns < 1:
        return ends[0]
    mover = Mover(Judge(judge.scene, judge.w, ahead=1))
    trust = judge.w.reply

    def outcome(line: Line) -> float:
        p = replace(line.p, used=(), released=0, hospital=False, escorted=())
        start = Line(mover.judge.value(p), p, TURN + (mover.role == "generalist"))
        reply = search(mover, [start], effort.reply_width, effort.nodes)[0]
        later = min(reply.value, WIN / 4) + line.bonus - judge.imminent(line.p)
        return trust * later + (1 - trust) * line.value

    return max(finalists, key=outcome)
