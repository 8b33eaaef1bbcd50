"""Zip archives: a workbook, a backup, or neither."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterable

from django.utils.translation import gettext as _

from . import limits, markup
from .columns import Line, Table, find_table
from .dates import SERIALS
from .delimited import checked
from .log import Unreadable
from .text import damaged, not_a_play_log

ZIP = b"PK\x03\x04"
_BACKUP = "campaign.json"
_MEMBER = b"PK\x01\x02"
_SHEET_ROWS = 1_048_576  # Excel's own limit; empty rows are often formatted all the way down
_CELLS = 5_000_000
_DAYS_1900_TO_1904 = 1462


def looks_like_backup(data: bytes) -> bool:
    """Whether this is a zip archive with a campaign.json in it. Nothing is unpacked."""
    try:
        return data.startswith(ZIP) and _has_backup(zipfile.ZipFile(io.BytesIO(data)).namelist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OverflowError):
        return False


def _has_backup(names: list[str]) -> bool:
    """In any folder, as one that was unpacked and zipped again has it."""
    return any(name.replace("\\", "/").rpartition("/")[2].lower() == _BACKUP for name in names)


def read_tables(data: bytes) -> dict[str, Table]:
    """The calendars on the visible sheets, by sheet name."""
    try:
        _inspect(data)
        sheets = _sheets(data)
    except Unreadable:
        raise
    except Exception as error:
        # zipfile and openpyxl report a broken file with errors of a dozen unrelated types.
        raise damaged() from error
    rows = (row for lines in sheets.values() for _number, row in lines)
    limits.check(sum(len(r) - r.count("") for r in rows), limits.FILLED_CELLS, _("filled cells"))
    tables = {name: table for name, lines in sheets.items() if (table := find_table(lines))}
    if not tables:
        raise not_a_play_log()
    # A sheet of notes or statistics may well say "won" too.
    full = {name: t for name, t in tables.items() if t.columns.keys() & {"month", "date"}}
    return full or tables


def _inspect(data: bytes) -> None:
    limits.check(data.count(_MEMBER), limits.ARCHIVE_MEMBERS, _("parts in a workbook"))
    archive = zipfile.ZipFile(io.BytesIO(data))
    names = archive.namelist()
    if _has_backup(names):
        raise Unreadable(_("This is a Haven Log backup, not a play log. Import it on its own."))
    if "content.xml" in names or "xl/workbook.bin" in names or "Index/Document.iwa" in names:
        raise Unreadable(_("Haven Log cannot read this kind of document. Save it as xlsx or CSV."))
    if not any(name.startswith("xl/") for name in names):
        message = _(
            "This is a zip archive or a document, not a play log. "
            "Unpack it, or copy the calendar's cells and paste them."
        )
        raise Unreadable(message)
    size = sum(member.file_size for member in archive.infolist())
    limits.check_size(size, limits.UNPACKED_BYTES, _("MB of a workbook, unpacked"))
    nodes = limits.Nodes()
    for member in archive.infolist():
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged()
        if member.filename.endswith((".xml", ".rels")):
            with archive.open(member) as part:
                for element in markup.elements(part, nodes):
                    element.clear()


def _sheets(data: bytes) -> dict[str, list[Line]]:
    import openpyxl  # slow to load, and seldom needed

    with warnings.catch_warnings(action="ignore"):  # about styles and features it leaves out
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=True, keep_links=False
        )
        shift = _DAYS_1900_TO_1904 if book.epoch.year == 1904 else 0
        sheets = {}
        budget = _CELLS
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # Some programs state a wrong size, which would cut rows off.
                sheet.reset_dimensions()
                sheets[sheet.title], budget = _lines(sheet.values, shift, budget)
        return sheets


def _lines(rows: Iterable[tuple[object, ...]], shift: int, budget: int) -> tuple[list[Line], int]:
    lines = []
    for number, row in enumerate(rows, 1):
        budget -= len(row) + 1
        if budget < 0 or number > _SHEET_ROWS:
            limits.check(_CELLS + 1, _CELLS, _("cells, empty ones included"))
        if row.count(None) < len(row):
            cells = checked([_text(value, shift) for value in row])
            if any(cells):
                limits.check(number, limits.ROWS, _("rows"))
                lines.append((number, cells))
    return lines, budget


def _text(value: object, shift: int) -> str:
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    if isinstance(value, int | float) and SERIALS.start <= value < SERIALS.stop:
        return str(int(value) + shift)
    return "" if value is None else str(value)
