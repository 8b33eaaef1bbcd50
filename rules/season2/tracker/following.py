"""A tracked game from its first turn to its result."""

from typing import ClassVar

from msgspec import structs

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Question
from ..catalogue import CARDS
from ..characters import TakeSeat
from ..effects import Happen, effect
from ..ending import OUT_OF_CARDS
from ..epidemic import BEFORE_EPIDEMIC, Epidemic
from ..game_end import GameOver
from ..hands import destroy, put_on_discards
from ..hooks import FEATURES, Feature, word
from ..infection import Infect
from ..objectives import needed, objectives
from ..phrases import phrase
from ..refusals import known
from ..setup import as_reported
from ..state import State, Step, Turn
from ..turn import BEGAN, CARDS_PER_TURN, InfectionPhase
from ..world import GameResult
from .player_deck import after_drawing

PLAY_EVENT = word("event-was-played", _("An event was played"), icon="zap")

NOT_TRACKED = phrase("not-tracked", _("That needs a game that is being tracked at a table."))
PLAYING = phrase("tracking-result", _("Enjoy your game"))
TURN = phrase("tracking-turn", _("{who}'s turn. What was drawn?"))
UNEXPECTED = phrase(
    "unexpected-draw",
    _("A deck built by the book could not give that draw. Is it what happened all the same?"),
)
SEEMS_OVER = phrase("seems-over", _("By this record the game is lost. {term}."), "alarm")
LIGHTER = phrase("following-less", _("From here on, less of this game was tracked."), "quiet")
EVENT = phrase("tracked-event", _("{term} was played."), "good")
TOO_FEW = phrase(
    "too-few-objectives",
    _("This month needs {goal} objectives for a win, and only {number} would be complete."),
)
ENOUGH = phrase(
    "enough-objectives", _("The objectives that would be complete are enough to win this month.")
)


class AtTheTable(Feature):
    """The table knows best: what would end a game on screen is only pointed out."""

    id = "at-the-table"
    name = _("At the table")

    def instead(self, step: Step, s: State) -> Step:
        return SeemsOver(step.result.ending) if isinstance(step, GameOver) else step


class SeemsOver(Step, frozen=True, tag="seems-over"):
    ending: str

    def run(self, s: State) -> None:
        s.tell(SEEMS_OVER(term=self.ending))
        s.then(NextTurn((s.turn.seat + 1) % len(s.seats)))


class CubesUnknown(Feature):
    id = "cubes-unknown"
    name = _("Cubes are not tracked")
    order = -1  # after a card has been replaced, but before it does anything

    def instead(self, step: Step, s: State) -> Step:
        harms = isinstance(step, Infect) and CARDS[step.card].kind == "infection"
        return Untracked() if harms else step


class Untracked(Step, frozen=True, tag="untracked"):
    pass


def cubes_known(s: State) -> bool:
    return CubesUnknown.id not in s.lasting


def require_tracked(s: State, *, decks: bool = False) -> None:
    if not (s.playing and s.tracked) or (decks and s.tracked != "decks"):
        raise IllegalMoveError(NOT_TRACKED())


class NextTurn(Step, frozen=True, tag="next-turn"):
    seat: int

    def run(self, s: State) -> None:
        s.turn = Turn(s.turn.number + 1, self.seat)
        if s.tracked == "decks":
            s.tell(BEGAN(number=s.turn.number, who=s.who(self.seat)))
        s.then(Following())


class Drawn(Feature):
    """The end of a turn's actions. `count` is the epidemics among the two cards."""

    id = "cards-drawn"
    name = _("Cards drawn")

    def warning(self, s: State, answer: Answer) -> Fact | None:
        as_built = after_drawing(s.player_deck, CARDS_PER_TURN, answer.count)[1]
        return None if as_built else UNEXPECTED()


class Following(Step, frozen=True, tag="following"):
    """Waits while the group plays. At result depth only commands move it on."""

    at_rest: ClassVar[bool] = True

    def ask(self, s: State) -> Question:
        if s.tracked != "decks":
            return Question(PLAYING(), None, ())
        answers = [Answer(Drawn.id, count=count) for count in range(CARDS_PER_TURN + 1)]
        for card in s.world.cards:
            event = FEATURES.get(CARDS[card].feature)
            if event and event.tracked and effect(event.id).possible(s, s.turn.seat):
                answers.append(Answer(PLAY_EVENT, card=card))
            elif event and event.kind == "event" and event.names(s, BEFORE_EPIDEMIC):
                answers += [Answer(Drawn.id, card=card, count=count) for count in (1, 2)]
        return Question(TURN(who=s.who(s.turn.seat)), None, tuple(answers))

    def resolve(self, s: State, answer: Answer) -> None:
        if answer.card:
            s.tell(EVENT(term=CARDS[answer.card].feature))
            if CARDS[answer.card].kind == "unrationed":
                put_on_discards(s, answer.card)
                destroy(s, answer.card)
        if answer.verb == PLAY_EVENT:
            s.then(Happen(CARDS[answer.card].feature, s.turn.seat), self)
            return
        if s.player_deck.size < CARDS_PER_TURN:
            s.tell(SEEMS_OVER(term=OUT_OF_CARDS))
        s.player_deck = after_drawing(s.player_deck, CARDS_PER_TURN, answer.count)[0]
        s.then(*[Epidemic()] * (answer.count - bool(answer.card)), InfectionPhase())
        s.then(NextTurn((s.turn.seat + 1) % len(s.seats)))


class FollowLess(Step, frozen=True, tag="follow-less"):
    """Stop tracking the cubes; or, with `decks` too, everything but the result."""

    decks: bool = False

    def run(self, s: State) -> None:
        require_tracked(s, decks=True)
        if not s.turn.number:
            raise IllegalMoveError(NOT_TRACKED())
        if cubes_known(s):
            s.lasting += (CubesUnknown.id,)
        s.supplies = {}
        s.tell(LIGHTER())
        if self.decks:
            s.tracked = "result"
            s.halt(Following())


class ChangeSeat(Step, frozen=True, tag="change-seat"):
    """A player goes on with another character."""

    seat: int

    def run(self, s: State) -> None:
        require_tracked(s)
        known(self.seat in s.all_seats, s.turn.number)
        s.then(TakeSeat(self.seat))


class FinishTracking(Step, frozen=True, tag="finish-tracking"):
    """How the real game ended. The game-end steps follow, as they do on screen."""

    result: GameResult

    def run(self, s: State) -> None:
        require_tracked(s)
        known(s.turn.number)
        result = self._completed(s)
        s.achieved, s.pieces = result.objectives, dict(result.pieces)
        s.plague = {place: s.plague.get(place, 1) for place in result.plague}
        s.halt(GameOver(result))

    def warnings(self, s: State) -> list[Fact]:
        """Where the result disagrees with the rules or the record. The table has the last word."""
        if s.prologue:
            return []
        result, current = self._completed(s), objectives(s)
        done = [each for each in current if each.id in result.objectives]
        found = [fact for each in done if (fact := each.unrecorded(s.world))]
        enough = len(done) >= needed(s)
        if result.won and not enough:
            found.append(TOO_FEW(goal=needed(s), number=len(done)))
        elif enough and not result.won and all(o in done for o in current if o.mandatory):
            found.append(ENOUGH())
        return found

    def _completed(self, s: State) -> GameResult:
        """With the objectives that the record or the final board shows to be complete."""
        result, board = as_reported(s, self.result), s.copy()
        board.pieces = dict(result.pieces)
        shown = (each.id for each in objectives(s) if each.progress(board) >= each.goal)
        return structs.replace(
            result, objectives=tuple(dict.fromkeys((*result.objectives, *shown)))
        )
