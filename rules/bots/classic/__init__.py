"""Bots for classic Pandemic. docs/bots-classic.md describes how they decide."""

from functools import partial
from pathlib import Path
from typing import Literal

from ...classic import View
from ..advice import Bot
from ..chance import Estimator
from .features import features
from .foregone import foregone
from .player import Player
from .searching import Effort
from .weights import Weights

__all__ = ["CHANCE", "bot"]

EFFORTS = {
    "quick": Effort(width=1, nodes=400, tries=3, plots=8),
    "planner": Effort(
        width=8, nodes=2000, tries=5, plots=14, finalists=(10, 4, 2), finale=(20, 12, 8, 5, 3, 2)
    ),
}


def bot(level: Literal["quick", "planner"]) -> Bot[View]:
    return Player(EFFORTS[level], Weights())


CHANCE = Estimator(
    features, Path(__file__).with_name("chance.json"), partial(foregone, bot("planner"))
)
