"""What the bots at a table do next. Each is shown its own seat's view, and nothing is stored."""

import logging
from typing import cast

import msgspec
from msgspec import Struct, structs

from campaign.seating.bot_duty import is_secretive, with_events
from campaign.seating.viewer import Viewer, seat_for
from campaign.timeline import reader
from campaign.titles import title_of
from rules.kernel.facts import Fact
from rules.kernel.prompts import Answer, Question
from rules.kernel.verbs import AGREE, CARRY_ON, REFUSE

from .thinking import BusyError, plan_for

logger = logging.getLogger(__name__)

END_ACTIONS = Answer("end-actions")
REFUSALS_LAST = 5  # turns, which is a round at the largest table


class Intent(Struct, frozen=True):
    """What is left of a plan."""

    steps: tuple[Answer, ...]
    reason: Fact | None = None
    begun: bool = False

    def rest(self) -> "Intent":
        # Consents that need no person are passed by the writer.
        steps = tuple(step for step in self.steps[1:] if step != AGREE)
        return Intent(steps, self.reason, begun=True)


class Decision:
    def __init__(self, viewer: Viewer) -> None:
        self._viewer, self._title = viewer, title_of(viewer.campaign)
        self._state = self._title.load(reader.head_of(viewer.campaign))
        self._question = cast(Question, self._title.engine.ask(self._state))
        self._refused = self._lately_refused()

    def make(self, earlier: Intent | None) -> Intent | None:
        """None leaves the question to people. `earlier` is kept to while it is legal."""
        duty, question = self._viewer.duty, self._question
        able = with_events(question)
        own = () if duty.answering is None or duty.window else self._mind(duty.answering)
        for seats in dict.fromkeys(self._mind(seat) for seat in duty.first if seat in able):
            intent = None if seats == own else self._think(seats)
            if intent and intent.steps[0].by is not None:
                return intent
        if duty.answering is None:
            return None
        if duty.window or question.routine == CARRY_ON:
            return Intent((CARRY_ON,))
        if earlier and earlier.steps and self._allows(earlier.steps[0], own):
            return earlier
        intent = self._think(own) or Intent((self._last_resort(own),))
        same_turn = not reader.head_of(self._viewer.campaign).revealed
        if earlier and same_turn and earlier.reason == intent.reason:
            return structs.replace(intent, begun=True)  # the log has that reason already
        return intent

    def _mind(self, seat: int) -> tuple[int, ...]:
        """Where no seat has secrets, bots of one kind plan together."""
        bots = self._viewer.bots
        if self._title.private_seats:
            return (seat,)
        return tuple(each for each, level in bots.items() if level == bots[seat])

    def _allows(self, answer: Answer, seats: tuple[int, ...]) -> bool:
        theirs = seat_for(self._question, answer) in (None, *seats)
        return theirs and self._question.accepts(answer) and answer not in self._refused

    def _think(self, seats: tuple[int, ...]) -> Intent | None:
        view = self._title.view(self._state, seats)
        if left := tuple(each for each in view.prompt.answers if each not in self._refused):
            view = structs.replace(view, prompt=structs.replace(view.prompt, answers=left))
        try:
            plan = plan_for(self._title.id, self._viewer.bots[seats[0]], view, seats)
        except BusyError:
            raise
        except Exception:  # nobody else may answer for the seat, so the game would be stuck
            logger.exception("A bot failed to plan in campaign %d.", self._viewer.campaign.pk)
            return None
        if not (plan and plan.steps and self._allows(plan.steps[0], seats)):
            return None
        if plan.steps == (END_ACTIONS,) and not view.actions_left:
            return Intent(plan.steps)  # that needs no reason
        secret = is_secretive(view, seats[0])
        return Intent(plan.steps, plan.reason.only_for(*seats) if secret else plan.reason)

    def _last_resort(self, seats: tuple[int, ...]) -> Answer:
        """Questions list the answer that does nothing last."""
        answers = [each for each in self._question.answers if each.by is None]
        answers = answers or [each for each in self._question.answers if each.by in seats]
        return ([each for each in answers if each not in self._refused] or answers)[-1]

    def _lately_refused(self) -> set[Answer]:
        """A bot would ask for the same thing for ever, as a refusal leaves no trace in a view."""
        campaign = self._viewer.campaign
        entries = campaign.entries.filter(game=reader.head_of(campaign).game, undone=False)
        refused, refusing, turns = set(), False, 0
        for by_bot, inputs in entries.reverse().values_list("by_bot", "inputs"):
            first: dict[str, object] = next(iter(msgspec.json.decode(inputs)), {})
            answer = msgspec.convert(first, Answer) if "verb" in first else None
            turns += answer == END_ACTIONS
            if turns > REFUSALS_LAST:
                break
            if answer is not None and answer != AGREE:
                if refusing and by_bot:
                    refused.add(answer)
                refusing = answer == REFUSE
        return refused
