"""Pandemic Legacy: Season 2. docs/engine.md describes this interface."""

from ..kernel.engine import Engine
from . import content, legacy, records  # noqa: F401 - imported for the features that they declare
from .acting import event_obstacle
from .bands import population_band
from .calendar import MAX_RATIONING, YEAR, next_game
from .catalogue import STARTING_HAVENS, check_references
from .characters import CreateCharacter, is_worker, open_jobs
from .corrections import (
    SetOption,
    SetPrice,
    SetStockpile,
    SetUnits,
    WaiveObjective,
)
from .dealer import Dealer
from .effects import pause_if_no_choice
from .hooks import FEATURES
from .invariants import broken_invariants, check_names
from .phrases import NOT_NOW
from .risk import Outlook, Risk, risk
from .setup import HAND_SIZES, CloseGame, LeavePrologue, StartGame, can_start
from .state import INCIDENT_LIMIT, INFECTION_RATES, Depth, State, Step
from .unsealing import new_world
from .view import ObjectiveView, View, view_of
from .world import (
    DISCOVERED,
    EXPOSURE_BOXES,
    PROLOGUE,
    STARTING_RATIONING,
    Character,
    GameResult,
    Played,
    World,
)

__all__ = [
    "DISCOVERED",
    "ENGINE",
    "EXPOSURE_BOXES",
    "HAND_SIZES",
    "INCIDENT_LIMIT",
    "INFECTION_RATES",
    "MAX_RATIONING",
    "PROLOGUE",
    "STARTING_HAVENS",
    "STARTING_RATIONING",
    "YEAR",
    "Character",
    "CloseGame",
    "CreateCharacter",
    "Dealer",
    "Depth",
    "GameResult",
    "LeavePrologue",
    "ObjectiveView",
    "Outlook",
    "Played",
    "Risk",
    "SetOption",
    "SetPrice",
    "SetStockpile",
    "SetUnits",
    "StartGame",
    "State",
    "Step",
    "View",
    "WaiveObjective",
    "World",
    "apply",
    "ask",
    "broken_invariants",
    "can_start",
    "dump",
    "event_obstacle",
    "is_worker",
    "load",
    "new_campaign",
    "new_world",
    "next_game",
    "open_jobs",
    "population_band",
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
    pause_if_no_choice(state)
    return state


def new_campaign() -> State:
    """An unopened box, with no characters yet."""
    return State(world=new_world())


def view(state: State, seat: int | None = None) -> View:
    """The state as one seat sees it, or as a spectator does."""
    return view_of(state, ask(state), seat)
