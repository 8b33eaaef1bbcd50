"""Players that are programs. They see what their seats see, and nothing else."""

from typing import Any

from . import classic, season2
from .advice import LEVELS, Bot, Game, Level, Plan
from .random_bot import RandomBot
from .season2 import is_permanent, supplies_for

__all__ = ["LEVELS", "Bot", "Game", "Level", "Plan", "bot_for", "is_permanent", "supplies_for"]


def bot_for(game: Game, level: Level, seed: str = "") -> Bot[Any]:
    """Only `random` takes a seed, and only its plans differ from one call to the next."""
    if level == "random":
        return RandomBot(seed)
    return classic.bot(level) if game == "classic" else season2.bot(level)
