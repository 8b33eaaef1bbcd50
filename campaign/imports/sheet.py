"""The games in a calendar's tables, with an account of every other row and column."""

import datetime
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from django.utils.translation import gettext as _

from rules.season2 import PROLOGUE

from . import cells, comments, dates, ordering, vocabulary
from .columns import mostly
from .game_list import GameCells, GameList, Line
from .headings import NONE, RESULTS
from .log import Answers, Column, Entry, Report, Unreadable
from .plays import only_other_games, other_games
from .text import excerpt
from .vocabulary import fold, is_result

_OTHER_SEASON = re.compile(r"\b(season|staffel) (0|1|zero|one)\b")
_EXPORTED = ("month", "attempt", "rationing", "date", "players", "result", "cities", "notes")
_LIKELY_LOSSES = 3  # more empty tick boxes than this at the end may be rows laid out in advance


def read_entries(tables: Sequence[GameList], answers: Answers, report: Report) -> list[Entry]:
    for reference in answers.skip:
        report.pass_over(reference, _("Left out, as you asked."))
    # A diary of everything that a group plays names the game in each row.
    diary = any(vocabulary.is_this_game(_name(r)) for table in tables for r in table.records())
    found = []
    for table in tables:
        records = _of_this_game(table, diary, report)
        if records or not table.lines:
            _account_for_columns(table, records, report)
            _account_for_asides(table, report)
            named = diary and table.has("game")
            group = table.sheet.name if len(tables) > 1 and not named else ""
            found.append(_entries(table, records, group, answers, report))
    if not found:
        fault = only_other_games()
        ways = [t.pass_over(i) for t in tables for i, role in t.roles.items() if role == "game"]
        raise Unreadable(str(fault), ways=ways)
    starts = [min((e.date for e in entries if e.date), default=None) for entries in found]
    if all(starts):
        found.sort(key=lambda entries: min(e.date or datetime.date.max for e in entries))
    return [entry for entries in found for entry in entries]


def _name(record: GameCells) -> str:
    names = record.filled("game").values()
    return next((name for name in names if not name.isdecimal()), "".join(names))


def _is_title(name: str) -> bool:
    worded = re.search(r"[^\W\d]{2}", name) and cells.count_in(name) is None
    return bool(worded and not comments.label_in(name).month)


def _of_this_game(table: GameList, diary: bool, report: Report) -> list[GameCells]:
    records = list(table.records())
    names = [_name(record) for record in records]
    if not any(map(vocabulary.is_this_game, names)):
        titles = mostly(
            list(filter(None, names)),
            _is_title,
        )
        if not titles or not (diary or (all(names) and not table.has("month"))):
            return records
    kept, others, current = [], {}, ""
    for record, name in zip(records, names, strict=True):
        current = name or current
        if vocabulary.is_this_game(current):
            kept.append(record)
        else:
            others[record.number] = current
    if others:
        report.pass_over(table.line_name(*others), other_games(others.values()))
    return kept


def _account_for_columns(table: GameList, records: Sequence[GameCells], report: Report) -> None:
    strays = []
    for i in range(table.width):
        role, held, name = table.roles.get(i), table.column(i), table.column_name(i)
        if not (held or role or table.heading(i)):
            continue
        shown = "second" if role == "result" and table.parts.get(i) == 2 else role
        shown = role if table.side_by_side else shown
        report.columns.append(Column(table.reference(index=i), name, shown or NONE))
        if role == NONE:
            report.pass_over(name, _("Left out, as you asked."))
        elif role is None:
            result = next(filter(is_result, held), "")
            if result:
                why = _("Not read, though “%(text)s” in it looks like a result.")
            else:
                why = _("Not read. It holds “%(text)s”.") if held else _("It is empty.")
            report.pass_over(name, why % {"text": excerpt(result or ", ".join(held[:20]))})
            strays += [i] if mostly(held, is_result) else []
        elif i in table.guessed and table.heading(i):
            report.warn(_("It was told by what it holds, and not by its heading."), name)
    if table.header is None:
        report.warn(_("The calendar has no headings, so its columns were told by what they hold."))
    for i in strays:
        _ask_about_stray_results(table, i, records)


def _ask_about_stray_results(table: GameList, index: int, records: Sequence[GameCells]) -> None:
    """Beside a win under a clear heading, a second result is about something else."""
    beside = [cells.result(r).won for r in records if is_result("".join(r.row[index:][:1]))]
    clear = not any(table.roles[i] in RESULTS for i in table.guessed)
    if clear and True in beside and None not in beside:
        return
    ways = [
        table.read_as(index, "second", _("They are the second attempts")),
        table.read_as(index, "result", _("They are the games’ results")),
        table.pass_over(index),
    ]
    message = _("It seems to hold results too. Say what they are.")
    raise Unreadable(message, table.column_name(index), ways=ways)


def _account_for_asides(table: GameList, report: Report) -> None:
    title = " ".join(cell for _number, row in table.above for cell in row if cell)
    if _OTHER_SEASON.search(fold(title)) and not vocabulary.is_this_game(title):
        report.warn(_("The title names another season. Check that this is the right calendar."))
    for line in (*table.above, *table.asides):
        if not all(map(vocabulary.is_blank, line[1])):
            report.pass_over(table.line_name(line[0]), _no_game(line, table))


def _no_game(line: Line, table: GameList) -> str:
    if table.header and line[1] == table.header[1]:
        return _("The headings again.")
    if any(map(is_result, line[1])):
        why = _("Not read, though “%(text)s” in it looks like a result.")
    else:
        why = _("Not read. It holds “%(text)s”.")
    return why % {"text": excerpt(", ".join(filter(None, line[1])))}


def _entries(
    table: GameList, records: Sequence[GameCells], group: str, answers: Answers, report: Report
) -> list[Entry]:
    entries = cells.read(records, report)
    sources = {id(entry): record for entry, record in zip(entries, records, strict=True)}
    dated = [(entry, cell) for entry in entries if (cell := cells.date(sources[id(entry)]))]
    settled = dates.settle([cell for _entry, cell in dated], answers, report)
    for (entry, _cell), day in zip(dated, settled, strict=True):
        entry.date = day
        entry.played = entry.played or not cells.is_unplayed(sources[id(entry)])
    for entry, record in zip(entries, records, strict=True):
        entry.group = group
        if not table.has(*RESULTS):  # then its result may be in a column that was not read
            unread = (cell for i, cell in enumerate(record.row) if i not in table.roles)
            entry.played = entry.played or not all(map(vocabulary.is_blank, unread))
    if not table.has("month"):
        comments.take_months(entries, report)
    entries = ordering.oldest_first(entries, answers, report)
    comments.warn_of_rematches([entry for entry in entries if entry.played], report)
    _weigh_part_filled(entries, [sources[id(entry)] for entry in entries], report)
    left: dict[str, list[int]] = defaultdict(list)
    games = {sources[id(entry)].number for entry in entries if entry.played}
    # Haven Log's own file holds results that were confirmed, whatever the notes say.
    exported = tuple(table.roles.values()) == _EXPORTED and not table.guessed
    for entry in entries:
        record = sources[id(entry)]
        if entry.played and not table.has(*RESULTS):
            entry.doubt = _("No column of results was found.")
        elif entry.played and not (exported or entry.retried):
            comments.check_result(entry)
        elif not entry.played and (table.side_by_side or record.number not in games):
            left[_why_unplayed(entry, record)].append(record.number)
    for why, numbers in left.items():
        report.pass_over(table.line_name(*numbers), why)
    entries = ordering.within_evenings([game for e in entries for game in _games_in(e)], report)
    _find_skipped_numbers([entry for entry in entries if entry.played])
    return entries


def _games_in(entry: Entry) -> list[Entry]:
    if not entry.retried:
        return [entry]
    attempts = (None, None) if entry.month == PROLOGUE else (1, 2)
    first = replace(entry, attempt=attempts[0], won=False, grid_cities=None, notes="", doubt="")
    return [first, replace(entry, attempt=attempts[1], rationing=None, counted=None)]


def _why_unplayed(entry: Entry, record: GameCells) -> str:
    if entry.unticked:
        return _("Not ticked, and taken as not played.")
    if entry.notes or entry.players or any(map(is_result, record.row)):
        return _no_game((record.number, list(record.row)), record.table)
    return _("Not played: there is no date or result.")


def _weigh_part_filled(
    entries: Sequence[Entry], records: Sequence[GameCells], report: Report
) -> None:
    """With no date or result, a row is a game only if it says more and games follow it."""
    last = max((i for i, entry in enumerate(entries) if entry.played), default=-1)
    unticked, blank = [], False
    for i, (entry, record) in enumerate(zip(entries, records, strict=True)):
        before = entries[i - 1]
        again = entry.attempt == 2 or (entry.month and entry.month == before.month)
        if entry.played or cells.is_unplayed(record) or (i and again and before.won):
            continue
        filled = entry.players or entry.grid_cities is not None
        # Only the rows of the printed calendar are there without having been played.
        numbered = entry.counted is not None or entry.rationing is not None or _name(record)
        listed = numbered and not (entry.month or entry.attempt)
        if (i < last and (filled or listed or entry.unticked)) or (filled and entry.unticked):
            entry.played = True
        elif entry.unticked:
            unticked.append(entry)
            blank = cells.is_left_unticked(record)
        elif comments.result_in(entry.notes) is not None:
            entry.played = True
        elif i < last and entry.month not in (None, PROLOGUE) and not (i and again):
            second = entries[i + 1]
            if second.month == entry.month:  # so the month's first game is missing
                second.attempt = second.attempt or 2
    played = [entry for entry in entries if entry.played]
    for entry in played:
        entry.unticked = False
    # An empty box at the end is no game where real games have a date or players.
    if not unticked or (played and (played[-1].date or played[-1].players)):
        return
    for entry in unticked:
        entry.played = True
        entry.unticked = blank or len(unticked) > _LIKELY_LOSSES
        if not entry.unticked:
            report.warn(_("Its box is not ticked. It was taken as a game played."), entry.where)


def _find_skipped_numbers(games: Sequence[Entry]) -> None:
    """Where the log numbers its games one by one, a gap is a game that was never logged."""
    steps = [
        (b, b.counted - a.counted)
        for a, b in pairwise(games)
        if a.counted is not None and b.counted is not None
    ]
    if sum(step == 1 for _game, step in steps) * 2 >= len(steps):
        for game, step in steps:
            game.numbers_skipped = step - 1 if 1 < step <= 4 else 0
