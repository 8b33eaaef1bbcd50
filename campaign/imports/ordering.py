"""Puts a log's games in their order of play."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from django.utils.translation import gettext as _

from rules.season2 import PROLOGUE, YEAR

from . import dates
from .log import Answers, Entry, Report, Unreadable, Way

_MONTHS = (PROLOGUE, *YEAR)


def _rank(entry: Entry) -> tuple[int, int]:
    """Its place in the year. Of two games in one month, a win can only be the second."""
    if entry.month == PROLOGUE:
        return 0, 0
    return _MONTHS.index(entry.month or ""), entry.attempt or (2 if entry.won else 1)


def _in_order(entries: Sequence[Entry]) -> bool:
    months = [_rank(entry)[0] for entry in entries if entry.month and entry.played]
    return months == sorted(months)


def within_evenings(entries: Sequence[Entry], report: Report) -> list[Entry]:
    """Games of one day go by their months, whichever was logged first."""
    ordered: list[Entry] = []
    for (day, _group), run in groupby(entries, lambda entry: (entry.date, entry.group)):
        games = list(run)
        if day and all(game.month for game in games) and games != sorted(games, key=_rank):
            games.sort(key=_rank)
            report.warn(reordered(games[0]))
        ordered += games
    return ordered


def reordered(game: Entry) -> str:
    return _("The games of %(date)s were put in the order of their months.") % {"date": game.date}


def oldest_first(entries: list[Entry], answers: Answers, report: Report) -> list[Entry]:
    """A sheet's rows, which may run upwards or have a game added out of place."""
    if answers.order == "rows":
        return entries
    if _runs_upwards(entries):
        report.warn(_("The newest game comes first, so the calendar was read backwards."))
        entries.reverse()
    dated = [(entry, entry.date) for entry in entries if entry.date]
    if dates.rising(day for _entry, day in dated):
        return entries
    # Rows without a date keep their places.
    waiting = (entry for entry, _day in sorted(dated, key=lambda pair: pair[1]))
    by_date = [next(waiting) if entry.date else entry for entry in entries]
    if answers.order == "dates" or (_in_order(by_date) and not _in_order(entries)):
        report.warn(_("The games were put in the order of their dates."))
        return by_date
    for (_above, before), (entry, day) in pairwise(dated):
        if day < before:
            about = {"date": day.isoformat(), "before": before.isoformat()}
            cause = _("Its date, %(date)s, is earlier than %(before)s above it.") % about
            if not entry.month:
                ways = [
                    Way("order", _("The games were played as they are listed"), "rows"),
                    Way("order", _("The games were played in the order of their dates"), "dates"),
                ]
                raise Unreadable(f"{cause} {_('Say which is right.')}", entry.where, ways=ways)
            report.warn(cause, entry.where)
    return entries


def _runs_upwards(entries: Sequence[Entry]) -> bool:
    days = [entry.date for entry in entries if entry.date]
    played = [entry for entry in entries if entry.played]
    months = [(_MONTHS.index(e.month), e.attempt or 0) for e in played if e.month]
    if len(set(months)) > 1 and len(months) == len(played):
        falling = months == sorted(months, reverse=True) and months[0][0] != months[-1][0]
        return falling or (bool(days) and dates.rising(days[::-1]) and months[0] > months[-1])
    if len(set(days)) > 1:
        return dates.rising(days[::-1])
    counted = [entry.counted for entry in entries if entry.counted is not None]
    return len(counted) == len(entries) > 1 and all(a > b for a, b in pairwise(counted))
