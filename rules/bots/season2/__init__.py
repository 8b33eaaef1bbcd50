"""Bots for Season 2."""

from typing import Literal

from ...kernel.prompts import Question, Spread
from ...season2 import View
from ...season2.setup import SUPPLY_GRID
from ..advice import Bot, Plan
from ..random_bot import RandomBot

PERMANENT = ("which-scar", "which-slot", "which-home", "who-plays", "worker-starts", "spend")


def bot(level: Literal["quick", "planner"]) -> Bot[View]:
    return RandomBot(level)


def is_permanent(view: View) -> bool:
    """Whether the question outlasts this game, so that people should answer it if any are here."""
    if not isinstance(view.prompt, Question):
        return False
    choosing_a_cast = view.prompt.text.code == "who-plays" and not view.turn
    return view.prompt.text.code in PERMANENT and not choosing_a_cast


def supplies_for(view: View) -> Plan:
    """Where the stockpile goes at set-up, on screen or at a real table. See the step's `cubes`."""
    form = Spread("supply", view.stockpile, dict.fromkeys(view.world.grid, view.stockpile))
    return Plan((form.even(view.world.grid_cities),), SUPPLY_GRID(cubes=view.stockpile))
