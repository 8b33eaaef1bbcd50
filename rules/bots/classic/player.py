"""The bot: it sees what kind of question is being asked, and has the right part answer it."""

from msgspec.structs import replace

from ... import classic
from ...classic import State, View
from ...classic.acting import END_ACTIONS, Actions, HandLimit, Request, Window
from ...classic.consent import Consent
from ...classic.events.emergency import Dismiss
from ...classic.moments import BEFORE_INFECTIONS, BEFORE_INTENSIFY, BETWEEN_CARDS
from ...classic.peeking import Rearrange
from ...kernel.prompts import Answer, Question
from ...kernel.verbs import AGREE, CARRY_ON, CHOOSE, REFUSE
from ..advice import Plan
from . import reasons, timing
from .geography import INDEX
from .judging import Judge
from .keeping import role_worth
from .moves import MODELLED, Mover
from .odds import draws_ahead
from .position import Position, Scene, Seats
from .saboteur import Saboteur
from .searching import Effort, Line, best_for_round, search
from .travel import Steps
from .trying import Trier
from .weights import Weights

# In any other window, nothing is lost by waiting for one of these or for the action phase.
USEFUL_WINDOWS = (BEFORE_INFECTIONS, BEFORE_INTENSIFY, BETWEEN_CARDS)


class Player:
    def __init__(self, effort: Effort, weights: Weights) -> None:
        self._effort, self._w = effort, weights

    def plan(self, view: View, seats: Seats) -> Plan | None:
        question = view.prompt
        if question is None or not question.answers:
            return None
        step = view.backstage.agenda[-1]
        if question.seat == view.hostile and view.hostile in seats:
            return Saboteur(view, view.hostile).plan(question, self._effort.plots)
        if question.answers == (CARRY_ON,) and (view.result or {*seats} & {*view.team}):
            return Plan((CARRY_ON,), reasons.GOES_ON())
        seats = tuple(seat for seat in seats if seat != view.hostile)
        if not seats:
            return None
        if question.seat not in (None, *seats):
            # The last moment of another's action phase is the only time for some events.
            spare = isinstance(step, Actions) and view.active != view.hostile
            offered = any(answer.by in seats for answer in question.answers)
            if not (spare and offered and not view.actions_left):
                return None
        elif isinstance(step, Consent):
            return Plan((AGREE,), reasons.AGREES())
        elif not view.turn:
            return _setting_up(view, question)
        elif isinstance(step, Window):
            offered = any(answer.by in seats for answer in question.answers)
            if not offered or step.moment not in USEFUL_WINDOWS:
                return Plan((CARRY_ON,), reasons.WAITS())
        return Decision(view, question, seats, self._effort, self._w).plan()


def _setting_up(view: View, question: Question) -> Plan:
    def role(answer: Answer) -> str:
        return answer.pick if answer.seat is None else view.seats[answer.seat].role

    best = max(question.answers, key=lambda answer: role_worth(role(answer)))
    return Plan((best,), (reasons.CASTS if best.pick else reasons.LEADS)(who=role(best)))


class Decision:
    """One question of the team's, for seats that can answer it or play an event meanwhile."""

    def __init__(self, view: View, q: Question, seats: Seats, effort: Effort, w: Weights) -> None:
        self._view, self._question, self._seats, self._effort = view, q, seats, effort
        self._s = classic.imagine(view)
        self._scene = Scene(view, self._s, seats)
        self._judge = Judge(self._scene, w)
        self._mover = Mover(self._judge)
        self._p = self._scene.read(self._s)
        self._asked = q.seat in (None, *seats)

    def plan(self) -> Plan | None:
        step, judge, p = self._s.agenda[-1], self._judge, self._p
        own = self._own(self._question)
        if isinstance(step, Rearrange):
            return self._order(step, own[0].cards)
        if isinstance(step, Dismiss):
            worst = max(own, key=lambda answer: timing.infection_harm(judge, p, answer.card))
            return Plan((worst,), reasons.DODGES(card=worst.card))
        if isinstance(step, Request) and own == [REFUSE]:
            return Plan((REFUSE,), reasons.NO_CARD())
        optional = isinstance(step, Actions | Window)
        acting = isinstance(step, Actions) and self._asked
        start = Line(judge.value(p), p, self._view.actions_left if acting else 0)
        tried = [
            answer
            for answer in own
            if answer not in (CARRY_ON, REFUSE) and not (acting and answer.verb in MODELLED)
        ]
        lines = Trier(self._mover, self._s, self._effort.tries).outcomes(start, tried)
        if not (lines or optional):
            return Plan((own[-1],), reasons.BEST())
        best = self._best([start, *lines] if optional else lines)
        if acting and not (self._scene.turns or best.p.won):
            return Plan(
                self._checked(best.steps) if best.steps else (END_ACTIONS,), reasons.TOO_LATE()
            )
        if best.steps:
            return Plan(self._checked(best.steps), reasons.for_line(judge, p, best))
        if not self._asked:
            return None
        return (
            Plan((END_ACTIONS,), reasons.RESTS()) if acting else Plan((CARRY_ON,), reasons.WAITS())
        )

    def _own(self, question: Question) -> list[Answer]:
        asked = question.seat in (None, *self._seats)
        return [a for a in question.answers if (asked if a.by is None else a.by in self._seats)]

    def _order(self, step: Rearrange, cards: tuple[str, ...]) -> Plan:
        judge, p = self._judge, self._p
        if step.deck == "infection_deck":
            order = timing.infection_order(judge, p, cards)
            return Plan((Answer(CHOOSE, cards=order),), reasons.DELAYS())
        first = (judge.active + (not draws_ahead(self._view))) % len(p.at)
        order = timing.player_order(judge, p, cards, first)
        return Plan((Answer(CHOOSE, cards=order),), reasons.SUITS())

    def _best(self, starts: list[Line]) -> Line:
        effort = self._effort
        if not any(line.left for line in starts):
            if not isinstance(self._s.agenda[-1], Actions | HandLimit):
                return max(starts, key=lambda line: line.value)
            effort = effort._replace(finalists=effort.finalists[1:2], finale=effort.finale[2:])
        legal = _by_meaning(self._question).__contains__
        ends = search(self._mover, starts, effort.width, effort.nodes, legal, self._earlier())
        return best_for_round(self._judge, ends, effort)

    def _earlier(self) -> list[Position]:
        """Where the pawn has just been. Thinking again halfway could otherwise send it back."""
        at, seat = self._p.at, self._judge.active
        places = (INDEX[place] for place in self._s.turn.trail)
        return [replace(self._p, at=(*at[:seat], place, *at[seat + 1 :])) for place in places]

    def _checked(self, steps: Steps) -> Steps:
        """As many as the engine takes, up to a question for another seat or a new possibility."""
        s = self._s
        played: list[Answer] = []
        known = self._unmodelled(self._question)
        waiting = list(steps)
        while isinstance(question := classic.ask(s), Question) and not s.result:
            step = s.agenda[-1]
            if played and question.seat not in self._seats:
                break
            if (
                played
                and isinstance(step, Actions | HandLimit)
                and self._reconsider(s, played, known)
            ):
                break
            if isinstance(step, Consent) and waiting[:1] != [AGREE]:
                waiting.insert(0, AGREE)
            elif not waiting and isinstance(step, Actions) and not self._unmodelled(question):
                waiting.append(END_ACTIONS)
            answer = _by_meaning(question).get(waiting.pop(0)) if waiting else None
            if answer is None:
                break
            played.append(answer)
            if answer == END_ACTIONS:
                break
            s = classic.apply(s, answer).state
        return tuple(played)

    def _reconsider(self, s: State, played: list[Answer], known: set[str]) -> bool:
        question = classic.ask(s)
        assert isinstance(question, Question)
        if played[0].verb not in MODELLED or isinstance(s.agenda[-1], HandLimit):
            return True
        return not self._unmodelled(question) <= known

    def _unmodelled(self, question: Question) -> set[str]:
        own = (answer for answer in self._own(question) if answer.verb not in MODELLED)
        return {answer.verb for answer in own if answer.verb not in timing.MOMENTS}


def _by_meaning(question: Question) -> dict[Answer, Answer]:
    """The search lists a cure's cards in sorted order, and the engine as they are held."""
    return {replace(a, cards=tuple(sorted(a.cards))) if a.cards else a: a for a in question.answers}
