"""Text as people save it, and the messages for files that are no play log."""

import re
import unicodedata

from bs4.dammit import UnicodeDammit
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from .log import Report, Unreadable

_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")


def decode(data: bytes, report: Report) -> str:
    """By its byte order mark, or else as UTF-8, or else as Excel saves it."""
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup or ""
    if "\0" in text.strip("\0"):
        raise Unreadable(_("This is not a play log in plain text. Save it as CSV in UTF-8."))
    if not (decoded.original_encoding or "utf").startswith("utf"):
        message = _("The file was read as %(encoding)s. If names look wrong, save it as UTF-8.")
        report.warn(message % {"encoding": decoded.original_encoding})
    text = re.sub(r"\r+\n?", "\n", _INVISIBLE.sub("", text))
    return _CONTROLS.sub("", text)


def tidy(text: str) -> str:
    """A value without the characters that nobody meant to type."""
    text = _CONTROLS.sub("", _INVISIBLE.sub("", text)).replace("\xa0", " ")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def excerpt(text: str) -> str:
    return Truncator(one_line(text)).chars(40)


def not_a_play_log() -> Unreadable:
    return Unreadable(
        _(
            "This is not a play log that Haven Log knows. It reads a calendar (a spreadsheet, CSV "
            "or pasted cells) with a column for the result, a BG Stats export, or plays saved "
            "from BoardGameGeek as XML."
        )
    )


def damaged(line: int | None = None) -> Unreadable:
    where = _("Line %(number)d") % {"number": line} if line else ""
    return Unreadable(_("The file is damaged or cut short. Save or export it again."), where)
