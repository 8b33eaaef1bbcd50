"""A tracked game from its first turn to its result."""

from typing import ClassVar

from msgspec import structs

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Question
from ..acting import CARDS_PER_TURN
from ..catalogue import CARDS
from ..characters import TakeSeat
from ..effects import Happen, effect
from ..ending import OUT_OF_CARDS
from ..epidemic import BEFORE_EPIDEMIC, Epidemic
from ..game_end import GameOver
from ..hands import destroy, put_on_discards
from ..hooks import FEATURES, Feature, word
from ..infection import TOP_CARD
from ..objectives import needed, objectives
from ..phrases import NOT_NOW, phrase
from ..refusals import known
from ..setup import as_reported
from ..state import State, Step, Turn
from ..turn import BEGAN, InfectionPhase
from ..verbs import CHOOSE
from ..world import GameResult
from .player_deck import after_drawing

PLAY_EVENT = word("event-was-played", _("An event was played"), icon="zap")
CUBES_UNKNOWN = word("cubes-unknown", _("Cubes are not tracked"))
TRACK_CUBES = Answer(CHOOSE, pick=word("track-cubes", _("Track the cubes too")))

NOT_TRACKED = phrase("not-tracked", _("That needs a game that is being tracked at a table."))
PLAYING = phrase("tracking-result", _("Enjoy your game"))
TURN = phrase("tracking-turn", _("{who}'s turn. Tap what is drawn."))
UNEXPECTED = phrase(
    "unexpected-draw",
    _("A player deck built by the book could not give that. Check the epidemics."),
    "correction",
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


class SeemsOver(Step, frozen=True, tag="seems-over"):
    """The table knows best: what would end a game on screen is only pointed out."""

    ending: str

    def run(self, s: State) -> None:
        s.tell(SEEMS_OVER(term=self.ending))


def cubes_known(s: State) -> bool:
    return CUBES_UNKNOWN not in s.lasting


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
    """With a `count` of 1, an epidemic was drawn. Without, the infections come next."""

    id = "cards-drawn"
    name = _("Cards drawn")


def events_to_report(s: State) -> dict[str, bool]:
    """The event cards that change the draws, and whether each does so by stopping an epidemic."""
    events = {card: FEATURES.get(CARDS[card].feature) for card in s.world.cards}
    return {
        card: not event.tracked
        for card, event in events.items()
        if event and event.kind == "event" and (event.tracked or event.names(s, BEFORE_EPIDEMIC))
    }


class Following(Step, frozen=True, tag="following"):
    """Waits while the group plays, and again after each epidemic.

    At result depth only commands move it on.
    """

    at_rest: ClassVar[bool] = True
    epidemics: int = 0  # so far in this turn. With any, its player cards are off the deck
    second_fits: bool = False  # a well-built deck could have given two

    def ask(self, s: State) -> Question:
        if s.tracked != "decks":
            return Question(PLAYING(), None, ())
        answers, events = [Answer(Drawn.id)], events_to_report(s)
        if self.epidemics < CARDS_PER_TURN:
            stoppers = (card for card, stops in events.items() if stops)
            answers += [Answer(Drawn.id, card=card, count=1) for card in ("", *stoppers)]
        for card, stops in events.items():
            if not stops and effect(CARDS[card].feature).possible(s, s.turn.seat):
                answers.append(Answer(PLAY_EVENT, card=card))
        if self.epidemics:
            return Question(TOP_CARD(card_count=s.infection_rate), None, tuple(answers))
        return Question(TURN(who=s.who(s.turn.seat)), None, tuple(answers))

    def resolve(self, s: State, answer: Answer) -> None:
        if answer.verb == PLAY_EVENT:
            self.play_event(s, answer.card)
            s.then(self)
            return
        if answer.card:
            _use_up(s, answer.card)
        elif answer.count:
            s.then(Epidemic())
        if answer.count:
            two_fit = after_drawing(s.player_deck, CARDS_PER_TURN, CARDS_PER_TURN)[1]
            s.then(Following(self.epidemics + 1, two_fit and not self.epidemics))
        if not self.epidemics:
            self._draw(s, answer.count)
            s.then(InfectionPhase(), NextTurn((s.turn.seat + 1) % len(s.seats)))
        elif answer.count:
            s.player_deck = after_drawing(s.player_deck, 0, 1)[0]
            if not self.second_fits:
                s.tell(UNEXPECTED())

    def play_event(self, s: State, card: str) -> None:
        _use_up(s, card)
        s.then(Happen(CARDS[card].feature, s.turn.seat))

    def _draw(self, s: State, epidemics: int) -> None:
        deck = s.player_deck
        s.player_deck = after_drawing(deck, CARDS_PER_TURN, epidemics)[0]
        possible = (1, 2) if epidemics else (0,)  # a second one may yet be reported
        if deck.size < CARDS_PER_TURN:
            s.tally(OUT_OF_CARDS)
            s.tell(SEEMS_OVER(term=OUT_OF_CARDS))
        elif not any(after_drawing(deck, CARDS_PER_TURN, count)[1] for count in possible):
            s.tell(UNEXPECTED())


def _use_up(s: State, card: str) -> None:
    s.tell(EVENT(term=CARDS[card].feature))
    if CARDS[card].kind == "unrationed":
        put_on_discards(s, card)
        destroy(s, card)


class FollowLess(Step, frozen=True, tag="follow-less"):
    """Stop tracking the cubes; or, with `decks` too, everything but the result."""

    decks: bool = False

    def run(self, s: State) -> None:
        require_tracked(s, decks=True)
        if not s.turn.number:
            raise IllegalMoveError(NOT_TRACKED())
        if cubes_known(s):
            s.lasting += (CUBES_UNKNOWN,)
        s.supplies, s.unconfirmed = {}, ()
        s.tell(LIGHTER())
        if self.decks:
            s.tracked = "result"
            s.halt(Following())


class ChangeSeat(Step, frozen=True, tag="change-seat"):
    """A player goes on with another character, or as a haven worker from `place`."""

    seat: int
    who: str = ""
    place: str = ""

    def run(self, s: State) -> None:
        require_tracked(s)
        taking, answer = TakeSeat(self.seat), Answer(CHOOSE, who=self.who, place=self.place)
        known(self.seat in s.all_seats, s.turn.number)
        if not taking.ask(s).accepts(answer):
            raise IllegalMoveError(NOT_NOW())
        s.agenda[:] = [step for step in s.agenda if step != taking]
        taking.resolve(s, answer)


class FinishTracking(Step, frozen=True, tag="finish-tracking"):
    """How the real game ended. The game-end steps follow, as they do on screen."""

    result: GameResult

    def run(self, s: State) -> None:
        require_tracked(s)
        known(s.turn.number)
        result = self._completed(s)
        s.achieved, s.pieces = result.objectives, dict(result.pieces)
        s.plague = {place: s.plague.get(place, 1) for place in result.plague}
        s.unconfirmed = ()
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
