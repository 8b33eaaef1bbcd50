"""The moments of a turn at which events can be played."""

from ..kernel.facts import gettext_noop as _
from .hooks import word

ACTION_PHASE = word("action-phase", _("The action phase"), kind="window")
HOSTILE_TURN = word("hostile-turn", _("The opponent’s turn"), kind="window")
BETWEEN_CARDS = word("between-cards", _("Another card is about to take effect"), kind="window")
BEFORE_INTENSIFY = word(
    "before-intensify", _("The infection discards are about to go back on top"), kind="window"
)
BEFORE_INFECTIONS = word("before-infections", _("Infections are next"), kind="window")
BETWEEN_INFECTIONS = word(
    "between-infections", _("Another infection card is coming"), kind="window"
)
AFTER_INFECTIONS = word("after-infections", _("The turn is about to end"), kind="window")

CLOSED = (BEFORE_INTENSIFY,)  # inside a card's effect: only for the events that name it
