"""Classic Pandemic, with On the Brink and State of Emergency. docs/engine.md describes this."""

from ..kernel.data import require
from ..kernel.engine import Engine
from . import events, modules, roles, summary  # noqa: F401 - imported for the features that they declare
from .acting import event_obstacle
from .catalogue import CARDS
from .dealer import Dealer
from .ending import Abandon
from .hooks import FEATURES
from .imagining import imagine
from .invariants import broken_invariants, check_names
from .leaks import leaks
from .phrases import NOT_NOW
from .points import points_by_seat
from .risk import Risk, risk
from .settings import (
    HAND_SIZES,
    all_modules,
    cautions,
    hostile_role,
    module_combinations,
    problems,
    team_roles,
)
from .setup import StartGame
from .state import GameResult, Settings, State, Step
from .view import View, view_of

__all__ = [
    "ENGINE",
    "HAND_SIZES",
    "Abandon",
    "Dealer",
    "GameResult",
    "Risk",
    "Settings",
    "StartGame",
    "State",
    "View",
    "all_modules",
    "apply",
    "ask",
    "broken_invariants",
    "cautions",
    "dump",
    "event_obstacle",
    "hostile_role",
    "imagine",
    "leaks",
    "load",
    "module_combinations",
    "new_table",
    "points_by_seat",
    "problems",
    "risk",
    "team_roles",
    "view",
]

require("A card", (card.feature for card in CARDS.values()), FEATURES)

ENGINE = Engine(State, Step, NOT_NOW())
ask = ENGINE.ask
apply = ENGINE.apply
dump = ENGINE.dump


def load(data: bytes | str) -> State:
    """The state that `dump` wrote. Anything else raises MalformedError."""
    state = ENGINE.load(data)
    check_names(state)
    return state


def new_table() -> State:
    """A table at which no game has been played."""
    return State()


def view(state: State, seats: tuple[int, ...] = ()) -> View:
    """The state as a person who holds these seats sees it; with none, as a spectator does."""
    return view_of(state, ask(state), seats)
