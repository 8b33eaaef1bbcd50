"""Pandemic Legacy: Season 2. docs/engine.md describes this interface."""

from ..kernel.engine import Engine
from . import content, legacy, records  # noqa: F401 - imported for the features that they declare
from .calendar import YEAR
from .catalogue import STARTING_HAVENS, check_references
from .characters import CreateCharacter, open_jobs
from .corrections import (
    SetOption,
    SetPrice,
    SetStockpile,
    SetUnits,
    WaiveObjective,
)
from .dealer import Dealer
from .hooks import FEATURES
from .invariants import broken_invariants, check_names
from .phrases import NOT_NOW
from .risk import Risk, risk
from .setup import CloseGame, LeavePrologue, StartGame
from .state import State, Step
from .unsealing import new_world
from .view import View, view_of
from .world import GameResult, World

__all__ = [
    "STARTING_HAVENS",
    "YEAR",
    "CloseGame",
    "CreateCharacter",
    "Dealer",
    "GameResult",
    "LeavePrologue",
    "Risk",
    "SetOption",
    "SetPrice",
    "SetStockpile",
    "SetUnits",
    "StartGame",
    "State",
    "View",
    "WaiveObjective",
    "World",
    "apply",
    "ask",
    "broken_invariants",
    "dump",
    "load",
    "new_campaign",
    "open_jobs",
    "risk",
    "view",
]


check_references(FEATURES)

ENGINE = Engine(State, Step, NOT_NOW())
ask = ENGINE.ask
apply = ENGINE.apply
dump = ENGINE.dump


def load(data: bytes | str, world: World | None = None) -> State:
    """The state that `dump` wrote, with its `world` if that was stored apart.

    Anything else raises MalformedError.
    """
    state = ENGINE.load(data)
    state.world = world or state.world
    check_names(state)
    return state


def new_campaign() -> State:
    """An unopened box, with no characters yet."""
    return State(world=new_world())


def view(state: State, seat: int | None = None) -> View:
    """The state as one seat sees it, or as a spectator does."""
    return view_of(state, ask(state), seat)
