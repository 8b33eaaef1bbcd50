"""Bytes to text, however they were saved."""

import codecs
import re
import unicodedata
from contextlib import suppress

import charset_normalizer
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from .log import Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 64 * 1024
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")
_READ_AS_WINDOWS = re.compile("Ã[\x80-\xbfŸ–œ„]|â€|^ï»¿")
_UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]")
# What a Western European text would not hold: rare signs, a quotation mark or a capital
# inside a word, or a run of accented letters.
_ODD = re.compile(
    r"[^\x00-\x7fÀ-ÏÑ-ÖØ-Üß-ïñ-öø-üœŒ\xa0–—‘’‚“”„…€°´«»×·•§]"
    r"|(?<=\w)[‚“”„…°«»·•§]\w|(?<=[a-z])[À-Ü]|[À-ÿ]{4}"
)


def decode(data: bytes, warnings: list[str]) -> str:
    text = _decoded(data, warnings)
    sample = text[:_SAMPLE]
    if len(_CONTROLS.findall(sample)) > 4 + len(sample) // 12:
        raise not_a_play_log()
    if _READ_AS_WINDOWS.search(text):
        # UTF-8 that a spreadsheet opened as Windows text, and saved again.
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode()
    text = _INVISIBLE.sub("", text.replace("\r\r\n", "\n").replace("\r\n", "\n"))
    text = _CONTROLS.sub("", text.replace("\r", "\n"))
    return re.sub(r"\A```\w* *(?=\n)|\n```\s*\Z", "", text)  # as copied from a chat


def _decoded(data: bytes, warnings: list[str]) -> str:
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeError:
            raise damaged() from None
    data = data.removeprefix(codecs.BOM_UTF8)
    with suppress(UnicodeError):
        return data.decode()
    if _UTF8_LETTER.search(data):
        # Lines added in another program.
        with suppress(UnicodeError):
            return "".join(map(_utf8_or_windows, data.splitlines(keepends=True)))
    # Detection by statistics is poor on a few names, so what Excel writes is tried first.
    encoding = next((each for each in ("cp1252", "mac_roman", "cp850") if _fits(data, each)), "")
    if encoding != "cp1252":
        warnings.append(_("The file's encoding had to be guessed. Check the spelling of names."))
    if not encoding:
        guess = charset_normalizer.from_bytes(data[:_SAMPLE]).best()
        encoding = guess.encoding if guess else "cp1252"
    return data.decode(encoding, "replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:200]
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if head[start::2].count(0) > len(head) / 4 and not head[1 - start :: 2].count(0):
            return encoding
    return None


def _utf8_or_windows(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeError:
        return line.decode("cp1252")


def _fits(data: bytes, encoding: str) -> bool:
    return not _ODD.search(data.decode(encoding, "replace"))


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
            "This is not a play log that Haven Log knows. It reads a calendar (CSV, xlsx or "
            "pasted cells) with a column for the result, a BG Stats export, or plays saved "
            "from BoardGameGeek as XML."
        )
    )


def damaged(line: int | None = None) -> Unreadable:
    where = _("Line %(number)d") % {"number": line} if line else ""
    return Unreadable(_("The file is damaged or cut short. Save or export it again."), where)
