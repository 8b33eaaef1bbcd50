"""Finds a calendar among cells: its header, and what each column holds."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from . import dates, vocabulary
from .vocabulary import fold, is_blank

Line = tuple[int, list[str]]  # the row's number as a spreadsheet shows it, and its cells

_HEADINGS = {
    "month": r"(game|campaign|ingame|legacy|spiel|kampagnen)?(month|monat)(name)?",
    "attempt": r"attempt(no|number)?|try|half|earlylate|versuch|(monats)?halfte|fruhspat",
    "rationing": r"ration\w*|funding(level)?|finanzierung\w*",
    "date": r"(play|game|spiel)?(date|datum)(played|ofplay)?|playedon|gespieltam|when|wann",
    "players": r"(players?|spieler(innen)?|mitspieler)(names?|(and|und)?(chara[ck]ter[es]?))?\d?",
    "characters": r"(chara[ck]ter[es]?|roles?|rollen?)\d?",
    "result": (
        r"(game|spiel)?(result|ergebnis|outcome|ausgang)s?|resultat|wl|gv|sn"
        r"|(won|win)(or)?(lost|loss|lose)|gewonnen(oder)?verloren|sieg(oder)?niederlage"
    ),
    "won": r"won|win|victory|gewonnen|sieg",
    "lost": r"lost|loss|defeat|verloren|niederlage",
    "grid_cities": r"\w*(grid|raster)\w*|(numberof|anzahl(der)?)?(cities|stadte|staedte)",
    "notes": r"notes?|comments?|remarks?|notiz(en)?|kommentare?|(be|an)merkung(en)?",
    "game": r"game(name|no|number)?|(spiel|partie)(nr)?|nr",
}
_RESULTS = ("result", "won", "lost")
_TOTALS = re.compile(r"(grand )?totals?|sum|summe|gesamt\w*|insgesamt|average|durchschnitt")
_HEADER_WITHIN = 60


@dataclass
class Table:
    lines: list[Line]
    header: Line | None
    title: str
    columns: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))

    def cells(self, row: Sequence[str], name: str) -> list[str]:
        found = (row[i] if i < len(row) else "" for i in self.columns.get(name, ()))
        return ["" if is_blank(cell) and name != "notes" else cell for cell in found]

    @property
    def likeness(self) -> tuple[bool, int]:
        return self.header is not None, len(self.columns)


def heading(cell: str) -> str | None:
    words = fold(re.split(r"[(\[（]", cell, maxsplit=1)[0]).replace(" ", "")
    return next((name for name, form in _HEADINGS.items() if re.fullmatch(form, words)), None)


def find_table(lines: Sequence[Line]) -> Table | None:
    """The calendar in these rows, if they hold one."""
    header = max(lines[:_HEADER_WITHIN], key=lambda line: _headings_in(line[1]), default=None)
    if header and not any(_headings_in(header[1])):
        header = None
    if header:
        body = [line for line in lines if line[0] > header[0] and line[1] != header[1]]
    else:
        top = enumerate(lines[:_HEADER_WITHIN])
        first = next((i for i, line in top if _is_data(line[1])), len(lines))
        body = list(lines[first:])
    above = lines[: lines.index(header)] if header else lines[: len(lines) - len(body)]
    table = Table([], header, " ".join(cell for _number, row in above for cell in row if cell))
    for i, cell in enumerate(header[1] if header else ()):
        if name := heading(cell):
            table.columns[name].append(i)
    table.lines = [line for line in body if not _is_aside(table, line[1])]
    _recognise_by_content(table)
    return table if any(name in table.columns for name in _RESULTS) else None


def _is_data(row: Sequence[str]) -> bool:
    return any(vocabulary.result(cell) is not None or _is_month(cell) for cell in row) or any(
        map(dates.parse, row)
    )


def _headings_in(row: Sequence[str]) -> tuple[bool, int]:
    """Whether the row could head a calendar, and how many known headings it has."""
    names = {name for cell in row if cell and (name := heading(cell))}
    # "Won" is a heading or a result, depending on its company.
    if names <= {"won", "lost"} or any(_is_month(cell) or dates.parse(cell) for cell in row):
        return False, 0
    return len(names) > 1 and not names.isdisjoint(_RESULTS), len(names)


def _is_aside(table: Table, row: Sequence[str]) -> bool:
    """A line of totals, a comment, a rule or a row of units."""
    filled = [cell for cell in row if cell and not is_blank(cell)]
    if not filled or re.match(r"#(?!\d|[A-Z/]{3})|//", filled[0]):
        return not _is_data(filled[1:])
    if all(re.fullmatch(r"[(\[].*[)\]]", cell) for cell in filled):
        return not _is_data(filled)
    free = {i for name in ("players", "characters") for i in table.columns.get(name, ())}
    others = (cell for i, cell in enumerate(row) if cell and i not in free)
    totals = any(_TOTALS.fullmatch(fold(cell)) for cell in others)
    return totals and not _is_data(filled)


def _is_month(cell: str) -> bool:
    return bool((found := vocabulary.label(cell)) and found.month)


def _is_attempt(cell: str) -> bool:
    return len(fold(cell)) > 2 and bool((found := vocabulary.label(cell)) and not found.month)


def _recognise_by_content(table: Table) -> None:
    """Columns with no heading, as the printed calendar's second one, or an unusual heading."""
    width = max((len(row) for _number, row in table.lines), default=0)
    taken = {i for found in table.columns.values() for i in found}
    spare = {
        i: cells
        for i in range(width)
        if i not in taken
        and (cells := [row[i] for _n, row in table.lines if i < len(row) and not is_blank(row[i])])
    }

    def claim(name: str, fits: Callable[[str], object], among: range = range(width)) -> None:
        for i, cells in spare.items():
            sample = cells[:40]
            # Most, not all: a slip in the column is then reported with its row.
            mostly = i in among and sum(bool(fits(cell)) for cell in sample) * 2 > len(sample)
            if mostly and name not in table.columns:
                table.columns[name].append(i)
                del spare[i]
                return

    if not any(name in table.columns for name in _RESULTS):
        claim("result", lambda cell: vocabulary.result(cell) is not None)
    claim("date", lambda cell: len(cell) > 4 and dates.parse(cell) and not _is_month(cell))
    claim("month", _is_month)
    claim("attempt", _is_attempt)
    if table.header is None:
        claim("players", lambda cell: re.search(r"[^\W\d] ?/ ?[^\W\d]", cell))
        if {"month", "date", "result"} <= table.columns.keys():
            # Bare numbers are known only by their place in the printed calendar.
            month, date, result = (table.columns[name][0] for name in ("month", "date", "result"))
            claim("rationing", str.isdecimal, range(month, date))
            claim("grid_cities", str.isdecimal, range(result + 1, result + 2))
