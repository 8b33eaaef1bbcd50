"""Exact odds of what the decks will do, from what is known of them. docs/risk.md has the method."""

from .courses import Beat, Stack
from .fates import Fate, Hit, Prospect, prospects
from .piles import EpidemicRisk, arrivals

__all__ = ["Beat", "EpidemicRisk", "Fate", "Hit", "Prospect", "Stack", "arrivals", "prospects"]
