"""Searching a turn: a beam of lines, one action deeper each round, within a count of nodes."""

from collections.abc import Iterator
from typing import NamedTuple

from ...kernel.prompts import Answer
from ...season2 import State
from ...season2.acting import action_answers, is_free
from ...season2.content.supplies import PickUpSupplies
from ...season2.hooks import FEATURES
from .judging import WON, Judge
from .moves import worth_trying
from .trying import Line, extend
from .weights import W

MOST_FREE_STEPS = 4  # between two actions
DOUBT = 1.0  # a pick-up that gains or loses less than this is tried both ways


class Effort(NamedTuple):
    width: int  # lines kept after each action
    nodes: int  # positions tried, after which only the best line is finished
    timings: int  # of the epidemics, in the forecast


class Search:
    def __init__(self, judge: Judge, effort: Effort) -> None:
        self._judge, self._effort, self._nodes = judge, effort, 0

    def best(self, s: State, answers: list[Answer]) -> Line:
        """The best rest of the turn. It starts with one of these answers, or is empty."""
        start = Line(s, (), self._judge.value(s))
        beam, seen = [start], {_key(s)}
        finished: list[Line] = []
        while beam and not any(line.value >= WON for line in finished):
            children: list[Line] = []
            for first in beam:
                legal = answers if first is start else _legal(first)
                for line, actions in self._after_free_steps(first, legal):
                    finished.append(line)
                    for child in (self._try(line, a) for a in actions):
                        if (key := _key(child.s)) not in seen:
                            seen.add(key)
                            (children if child.open else finished).append(child)
            children.sort(key=self._promise, reverse=True)
            beam = _varied(children, self._effort.width if self._nodes < self._effort.nodes else 1)
        return max(finished, key=_score)

    def way_to_win(self, s: State, events: list[Answer]) -> Line | None:
        """A start from which this turn wins: an empty line, or one of these events."""
        judge = self._judge
        start = Line(s, (), judge.value(s))
        for line in (start, *(extend(judge, start, a) for a in worth_trying(judge, s, events))):
            self._nodes = 0
            if (self.best(line.s, _legal(line)) if line.open else line).value >= WON:
                return line
        return None

    def _after_free_steps(
        self, line: Line, legal: list[Answer], taken: int = 0
    ) -> Iterator[tuple[Line, list[Answer]]]:
        """The line after whichever free steps pay, with the actions to try from there."""
        s = line.s
        answers = worth_trying(self._judge, s, legal)
        # A free journey is one more choice of where to go, and no matter of course.
        free = [
            answer
            for answer in answers
            if not FEATURES[answer.verb].moves and is_free(s, s.turn.seat, FEATURES[answer.verb])
        ]
        tried = [self._try(line, answer) for answer in free if taken < MOST_FREE_STEPS]
        best = max(tried, key=self._outlook, default=line)
        gain = self._outlook(best) - self._outlook(line)
        # Cubes that are of use where they lie may be of more use nearby, and the other way round.
        picks_up = best is not line and best.legs[len(line.legs)].answer.verb == PickUpSupplies.id
        doubt = DOUBT if picks_up and s.turn.actions and not taken else 0.0
        if gain <= doubt:
            yield line, [answer for answer in answers if answer not in free]
        if gain > -doubt and not best.open:
            yield best, []
        elif gain > -doubt:
            yield from self._after_free_steps(best, _legal(best), taken + 1)

    def _try(self, line: Line, answer: Answer) -> Line:
        self._nodes += 1
        return extend(self._judge, line, answer)

    def _outlook(self, line: Line) -> float:
        return _score(line) + self._judge.going_on(line.s)

    def _promise(self, line: Line) -> float:
        return self._outlook(line) + self._judge.guard.within_reach(line.s)


def _legal(line: Line) -> list[Answer]:
    return action_answers(line.s, line.s.turn.seat)


def _score(line: Line) -> float:
    return line.value - W.fuss * len(line.legs)


def _varied(lines: list[Line], count: int) -> list[Line]:
    """The first lines, but only so many that end in one place, or they would all be alike."""
    kept: list[Line] = []
    places: list[str] = []
    for line in lines:
        place = line.s.at(line.s.turn.seat)
        if len(kept) < count and places.count(place) <= count // 4:
            kept.append(line)
            places.append(place)
    return kept


def _key(s: State) -> tuple[object, ...]:
    return (
        *[(player.place, player.cubes, player.hand) for player in s.seats],
        frozenset(s.supplies.items()),
        *s.pieces.values(),
        s.turn.actions,
        s.turn.used,
        len(s.infection_discard),
        s.world.links[-1:],
        sum(s.tallies.values()),
        len(s.agenda),
    )
