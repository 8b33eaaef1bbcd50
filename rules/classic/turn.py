"""A turn: take actions, draw two cards, infect."""

from functools import partial

from ..kernel.decks import without
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Draw, Question
from ..kernel.verbs import CHOOSE
from .acting import CARDS_PER_TURN, Actions, HandLimit, Window
from .catalogue import CARDS, Ids
from .ending import OUT_OF_CARDS, finish
from .hands import tell_of_draw
from .hooks import FEATURES, Feature
from .infection import InfectionPhase
from .lasting import lapse_what_is_due
from .moments import AFTER_INFECTIONS, BEFORE_INFECTIONS, BETWEEN_CARDS
from .peeking import look_alike
from .phrases import phrase
from .state import State, Step, Turn

ACTIONS_PER_TURN = 4

BEGAN = phrase("turn-began", _("Turn {number}: {who}"), "heading")
TURNED_UP = phrase("turned-up", _("{who} drew {cards}!"), "bad")
WHICH_FIRST = phrase("which-first", _("{who} chooses which card takes effect first."))
MORE_ACTIONS = phrase("more-actions", _("{who} gained {actions} for this turn."), "good")


def gain_actions(s: State, count: int, cause: str) -> None:
    s.turn.actions += count
    s.tell(MORE_ACTIONS(cause=cause, who=s.who(s.turn.seat), actions=count))


def cards_per_turn(s: State) -> int:
    return s.rules().fold(Feature.cards_per_turn, CARDS_PER_TURN)


class BeginTurn(Step, frozen=True, tag="begin-turn"):
    seat: int

    def run(self, s: State) -> None:
        s.turn = Turn(s.turn.number + 1, self.seat, ACTIONS_PER_TURN)
        s.tell(BEGAN(number=s.turn.number, who=s.who(self.seat)))
        if s.until:
            lapse_what_is_due(s)
        s.rules(self.seat).each(Feature.turn_begins, s, self.seat)
        s.then(*A_TURN)


class DrawPhase(Step, frozen=True, tag="draw-phase"):
    def run(self, s: State) -> None:
        draw_cards(s, cards_per_turn(s))
        s.then(ResolveDrawn())


def draw_cards(s: State, count: int) -> None:
    if s.player_deck.size < count:
        finish(s, OUT_OF_CARDS)
    s.then(DrawCards(count))


class DrawCards(Step, frozen=True, tag="draw-cards"):
    """All the cards are drawn before any of them takes effect."""

    left: int
    to_hand: int = 0
    turned_up: int = 0

    def ask(self, s: State) -> Draw:
        return s.player_deck.draw()

    def resolve(self, s: State, answer: Answer) -> None:
        turn, player = s.turn, s.seats[s.turn.seat]
        deck = s.player_deck
        if deck.top:
            deck = deck.draw_from_first_pile(partial(look_alike, s, answer.card))
        s.player_deck = deck.remove(answer.card)
        to_hand, turned_up = self.to_hand, self.turned_up
        if CARDS[answer.card].for_hand:
            player.hand += (answer.card,)
            to_hand += 1
        else:
            turn.pending += (answer.card,)
            turned_up += 1
        if self.left > 1:
            s.then(DrawCards(self.left - 1, to_hand, turned_up))
            return
        if to_hand:
            tell_of_draw(s, turn.seat, player.hand[-to_hand:])
        if turned_up:
            s.tell(TURNED_UP(who=s.who(turn.seat), cards=turn.pending[-turned_up:]))


class ResolveDrawn(Step, frozen=True, tag="resolve-drawn"):
    """The next of the drawn cards that take effect at once. The player orders those of a kind."""

    def ask(self, s: State) -> Question | None:
        if len(s.turn.pending) < 2 or len(cards := self._next(s)) < 2:
            return None
        answers = tuple(Answer(CHOOSE, card=card) for card in cards)
        return Question(WHICH_FIRST(who=s.who(s.turn.seat)), s.turn.seat, answers)

    def run(self, s: State) -> None:
        if s.turn.pending:
            self.resolve(s, Answer(CHOOSE, card=self._next(s)[0]))

    def resolve(self, s: State, answer: Answer) -> None:
        s.turn.pending, s.turn.upset = without(s.turn.pending, answer.card), True
        FEATURES[CARDS[answer.card].feature].drawn(s, answer.card)
        s.then(AfterCard())

    def _next(self, s: State) -> Ids:
        by_feature = {FEATURES[CARDS[card].feature]: card for card in s.turn.pending}
        first = min(each.precedence for each in by_feature)
        return tuple(card for each, card in by_feature.items() if each.precedence == first)


class AfterCard(Step, frozen=True, tag="after-card"):
    def run(self, s: State) -> None:
        if s.turn.pending:
            s.then(Window(BETWEEN_CARDS), ResolveDrawn())


class BeforeInfections(Step, frozen=True, tag="before-infections"):
    def run(self, s: State) -> None:
        s.turn.epidemic = ""
        s.rules().each(Feature.before_infections, s)
        s.then(*infection_phases(s))


def infection_phases(s: State) -> list[Step]:
    usual: list[Step] = [InfectionPhase()]
    return s.rules().fold(Feature.infection_phases, usual)


class EndTurn(Step, frozen=True, tag="end-turn"):
    def run(self, s: State) -> None:
        seat = s.turn.seat
        s.rules(seat).each(Feature.turn_ends, s, seat)
        s.then(BeginTurn((seat + 1) % len(s.team)))


A_TURN = (
    Actions(),
    DrawPhase(),
    HandLimit(BEFORE_INFECTIONS),
    Window(BEFORE_INFECTIONS),
    BeforeInfections(),
    Window(AFTER_INFECTIONS),
    EndTurn(),
)
