"""Reading the legacy deck: from the top, a stretch at a time, and never back."""

from itertools import takewhile

from .catalogue import LEGACY_DECK, Contents
from .state import State
from .unsealing import unseal
from .world import World


def top_card(world: World) -> Contents | None:
    return next((card for card in LEGACY_DECK if card.id not in world.opened), None)


def read_to_next_stop(s: State, *, pause: bool) -> bool:
    """Read on if the top card is a PAUSE (at game end) or this month's STOP (otherwise)."""
    top = top_card(s.world)
    if top is None or not (top.pause if pause else top.stop == (s.world.month or "end")):
        return False
    behind = LEGACY_DECK[LEGACY_DECK.index(top) + 1 :]
    stretch = takewhile(lambda card: not (card.stop or card.pause), behind)
    unseal(s, (top.id, *(card.id for card in stretch)))
    return True
