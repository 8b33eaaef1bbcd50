"""Offering and carrying out what players do: actions, and events in their windows."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import ClassVar

from msgspec import structs

from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from ..kernel.hooks import InForce
from ..kernel.prompts import Answer, Question
from ..kernel.verbs import CARRY_ON, DISCARD, GIVE, REFUSE
from .consent import REFUSED, Consent, Refusable, who_agrees
from .effects import EVENT_CARDS, Event, events
from .ending import settle
from .hands import LOWEST_LIMIT, discard, hand_limit, show
from .hooks import FEATURES, Feature, feature, word
from .moments import ACTION_PHASE, CLOSED, HOSTILE_TURN
from .phrases import phrase
from .settings import event_cards
from .state import State, Step

CARDS_PER_TURN = 2

YOUR_ACTIONS = phrase("actions", _("{who} has {actions} left."))
HOSTILE_ACTS = phrase("hostile-acts", _("{who} is at work."))
OVER_LIMIT = phrase(
    "over-limit", _("{who} may keep only {card_count}: discard one, or play an event.")
)
MUST_DISCARD = phrase("must-discard", _("{who} may keep only {card_count}: discard one."))
WHICH_TO_GIVE = phrase("which-to-give", _("{other} asks {who} for a card."))
RULED_OUT = phrase("ruled-out", _("{cause} rules that out."))
HELD_BACK = phrase("held-back", _("{cause} keeps {who} in {place} for now."))
NO_ACTIONS = phrase("no-actions", _("{who} has no actions left."))
USED_ALREADY = phrase("used-already", _("{term} has been used this turn."))
NOT_POSSIBLE = phrase("not-possible", _("{term} is not possible like that right now."))
WINDOW = phrase("window", _("{term}. Does anyone play an event?"))
MID_CARD = phrase(
    "mid-card", _("No event can be played until the present card or choice has been dealt with.")
)
UNUSED = phrase("actions-unused", _("{who} still has {actions} to use. Draw all the same?"))


Offer = Callable[[State, int, str], Iterable[Answer]]


class Action(Feature):
    kind = "action"

    def offer(self, rules: InForce[Feature]) -> Offer:
        """`options`, or a quicker way to the same answers under these rules."""
        return self.options


class EndActions(Feature):
    id = "end-actions"
    name = _("Draw cards")
    icon = "layers"

    def warning(self, s: State, answer: Answer) -> Fact | None:
        left = s.turn.actions  # one spare action is common; more looks like a slip of the finger
        return UNUSED(who=s.who(s.turn.seat), actions=left) if left > 1 else None


END_ACTIONS = Answer(EndActions.id)
END_TURN = Answer(word("end-turn", _("End the turn"), icon="check"))  # a hostile seat draws none


def is_free(s: State, seat: int, action: Feature) -> bool:
    return action.free or s.rules(seat).first(Feature.makes_free, s, seat, action) is not None


def obstacle(s: State, seat: int, action: Feature) -> Fact | None:
    """Why an action cannot be taken at all, whatever its own conditions."""
    if s.turn.actions < 1 and not is_free(s, seat, action):
        return NO_ACTIONS(who=s.who(seat))
    if action.once and action.id in s.turn.used:
        return USED_ALREADY(term=action.id)
    return _ban(s, seat, action)


def _ban(s: State, seat: int, action: Feature) -> Fact | None:
    ban = s.rules(seat).first(Feature.forbids, s, seat, action)
    return (ban.why_forbidden(s, seat) or RULED_OUT(cause=ban.id)) if ban else None


def hindrance(s: State, seat: int, action: Feature, pawn: int | None = None) -> Fact | None:
    """An obstacle; or for a move, what holds that pawn, or else every pawn that it could take."""
    if (found := obstacle(s, seat, action)) or not action.moves:
        return found
    pawns = s.rules(seat).fold(Feature.pawns, [seat], s, seat)
    held = {each: s.rules(each).first(Feature.stops_move, s, each) for each in pawns}
    if pawn is None and all(held.values()):
        pawn = seat
    if pawn is not None and (cause := held.get(pawn)):
        return HELD_BACK(cause=cause.id, who=s.who(pawn), place=s.at(pawn))
    return None


@lru_cache(maxsize=8192)
def _offers(rules: InForce[Feature]) -> tuple[list[Offer], list[tuple[Feature, Offer]]]:
    """What only a lack of actions can stop, and what needs a closer look."""
    plain: list[Offer] = []
    fussy: list[tuple[Feature, Offer]] = []
    for action, _options in rules.having(Feature.options):
        assert isinstance(action, Action)
        if (
            action.once
            or action.free
            or rules.having(Feature.forbids)
            or rules.having(Feature.makes_free)
        ):
            fussy.append((action, action.offer(rules)))
        else:
            plain.append(action.offer(rules))
    return plain, fussy


def action_answers(s: State, seat: int) -> list[Answer]:
    plain, fussy = _offers(s.rules(seat))
    here = s.seats[seat].place
    answers: list[Answer] = []
    if s.turn.actions > 0:
        for offer in plain:
            answers += offer(s, seat, here)
    for action, offer in fussy:
        if obstacle(s, seat, action) is None:
            answers += offer(s, seat, here)
    return answers


def anytime_answers(s: State, seats: Iterable[int], moment: str) -> list[Answer]:
    answers = []
    for seat in seats:
        player = s.seats[seat]
        if player.kept or not EVENT_CARDS.isdisjoint(player.hand):
            for card in player.hand + player.kept:
                if card in EVENT_CARDS and (event := events()[card]).playable(s, seat, moment):
                    answers.append(Answer(event.id, by=seat, card=card))
        if player.tokens and moment not in CLOSED:
            answers += s.rules(seat).gather(Feature.anytime, s, seat)
    return answers


def event_obstacle(s: State, seat: int, event: str) -> Fact | None:
    """Why a held event cannot be played at this moment, whatever its own conditions."""
    step, played = s.agenda[-1], feature(event, Event)
    if isinstance(step, Window):
        allowed = step.moment not in CLOSED or step.moment in played.names
    else:
        allowed = isinstance(step, Actions) or (
            isinstance(step, HandLimit) and seat in step.over(s)
        )
    return _ban(s, seat, played) if allowed else MID_CARD()


def attempt(s: State, answer: Answer, moment: str) -> None:
    seat = s.turn.seat if answer.by is None else answer.by
    action = FEATURES[answer.verb]
    asked = who_agrees(s, action, answer)
    if not action.moves:
        s.turn.trail = ()
    if asked is None or asked == seat:
        perform(s, seat, answer)
    elif action.asks_for(s, answer) is not None:
        s.then(Request(seat, answer, asked))
    else:
        if answer.card:
            show(s, answer.card)
        s.then(Consent(asked, answer.verb, answer.place, answer.card), Perform(seat, answer))
    # The hand limit lets any event be played, so it waits until a card has had its effect.
    if not action.moves and moment not in CLOSED:
        s.then(HandLimit(moment))


def perform(s: State, seat: int, answer: Answer) -> None:
    action, turn = FEATURES[answer.verb], s.turn
    just_cured = turn.just_cured
    if answer.by is None:
        turn.actions -= not is_free(s, seat, action)
        if action.once:
            turn.used += (action.id,)
    action.perform(s, seat, answer)
    if just_cured == turn.just_cured:
        turn.just_cured = ""
    settle(s)


class Perform(Refusable, frozen=True, tag="perform"):
    seat: int
    answer: Answer

    def run(self, s: State) -> None:
        perform(s, self.seat, self.answer)


class Request(Step, frozen=True, tag="request"):
    """The owner of a hidden hand picks the card that an action takes from it, or refuses."""

    seat: int
    answer: Answer
    giver: int

    def ask(self, s: State) -> Question:
        cards = FEATURES[self.answer.verb].asks_for(s, self.answer) or ()
        text = WHICH_TO_GIVE(other=s.who(self.seat), who=s.who(self.giver))
        return Question(text, self.giver, (*(Answer(GIVE, card=card) for card in cards), REFUSE))

    def resolve(self, s: State, answer: Answer) -> None:
        if answer == REFUSE:
            s.tell(REFUSED(who=s.who(self.giver), term=self.answer.verb))
        else:
            perform(s, self.seat, structs.replace(self.answer, card=answer.card))


@cache
def _actions_left(who: str, actions: int) -> Fact:
    return YOUR_ACTIONS(who=who, actions=actions)


class Actions(Step, frozen=True, tag="actions"):
    """The action phase. It outlasts the last action, as free actions and events may follow."""

    at_rest: ClassVar[bool] = True

    def ask(self, s: State) -> Question:
        seat = s.turn.seat
        answers = action_answers(s, seat)
        answers += anytime_answers(s, s.team, HOSTILE_TURN if seat == s.hostile else ACTION_PHASE)
        answers.append(END_TURN if seat == s.hostile else END_ACTIONS)
        return Question(_actions_left(s.roles[seat], s.turn.actions), seat, tuple(answers))

    def resolve(self, s: State, answer: Answer) -> None:
        if answer.verb in (END_ACTIONS.verb, END_TURN.verb):
            s.turn.actions, s.turn.just_cured = 0, ""
        else:
            s.agenda.append(self)  # first, so that what is played can tell that actions go on
            attempt(s, answer, HOSTILE_TURN if s.turn.seat == s.hostile else ACTION_PHASE)

    def why_not(self, s: State, answer: Answer) -> Fact | None:
        action = FEATURES.get(answer.verb)
        if action is None:
            return None
        seat, reason = s.turn.seat if answer.by is None else answer.by, None
        # A hostile seat's reasons would tell whoever tried the move how its turn stands.
        if seat in s.team and answer.by is None:
            reason = hindrance(s, seat, action, seat if answer.seat is None else answer.seat)
        elif seat in s.team:
            reason = _ban(s, seat, action)
        return reason or NOT_POSSIBLE(term=answer.verb)


class Window(Step, frozen=True, tag="window"):
    """A moment for events. With hidden hands, what everyone knows decides whether it opens."""

    at_rest: ClassVar[bool] = True
    moment: str

    def ask(self, s: State) -> Question | None:
        answers = anytime_answers(s, s.team, self.moment)
        if not answers and (s.settings.open_hands or not any(self._unseen_events(s))):
            return None
        routine = self.routine(s, answers)
        return Question(WINDOW(term=self.moment), None, (*answers, CARRY_ON), routine=routine)

    def routine(self, s: State, answers: Iterable[Answer]) -> Answer | None:
        """None if the game should stop here.

        It stops for any card that a hidden hand might hold, so that stopping gives none away.
        """
        hand = s.seats[s.turn.seat].hand
        drawn = hand[-CARDS_PER_TURN:] if s.settings.open_hands else ()
        held = (answer.card for answer in answers if answer.card in EVENT_CARDS)
        waits = self.moment in CLOSED or any(
            self._stops_for(s, events()[card], drawn=card in drawn) for card in held
        )
        if not waits and not s.settings.open_hands:
            waits = any(self._stops_for(s, event, drawn=True) for event in self._unseen_events(s))
        return None if waits else CARRY_ON

    def _stops_for(self, s: State, event: Event, *, drawn: bool) -> bool:
        return self.moment in event.names or (
            self.moment in event.urgent and (drawn or s.turn.upset)
        )

    def resolve(self, s: State, answer: Answer) -> None:
        if answer != CARRY_ON:
            attempt(s, answer, self.moment)
            s.then(self)

    def _unseen_events(self, s: State) -> Iterator[Event]:
        """Those that a hidden hand might hold, and could play now."""
        seen = (*s.player_discard, *s.in_play, *s.removed, *s.shown)
        seen += tuple(card for player in s.seats for card in player.kept)
        unseen = [events()[card] for card in event_cards(s.settings) if card not in seen]
        for seat in s.team:
            if not set(s.seats[seat].hand) <= set(s.shown):
                yield from (event for event in unseen if event.playable(s, seat, self.moment))


class HandLimit(Step, frozen=True, tag="hand-limit"):
    moment: str

    def ask(self, s: State) -> Question | None:
        if not (over := self.over(s)):
            return None
        seat = over[0]
        discards = (Answer(DISCARD, card=card) for card in s.seats[seat].hand)
        wording = MUST_DISCARD if seat == s.hostile else OVER_LIMIT
        text = wording(who=s.who(seat), card_count=hand_limit(s, seat))
        # If several hold too many, they play their events in any order.
        return Question(text, seat, (*discards, *anytime_answers(s, over, self.moment)))

    def resolve(self, s: State, answer: Answer) -> None:
        if answer.verb == DISCARD:
            seat = next(i for i, player in enumerate(s.seats) if answer.card in player.hand)
            discard(s, seat, answer.card)
            s.then(self)
        else:
            attempt(s, answer, self.moment)

    def over(self, s: State) -> list[int]:
        over = []
        for seat, player in enumerate(s.seats):
            if len(player.hand) > LOWEST_LIMIT and len(player.hand) > hand_limit(s, seat):
                over.append(seat)
        return over
