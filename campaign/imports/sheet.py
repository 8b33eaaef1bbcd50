"""The games in a calendar's rows."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from django.utils.translation import gettext as _

from rules.season2.calendar import MAX_RATIONING, YEAR
from rules.season2.world import PROLOGUE

from . import dates, vocabulary
from .columns import Table
from .delimited import row_name
from .log import DateOrder, Entry, Players, Unreadable, at
from .notation import from_text, read_characters, read_players
from .plays import only_other_games
from .text import excerpt
from .vocabulary import Label, fold

_MONTHS = (PROLOGUE, *YEAR)
_MOST_CITIES = 99
_OTHER_SEASON = re.compile(r"\b(season|staffel) (0|1|zero|one)\b")
_UNKNOWN = ("", "unknown", "unbekannt")
_UNPLAYED = ("not played", "skipped", "nicht gespielt", "entfallt")


def read_entries(
    table: Table, sheet: str, order: DateOrder | None, year: int | None, warnings: list[str]
) -> list[Entry]:
    entries: list[Entry] = []
    dated: list[tuple[Entry, dates.Cell]] = []
    counted: set[str] = set()
    if _OTHER_SEASON.search(fold(table.title)) and not vocabulary.is_this_game(table.title):
        warnings.append(_("The title names another season. Check that this is the right calendar."))
    for number, row in _of_this_game(table):
        where = f"{sheet}, {row_name(number)}" if sheet else row_name(number)
        entry = _entry(table, row, where)
        entry.group = sheet
        if entry.month is None and entry.attempt == 2 and entries and entries[-1].attempt == 1:
            entry.month = entries[-1].month
        if (date := _one(table, row, "date", where)) and fold(date) not in _UNKNOWN:
            dated.append((entry, dates.Cell(where, date)))
            entry.played = True
        entries.append(entry)
        if any(table.cells(row, "game")):
            counted.add(where)
    settled = dates.settle([cell for _entry, cell in dated], order, year, warnings)
    for (entry, _cell), day in zip(dated, settled, strict=True):
        entry.date = day
    entries = _oldest_first(entries, warnings)
    _weigh_part_filled(entries, counted, warnings)
    if table.header is None:
        warnings.append(
            _("The calendar has no headings, so its columns were told by what they hold.")
        )
    return entries


def _of_this_game(table: Table) -> list[tuple[int, list[str]]]:
    """A list of everything that a group plays names the game in each row."""
    names = ["".join(table.cells(row, "game")) for _number, row in table.lines]
    if any(map(vocabulary.is_this_game, names)):
        kept, ours = [], False
        for line, name in zip(table.lines, names, strict=True):
            ours = vocabulary.is_this_game(name) if name else ours
            kept += [line] if ours else []
        return kept
    counted = (re.fullmatch(r"\D{0,8}\d+\W*", name) or vocabulary.label(name) for name in names)
    if names and all(names) and "month" not in table.columns and not any(counted):
        raise only_other_games()
    return table.lines


def _one(table: Table, row: Sequence[str], name: str, where: str) -> str:
    found = list(dict.fromkeys(filter(None, table.cells(row, name))))
    if len(found) > 1:
        message = _("Two columns with like headings say “%(a)s” and “%(b)s”. Remove one of them.")
        raise Unreadable(message % {"a": excerpt(found[0]), "b": excerpt(found[1])}, where)
    return found[0] if found else ""


def _entry(table: Table, row: Sequence[str], where: str) -> Entry:
    notes = from_text("\n".join(filter(None, table.cells(row, "notes"))))
    month, attempt = _label(table, row, where)
    if "month" not in table.columns:
        hints = map(vocabulary.label_in, (*table.cells(row, "game"), notes))
        hint = next((each for each in hints if each.month), Label())
        month, attempt = month or hint.month, attempt or hint.attempt
    played, won = _result(table, row, where)
    rationing = _one(table, row, "rationing", where)
    cities = _one(table, row, "grid_cities", where)
    return Entry(
        where,
        month,
        attempt,
        _number(rationing, MAX_RATIONING, _("rationing level"), where),
        won=won,
        grid_cities=_number(cities, _MOST_CITIES, _("number of cities"), where),
        players=_players(table, row),
        notes=notes,
        played=played,
    )


def _label(table: Table, row: Sequence[str], where: str) -> Label:
    months, attempts = table.cells(row, "month"), table.cells(row, "attempt")
    if months and re.fullmatch(r"0?\d|1[0-2]", number := months[0].removesuffix(".0")):
        months[0] = _MONTHS[int(number)]
    text = " ".join(cell.removesuffix(".0") for cell in (*months, *attempts)).strip()
    found = vocabulary.label(text) if text else Label()
    if found is None:
        message = _("“%(text)s” is not a month of the campaign. Write it like “Late January”.")
        raise Unreadable(message % {"text": excerpt(text)}, where)
    return found


def _result(table: Table, row: Sequence[str], where: str) -> tuple[bool, bool | None]:
    """Whether the row claims a game, and its result."""
    played, said = False, set()
    for name in ("result", "won", "lost"):
        for cell in filter(None, table.cells(row, name)):
            won = vocabulary.result(cell)
            yes = True if name != "result" and fold(cell) == "x" else vocabulary.yes_or_no(cell)
            if won is None and yes is not None:
                won = yes != (name == "lost")
            if won is None and fold(cell) in _UNPLAYED:
                continue
            if won is None and cell.strip("?") and fold(cell) not in _UNKNOWN[1:]:
                message = _("“%(text)s” is not a result. Write “won” or “lost”.")
                raise Unreadable(message % {"text": excerpt(cell)}, where)
            # A tick box is "false" in every row that is still to be played.
            played = played or yes is not False or fold(cell) not in ("false", "falsch")
            said.add(won)
    said.discard(None)
    if len(said) > 1:
        if not played:
            return False, None
        raise Unreadable(_("The game is marked both won and lost. Correct it."), where)
    return played, next(iter(said), None)


def _number(text: str, most: int, what: str, where: str) -> int | None:
    if not text.strip("?"):
        return None
    plain = unicodedata.normalize("NFKC", text)
    found = re.fullmatch(
        r"(?i)'?(\d{1,3}(?:[.,]\d*)?(?:e\+\d\d)?) ?(cities|städte|events?)?", plain
    )
    number = float(found[1].replace(",", ".")) if found else None
    if number is None or not number.is_integer() or number > most:
        message = _("“%(text)s” is not a %(what)s. Write a whole number from 0 to %(most)d.")
        raise Unreadable(message % {"text": excerpt(text), "what": what, "most": most}, where)
    return int(number)


def _players(table: Table, row: Sequence[str]) -> Players:
    pairs: list[tuple[str, str]] = []
    columns = (map(from_text, table.cells(row, name)) for name in ("players", "characters"))
    for people, cast in zip_longest(*columns, fillvalue=""):
        characters = read_characters(cast)
        named = () if people.isdecimal() else read_players(people)  # a head count
        if len(named) == len(characters) and not any(character for _name, character in named):
            pairs += zip((name for name, _character in named), characters, strict=True)
        else:
            known = {character for _name, character in named}
            pairs += [*named, *(("", name) for name in characters if name not in known)]
    return tuple(pairs)


def _oldest_first(entries: list[Entry], warnings: list[str]) -> list[Entry]:
    dated = [(entry, entry.date) for entry in entries if entry.date]
    days = [day for _entry, day in dated]
    months = [(_MONTHS.index(e.month), e.attempt or 0) for e in entries if e.month and e.played]
    if len(set(months)) > 1 and len(months) == sum(entry.played for entry in entries):
        backwards = months == sorted(months, reverse=True) and months[0][0] != months[-1][0]
        backwards = backwards or (dates.rising(days[::-1]) and months[0] > months[-1])
    else:
        backwards = dates.rising(days[::-1]) and not dates.rising(days)
    if backwards:
        warnings.append(_("The newest game is at the top, so the calendar was read upwards."))
        return entries[::-1]
    for (_above, before), (entry, day) in pairwise(dated):
        if day < before:
            about = {"date": day.isoformat(), "before": before.isoformat()}
            cause = _("Its date, %(date)s, is earlier than %(before)s above it.") % about
            if not entry.month:
                advice = _("Correct the date, or put the rows in the order of play.")
                raise Unreadable(f"{cause} {advice}", entry.where)
            warnings.append(at(entry.where, cause))
    return entries


def _weigh_part_filled(entries: Sequence[Entry], counted: set[str], warnings: list[str]) -> None:
    """With no date or result, a row is a game only if it says more and games follow it."""
    last = max((i for i, entry in enumerate(entries) if entry.played), default=-1)
    for i, entry in enumerate(entries):
        if entry.played:
            continue
        needless = entry.attempt == 2 and i > 0 and entries[i - 1].won
        filled = entry.players or entry.grid_cities is not None
        # Only the rows of the printed calendar are there without having been played.
        gap = i < last and not (entry.month or entry.attempt)
        listed = gap and (entry.where in counted or entry.rationing is not None)
        if i < last and not needless and (filled or listed or entry.won is not None):
            entry.played = True
        elif filled or gap or entry.notes:
            warnings.append(at(entry.where, _("It has no date or result, and was left out.")))
