"""What the log of any game says of the people at the table: undo, seats and giving up."""

from .facts import Phrase, Phrasebook
from .facts import gettext_noop as _

PHRASES = Phrasebook()

UNDONE = PHRASES.add("undone", _("The group went back past something it had seen."), "correction")
UNDONE_BY_CONSENT = PHRASES.add(
    "undone-by-consent",
    _("A move was taken back at the wish of {asker}, with the consent of {agreed}."),
    "correction",
)


def _people(code: str, sentence: str) -> Phrase:
    return PHRASES.add(code, sentence, "correction")


CONSENTED = _people("table-consented", _("Agreed by {agreed}."))
GAVE_UP = _people("table-gave-up", _("{asker} gave the game up."))
ONE_SCREEN = _people("table-one-screen", _("{asker} put the whole game on their own screen."))
SEATED = _people("table-seated", _("{asker} gave out the seats."))
ASKING = _people("table-asking", _("{asker} made trades and moves wait for consent."))
NOT_ASKING = _people("table-not-asking", _("{asker} let trades and moves happen without asking."))
SEAT_TAKEN = _people("seat-taken", _("{asker} took seat {number}."))
SEAT_PASSED = _people("seat-passed", _("{asker} passed seat {number} to {holder}."))
SEAT_TO_BOT = _people("seat-to-bot", _("{asker} passed seat {number} to a bot."))
SEAT_FREED = _people("seat-freed", _("{asker} left seat {number} free."))
SECRETS_SHOWN = _people("secrets-shown", _("{holder} can now see what only {who} knew."))
NEW_DEVICE = _people("new-device", _("{holder} carries on from another device."))
