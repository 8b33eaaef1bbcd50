"""Answers that the search has no model of are tried on the engine, choice by choice."""

from collections.abc import Iterable
from typing import NamedTuple

from ... import classic
from ...classic import State
from ...classic.acting import Actions, HandLimit, Window
from ...classic.catalogue import CARDS
from ...classic.consent import Consent, who_agrees
from ...classic.effects import Effect, Use
from ...classic.hooks import FEATURES, feature
from ...kernel.prompts import Answer, Question
from ...kernel.verbs import AGREE, DECLINE, REFUSE
from .geography import NAMES, best_site
from .moves import Mover
from .position import Position
from .searching import EFFORT, Line
from .timing import is_timely, unseen_gain

AT_REST = (Actions, Window, HandLimit)
STAGES = 8  # more than any effect has


class Trial(NamedTuple):
    line: Line
    s: State


class Trier:
    def __init__(self, mover: Mover, s: State, tries: int) -> None:
        self._mover, self._judge, self._scene = mover, mover.judge, mover.scene
        self._tries, self._turn = tries, (s.turn.number, s.turn.seat)
        # What lies under the present window or action phase must not run, or it would be judged.
        resting = [at for at, step in enumerate(s.agenda) if isinstance(step, Actions | Window)]
        self._s = s.copy()
        del self._s.agenda[: max(resting, default=0)]

    def outcomes(self, start: Line, answers: Iterable[Answer]) -> list[Line]:
        """Where each of these leads, with the best of the choices that come after it."""
        root = Trial(start, self._s)
        timely = [answer for answer in answers if is_timely(self._s, answer)]
        found = []
        for answer in self._shortlist(start.p, timely, 3 * self._tries):
            found += self._follow(root, answer)
        return found

    def _follow(self, root: Trial, first: Answer) -> list[Line]:
        done, waiting = [], [(root, first)]
        for _stage in range(STAGES):
            unfinished = []
            for before, answer in waiting:
                if not self._may_propose(before, answer):
                    continue
                trial = self._play(before, answer)
                question = classic.ask(trial.s)
                if isinstance(question, Question) and not self._at_rest(trial.s):
                    unfinished.append((trial, question))
                else:
                    done.append(trial.line)
            unfinished.sort(key=lambda each: -each[0].line.value)
            # A choice that has changed nothing yet, such as whose pawn, cannot be judged yet.
            undecided = len({trial.line.p for trial, _question in unfinished}) == 1
            waiting = [
                (trial, answer)
                for trial, question in (unfinished if undecided else unfinished[:1])
                for answer in self._choices(trial, question)
            ]
        return sorted(done, key=lambda line: -line.value)[: self._tries]

    def _at_rest(self, s: State) -> bool:
        return s.result is not None or isinstance(s.agenda[-1], AT_REST)

    def _choices(self, trial: Trial, question: Question) -> list[Answer]:
        if isinstance(trial.s.agenda[-1], Consent):
            return [AGREE]
        answers = [answer for answer in question.answers if answer != REFUSE]
        return self._shortlist(trial.line.p, answers, self._tries)

    def _may_propose(self, trial: Trial, answer: Answer) -> bool:
        """Not if it needs a seat that may have refused it already."""
        s, step = trial.s, trial.s.agenda[-1]
        if not isinstance(step, Use):
            return True
        effect = feature(step.effect, Effect)
        if step.refused and answer == DECLINE:
            return False  # it would be played again; the caller declines if nothing else is left
        asked = who_agrees(s, effect, answer)
        if asked is None and not step.made and answer.seat is not None:
            asked = effect.chooser(Use(step.effect, step.seat, (answer,)))
        if asked is None or asked in self._scene.seats:
            return True
        cards = [each.card for each in trial.line.steps[:1] if each.verb == step.effect]
        if cards:
            return self._scene.may_offer(asked, cards[0])
        return not any(isinstance(each, Use) and each.refused for each in self._s.agenda)

    def _play(self, trial: Trial, answer: Answer) -> Trial:
        line, s = trial.line, classic.apply(trial.s, answer).state
        bonus = line.bonus + unseen_gain(self._judge, trial.s, line.p, answer)
        if answer.verb in FEATURES and not line.steps:
            # At the hand limit an event is better played than thrown away.
            bonus += (
                EFFORT
                if isinstance(trial.s.agenda[-1], HandLimit) and answer.by is not None
                else -EFFORT
            )
        p = self._scene.read(s)
        for seat in self._scene.team:
            p = self._mover.within_limit(p, seat)
        left = s.turn.actions if (s.turn.number, s.turn.seat) == self._turn else 0
        if s.turn.seat == s.hostile:
            left = 0
        return Trial(Line(self._judge.value(p) + bonus, p, left, (*line.steps, answer), bonus), s)

    def _shortlist(self, p: Position, answers: list[Answer], most: int) -> list[Answer]:
        """Up to `most` for each verb: for the places that matter, with one card of each colour."""
        by_verb: dict[str, list[Answer]] = {}
        for answer in answers:
            by_verb.setdefault(answer.verb, []).append(answer)
        found = []
        for alike in by_verb.values():
            found += alike if len(alike) <= most else self._likeliest(p, alike)[: 2 * most]
        return found

    def _likeliest(self, p: Position, answers: list[Answer]) -> list[Answer]:
        world, spots = self._scene.world, self._judge.danger.threat(p).spots
        worst = sorted(spots, key=lambda spot: -spot.now - spot.later)
        places = [*(spot.place for spot in worst[:2]), best_site(world, p.hubs)]
        places += [*self._mover.targets(p), *(spot.place for spot in worst)]
        ranks = {NAMES[place]: rank for rank, place in enumerate(dict.fromkeys(places))}
        distinct = {}
        for a in answers:
            card = CARDS.get(a.card)
            place = card.place if card and card.kind == "infection" else a.place
            kind = card.colour if card and card.kind == "city" else a.card
            distinct[a.pick, a.seat, place, kind] = (ranks.get(place, len(ranks)), a)
        return [answer for _rank, answer in sorted(distinct.values(), key=lambda each: each[0])]
