"""What the preview of a play log shows: the calendar or a question, and what was passed over."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from django.http import QueryDict

from campaign import imports
from campaign.imports import headings
from campaign.imports.log import Report
from campaign.imports.selection import BY_NUMBER
from rules.season2 import PROLOGUE

from ..wording import game_title
from . import storing
from .options import OptionsForm, spelled


def answers_in(query: QueryDict) -> dict[str, str]:
    """Controls named "results-3" or "columns-D" add to their option. Ticked games are joined."""
    parts: dict[str, list[str]] = {}
    for name, values in query.lists():
        parts.setdefault(name.partition("-")[0], []).extend(filter(None, values))
    return {name: ",".join(values) for name, values in parts.items() if values}


def read(files: Sequence[bytes], typed: dict[str, str]) -> dict[str, Any]:
    """The page's context. It has a `log` once nothing is left to ask."""
    form = OptionsForm(typed)
    errors = dict(form.errors)
    # An answer that makes no sense is dropped, so that its question is asked again.
    typed = {name: value for name, value in typed.items() if name not in errors}
    context: dict[str, Any] = {
        "errors": [error for each in errors.values() for error in each],
        "answers": typed,
        "answered": bool(typed.keys() - {"into"}),
        # Reading a column anew can renumber the games, so answers by number are asked again.
        "unnumbered": {name: value for name, value in typed.items() if name not in BY_NUMBER},
        "roles": headings.roles(),
    }
    try:
        log = imports.read(files, **form.options())
    except imports.Unreadable as fault:
        return context | _passed_over(fault.report) | _question(fault, typed)
    month, attempt, rationing = log.next
    prologues = sum(row.month == PROLOGUE for row in log.rows)
    return context | {
        **_passed_over(log),
        "log": log,
        "rows": [{"title": game_title(row.month, row.attempt), "game": row} for row in log.rows],
        "warnings": storing.warnings(log),
        "number": OptionsForm({"prologues": prologues})["prologues"],
        "next": game_title(month, attempt) if month else "",
        "rationing": rationing,
    }


def _passed_over(report: Report | imports.PlayLog) -> dict[str, Any]:
    return {
        "warnings": list(dict.fromkeys(report.warnings)),
        "passed_over": report.passed_over,
        "columns": report.columns,
    }


def _question(fault: imports.Unreadable, typed: dict[str, str]) -> dict[str, Any]:
    ways = [(way.label, typed | {way.option: spelled(way.value)}) for way in fault.ways]
    typed_in = fault.option in ("prologues", "year") and not fault.choices
    return {
        "fault": fault,
        "ways": [(label, "?" + urlencode(answers)) for label, answers in ways],
        "number": OptionsForm({})[str(fault.option)] if typed_in else None,
    }
