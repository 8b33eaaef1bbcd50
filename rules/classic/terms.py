"""What the game names and says: its features and words, and the phrases of its facts."""

from .ending import ABANDONED, POINTS
from .hooks import FEATURES, Feature, feature
from .phrases import PHRASES
from .settings import Module

__all__ = [
    "ABANDONED",
    "FEATURES",
    "PHRASES",
    "POINTS",
    "Feature",
    "Module",
    "feature",
]
