"""Everything permanent, recorded and corrected by hand.

Each command is a `HandEntry` for `apply`. Its `warnings(state)` say what the rules would not
allow; it is accepted all the same. Where it has a `seen` value that someone else has changed
since, it raises `ConflictError`. Entering what is so already changes and tells nothing.
"""

from . import standard  # noqa: F401 - imported for the ledgers that it declares
from .amending import MAX_REASON, AddResults, ChangeRationing, Result, SetResult, StrikeResult
from .cards import SetCardSticker, SetCrossed, card_upgrades, production_cards
from .crew import ChangeStickers, SetExposure, SetFate, SetHome, SetJob, wearable
from .entry import TAG_PREFIX, ConflictError, HandEntry, Together
from .follow_ups import follow_ups, holds
from .lasting import until_unsealed
from .ledger import Item, Ledger, SetCount, Tick, ledgers
from .openings import Close, Open, ReadUpTo, cards_due, cards_read, labelled
from .places import SetLink, SetPopulations, link_kinds, links_from, possible_links
from .reentering import PARTS
from .statements import with_openings_joined
from .taking_back import TakeBack
from .voiding import (
    NOT_LATEST,
    SEEN,
    RestoreGame,
    VoidGame,
    as_if_after,
    can_restore,
    voidable,
    with_parts,
)

__all__ = [
    "MAX_REASON",
    "NOT_LATEST",
    "PARTS",
    "SEEN",
    "TAG_PREFIX",
    "AddResults",
    "ChangeRationing",
    "ChangeStickers",
    "Close",
    "ConflictError",
    "HandEntry",
    "Item",
    "Ledger",
    "Open",
    "ReadUpTo",
    "RestoreGame",
    "Result",
    "SetCardSticker",
    "SetCount",
    "SetCrossed",
    "SetExposure",
    "SetFate",
    "SetHome",
    "SetJob",
    "SetLink",
    "SetPopulations",
    "SetResult",
    "StrikeResult",
    "TakeBack",
    "Tick",
    "Together",
    "VoidGame",
    "as_if_after",
    "can_restore",
    "card_upgrades",
    "cards_due",
    "cards_read",
    "follow_ups",
    "holds",
    "labelled",
    "ledgers",
    "link_kinds",
    "links_from",
    "possible_links",
    "production_cards",
    "until_unsealed",
    "voidable",
    "wearable",
    "with_openings_joined",
    "with_parts",
]
