"""What the game names and says: its features and words, and the phrases of its facts."""

from .acting import NO_ACTIONS
from .characters import WHO_PLAYS, WORKER, Job
from .ending import OBJECTIVES_MET, OUT_OF_CARDS, TOO_MANY_INCIDENTS
from .exposure import BLANK, SCAR, SKULL
from .game_end import LOST, UNRECORDED, WON
from .grid import GAINS, GREW, LOSES, SHRANK
from .hooks import FEATURES, Feature, with_included
from .objectives import Objective
from .phrases import PHRASES
from .pieces import Centre, Marker
from .spending import Purchase
from .turn import BEGAN
from .unsealing import FORCED, OPENED

__all__ = [
    "BEGAN",
    "BLANK",
    "FEATURES",
    "FORCED",
    "GAINS",
    "GREW",
    "LOSES",
    "LOST",
    "NO_ACTIONS",
    "OBJECTIVES_MET",
    "OPENED",
    "OUT_OF_CARDS",
    "PHRASES",
    "SCAR",
    "SHRANK",
    "SKULL",
    "TOO_MANY_INCIDENTS",
    "UNRECORDED",
    "WHO_PLAYS",
    "WON",
    "WORKER",
    "Centre",
    "Feature",
    "Job",
    "Marker",
    "Objective",
    "Purchase",
    "with_included",
]
