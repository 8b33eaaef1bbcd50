"""Reads the play logs that groups already keep. docs/play-logs.md describes them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from . import campaigns, formats, limits
from .log import Choice, DateOrder, Next, PlayLog, Row, Unreadable
from .workbook import looks_like_backup
from .year import lay_out

__all__ = [
    "Choice",
    "DateOrder",
    "Next",
    "PlayLog",
    "Row",
    "Unreadable",
    "looks_like_backup",
    "read",
]


def read(
    files: Sequence[bytes],
    *,
    prologues: int | None = None,
    date_order: DateOrder | None = None,
    year: int | None = None,
    results: Mapping[int, bool] | None = None,
    games: Collection[int] | None = None,
) -> PlayLog:
    """The calendar that these files hold. Anything else raises Unreadable.

    `prologues` counts marked ones too. `year` is the first game's, for dates that have none.
    `results` and `games` (the ones to take) number the log's games from 1, in order of play.
    """
    warnings: list[str] = []
    entries = formats.read_entries(files, date_order, year, warnings)
    played = [entry for entry in entries if entry.played]
    if not played:
        raise Unreadable(" ".join([_("There are no finished games in this log."), *warnings[:3]]))
    limits.check(len(played), limits.GAMES, _("games"))
    for number, entry in enumerate(played, 1):
        entry.number = number
    if games is None:
        campaigns.require_one(played)
    elif not games or not all(1 <= number <= len(played) for number in games):
        message = _("Say which games to bring in, by their numbers from 1 to %(count)d.")
        raise Unreadable(message % {"count": len(played)}, option="games")
    else:
        played = [entry for entry in played if entry.number in games]
    last = played[-1]
    later = entries[entries.index(last) :]
    unplayed = [entry for entry in later if not entry.played and entry.group == last.group]
    log = lay_out(played, unplayed, prologues, results or {})
    return replace(log, warnings=tuple(dict.fromkeys((*warnings, *log.warnings))))
