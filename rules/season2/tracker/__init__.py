"""Following a game at a real table: no pawns, no hands, and nothing that must be entered."""

from .adjustments import OutOfTurn, SetTracks
from .cubes import ConfirmPlague, DenyPlague, SetPlace, SetPlaces
from .exposure import coverable, exposed, scars_left
from .following import TRACK_CUBES, ChangeSeat, FinishTracking, FollowLess
from .infection_deck import MoveCard, Pile, kind_of
from .numbers import SetUp
from .observations import DrewEpidemic, DrewInfection, PlayedEvent, StopInfections
from .starting import StartTracking
from .view import Tracking

__all__ = [
    "TRACK_CUBES",
    "ChangeSeat",
    "ConfirmPlague",
    "DenyPlague",
    "DrewEpidemic",
    "DrewInfection",
    "FinishTracking",
    "FollowLess",
    "MoveCard",
    "OutOfTurn",
    "Pile",
    "PlayedEvent",
    "SetPlace",
    "SetPlaces",
    "SetTracks",
    "SetUp",
    "StartTracking",
    "StopInfections",
    "Tracking",
    "coverable",
    "exposed",
    "kind_of",
    "scars_left",
]
