"""What the cells of one game say."""

import re
import unicodedata
from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from django.utils.translation import gettext as _

from rules.season2 import MAX_RATIONING, PROLOGUE, YEAR

from . import comments, dates, vocabulary
from .game_list import GameCells
from .log import Entry, Players, Report, Unreadable
from .notation import from_text, read_characters, read_players
from .text import excerpt
from .vocabulary import Label, fold

_MONTHS = (PROLOGUE, *YEAR)
_MOST_CITIES = 99
_UNKNOWN = ("unknown", "unbekannt")
_UNPLAYED = ("not played", "skipped", "nicht gespielt", "entfallt")


class Result(NamedTuple):
    played: bool
    won: bool | None
    unticked: bool = False
    doubt: str = ""
    retried: bool = False


def read(records: Sequence[GameCells], report: Report) -> list[Entry]:
    """An entry for each record, still without its date."""
    restored = _months_from_dates(records, report)
    entries: list[Entry] = []
    for record in records:
        entry = _entry(record, restored)
        if entry.month is None and entry.attempt == 2 and entries and entries[-1].attempt == 1:
            entry.month = entries[-1].month
        entries.append(entry)
    return entries


def _entry(record: GameCells, restored: dict[str, str]) -> Entry:
    month, attempt = _label(record, restored)
    names = record.filled("game").values()
    if not record.table.has("month"):
        hint = next((each for each in map(comments.label_in, names) if each.month), Label())
        month, attempt = hint.month, attempt or hint.attempt
    said = result(record)
    for cell in record.filled("result").values():  # "Won (2nd try)"
        remark = vocabulary.label(cell.partition("(")[2]) if re.search(r"\(.*[a-z]", cell) else None
        attempt = attempt or (remark.attempt if remark else None)
    return Entry(
        record.where,
        month,
        None if month == PROLOGUE else record.attempt or attempt,
        _number(record, "rationing", MAX_RATIONING, _("rationing level")),
        won=said.won,
        grid_cities=_number(record, "cities", _MOST_CITIES, _("number of cities")),
        players=_players(record),
        notes=from_text("\n".join(record.filled("notes").values())),
        played=said.played,
        doubt=said.doubt,
        unticked=said.unticked,
        retried=said.retried,
        counted=next((count for name in names if (count := count_in(name)) is not None), None),
    )


def count_in(text: str) -> int | None:
    """The number in "7", "#7" or "Game 7"."""
    found = re.fullmatch(
        r"(?:game|spiel|partie|play|session|runde|no|nr|g)? ?(\d{1,4})(?: 0+)?", fold(text)
    )
    return int(found[1]) if found else None


def _one(record: GameCells, role: str) -> tuple[int, str]:
    """The cell's column and its text, which is empty if it is unknown."""
    found = {cell: i for i, cell in record.filled(role).items()}
    if len(found) > 1:
        a, b, *_rest = found
        message = _(
            "Two columns with like headings say “%(a)s” and “%(b)s”. Say which to pass over."
        )
        ways = [record.table.pass_over(found[each]) for each in (b, a)]
        raise Unreadable(message % {"a": excerpt(a), "b": excerpt(b)}, record.where, ways=ways)
    cell, index = next(iter(found.items()), ("", 0))
    return index, cell if cell.strip("?") and fold(cell) not in _UNKNOWN else ""


def date(record: GameCells) -> dates.Cell | None:
    index, text = _one(record, "date")
    return dates.Cell(record.where, text, partial(record.refuse, index)) if text else None


def _months_from_dates(records: Sequence[GameCells], report: Report) -> dict[str, str]:
    """A spreadsheet turns "Jan 2" into the 2nd of January or into January 2002, and "1-2" too."""
    cells = [cell for record in records for cell in record.filled("month").values()]
    found = {c: day for c in cells if not vocabulary.label(c) and (day := dates.parse(c))}
    if not found:
        return {}
    readings = [
        {cell: (day.month, (day.year or 0) % 100) for cell, day in found.items() if day.day == 1},
        {cell: (day.month, day.day) for cell, day in found.items()},
        {cell: (day.day, day.month) for cell, day in found.items()},
    ]
    fitting = [
        reading
        for reading in readings
        if len(reading) == len(found)
        and all(1 <= month <= 12 and attempt in (1, 2) for month, attempt in reading.values())
    ]
    if not fitting:
        return {}
    best = next((r for r in fitting if list(r.values()) == sorted(r.values())), fitting[0])
    # "January 2025" becomes the first of the month too, and says nothing of the attempt.
    numbered = any(attempt == 2 for _month, attempt in best.values())
    message = _("Dates such as %(text)s in the column of months were read as month and attempt.")
    report.warn(message % {"text": excerpt(next(iter(best)))})
    return {
        cell: f"{_MONTHS[month]} {attempt if numbered else ''}"
        for cell, (month, attempt) in best.items()
    }


def _label(record: GameCells, restored: dict[str, str]) -> Label:
    months, attempts = record.filled("month"), record.filled("attempt")
    typed = {i: cell.removesuffix(".0") for i, cell in (months | attempts).items()}
    words = {i: restored.get(cell, cell) for i, cell in typed.items()}
    for i in list(months)[:1]:
        if found := re.fullmatch(
            r"(0?\d|1[0-2])(?: ?[-./]? ?([ab])|[-./]([12]))?", words[i].lower()
        ):
            words[i] = f"{_MONTHS[int(found[1])]} {found[2] or found[3] or ''}"
    label = vocabulary.label(" ".join(words.values())) if words else Label()
    if label is None:
        index = next((i for i, cell in words.items() if not vocabulary.label(cell)), max(words))
        message = _("“%(text)s” is not a month of the campaign. Write it like “Late January”.")
        raise record.refuse(index, message % {"text": excerpt(" ".join(typed.values()))})
    return label


def is_unplayed(record: GameCells) -> bool:
    """Whether the row says so itself."""
    boxes = map(vocabulary.yes_or_no, record.filled("played").values())
    return False in boxes or any(fold(c) in _UNPLAYED for c in record.filled("result").values())


def result(record: GameCells) -> Result:
    if (second := _second_result(record)) is not None:
        return Result(True, second, retried=True)
    played = any(map(_tick, record.filled("played").values()))
    stated, implied = set(), set()
    # With a column for wins and one for losses, a "no" or a 0 only leaves it to the other.
    paired = bool(record.cells("won") and record.cells("lost"))
    for role in ("result", "won", "lost"):
        for index, cell in record.filled(role).items():
            ticked = _tick_among(cell, record.table.marks[index], role)
            if (won := vocabulary.result(cell)) is None and ticked is not None:
                won = ticked != (role == "lost")
            if vocabulary.is_empty_box(cell):  # as it is in every row that is still to be played
                implied.add(won)
            elif paired and role != "result" and ticked is False:
                continue
            elif won is not None:
                stated.add(won)
            elif not cell.strip("?") or fold(cell) in _UNKNOWN:
                played = True
            elif fold(cell) not in _UNPLAYED:
                doubt = _("“%(text)s” is not a result.") % {"text": excerpt(cell)}
                return Result(True, None, doubt=doubt)
    if len(stated) > 1:
        return Result(True, None, doubt=_("The game is marked both won and lost."))
    if stated:
        won = stated.pop()
        return Result(won or not is_unplayed(record), won)
    if not paired and is_left_unticked(record):
        implied.add(bool(record.cells("lost")))
    if len(implied) == 1:
        return Result(played, implied.pop(), unticked=True)
    return Result(played, None)


def _second_result(record: GameCells) -> bool | None:
    """Where the row has both games of a month: in one cell, or as a tally of wins and losses."""
    cells = list(record.filled("result").values())
    if cells:
        return vocabulary.after_a_loss(cells[0]) if len(cells) == 1 else None
    won, lost = ("".join(record.filled(role).values()) or "0" for role in ("won", "lost"))
    return (
        {("1", "1"): True, ("0", "2"): False}.get((won, lost)) if record.filled("month") else None
    )


def is_left_unticked(record: GameCells) -> bool:
    """Whether a game's cell is empty, in a column that has nothing but ticks."""
    boxes = record.cells("won") | record.cells("lost")
    columns = [record.table.marks[index] for index in boxes]
    named = any(record.filled(role) for role in ("month", "attempt", "date", "game"))
    ticks = any(len(marks) == 1 and vocabulary.is_ticked(*marks) for marks in columns)
    return named and ticks and not any(boxes.values()) and not record.cells("result")


def _tick_among(cell: str, marks: set[str], role: str) -> bool | None:
    """An x is a cross beside real ticks. Alone under "Result", it could be either."""
    if fold(cell) != "x" or vocabulary.yes_or_no(cell):
        return vocabulary.yes_or_no(cell)
    if not marks.isdisjoint(vocabulary.TICKS):
        return False
    return None if role == "result" else True


def _tick(cell: str) -> bool | None:
    return fold(cell) == "x" or vocabulary.yes_or_no(cell)


def _number(record: GameCells, role: str, most: int, what: str) -> int | None:
    index, text = _one(record, role)
    if not text:
        return None
    plain = unicodedata.normalize("NFKC", text)
    found = re.fullmatch(
        r"(?i)'?(\d{1,3}(?:[.,]\d*)?(?:e\+\d\d)?) ?(cities|städte|events?)?", plain
    )
    number = float(found[1].replace(",", ".")) if found else None
    if number is None or not number.is_integer() or number > most:
        message = _("“%(text)s” is not a %(what)s. Write a whole number from 0 to %(most)d.")
        raise record.refuse(index, message % {"text": excerpt(text), "what": what, "most": most})
    return int(number)


def _players(record: GameCells) -> Players:
    pairs: list[tuple[str, str]] = []
    columns = (map(from_text, record.cells(role).values()) for role in ("players", "characters"))
    for people, cast in zip_longest(*columns, fillvalue=""):
        characters = read_characters(cast)
        named = () if people.isdecimal() else read_players(people)  # a head count
        if len(named) == len(characters) and not any(character for _name, character in named):
            pairs += zip((name for name, _character in named), characters, strict=True)
        else:
            known = {character for _name, character in named}
            pairs += [*named, *(("", name) for name in characters if name not in known)]
    return tuple(pairs)
