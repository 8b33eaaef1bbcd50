"""A calendar's cells, whichever way round they lie, under the names that a spreadsheet shows."""

import string
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import NamedTuple

from django.utils.translation import gettext as _

from .headings import NONE, RESULTS
from .log import Unreadable, Way, runs
from .text import excerpt
from .vocabulary import is_blank

Line = tuple[int, list[str]]  # the row's number as a spreadsheet shows it, and its cells

_LETTERS = ["".join(each) for n in (1, 2) for each in product(string.ascii_uppercase, repeat=n)]


def letter(number: int) -> str:
    return _LETTERS[number - 1]


def row_name(number: int) -> str:
    return _("Row %(names)s") % {"names": number}


class Sheet(NamedTuple):
    """Both are empty unless the workbook has several sheets."""

    name: str = ""
    prefix: str = ""  # of its references, as in "2!C3"


@dataclass
class GameList:
    """Where the games run across the sheet, `turned` is set and a line is one of its columns."""

    sheet: Sheet
    turned: bool
    header: Line | None
    above: list[Line]
    lines: list[Line]
    asides: list[Line] = field(default_factory=list)
    roles: dict[int, str] = field(default_factory=dict)
    guessed: set[int] = field(default_factory=set)  # the columns told by what they hold
    # Where a line holds several games: the game, from 1, that each column belongs to.
    parts: dict[int, int] = field(default_factory=dict)
    side_by_side: bool = False  # the parts are stretches of the year, and not attempts

    def has(self, *roles: str) -> bool:
        return any(role in roles for role in self.roles.values())

    @property
    def width(self) -> int:
        return max((len(row) for _n, row in (*self.lines, self.header or (0, []))), default=0)

    def heading(self, index: int) -> str:
        return "".join(self.header[1][index : index + 1]) if self.header else ""

    def column(self, index: int) -> list[str]:
        return [row[index] for _n, row in self.lines if row[index:] and not is_blank(row[index])]

    @cached_property
    def marks(self) -> dict[int, set[str]]:
        """The different things that each column of results holds."""
        results = (i for i, role in self.roles.items() if role in RESULTS)
        return {i: {cell.lower() for cell in self.column(i)} for i in results}

    def records(self) -> Iterator["GameCells"]:
        parts = sorted(set(self.parts.values())) or [1]
        if self.side_by_side:
            places = [(line, part) for part in parts for line in self.lines]
        else:
            places = list(product(self.lines, parts))
        for (number, row), part in places:
            own = [i for i, cell in enumerate(row) if self.parts.get(i, 1) == part and cell]
            if not all(is_blank(row[i]) for i in own) or (part == 1 and not self.side_by_side):
                yield GameCells(self, number, row, part)

    def _name(self, numbers: Iterable[int], *, rows: bool) -> str:
        spans = runs(numbers)
        show = str if rows else letter
        names = ", ".join(show(a) if a == b else f"{show(a)}–{show(b)}" for a, b in spans[:12])
        names += ", …" if spans[12:] else ""
        if len(spans) == 1 and spans[0][0] == spans[0][1]:
            text = _("Row %(names)s") if rows else _("Column %(names)s")
        else:
            text = _("Rows %(names)s") if rows else _("Columns %(names)s")
        return ", ".join(filter(None, (self.sheet.name, text % {"names": names})))

    def line_name(self, *numbers: int) -> str:
        return self._name(numbers, rows=not self.turned)

    def column_name(self, index: int) -> str:
        name = self._name([index + 1], rows=self.turned)
        about = {"name": name, "heading": excerpt(self.heading(index))}
        return _("%(name)s “%(heading)s”") % about if about["heading"] else name

    def reference(self, *, line: int = 0, index: int = -1) -> str:
        """Of a cell, or of a whole line or column."""
        column, row = (line, index + 1) if self.turned else (index + 1, line)
        return f"{self.sheet.prefix}{letter(column) if column else ''}{row or ''}"

    def read_as(self, index: int, role: str, label: str) -> Way:
        return Way("columns", label, {self.reference(index=index): role})

    def pass_over(self, index: int) -> Way:
        label = _("Pass over %(name)s") % {"name": self.column_name(index)}
        return self.read_as(index, NONE, label)


class GameCells(NamedTuple):
    """The cells of one game."""

    table: GameList
    number: int
    row: Sequence[str]
    part: int

    @property
    def where(self) -> str:
        name = self.table.line_name(self.number)
        if self.part == 1:
            return name
        first = min(i for i, part in self.table.parts.items() if part == self.part)
        cell = self.table.reference(line=self.number, index=first).rpartition("!")[2]
        return f"{name} ({cell})"

    @property
    def attempt(self) -> int | None:
        return self.part if self.table.parts and not self.table.side_by_side else None

    def cells(self, role: str) -> dict[int, str]:
        """By column. A column that belongs to no part is shared only if it says when or who."""
        shared = self.attempt and role in ("month", "players", "characters", "game")
        return {
            i: "" if is_blank(cell := "".join(self.row[i : i + 1])) and role != "notes" else cell
            for i, each in sorted(self.table.roles.items())
            if each == role and self.table.parts.get(i, self.part if shared else 1) == self.part
        }

    def filled(self, role: str) -> dict[int, str]:
        return {i: cell for i, cell in self.cells(role).items() if cell}

    def refuse(self, index: int, cause: str) -> Unreadable:
        """A cell that cannot be read, with the ways to go on without it."""
        table, line = self.table, self.number
        cell = table.reference(line=line, index=index)
        whole = _("Pass over %(name)s") % {"name": table.line_name(line)}
        ways = [
            Way("skip", _("Pass over this cell"), (cell,)),
            Way("skip", whole, (table.reference(line=line),)),
            *([] if table.roles[index] in RESULTS else [table.pass_over(index)]),
        ]
        return Unreadable(cause, self.where, ways=ways)
