"""The moment a game is won or lost."""

from typing import ClassVar, NoReturn

from ..kernel.errors import IllegalMoveError
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Question
from ..kernel.verbs import CARRY_ON
from .catalogue import COLOURS
from .hooks import Feature, word
from .phrases import NOT_NOW, phrase
from .state import GameResult, State, Step

POINTS = {4: 1, 5: 4, 6: 16, 7: 64}  # for a win, by the number of epidemics

ALL_CURED = word("all-cured", _("The diseases were beaten"), kind="ending")
TOO_MANY_OUTBREAKS = word("too-many-outbreaks", _("The outbreak track ran out"), kind="ending")
OUT_OF_CUBES = word("out-of-cubes", _("A disease ran out of cubes"), kind="ending")
OUT_OF_CARDS = word("out-of-cards", _("The player deck ran out"), kind="ending")
ABANDONED = word("abandoned", _("The game was abandoned"), kind="ending")

WON = phrase("won", _("{term}. The team has won!"), "good")
LOST = phrase("lost", _("{term}. The team has lost."), "alarm")
HOSTILE_WON = phrase("hostile-won", _("{who} has won."), "alarm")
LAST_HAND = phrase("last-hand", _("{who} was holding {cards}."), "quiet")
OVER = phrase("game-over", _("The game is over."))


def settle(s: State) -> None:
    """After anything that a player has done: what follows by itself, and perhaps the win."""
    rules = s.rules()
    rules.each(Feature.settle, s)
    if len(s.cures) >= len(COLOURS) and rules.fold(Feature.wins, len(s.cures) == len(s.supply), s):
        finish(s, ALL_CURED)


def finish(s: State, ending: str) -> NoReturn:
    """End the game on the spot, even inside an action or a chain of outbreaks."""
    won, rules = ending == ALL_CURED, s.rules()
    hostile_won = ending not in (ALL_CURED, ABANDONED) and rules.fold(
        Feature.hostile_wins, False, s
    )
    points = POINTS[s.settings.epidemics] if won else 0
    cured = tuple(colour for colour in s.supply if colour in s.cures)
    s.result = GameResult(won, ending, points, hostile_won, s.turn.number, s.outbreaks, cured)
    s.tell((WON if won else LOST)(term=ending))
    if hostile_won and s.hostile is not None:
        s.tell(HOSTILE_WON(who=s.who(s.hostile)))
    for seat, player in enumerate(s.seats):
        if player.hand and s.who(seat) and (seat == s.hostile or not s.settings.open_hands):
            s.tell(LAST_HAND(who=s.who(seat), cards=player.hand))
    rules.each(Feature.game_over, s)
    s.halt(GameOver())


class GameOver(Step, frozen=True, tag="game-over"):
    at_rest: ClassVar[bool] = True

    def ask(self, s: State) -> Question:
        return Question(OVER(), None, (CARRY_ON,))


class Abandon(Step, frozen=True, tag="abandon"):
    """Command: give the game up. Nobody wins."""

    def run(self, s: State) -> None:
        if not s.playing:
            raise IllegalMoveError(NOT_NOW())
        finish(s, ABANDONED)
