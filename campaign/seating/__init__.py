"""Playing together on screen: who holds which seat, and may give which answer."""

from .lobby import start, take_seat
from .moving import may_answer, play
from .viewer import SeatingError

__all__ = ["SeatingError", "may_answer", "play", "start", "take_seat"]
