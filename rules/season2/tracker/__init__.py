"""Following a game at a real table: no pawns, no hands, and nothing that must be entered."""

from .adjustments import DrewAnother, MoveCard, OutOfTurn, SetPlace, SetTracks, StopInfections
from .following import ChangeSeat, Drawn, FinishTracking, FollowLess
from .numbers import SetUp
from .starting import StartTracking

__all__ = [
    "ChangeSeat",
    "Drawn",
    "DrewAnother",
    "FinishTracking",
    "FollowLess",
    "MoveCard",
    "OutOfTurn",
    "SetPlace",
    "SetTracks",
    "SetUp",
    "StartTracking",
    "StopInfections",
]
