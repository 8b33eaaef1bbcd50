"""The two checks that most commands make of what they are given."""

from ..kernel.errors import IllegalMoveError
from ..kernel.facts import gettext_noop as _
from .phrases import phrase

UNKNOWN = phrase("unknown", _("This campaign has no such thing."))
OUT_OF_RANGE = phrase("out-of-range", _("That has to be a number from 0 to {number}."))


def known(*found: object) -> None:
    if not all(found):
        raise IllegalMoveError(UNKNOWN())


def within(number: int, most: int) -> int:
    if not 0 <= number <= most:
        raise IllegalMoveError(OUT_OF_RANGE(number=most))
    return number
