"""Trying a move out, together with the questions that it leads to."""

from typing import NamedTuple

from ... import season2
from ...kernel.agenda import Step
from ...kernel.engine import Outcome
from ...kernel.facts import Fact
from ...kernel.prompts import Answer, Question, Scratch, revealed
from ...kernel.verbs import AGREE
from ...season2 import State
from ...season2.acting import OVER_LIMIT
from ...season2.content import supplies
from ...season2.hooks import FEATURES
from ...season2.imagining import at_rest, suppose
from ...season2.unsealing import ONLY_PRACTICE
from .judging import Judge
from .legacy import board
from .moves import candidates

MOST_QUESTIONS = 12
_CUBES_ONLY = {
    supplies.MakeSupplies.id,
    supplies.DeliverSupplies.id,
    supplies.PickUpSupplies.id,
    supplies.TransferSupplies.id,
}


class Leg(NamedTuple):
    """One answer of a line. A plan stops before another seat's answer, and after a reveal."""

    answer: Answer
    seat: int | None
    facts: list[Fact]
    s: State  # after it
    reveals: bool = False


class Line(NamedTuple):
    s: State
    legs: tuple[Leg, ...]
    value: float

    @property
    def open(self) -> bool:
        """Whether it can be taken further: not over, and not waiting for a draw."""
        return self.s.result is None and at_rest(self.s)


def extend(judge: Judge, line: Line, answer: Answer) -> Line:
    """The line after an action or an event, with every choice that follows made greedily."""
    seat = line.s.turn.seat if answer.by is None else answer.by
    outcome = suppose(line.s, answer, plain=is_plain(line.s, answer))
    asked = (other for other in FEATURES[answer.verb].involves(line.s, answer) if other != seat)
    *before, last = ((answer, seat), *((AGREE, other) for other in asked))
    legs = (*line.legs, *(Leg(*each, [], line.s) for each in before), _leg(*last, outcome))
    return _settle(judge, outcome.state, legs)


def is_plain(s: State, answer: Answer) -> bool:
    feature = FEATURES[answer.verb]
    return feature.does in _CUBES_ONLY or (feature.moves and not board.walking_wins(s))


def after_step(judge: Judge, s: State, step: Step[State]) -> Line:
    return _settle(judge, suppose(s, step).state, ())


def _settle(judge: Judge, s: State, legs: tuple[Leg, ...], depth: int = 0) -> Line:
    while not at_rest(s) and depth < MOST_QUESTIONS:
        depth += 1
        prompt = season2.ask(s)
        if isinstance(prompt, Scratch):
            s = season2.apply(s, revealed(board.hoped_for(s))).state
            continue
        if not isinstance(prompt, Question):
            break
        if prompt.text.code == OVER_LIMIT.code:  # an event may be better played than discarded
            legs = (*legs[:-1], *(leg._replace(reveals=True) for leg in legs[-1:]))
        answers = [prompt.routine] if prompt.routine else candidates(judge, s, prompt)
        outcomes = [(answer, season2.apply(s, answer)) for answer in answers]
        if len(outcomes) > 1:
            outcomes = [max(outcomes, key=lambda each: _glance(judge, each[1].state))]
        ((answer, outcome),) = outcomes
        s, legs = outcome.state, (*legs, _leg(answer, prompt.seat, outcome))
    return Line(s, legs, judge.value(s))


def _glance(judge: Judge, s: State) -> float:
    """The value once any consent has been given and any box scratched."""
    while True:
        prompt = season2.ask(s)
        if isinstance(prompt, Scratch):
            s = season2.apply(s, revealed(board.hoped_for(s))).state
        elif isinstance(prompt, Question) and prompt.routine == AGREE:
            s = season2.apply(s, AGREE).state
        else:
            return judge.value(s) + judge.going_on(s)


def _leg(answer: Answer, seat: int | None, outcome: Outcome[State]) -> Leg:
    s = outcome.state
    unknown = not isinstance(season2.ask(s), Question) or s.result is not None
    sealed = any(fact.code == ONLY_PRACTICE.code for fact in outcome.facts)
    return Leg(answer, seat, outcome.facts, s, unknown or sealed)
