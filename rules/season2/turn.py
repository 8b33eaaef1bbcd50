"""A turn: check exposure, take actions, draw two cards, infect."""

from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Draw
from .acting import BEFORE_INFECTIONS, CARDS_PER_TURN, Actions, HandLimit, Window
from .catalogue import CARDS, Ids
from .ending import OUT_OF_CARDS, finish
from .epidemic import BEFORE_EPIDEMIC, Epidemic
from .exposure import Expose, worst_danger
from .hooks import Feature, word
from .infection import Infections
from .phrases import phrase
from .state import State, Step, Turn

ACTIONS_PER_TURN = 4

BEFORE_EXPOSURE = word("before-exposure", _("Exposure is about to be checked"), kind="window")
BETWEEN_EPIDEMICS = word("between-epidemics", _("A second epidemic is coming"), kind="window")
AFTER_INFECTIONS = word("after-infections", _("The turn is about to end"), kind="window")

BEGAN = phrase("turn-began", _("Turn {number}: {who}"), "heading")
DREW = phrase("drew", _("{who} drew {cards}."))
MORE_ACTIONS = phrase("more-actions", _("{cause} gave {who} {actions} more."), "good")


def gain_actions(s: State, count: int, cause: str) -> None:
    if not s.turn.forfeited:
        s.turn.actions += count
        s.tell(MORE_ACTIONS(cause=cause, who=s.who(s.turn.seat), actions=count))


class BeginTurn(Step, frozen=True, tag="begin-turn"):
    seat: int

    def run(self, s: State) -> None:
        s.turn = Turn(s.turn.number + 1, self.seat)
        s.tell(BEGAN(number=s.turn.number, who=s.who(self.seat)))
        s.rules(self.seat).each(Feature.turn_begins, s, self.seat)
        s.then(
            LastChance(),
            CheckExposure(),
            HandLimit(),
            GrantActions(),
            Actions(),
            DrawCards(),
            HandLimit(),
            Window(BEFORE_INFECTIONS),
            InfectionPhase(),
            Window(AFTER_INFECTIONS),
            EndTurn(),
        )


class LastChance(Step, frozen=True, tag="last-chance"):
    def run(self, s: State) -> None:
        if worst_danger(s, s.turn.seat)[0]:
            s.then(Window(BEFORE_EXPOSURE))


class CheckExposure(Step, frozen=True, tag="check-exposure"):
    def run(self, s: State) -> None:
        seat = s.turn.seat
        count, cause = worst_danger(s, seat)
        s.then(*[Expose(seat, s.who(seat), cause)] * count)


class GrantActions(Step, frozen=True, tag="grant-actions"):
    def run(self, s: State) -> None:
        seat = s.turn.seat
        if not s.turn.forfeited:
            s.turn.actions += s.rules(seat).fold(Feature.actions, ACTIONS_PER_TURN, s, seat)


class DrawCards(Step, frozen=True, tag="draw-cards"):
    """Both cards are drawn before any epidemic among them is resolved."""

    drawn: Ids = ()

    def ask(self, s: State) -> Draw | None:
        enough = s.player_deck.size >= CARDS_PER_TURN - len(self.drawn)
        return s.player_deck.draw() if enough else None

    def run(self, s: State) -> None:
        finish(s, OUT_OF_CARDS)

    def resolve(self, s: State, answer: Answer) -> None:
        card, player = answer.card, s.seats[s.turn.seat]
        s.player_deck = s.player_deck.remove(card)
        if CARDS[card].kind == "epidemic":
            s.player_discard += (card,)
        else:
            player.hand += (card,)
        drawn = (*self.drawn, card)
        if len(drawn) < CARDS_PER_TURN:
            s.then(DrawCards(drawn))
            return
        s.tell(DREW(who=player.character, cards=drawn))
        for earlier in range(sum(CARDS[each].kind == "epidemic" for each in drawn)):
            if earlier:
                s.then(Window(BETWEEN_EPIDEMICS))
            s.then(Window(BEFORE_EPIDEMIC, closed=True), Epidemic())


class InfectionPhase(Step, frozen=True, tag="infection-phase"):
    def run(self, s: State) -> None:
        s.then_or_instead(Infections())


class EndTurn(Step, frozen=True, tag="end-turn"):
    def run(self, s: State) -> None:
        seat = s.turn.seat
        s.rules(seat).each(Feature.turn_ends, s, seat)
        s.then(BeginTurn((seat + 1) % len(s.seats)))
