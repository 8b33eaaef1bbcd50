"""Pandemic Legacy: Season 2. docs/engine.md describes this interface."""

from ..kernel.engine import Engine
from . import content, legacy  # noqa: F401 - imported for the features that they declare
from .catalogue import check_references
from .characters import CreateCharacter
from .corrections import (
    AddLink,
    RemoveLink,
    SetOption,
    SetPopulation,
    SetPrice,
    SetRationing,
    SetStockpile,
    SetUnits,
    WaiveObjective,
)
from .dealer import Dealer
from .hooks import FEATURES
from .phrases import NOT_NOW
from .setup import CloseGame, LeavePrologue, StartGame
from .state import State, Step
from .unsealing import new_world
from .view import View, view_of
from .world import GameResult, World

__all__ = [
    "AddLink",
    "CloseGame",
    "CreateCharacter",
    "Dealer",
    "GameResult",
    "LeavePrologue",
    "RemoveLink",
    "SetOption",
    "SetPopulation",
    "SetPrice",
    "SetRationing",
    "SetStockpile",
    "SetUnits",
    "StartGame",
    "State",
    "View",
    "WaiveObjective",
    "World",
    "apply",
    "ask",
    "dump",
    "load",
    "new_campaign",
    "view",
]


check_references(FEATURES)

ENGINE = Engine(State, Step, NOT_NOW())
ask = ENGINE.ask
apply = ENGINE.apply
dump = ENGINE.dump
load = ENGINE.load


def new_campaign() -> State:
    """An unopened box, with no characters yet."""
    return State(world=new_world())


def view(state: State, seat: int | None = None) -> View:
    """The state as one seat sees it, or as a spectator does."""
    return view_of(state, ask(state), seat)
