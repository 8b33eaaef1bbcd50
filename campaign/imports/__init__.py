"""Reads the play logs that groups already keep. docs/play-logs.md describes them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from . import formats, limits, selection
from .log import Answers, Choice, DateOrder, Next, PlayLog, Report, Row, Unreadable, at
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


def read(files: Sequence[bytes], **options: Any) -> PlayLog:
    """The calendar that these files hold. Anything else raises Unreadable.

    `options` are the fields of `Answers`.
    """
    given = {name: value for name, value in options.items() if value is not None}
    answers, report = Answers(**given), Report()
    try:
        log = _calendar(files, answers, report)
    except Unreadable as fault:
        fault.report = report
        fault.ways = tuple(
            way._replace(value=answers.extended(way.option, way.value)) for way in fault.ways
        )
        raise
    return replace(
        log,
        warnings=tuple(dict.fromkeys((*report.warnings, *log.warnings))),
        passed_over=tuple(report.passed_over),
        columns=tuple(report.columns),
    )


def _calendar(files: Sequence[bytes], answers: Answers, report: Report) -> PlayLog:
    entries = formats.read_entries(files, answers, report)
    played = [entry for entry in entries if entry.played]
    if not played:
        reasons = (at(*each) for each in report.passed_over[:3])
        raise Unreadable(" ".join([_("There are no finished games in this log."), *reasons]))
    limits.check(len(played), limits.GAMES, _("games"))
    for number, entry in enumerate(played, 1):
        entry.number = number
    games = selection.choose(played, answers, report)
    later = entries[entries.index(games[-1]) :]
    unplayed = [entry for entry in later if not entry.played and entry.group == games[-1].group]
    return lay_out(games, unplayed, answers)
