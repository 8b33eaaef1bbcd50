"""Exact odds of what the decks will do, from what is known of them. docs/risk.md has the method."""

from .courses import Beat, Stack
from .fates import Fate, Hit, Prospect, prospects
from .piles import arrivals

__all__ = ["Beat", "Fate", "Hit", "Prospect", "Stack", "arrivals", "prospects"]
