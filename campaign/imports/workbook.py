"""Workbooks (xlsx, xls, xlsb and ods), and zip archives that are something else."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

from django.utils.translation import gettext as _

from . import limits
from .columns import find_table
from .delimited import checked
from .game_list import GameList, Line, Sheet
from .headings import RESULTS
from .log import Answers, Report, Unreadable
from .text import damaged, not_a_play_log
from .vocabulary import is_result

ZIP = b"PK\x03\x04"
SIGNATURES = (ZIP, b"\xd0\xcf\x11\xe0")
_BACKUP = "campaign.json"
_MEMBER = b"PK\x01\x02"
_WORKER = Path(__file__).with_name("worker.py")


def looks_like_backup(data: bytes) -> bool:
    """Whether this is a zip archive with a campaign.json in it. Nothing is unpacked."""
    try:
        return data.startswith(ZIP) and _has_backup(zipfile.ZipFile(io.BytesIO(data)).namelist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OverflowError):
        return False


def _has_backup(names: list[str]) -> bool:
    """In any folder, as one that was unpacked and zipped again has it."""
    return any(name.replace("\\", "/").rpartition("/")[2].lower() == _BACKUP for name in names)


def read_game_lists(data: bytes, answers: Answers, report: Report) -> list[GameList]:
    """The calendars on the visible sheets."""
    if data.startswith(ZIP):
        _inspect(data)
    sheets = {}
    for name, lines in _sheets(data).items():
        if lines is None:
            report.pass_over(_sheet_name(name), _("It is hidden."))
        elif lines:
            limits.check(lines[-1][0], limits.ROWS, _("rows"))
            sheets[name] = lines
    rows = (row for lines in sheets.values() for _number, row in lines)
    limits.check(sum(len(r) - r.count("") for r in rows), limits.FILLED_CELLS, _("filled cells"))
    tables = {}
    for place, (name, lines) in enumerate(sheets.items(), 1):
        sheet = Sheet(name, f"{place}!") if len(sheets) > 1 else Sheet()
        if table := find_table([(n, checked(row)) for n, row in lines], sheet, answers):
            tables[name] = table
    if not tables:
        raise not_a_play_log()
    # A sheet of notes or statistics may well say "won" too.
    best = max(map(_rank, tables.values()))
    tables = {name: table for name, table in tables.items() if _rank(table) == best}
    for name, lines in sheets.items():
        if name not in tables:
            results = any(is_result(cell) for _number, row in lines for cell in row if cell)
            why = _("Not read, though it seems to hold results. To read it, paste its cells.")
            report.pass_over(_sheet_name(name), why if results else _("It holds no results."))
    return list(tables.values())


def _rank(table: GameList) -> tuple[bool, bool]:
    return table.has(*RESULTS), table.has("month", "date", "game")


def _sheet_name(name: str) -> str:
    return _("Sheet “%(name)s”") % {"name": name}


def _inspect(data: bytes) -> None:
    limits.check(data.count(_MEMBER), limits.ARCHIVE_MEMBERS, _("parts in a workbook"))
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OverflowError):
        raise damaged() from None
    names = archive.namelist()
    if _has_backup(names):
        raise Unreadable(_("This is a Haven Log backup, not a play log. Import it on its own."))
    if "Index/Document.iwa" in names or b"opendocument.text" in data[:100]:
        raise Unreadable(_("Haven Log cannot read this kind of document. Save it as xlsx or CSV."))
    if not any(name.startswith("xl/") or name == "content.xml" for name in names):
        message = _(
            "This is a zip archive or a document, not a play log. "
            "Unpack it, or copy the calendar's cells and paste them."
        )
        raise Unreadable(message)
    size = sum(member.file_size for member in archive.infolist())
    limits.check_size(size, limits.UNPACKED_BYTES, _("MB of a workbook, unpacked"))


def _sheets(data: bytes) -> dict[str, list[Line] | None]:
    try:
        done = subprocess.run(
            (sys.executable, "-P", _WORKER),
            input=data,
            capture_output=True,
            timeout=limits.WORKBOOK_SECONDS,
            check=True,
        )
        found = json.loads(done.stdout)
    except subprocess.SubprocessError:
        found = "large"
    if isinstance(found, dict):
        return found
    if found == "password":
        raise Unreadable(_("This workbook has a password. Save it without one."))
    if found == "damaged":
        raise damaged()
    message = _(
        "This workbook is damaged, or has cells too far out to be read. "
        "Copy the calendar's cells and paste them."
    )
    raise Unreadable(message)
