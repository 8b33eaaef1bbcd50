"""What the log of any game says when a move is taken back."""

from .facts import Phrasebook
from .facts import gettext_noop as _

PHRASES = Phrasebook()

UNDONE = PHRASES.add("undone", _("The group went back past something it had seen."), "correction")
UNDONE_BY_CONSENT = PHRASES.add(
    "undone-by-consent",
    _("A move was taken back at the wish of {asker}, with the consent of {agreed}."),
    "correction",
)
