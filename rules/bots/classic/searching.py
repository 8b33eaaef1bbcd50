"""A beam search through a turn's actions, and for the planner through the rest of the round."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from ...classic.turn import ACTIONS_PER_TURN
from ...kernel.prompts import Answer
from ...kernel.verbs import CHOOSE
from .judging import Judge
from .moves import Mover
from .position import Position
from .travel import Move, Steps

SURE_WIN = 100.0  # what a win in a later turn is worth, beyond the best end of this one
EFFORT = 0.02  # an action has to gain this much, so that no plan has idle steps


class Effort(NamedTuple):
    width: int  # positions that pawns move on from after each action
    nodes: int  # positions judged in one search, give or take one position's moves
    tries: int  # answers of one kind that are tried on the engine
    plots: int  # lines that the Bio-Terrorist keeps after each step
    finalists: tuple[int, ...] = ()  # ends of this turn that each later turn is searched for
    finale: tuple[int, ...] = ()  # the same, once that search can reach the end of the game


class Line(NamedTuple):
    value: float  # of the position, with the bonus
    p: Position
    left: int  # actions
    steps: Steps = ()
    bonus: float = 0.0  # what the steps gain that the position does not show
    moved: bool = False  # by the last of them


_VALUE = attrgetter("value")


def search(
    mover: Mover,
    starts: list[Line],
    width: int,
    nodes: int,
    legal: Callable[[Answer], bool] | None = None,
    earlier: Sequence[Position] = (),
) -> list[Line]:
    """Every way found to end the turn, the best first.

    `legal` vets a line's first step. No line goes back to an `earlier` position of this turn.
    """
    judge = mover.judge
    ends = _beam_search(mover, starts, width, nodes, legal, earlier)
    if not judge.scene.own_turns(judge.active, judge.ahead):
        # After a last turn its player's cards are worth nothing, so nothing would lead to a cure.
        hopeful = Mover(Judge(judge.scene, judge.weights, judge.ahead, hopeful=True))
        for line in _beam_search(hopeful, starts, width + 1, nodes, legal, earlier):
            if line.p.cured != starts[0].p.cured:
                ends.append(line._replace(value=judge.value(line.p) + line.bonus))
    return sorted(ends, key=_VALUE, reverse=True)


def _beam_search(
    mover: Mover,
    starts: list[Line],
    width: int,
    nodes: int,
    legal: Callable[[Answer], bool] | None,
    earlier: Sequence[Position],
) -> list[Line]:
    value = mover.judge.value
    ends = [line._replace(value=value(line.p) + line.bonus) for line in starts]
    layers: dict[int, list[Line]] = {}
    for line in ends:
        layers.setdefault(line.left, []).append(line)
    seen = dict.fromkeys(earlier, max(layers)) | {line.p: line.left for line in ends}

    def follow(line: Line, moves: Iterable[Move], *, free: bool = False) -> None:
        bonus = line.bonus - EFFORT
        for steps, p in moves if len(ends) < nodes and not line.p.won else ():
            left = line.left - (0 if free else actions_in(steps))
            if seen.get(p, -1) < left and (line.steps or not legal or legal(steps[0])):
                seen[p], moved = left, not free and p.at != line.p.at
                ends.append(Line(value(p) + bonus, p, left, line.steps + steps, bonus, moved))
                layers.setdefault(left, []).append(ends[-1])

    # A pawn that is only on its way looks no better than one that is lost. So every line is asked
    # what can be done where it stands, and trips go straight to where there is something to do.
    for left in range(max(layers), -1, -1):
        lines = layers.setdefault(left, [])
        beam, before = _varied(lines, width), len(lines)
        for line in beam:
            follow(line, mover.free(line.p, left), free=True)
        if not left:
            break
        beam += _varied(lines[before:], (width + 1) // 2)
        # Some events pay only with the moves that follow them.
        beam += _varied([line for line in lines if line.p.hospital or line.p.escorted], 2)
        for line in sorted(lines, key=_VALUE, reverse=True):
            follow(line, mover.work(line.p))
        for line in beam:
            follow(line, mover.journeys(line.p))
            follow(line, mover.remote_work(line.p))
        for line in _varied([line for line in lines if not line.moved], width) if left > 1 else ():
            follow(line, mover.trips(line.p, left))
    return ends


def actions_in(steps: Steps) -> int:
    """Neither an event nor a choice that follows a step takes an action."""
    return 1 if len(steps) == 1 else sum([a.by is None and a.verb != CHOOSE for a in steps])


def _varied(lines: list[Line], count: int, most_alike: int = 0) -> list[Line]:
    """The best, but not so many that leave the pawns alike that no other route is looked at."""
    fresh: list[Line] = []
    rest: list[Line] = []
    alike: dict[tuple[int, ...], int] = {}
    for line in sorted(lines, key=_VALUE, reverse=True):
        alike[line.p.at] = alike.get(line.p.at, 0) + 1
        (fresh if alike[line.p.at] <= (most_alike or 1 + count // 4) else rest).append(line)
        if len(fresh) == count:
            break
    return (fresh + rest)[:count]


class Course(NamedTuple):
    """An end of this turn, and the turns that could follow it if no card were drawn."""

    score: float
    line: Line
    p: Position
    passed: float  # what has been gained on the way that the position does not show


def best_for_round(judge: Judge, ends: list[Line], effort: Effort) -> Line:
    """Of the best ends of a turn, the one that the next players can make most of."""
    size = len(judge.scene.team)
    finale = judge.turns <= size + 1 and ends[0].p.cured.bit_count() >= 2
    counts = (effort.finale if finale else effort.finalists[: max(2, size - 1)])[: judge.turns]
    if not counts or len(ends) < 2 or ends[0].p.won:
        return ends[0]
    courses = [
        Course(line.value, line, line.p, line.bonus - judge.imminent(line.p))
        for line in _varied(ends, counts[0], 1 if finale else 0)
    ]
    for ahead, count in enumerate(counts, 1):
        mover = Mover(later := Judge(judge.scene, judge.weights, ahead))
        actions, found = ACTIONS_PER_TURN + (mover.role == "generalist"), []
        for score, line, before, passed in courses[:count]:
            p = replace(before, used=(), released=0, hospital=False, escorted=())
            start = Line(later.value(p), p, actions)
            reply = search(mover, [start], 1, effort.nodes)[0]
            worth = ends[0].value + SURE_WIN if reply.p.won else reply.value
            total = score + judge.w.reply * (worth + passed)
            found.append(Course(total, line, reply.p, passed - later.imminent(reply.p)))
        courses = sorted(found, key=lambda course: -course.score)
    return courses[0].line
