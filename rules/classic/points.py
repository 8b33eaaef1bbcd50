"""What a game is worth to each player."""

from .ending import POINTS
from .state import State


def points_by_seat(s: State) -> list[int]:
    """A win is worth the same on either side. Empty until the game is over."""
    if s.result is None:
        return []
    against = POINTS[s.settings.epidemics] if s.result.hostile_won else 0
    return [s.result.points if seat in s.team else against for seat in range(len(s.seats))]
