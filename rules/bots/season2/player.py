"""The bot itself: it sorts out what is being asked, and hands each kind to its own module."""

from functools import cached_property

from msgspec import structs

from ...kernel.facts import Fact
from ...kernel.prompts import Answer, Question, Selection, Spread
from ...kernel.verbs import AGREE
from ...season2 import State, View, characters, effects, exposure, setup
from ...season2.acting import BEFORE_INFECTIONS, END_ACTIONS, OVER_LIMIT, WINDOW, YOUR_ACTIONS
from ...season2.content.events import Airlift
from ...season2.content.jobs import WHICH_HAVEN
from ...season2.epidemic import BEFORE_INTENSIFY
from ...season2.hooks import FEATURES
from ...season2.imagining import imagine
from ...season2.pieces import WHICH_TO_MOVE
from ...season2.turn import BEFORE_EXPOSURE
from ...season2.unsealing import WHO_GETS, hand_over
from ...season2.verbs import CARRY_ON, DECLINE, DISCARD, DONE
from ..advice import Plan
from . import preparing, reasons, shopping
from .forecast import is_last_turn
from .judging import WON, Judge
from .legacy import choices
from .moves import candidates, share_out, worth_trying
from .searching import Effort, Search
from .trying import Line, after_step, extend

_AT_A_REAL_TABLE = (setup.SUPPLY_GRID.code, exposure.WHICH_SCAR.code, exposure.WHICH_SLOT.code)
_BEFORE_ACTING = {Airlift.id, *choices.BEFORE_ACTING}
_HAVENS = (characters.WHICH_HOME.code, characters.WORKER_STARTS.code, WHICH_HAVEN.code)


class Player:
    def __init__(self, effort: Effort) -> None:
        self._effort = effort

    def plan(self, view: View, seats: tuple[int, ...]) -> Plan | None:
        question = view.prompt
        if not isinstance(question, Question) or not seats:
            return None
        own = tuple(answer for answer in question.answers if answer.by in (None, *seats))
        question = structs.replace(question, answers=own)
        mine = question.seat in (None, *seats) and bool(own)
        if view.tracking and not (view.shop or question.text.code in _AT_A_REAL_TABLE):
            return None  # the rest only ask what has happened there
        if mine and (plan := _at_a_glance(view, question)):
            return plan
        events = [answer for answer in own if answer.by is not None and answer.verb != DISCARD]
        if not (mine or events):
            return None
        if question.routine == CARRY_ON and question.text.params["term"] != BEFORE_INFECTIONS:
            return Plan((CARRY_ON,), reasons.WAITS())
        s = imagine(view)
        if not view.turn or view.result:
            answer = choices.before_the_game(s, question) or own[0]
            return Plan((answer,), reasons.BEST())
        turn = _Turn(view, s, self._effort, seats)
        if not mine:
            return turn.event(events) if not view.actions_left else None
        if question.text.code == YOUR_ACTIONS.code:
            return turn.actions(own, events)
        if question.text.code == WINDOW.code:
            return turn.event(events) or Plan((CARRY_ON,), reasons.WAITS())
        return turn.choice(question, events)


def supplies_for(view: View) -> Plan:
    """Where the stockpile goes at set-up, on screen or at a real table. See the step's `cubes`."""
    return Plan((preparing.supplies(view.world, view.stockpile),), reasons.SUPPLIES())


def _at_a_glance(view: View, question: Question) -> Plan | None:
    code, answers, world = question.text.code, question.answers, view.world
    reason: Fact
    if view.shop:
        steps = shopping.basket(view)
        terms = tuple(dict.fromkeys(step.verb for step in steps[:-1]))
        return Plan(steps, reasons.BUYS(terms=terms) if terms else reasons.BOUGHT())
    if code == setup.SUPPLY_GRID.code:
        return supplies_for(view)
    if AGREE in answers:
        answer, reason = AGREE, reasons.AGREES()
    elif code == setup.WHICH_EVENTS.code and isinstance(question.form, Selection):
        answer, reason = preparing.events(question.form), reasons.EVENTS()
    elif code == characters.WHO_PLAYS.code:
        answer = preparing.character(world, answers)
        reason = reasons.CASTS(who=answer.who)
    elif code in _HAVENS:
        answer = preparing.haven(world, answers)
        reason = reasons.CENTRAL(place=answer.place)
    elif code == exposure.WHICH_SCAR.code:
        answer = preparing.scar(answers)
        reason = reasons.MILDEST(term=answer.pick)
    elif code == exposure.WHICH_SLOT.code:
        answer, reason = preparing.slot(answers), reasons.COVERS()
    elif len(answers) == 1 and not question.form:
        answer, reason = answers[0], reasons.RESTS() if view.actions else reasons.GOES_ON()
    else:
        return None
    return Plan((answer,), reason)


class _Turn:
    """A question in the middle of a game, which is answered by trying."""

    def __init__(self, view: View, s: State, effort: Effort, seats: tuple[int, ...]) -> None:
        self._view, self._s, self._effort, self._seats = view, s, effort, seats

    @cached_property
    def _judge(self) -> Judge:
        return Judge(self._view, self._s, self._effort.timings)

    def actions(self, own: tuple[Answer, ...], events: list[Answer]) -> Plan:
        s, judge = self._s, self._judge
        last = is_last_turn(self._view)
        win = Search(judge, self._effort).way_to_win(s, events) if last and events else None
        if win and win.legs:
            return Plan(self._steps(win), reasons.WINS())
        if not win and (plan := self.event(events)):
            return plan
        first = [answer for answer in own if answer.by is None and answer != END_ACTIONS]
        line = Search(judge, self._effort).best(s, first)
        steps = self._steps(line)
        # With an event in hand, have another look before drawing.
        whole = len(steps) == len(line.legs) and not any(leg.reveals for leg in line.legs)
        if not steps or (whole and not events and not self._view.practice and line.open):
            steps += (END_ACTIONS,)
        lost = last and line.value < WON
        return Plan(steps, reasons.TOO_LATE() if lost else reasons.for_line(judge, s, line))

    def event(self, events: list[Answer], at_least: float = 0.0) -> Plan | None:
        """The event that gains most, if it gains more than it is worth in the hand."""
        if not (events := [answer for answer in events if self._is_the_time(answer.verb)]):
            return None
        s, judge = self._s, self._judge
        start = Line(s, (), judge.value(s))
        lines = []
        for answer in worth_trying(judge, s, events):
            hunch = choices.on_a_hunch(judge, s, answer.verb)
            if hunch:
                return Plan((answer,), reasons.PLAYS(term=answer.verb))
            if hunch is None:
                lines.append(extend(judge, start, answer))
        best = max(lines, key=self._outlook, default=start)
        if best is start or self._outlook(best) <= self._outlook(start) + at_least:
            return None
        # Outside the action phase, what follows an event depends on more than a view shows.
        steps = self._steps(best) if self._view.actions else (best.legs[0].answer,)
        places = reasons.protected(judge, s, best.s)
        why = reasons.PROTECTS(places=places) if places else reasons.PLAYS(term=steps[0].verb)
        return Plan(steps, reasons.WINS() if best.value >= WON else why)

    def _is_the_time(self, event: str) -> bool:
        """Trying an event takes a while, so each is tried when it can be judged best."""
        view, s = self._view, self._s
        assert isinstance(view.prompt, Question)
        text = view.prompt.text
        if text.code == OVER_LIMIT.code:
            return True
        if FEATURES[event].names(s, BEFORE_INTENSIFY):
            return text.params.get("term") == BEFORE_INTENSIFY
        if event in _BEFORE_ACTING:
            return s.turn.actions > 1 or text.params.get("term") == BEFORE_EXPOSURE
        return not s.turn.actions or not FEATURES[event].skips_infections

    def choice(self, question: Question, events: list[Answer]) -> Plan:
        s, judge = self._s, self._judge
        if answer := choices.answer(judge, s, question):
            return Plan((answer,), reasons.KEEPS() if answer == DECLINE else reasons.BEST())
        if isinstance(question.form, Spread):
            return Plan((share_out(judge, s, question.form),), reasons.SUPPLIES())
        answer = max(candidates(judge, s, question), key=lambda a: self._after(question, a))
        if question.text.code == OVER_LIMIT.code:
            plan = self.event(events, -judge.keeping(s, answer.card))
            if plan:
                return plan
        return Plan((answer,), reasons.for_choice(s, answer))

    def _after(self, question: Question, answer: Answer) -> float:
        """The value after an answer to a question whose step the view does not show."""
        judge, s, text = self._judge, self._s.copy(), question.text
        if answer.verb == DISCARD:
            for player in s.seats:
                player.hand = tuple(c for c in player.hand if c not in (answer.card, *answer.cards))
        elif text.code == WHO_GETS.code and answer.seat is not None:
            hand_over(s, answer.seat, str(text.params["card"]))
        elif text.code == WHICH_TO_MOVE.code:
            return float(judge.routes.to(answer.place)[s.at(s.turn.seat)])
        elif text.code == effects.CHOOSING.code and answer not in (DONE, DECLINE):
            effect = effects.effect(str(text.params["term"]))
            last = effects.Use(effect.id, question.seat or 0, (answer,) * (effect.times - 1))
            line = after_step(judge, s, effects.Chosen(last, answer))
            return self._outlook(line)
        return self._outlook(Line(s, (), judge.value(s)))

    def _outlook(self, line: Line) -> float:
        return line.value + self._judge.going_on(line.s) + self._judge.guard.within_reach(line.s)

    def _steps(self, line: Line) -> tuple[Answer, ...]:
        steps: list[Answer] = []
        for leg in line.legs:
            if leg.seat not in (None, *self._seats):
                break
            steps.append(leg.answer)
            # A view of a practice game does not show what has been found in it.
            if leg.reveals or self._view.practice:
                break
        return tuple(steps)
