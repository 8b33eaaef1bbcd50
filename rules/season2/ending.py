"""The moment a game is won or lost, and the result that it hands to the game-end steps."""

from typing import NoReturn

from ..kernel.facts import gettext_noop as _
from .game_end import GameOver
from .hooks import Feature, word
from .state import State, Step
from .world import GameResult

OBJECTIVES_MET = word("objectives-met", _("The objectives were met"), kind="ending")
TOO_MANY_INCIDENTS = word("too-many-incidents", _("The incident track ran out"), kind="ending")
OUT_OF_CARDS = word("out-of-cards", _("The player deck ran out"), kind="ending")


def finish(s: State, ending: str, *, won: bool = False) -> NoReturn:
    """End the game on the spot, even inside an action or a chain of outbreaks."""
    result = GameResult(
        won=won,
        ending=ending,
        prologue=s.prologue or s.practice,
        plague=tuple(sorted(s.plague)),
        pieces={kind: places for kind, places in s.pieces.items() if places},
        objectives=s.achieved,
        characters=s.cast,
    )
    over: Step = GameOver(result)
    s.halt(s.rules().fold(Feature.instead, over, s))
