"""Offering and carrying out what players do: actions, and events in their windows."""

from collections.abc import Iterable
from typing import ClassVar

from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from ..kernel.hooks import InForce
from ..kernel.prompts import Answer, Question
from .consent import Refusable, ask_consent
from .hands import discard, hand_limit, holder
from .hooks import FEATURES, Feature, word
from .objectives import CheckObjectives
from .phrases import phrase
from .state import Move, State, Step
from .verbs import CARRY_ON, DISCARD

CARDS_PER_TURN = 2

BEFORE_INFECTIONS = word("before-infections", _("Infections are next"), kind="window")

YOUR_ACTIONS = phrase("actions", _("{who} has {actions} left."))
OVER_LIMIT = phrase(
    "over-limit", _("{who} may keep only {card_count}: discard one, or play an event.")
)
RULED_OUT = phrase("ruled-out", _("{cause} rules that out."))
NO_ACTIONS = phrase("no-actions", _("{who} has no actions left."))
USED_ALREADY = phrase("used-already", _("{term} has been used this turn."))
NOT_POSSIBLE = phrase("not-possible", _("{term} is not possible like that right now."))
WINDOW = phrase("window", _("{term}. Does anyone play an event?"))
MID_CARD = phrase(
    "mid-card", _("No event can be played until the present card or choice has been dealt with.")
)
UNUSED = phrase("actions-unused", _("{who} still has {actions} to use. Draw all the same?"))


class EndActions(Feature):
    id = "end-actions"
    name = _("Draw cards")
    icon = "layers"

    def warning(self, s: State, answer: Answer) -> Fact | None:
        left = s.turn.actions  # one spare action is common; more looks like a slip of the finger
        return UNUSED(who=s.who(s.turn.seat), actions=left) if left > 1 else None


END_ACTIONS = Answer(EndActions.id)


def is_free(s: State, seat: int, action: Feature) -> bool:
    return action.free or s.rules(seat).first(Feature.makes_free, s, seat, action) is not None


def obstacle(s: State, seat: int, action: Feature) -> Fact | None:
    """Why an action cannot be taken at all, whatever its own conditions."""
    return _obstacle(s, seat, action, s.rules(seat))


def _obstacle(s: State, seat: int, action: Feature, rules: InForce[Feature]) -> Fact | None:
    if s.turn.forfeited or (s.turn.actions < 1 and not is_free(s, seat, action)):
        return NO_ACTIONS(who=s.who(seat))
    if action.once and action.id in s.turn.used:
        return USED_ALREADY(term=action.id)
    ban = rules.first(Feature.forbids, s, seat, action)
    return RULED_OUT(cause=ban.id) if ban else None


def action_answers(s: State, seat: int) -> list[Answer]:
    rules = s.rules(seat)
    answers: list[Answer] = []
    for action, options in rules.having(Feature.options):
        if _obstacle(s, seat, action, rules) is None:
            answers += options(s, seat)
    return answers


def anytime_answers(s: State, seats: Iterable[int]) -> list[Answer]:
    return [answer for seat in seats for answer in s.rules(seat).gather(Feature.anytime, s, seat)]


def attempt(s: State, answer: Answer, *, mid_card: bool = False) -> None:
    seat = s.turn.seat if answer.by is None else answer.by
    ask_consent(s, FEATURES[answer.verb], seat, answer)
    s.then(Perform(seat, answer), CheckObjectives())
    if not mid_card:  # the hand limit lets any event be played, so it waits for the card
        s.then(HandLimit())


class Perform(Refusable, frozen=True, tag="perform"):
    seat: int
    answer: Answer

    def run(self, s: State) -> None:
        feature, rules = FEATURES[self.answer.verb], s.rules(self.seat)
        action = s.turn.last = feature.does
        s.turn.moves += (self._move(s),)
        if self.answer.by is None:
            s.turn.actions -= not is_free(s, self.seat, feature)
            if feature.once:
                s.turn.used += (feature.id,)
        feature.perform(s, self.seat, self.answer)
        rules.each(Feature.acted, s, self.seat, action, self.answer)

    def refused(self, s: State) -> None:
        s.refusals += (self._move(s),)

    def _move(self, s: State) -> Move:
        return Move(s.turn.number, s.at(self.seat), self.answer)


class Actions(Step, frozen=True, tag="actions"):
    """The action phase. It outlasts the last action, as free actions and events may follow."""

    at_rest: ClassVar[bool] = True

    def ask(self, s: State) -> Question:
        seat = s.turn.seat
        answers = (*action_answers(s, seat), *anytime_answers(s, s.all_seats), END_ACTIONS)
        return Question(YOUR_ACTIONS(who=s.who(seat), actions=s.turn.actions), seat, answers)

    def resolve(self, s: State, answer: Answer) -> None:
        if answer == END_ACTIONS:
            s.turn.actions = 0
        else:
            attempt(s, answer)
            s.then(self)

    def why_not(self, s: State, answer: Answer) -> Fact | None:
        if answer.verb not in s.world.known:
            return None
        blocked = obstacle(s, s.turn.seat, FEATURES[answer.verb]) if answer.by is None else None
        return blocked or NOT_POSSIBLE(term=answer.verb)


class Window(Step, frozen=True, tag="window"):
    """A moment for events. A `closed` one admits only the cards that name it."""

    at_rest: ClassVar[bool] = True
    name: str
    closed: bool = False

    def ask(self, s: State) -> Question | None:
        answers = anytime_answers(s, s.all_seats)
        named = [answer for answer in answers if FEATURES[answer.verb].names(s, self.name)]
        if not (answers := named if self.closed else answers):
            return None
        waits = named or (self.name == BEFORE_INFECTIONS and _cannot_wait(s, answers))
        routine = None if waits else CARRY_ON
        return Question(WINDOW(term=self.name), None, (*answers, CARRY_ON), routine=routine)

    def resolve(self, s: State, answer: Answer) -> None:
        if answer != CARRY_ON:
            attempt(s, answer, mid_card=self.closed)
            s.then(self)


def _cannot_wait(s: State, answers: Iterable[Answer]) -> bool:
    """Whether the draw has brought an epidemic, or an event, that the infections will bear on."""
    drawn = s.seats[s.turn.seat].hand[-CARDS_PER_TURN:]
    return any((s.turn.epidemic or a.card in drawn) and FEATURES[a.verb].urgent(s) for a in answers)


def event_obstacle(s: State, seat: int, event: str) -> Fact | None:
    """Why a held event cannot be played at this moment, whatever its own conditions."""
    step = s.agenda[-1]
    if isinstance(step, Window) and step.closed:
        return None if FEATURES[event].names(s, step.name) else MID_CARD()
    if isinstance(step, HandLimit) and (question := step.ask(s)) and question.seat == seat:
        return None
    return None if isinstance(step, Actions | Window) else MID_CARD()


class HandLimit(Step, frozen=True, tag="hand-limit"):
    def ask(self, s: State) -> Question | None:
        for seat, player in enumerate(s.seats):
            limit = hand_limit(s, seat)
            if len(player.hand) > limit:
                discards = (Answer(DISCARD, card=card) for card in player.hand)
                text = OVER_LIMIT(who=player.character, card_count=limit)
                return Question(text, seat, (*discards, *anytime_answers(s, (seat,))))
        return None

    def resolve(self, s: State, answer: Answer) -> None:
        if answer.verb == DISCARD:
            discard(s, holder(s, answer.card), answer.card)
            s.then(self)
        else:
            attempt(s, answer)
