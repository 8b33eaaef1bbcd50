"""Bots for Season 2. docs/bots.md describes how they think."""

from functools import partial
from pathlib import Path
from typing import Literal

from ...kernel.prompts import Question
from ...season2 import View, characters, exposure, spending
from ..advice import Bot
from ..chance import Estimator
from .features import features
from .foregone import foregone
from .legacy.board import FOR_GOOD
from .player import Player, supplies_for
from .searching import Effort

__all__ = ["CHANCE", "bot", "is_permanent", "supplies_for"]

EFFORTS = {
    "quick": Effort(width=3, nodes=300, timings=3),
    "planner": Effort(width=9, nodes=1500, timings=7),
}
CHANCE = Estimator(
    features, Path(__file__).with_name("chance.json"), partial(foregone, EFFORTS["planner"])
)
_PERMANENT = (exposure.WHICH_SCAR, exposure.WHICH_SLOT, characters.WHICH_HOME, spending.SPEND)
_REPLACING = (characters.WHO_PLAYS, characters.WORKER_STARTS)


def bot(level: Literal["quick", "planner"]) -> Bot[View]:
    return Player(EFFORTS[level])


def is_permanent(view: View) -> bool:
    """Whether the question outlasts this game, so that people should answer it if any are here."""
    if not isinstance(view.prompt, Question):
        return False
    asked = (*_PERMANENT, *(_REPLACING if view.turn else ()))
    text = view.prompt.text
    return any(text.code == each.code for each in asked) or text.params.get("term") in FOR_GOOD
