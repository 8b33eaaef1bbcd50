"""A calendar as CSV, or as cells pasted from a spreadsheet or a page."""

import csv
import io
import re
from contextlib import suppress

from django.utils.translation import gettext as _

from . import dates, limits
from .columns import find_table, likeness
from .game_list import GameList, Line, Sheet, row_name
from .log import Answers, Unreadable, Way
from .text import not_a_play_log, tidy
from .vocabulary import result

_SEPARATORS = "\t;,|"


def read_game_list(text: str, answers: Answers) -> GameList:
    text = re.sub(r"\A```\w* *(?=\n)|\n```\s*\Z", "", text)  # as copied from a chat
    # Excel saves rows that are formatted but empty, sometimes by the thousand.
    end = text.find("\n", len(text.rstrip(_SEPARATORS + " \n")))
    text = text[:end] if end >= 0 else text
    limits.check(text.count("\n") + 1, limits.ROWS, _("rows"))
    if not any(each in text for each in _SEPARATORS):
        text = _spaces_to_tabs(text)
    found: list[tuple[GameList, str, Unreadable | None]] = []
    faults = []
    for separator in [each for each in _SEPARATORS if each in text] or ",":
        lines, fault = _split(text, separator)
        faults += [fault] if fault else []
        if table := find_table(lines, Sheet(), answers):
            found.append((table, separator, fault))
    if not found:
        raise next((fault for fault in faults if fault.where == ""), not_a_play_log())
    table, separator, fault = max(found, key=lambda each: likeness(each[0]))
    if fault:
        raise fault
    if separator in ",;":
        _gather_overflow(table, separator)
    return table


def _split(text: str, separator: str) -> tuple[list[Line], Unreadable | None]:
    """The rows up to the first fault, which matters only if this is the right separator."""
    lines: list[Line] = []
    source = list(io.StringIO(text))
    start = number = filled = 0
    try:
        while start < len(source):
            number += 1
            row, used = _row_at(source, start, separator, number)
            _require_one_row(row, separator, number)
            start += used
            filled += len(row) - row.count("")
            limits.check(filled, limits.FILLED_CELLS, _("filled cells"))
            lines += [(number, checked(row))] if any(map(str.strip, row)) else []
    except Unreadable as fault:
        return lines, fault
    return lines, None


def _row_at(source: list[str], start: int, separator: str, number: int) -> tuple[list[str], int]:
    """A row's cells, and how many lines it takes."""
    space_after_quote = re.compile(rf'" +(?=[{separator}]|$)')
    for mend in (str, lambda line: space_after_quote.sub('"', line)):
        rest = (mend(source[i]) for i in range(start, len(source)))
        reader = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=True)
        with suppress(csv.Error):
            return next(reader), reader.line_num
    line = source[start]
    limits.check(len(line), limits.CELL_LENGTH, _("characters in a cell"))
    if separator in ",;" or line.count('"') % 2:
        raise _stray_quote(number)
    # Pasted cells are not quoted, so a quotation mark in them is just that.
    return line.split(separator), 1


def _require_one_row(row: list[str], separator: str, number: int) -> None:
    """Two stray quotation marks make one cell of all the games between them."""
    for line in (line for cell in row for line in cell.split("\n")[1:]):
        cells = line.split(separator)[: limits.COLUMNS]
        if any(result(cell) is not None for cell in cells) and any(map(dates.parse, cells)):
            raise _stray_quote(number)


def _stray_quote(number: int) -> Unreadable:
    message = _("A quotation mark is not closed, or is out of place. Correct it.")
    return Unreadable(message, row_name(number))


def _spaces_to_tabs(text: str) -> str:
    """Columns typed with spaces. An empty cell would not show, so every row must be full."""
    rows = [re.split(r" {2,}", line.strip()) for line in text.split("\n")]
    rows = [row[0].rsplit(" ", 1) if len(row) == 1 else row for row in rows]
    even = len({len(row) for row in rows if any(row)}) == 1
    return "\n".join(map("\t".join, rows)) if even else text


def checked(row: list[str]) -> list[str]:
    limits.check(max(map(len, row), default=0), limits.CELL_LENGTH, _("characters in a cell"))
    if any(row[limits.COLUMNS :]):
        limits.check(len(row), limits.COLUMNS, _("columns"))
    return [tidy(cell) if cell else "" for cell in row[: limits.COLUMNS]]


def _gather_overflow(table: GameList, separator: str) -> None:
    """A separator typed in a cell, with no quotes round it, pushes the row past the header."""
    if table.header is None or table.turned:
        return
    width = len(table.header[1])
    free = [i for i, role in table.roles.items() if role in ("notes", "players")]
    for number, row in table.lines:
        if not any(row[width:]):
            continue
        if width - 1 not in free:
            message = _(
                "This row has more cells than the header. Give each column a heading, and put "
                "quotation marks round any cell that holds “%(separator)s”."
            )
            extra = [table.reference(line=number, index=i) for i in range(width, len(row))]
            ways = [Way("skip", _("Pass over the extra cells"), tuple(extra))]
            raise Unreadable(message % {"separator": separator}, row_name(number), ways=ways)
        row[width - 1 :] = [f"{separator} ".join(filter(None, row[width - 1 :]))]
