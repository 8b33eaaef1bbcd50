"""Everything permanent, recorded and corrected by hand.

Each command is a `HandEntry` for `apply`. Its `warnings(state)` say what the rules would not
allow; it is accepted all the same. Where it has a `seen` value that someone else has changed
since, it raises `ConflictError`. Entering what is so already changes and tells nothing.
"""

from . import standard  # noqa: F401 - imported for the ledgers that it declares
from .amending import AddResults, ChangeRationing, Result, SetResult, StrikeResult
from .cards import SetCardSticker, SetCrossed
from .crew import ChangeStickers, SetExposure, SetFate, SetHome, SetJob
from .entry import ConflictError, HandEntry, Together
from .ledger import Item, Ledger, SetCount, Tick, ledgers
from .openings import Close, Open, ReadUpTo, cards_due, cards_read, labelled
from .places import SetLink, SetPopulations
from .reentering import PARTS
from .taking_back import TakeBack
from .voiding import RestoreGame, VoidGame, voidable

__all__ = [
    "PARTS",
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
    "cards_due",
    "cards_read",
    "labelled",
    "ledgers",
    "voidable",
]
