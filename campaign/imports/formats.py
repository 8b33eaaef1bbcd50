"""Tells a file's format from its content, and hands it to the right reader."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from . import bgg, bgstats, delimited, limits, plays, sheet, workbook
from .log import Answers, Entry, Report, Unreadable
from .text import decode

_IMAGE = re.compile(rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\0|MM\0\*")
_INSIDE_A_BACKUP = re.compile(rb'"application":\s*"havenlog"')
_PACKED = (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"PK\x05\x06")


def read_entries(files: Sequence[bytes], answers: Answers, report: Report) -> list[Entry]:
    limits.check(len(files), limits.FILES, _("files at once"))
    limits.check_size(sum(map(len, files)), limits.BYTES, _("MB at once"))
    files = list(dict.fromkeys(files))
    for data in files:
        _refuse_other_kinds(data)
        if not data.startswith(workbook.SIGNATURES) and not re.search(rb"[{<]", data[:400]):
            _check_text_size(data)  # before the work of decoding it
    if len(files) == 1 and files[0].startswith(workbook.SIGNATURES):
        return sheet.read_entries(
            workbook.read_game_lists(files[0], answers, report), answers, report
        )
    if any(data.startswith(workbook.SIGNATURES) for data in files):
        raise _mixed()
    texts = [decode(data, report) for data in files]
    if not texts or not all(map(str.strip, texts)):
        raise Unreadable(_("The file is empty."))
    if all(map(bgg.is_xml, texts)):
        return plays.to_entries(bgg.read_plays(texts, report), report)
    if all(re.match(r"\s*(\{|\[\s*[\[{\]])", text) for text in texts):
        nodes = limits.Nodes()
        return plays.to_entries([bgstats.read_plays(text, nodes, report) for text in texts], report)
    if len(texts) > 1:
        raise _mixed()
    _check_text_size(files[0])
    return sheet.read_entries([delimited.read_game_list(texts[0], answers)], answers, report)


def _check_text_size(data: bytes) -> None:
    limits.check_size(len(data), limits.TEXT_CALENDAR_BYTES, _("MB of a calendar as text"))


def _mixed() -> Unreadable:
    return Unreadable(
        _(
            "These files cannot be read together. Choose one calendar, or only files from "
            "BG Stats, or only files from BoardGameGeek."
        )
    )


def _refuse_other_kinds(data: bytes) -> None:
    if data.startswith(b"%PDF"):
        message = _("This is a PDF. Type the calendar into a spreadsheet, or paste its cells.")
    elif _IMAGE.match(data):
        message = _("This is a picture. Type the calendar into a spreadsheet, or paste its cells.")
    elif data.startswith(_PACKED):
        message = _("This is an archive. Unpack it, and choose the play log inside.")
    elif _INSIDE_A_BACKUP.search(data[:100]):
        message = _("This file is from an unpacked backup. Zip its whole folder, and choose that.")
    else:
        return
    raise Unreadable(message)
