"""Finds a calendar among cells: which way it runs, its header, and what each column holds."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from . import dates, headings, limits, vocabulary
from .game_list import GameList, Line, Sheet, letter
from .headings import RESULTS
from .log import Answers
from .vocabulary import fold, is_blank, is_month, is_result, is_tick

_TOTALS = re.compile(
    r"(grand )?totals?|sum|summe|gesamt\w*|insgesamt|average|durchschnitt"
    r"|(total |games )?(wins|losses)|siege|niederlagen"
)
_ABOUT_WINNING = re.compile(r"\b(w[io]n|los[set]|result|score|sieg|gewinn|verl|ergebnis|punkte)")
_HEADER_WITHIN = 60
_SMALLEST_GRID = 6


def find_table(lines: Sequence[Line], sheet: Sheet, answers: Answers) -> GameList | None:
    """The calendar in these rows, if they hold one."""
    lines = _without(lines, sheet, answers)
    tables = [_table(lines, sheet, turned=False)]
    if lines and lines[-1][0] <= limits.COLUMNS:
        tables.append(_table(_turned(lines), sheet, turned=True))
    table = max(tables, key=lambda each: (_is_calendar(each, answers), likeness(each)))
    for i in range(table.width):
        if role := answers.columns.get(table.reference(index=i)):
            table.guessed.discard(i)
            table.roles[i] = role
            if role == "second":
                table.roles[i], table.parts[i], table.side_by_side = "result", 2, False
                table.parts |= {k: 1 for k, r in table.roles.items() if r in RESULTS and k != i}
    return table if _is_calendar(table, answers) else None


def _is_calendar(table: GameList, answers: Answers) -> bool:
    """Missing results can be asked for, but dates alone are in many files that are no log."""
    hinted = any(_ABOUT_WINNING.search(fold(table.heading(i))) for i in range(table.width))
    more = len(table.roles) > 1 or hinted or answers.columns
    return table.has(*RESULTS) or bool(table.header and table.has("month", "date") and more)


def likeness(table: GameList) -> tuple[int, bool, int, int]:
    """How much of a calendar it is. Above all, the results must lie in columns of results."""
    columns = [i for i, role in table.roles.items() if role in RESULTS]
    results = sum(is_result(cell) or is_tick(cell) for i in columns for cell in table.column(i))
    headed = len({headings.role(table.heading(i)) for i in range(table.width)} - {None})
    if headed > 1 and results and not table.guessed.intersection(columns):
        results += limits.FILLED_CELLS  # a clear header outweighs any number of stray results
    return results, table.header is not None, headed, len(set(table.roles.values()))


def _without(lines: Sequence[Line], sheet: Sheet, answers: Answers) -> list[Line]:
    def kept(column: str, row: int) -> bool:
        names = (f"{column}{row}", column, row)
        return not any(f"{sheet.prefix}{name}" in answers.skip for name in names)

    if not answers.skip:
        return list(lines)
    blanked = (
        (
            number,
            [cell if cell and kept(letter(i), number) else "" for i, cell in enumerate(row, 1)],
        )
        for number, row in lines
    )
    return [line for line in blanked if any(line[1])]


def _turned(lines: Sequence[Line]) -> list[Line]:
    columns: dict[int, list[str]] = defaultdict(lambda: [""] * lines[-1][0])
    for number, row in lines:
        for i, cell in enumerate(row, 1):
            if cell:
                columns[i][number - 1] = cell
    return sorted(columns.items())


def _table(lines: Sequence[Line], sheet: Sheet, *, turned: bool) -> GameList:
    top = lines[:_HEADER_WITHIN]
    header = max(top, key=lambda line: headings.score(line[1]), default=None)
    if header and any(headings.score(header[1])):
        start = lines.index(header)
        table = GameList(sheet, turned, header, list(lines[:start]), [])
        start += 1
    else:
        data = (i for i, (_n, row) in enumerate(top) if _is_data(row) or any(map(_is_box, row)))
        start = next(data, len(lines))
        table = GameList(sheet, turned, None, list(lines[:start]), [])
    names = table.header[1] if table.header else []
    table.roles = {
        i: role for i, cell in enumerate(names) if cell and (role := headings.role(cell))
    }
    for line in lines[start:]:
        aside = line[1] == names or _is_aside(table, line[1])
        (table.asides if aside else table.lines).append(line)
    _find_attempts(table, names)
    _drop_misleading_headings(table)
    _recognise_by_content(table)
    _find_repeats(table)
    return table


def _is_data(row: Sequence[str]) -> bool:
    return any(is_result(cell) or is_month(cell) or dates.parse(cell) for cell in row if cell)


def _is_box(cell: str) -> bool:
    return is_tick(cell) and not cell[0].isdecimal()


def _is_aside(table: GameList, row: Sequence[str]) -> bool:
    """A line of totals, a comment, a rule or a row of units."""
    filled = [cell for cell in row if cell and not is_blank(cell)]
    if not filled or re.match(r"#(?!\d|[A-Z/]{3})|//", filled[0]):
        return not _is_data(filled[1:])
    if all(re.fullmatch(r"[(\[].*[)\]]", cell) for cell in filled):
        return not _is_data(filled)
    names = ("players", "characters")
    others = (cell for i, cell in enumerate(row) if cell and table.roles.get(i) not in names)
    return any(_TOTALS.fullmatch(fold(cell)) for cell in others) and not _is_data(filled)


def mostly(cells: Sequence[str], fits: Callable[[str], object]) -> bool:
    """Most, not all: a slip in the column is then reported with its row."""
    return sum(bool(fits(cell)) for cell in cells[:40]) * 2 > len(cells[:40])


def _is_date(cell: str) -> bool:
    return len(cell) > 4 and bool(dates.parse(cell)) and not is_month(cell)


def _may_be_label(cell: str) -> bool:
    day = dates.parse(cell)
    return bool(day and (day.day <= 2 or (day.separator and day.month <= 2)))


def _is_attempt(cell: str) -> bool:
    return len(fold(cell)) > 2 and bool((found := vocabulary.label(cell)) and not found.month)


def _find_attempts(table: GameList, names: Sequence[str]) -> None:
    found = headings.by_attempt(names)
    for i, (role, attempt) in found.items():
        cells = table.column(i)
        ticks = mostly(cells, lambda cell: is_result(cell) or is_tick(cell))
        results = ticks or not (cells and table.has(*RESULTS))
        if role := role or ("date" if mostly(cells, _is_date) else "result" if results else ""):
            table.roles[i], table.parts[i] = role, attempt
    if not any(table.roles[i] in RESULTS for i in table.parts):
        table.parts.clear()
    elif 1 not in table.parts.values():
        table.parts |= {i: 1 for i, r in table.roles.items() if r in RESULTS and i not in found}


def _drop_misleading_headings(table: GameList) -> None:
    """Headings that fit, over cells that show the column to be about something else."""
    for i, role in list(table.roles.items()):
        cells = table.column(i)
        if role == "cities" and not re.search("grid|raster", fold(table.heading(i))):
            fits = mostly(cells, lambda cell: cell.isdecimal() and int(cell[:9]) >= _SMALLEST_GRID)
        elif role in ("won", "lost") and table.has("result"):  # a tally, or the cities lost
            fits = mostly(cells, _is_box)
        elif role == "played":
            fits = mostly(cells, is_tick)
        elif role == "game" and mostly(cells, _is_date):  # "Jan 2", once a spreadsheet has had it
            table.roles[i] = "month"
            fits = all(_may_be_label(cell) or is_month(cell) for cell in cells)
        else:
            fits = role != "players" or not all(map(str.isdecimal, cells))  # a head count
        if cells and not fits:
            del table.roles[i]


def _recognise_by_content(table: GameList) -> None:
    """Columns with no heading, as the printed calendar's second one, or an unusual heading."""
    spare = {i: c for i in range(table.width) if i not in table.roles and (c := table.column(i))}

    def claim(role: str, fits: Callable[[str], object], among: range | None = None) -> None:
        for i, cells in spare.items():
            if (among is None or i in among) and not table.has(role) and mostly(cells, fits):
                table.roles[i] = role
                table.guessed.add(i)
                del spare[i]
                return

    if not table.has(*RESULTS):
        claim("result", is_result)
    if not table.has(*RESULTS):
        claim("result", _is_box)
    for i in [i for i, cells in spare.items() if table.heading(i) and _is_other(table, i, cells)]:
        del spare[i]
    claim("date", _is_date)
    claim("month", is_month)
    if not table.parts:
        claim("attempt", _is_attempt)
    for i, cells in spare.items():
        named = any(map(vocabulary.is_this_game, cells))
        if named and table.header and not any(map(vocabulary.is_this_game, _games(table))):
            table.roles[i] = "game"
    if table.header is None:
        claim("players", lambda cell: re.search(r"[^\W\d] ?/ ?[^\W\d]", cell))
        place = {role: i for i, role in table.roles.items()}
        if {"month", "date", "result"} <= place.keys():
            # Bare numbers are known only by their place in the printed calendar.
            claim("rationing", str.isdecimal, range(place["month"], place["date"]))
            claim("cities", str.isdecimal, range(place["result"] + 1, place["result"] + 2))


def _games(table: GameList) -> list[str]:
    return [cell for i, role in table.roles.items() if role == "game" for cell in table.column(i)]


def _is_other(table: GameList, index: int, cells: Sequence[str]) -> bool:
    """Dates or months that are not this game's: "Next month", or Jan and April under "Host"."""
    months = {fold(cell) for cell in cells if is_month(cell)}
    names = bool(months) and months <= vocabulary.ALSO_NAMES
    return names or headings.is_qualified(table.heading(index))


def _find_repeats(table: GameList) -> None:
    """The same headings again: for the second attempt, or for the next stretch of the year."""
    keys = {i: fold(table.heading(i)) for i in sorted(table.roles) if table.heading(i)}
    repeated = [i for i, key in keys.items() if list(keys.values()).count(key) > 1]
    results = [i for i in repeated if table.roles[i] in RESULTS]
    if table.parts or not results:
        return
    twins = [[i for i in repeated if keys[i] == key] for key in {keys[i] for i in repeated}]
    if all(len({tuple(table.column(i)) for i in each}) == 1 for each in twins):
        return  # copies of one column
    roles = {table.roles[i] for i in repeated}
    if table.has("month") and "month" not in roles:
        seen: Counter[str] = Counter()
        for i in repeated:
            seen[keys[i]] += 1
            table.parts[i] = seen[keys[i]]
    elif roles & {"month", "date", "game"}:
        starts = [i for i in repeated if keys[i] == keys[repeated[0]]]
        table.parts = {i: max(1, sum(i >= s for s in starts)) for i in range(table.width)}
        table.side_by_side = True
