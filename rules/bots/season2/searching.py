"""Searching a turn: a beam of lines, one action deeper each round, within a count of nodes."""

from typing import NamedTuple

from ...kernel.prompts import Answer
from ...season2 import State
from ...season2.acting import action_answers, is_free
from ...season2.hooks import FEATURES
from ...season2.state import Turn
from ...season2.turn import ACTIONS_PER_TURN
from .judging import WON, Judge
from .moves import worth_trying
from .trying import Line, extend

FUSS = 0.08  # for each step, so that of two equal lines the shorter is played
MOST_FREE_STEPS = 4  # between two actions


class Effort(NamedTuple):
    width: int  # lines kept after each action
    nodes: int  # positions tried, after which only the best line is finished
    timings: int  # of the epidemics, in the forecast
    replies: int = 0  # the best lines are compared by how the next player can go on from them


class Search:
    def __init__(self, judge: Judge, effort: Effort) -> None:
        self._judge = judge
        self._effort = effort
        self.nodes = 0

    def best(self, s: State, answers: list[Answer]) -> Line:
        """The best rest of the turn, which starts with one of these answers or is empty."""
        lines = self._lines(s, answers, self._effort.width)
        if not self._effort.replies or lines[0].value >= WON or len(s.seats) < 2:
            return lines[0]
        return max(_varied(lines, self._effort.replies, 1), key=self._with_reply)

    def _with_reply(self, line: Line) -> float:
        if not line.open:
            return _score(line) + 5.0
        s = line.s.copy()
        s.turn = Turn(s.turn.number + 1, (s.turn.seat + 1) % len(s.seats), ACTIONS_PER_TURN)
        reply = self._lines(s, action_answers(s, s.turn.seat), 2)[0]
        from .weights import W

        return _score(line) + W.reply * min(60.0, reply.value - line.value)

    def _lines(self, s: State, first: list[Answer], width: int) -> list[Line]:
        """Finished lines, the best first."""
        start = Line(s, (), self._judge.value(s))
        beam, finished, seen = [start], [], {_key(s)}
        while beam:
            children = []
            for line in beam:
                legal = first if line is start else action_answers(line.s, s.turn.seat)
                for each, paid in self._after_free_steps(line, legal, width):
                    finished.append(each)
                    for answer in paid:
                        child = self._try(each, answer)
                        if (key := _key(child.s)) not in seen:
                            seen.add(key)
                            (children if child.open else finished).append(child)
            if any(line.value >= WON for line in finished):
                break
            children.sort(key=self._promise, reverse=True)
            beam = _varied(children, width if self.nodes < self._effort.nodes else 1, 2)
        return sorted(finished, key=_score, reverse=True)

    def _after_free_steps(
        self, line: Line, legal: list[Answer], width: int
    ) -> list[tuple[Line, list[Answer]]]:
        """The line after whichever free steps pay, and the actions to try from there."""
        found = []
        for number in range(MOST_FREE_STEPS + 1):
            s = line.s
            answers = worth_trying(self._judge, s, legal)
            free = [a for a in answers if is_free(s, s.turn.seat, FEATURES[a.verb])]
            # A free journey is one more choice of where to go, and no matter of course.
            steps = [answer for answer in free if not FEATURES[answer.verb].moves]
            here = (line, [answer for answer in answers if answer not in steps])
            tried = [self._try(line, a) for a in steps] if number < MOST_FREE_STEPS else []
            best = max(tried, key=self._promise, default=None)
            if best is None or not best.open:
                return [*found, here, *([(best, [])] if best else [])]
            gain = self._promise(best) - self._promise(line)
            legal = action_answers(best.s, s.turn.seat)
            if gain <= 0:
                # Cubes that are of use where they lie may be of more use nearby.
                if width > 1 and s.turn.actions > 1 and gain > -1.5 and not number:
                    paid = worth_trying(self._judge, best.s, legal)
                    found.append((best, [a for a in paid if a.verb not in {x.verb for x in steps}]))
                break
            if width > 1 and not number and gain < 1.5 and s.turn.actions:
                found.append(here)
            line = best
        return [*found, here]

    def _try(self, line: Line, answer: Answer) -> Line:
        self.nodes += 1
        return extend(self._judge, line, answer)

    def _promise(self, line: Line) -> float:
        return self._judge.promise(line.s, _score(line))


def _score(line: Line) -> float:
    return line.value - FUSS * len(line.legs)


def _varied(lines: list[Line], count: int, per_place: int) -> list[Line]:
    """The first lines, but only so many that end in one place, or they would all be alike."""
    kept: list[Line] = []
    places: list[str] = []
    for line in lines:
        place = line.s.at(line.s.turn.seat)
        if places.count(place) < (per_place if count > 3 else 1):
            kept.append(line)
            places.append(place)
            if len(kept) == count:
                break
    return kept


def _key(s: State) -> tuple[object, ...]:
    return (
        *[(p.place, p.cubes, p.hand) for p in s.seats],
        frozenset(s.supplies.items()),
        *s.pieces.values(),
        s.turn.actions,
        s.turn.used,
        len(s.infection_discard),
        len(s.world.links),
        sum(s.tallies.values()),
        len(s.agenda),
    )
