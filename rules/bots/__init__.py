"""Players that are programs. They see what their seats see, and nothing else."""

from typing import Any

from . import classic, season2
from .advice import LEVELS, Bot, Game, Level, Plan
from .chance import Estimator
from .random_bot import RandomBot
from .season2 import is_permanent, supplies_for

__all__ = [
    "LEVELS",
    "Bot",
    "Game",
    "Level",
    "Plan",
    "bot_for",
    "is_permanent",
    "supplies_for",
    "win_chance",
]

ESTIMATORS: dict[Game, Estimator[Any]] = {"classic": classic.CHANCE, "season2": season2.CHANCE}


def bot_for(game: Game, level: Level, seed: str = "") -> Bot[Any]:
    """Only `random` takes a seed, and only its plans differ from one call to the next."""
    if level == "random":
        return RandomBot(seed)
    return classic.bot(level) if game == "classic" else season2.bot(level)


def win_chance(game: Game, view: Any) -> float:
    """The team's chance from 0 to 1, if the planner played on. Exact once the game is over."""
    if view.result:
        return float(view.result.won)
    if not view.turn:
        raise ValueError("There is no chance of winning before the first turn.")
    return ESTIMATORS[game].chance(view)
