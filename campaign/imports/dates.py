"""A column of dates, in which one row may settle how another is read."""

import datetime
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _

from .log import Answers, DateOrder, Report, Unreadable, Way
from .text import excerpt
from .vocabulary import MONTH_NUMBERS, fold

YEARS = range(2000, 2100)
SERIALS = range(36526, 73051)  # the same years, as a spreadsheet counts days
_SERIAL_ZERO = datetime.date(1899, 12, 30)
_ORDERS: tuple[DateOrder, ...] = ("day-first", "month-first")

_TIME = re.compile(r"(?:t|,? )\d\d?:\d\d[\d:.]* ?(?:[ap]m|uhr|z|utc)? ?(?:[+-]\d\d:?(?:\d\d)?)?$")
_WEEKDAY = re.compile(r"^(?:mo|tu|we|th|fr|sa|su|di|mi|do|so)[a-z]*\.?,? ")
_YEAR_FIRST = re.compile(r"(\d{4})(?:([-/.])(\d\d?)\2(\d\d?)|(\d\d)(\d\d))\.?")
_NUMERIC = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)(?:\2 ?(\d{4}|\d\d)?)?\.?")


class Written(NamedTuple):
    """A date's parts. With a `separator`, day and month may be the other way round."""

    day: int
    month: int
    year: int | None
    separator: str = ""


class Cell(NamedTuple):
    where: str
    text: str
    refuse: Callable[[str], Unreadable]


def parse(text: str) -> Written | None:
    text = " ".join(unicodedata.normalize("NFKC", text[:80]).lower().split())
    text = _TIME.sub("", _WEEKDAY.sub("", re.sub("[‐‑–—−]", "-", text.lstrip("'"))))
    if found := _YEAR_FIRST.fullmatch(text):
        year = _year(found[1].removeprefix("00"))  # a browser pads a typed "26" to 0026
        return Written(int(found[4] or found[6]), int(found[3] or found[5]), year)
    if (found := re.fullmatch(r"(\d{5})(?:[.,]\d+)?", text)) and int(found[1]) in SERIALS:
        date = _SERIAL_ZERO + datetime.timedelta(days=int(found[1]))
        return Written(date.day, date.month, date.year)
    if found := _NUMERIC.fullmatch(text):
        return Written(int(found[1]), int(found[3]), _year(found[4]), found[2])
    words = [word for word in fold(text).split() if word not in {"st", "nd", "rd", "th", "of"}]
    months = [MONTH_NUMBERS[word] for word in words if word in MONTH_NUMBERS]
    numbers = sorted((word for word in words if word.isdecimal()), key=lambda n: len(n) > 2)
    if len(months) == 1 and len(numbers) == len(words) - 1 in (1, 2) and len(numbers[0]) <= 2:
        return Written(int(numbers[0]), months[0], _year(numbers[1]) if numbers[1:] else None)
    return None


def _year(digits: str | None) -> int | None:
    return int(digits) + (YEARS[0] if len(digits) == 2 else 0) if digits else None


def real(written: Written) -> datetime.date | None:
    if written.year is None or written.year not in YEARS:
        return None
    try:
        return datetime.date(written.year, written.month, written.day)
    except ValueError:
        return None


def rising(dates: Iterable[datetime.date]) -> bool:
    return all(a <= b for a, b in pairwise(dates))


def not_a_date(cell: Cell) -> Unreadable:
    message = _("“%(text)s” is not a date. Write it like 2024-11-18, or leave it out.")
    return cell.refuse(message % {"text": excerpt(cell.text)})


def settle(cells: Sequence[Cell], answers: Answers, report: Report) -> list[datetime.date]:
    order, year = answers.date_order, answers.year
    written = []
    for cell in cells:
        if (parts := parse(cell.text)) is None:
            raise not_a_date(cell)
        written.append(parts)
    # Dates with points are German, and have the day first, unless they show otherwise.
    pointed = _shown_order([each for each in written if each.separator == "."])
    slashed = _shown_order([each for each in written if each.separator not in ("", ".")])

    def reading(chosen: DateOrder) -> list[datetime.date]:
        def turned(each: Written) -> Written:
            used = (pointed or order or "day-first") if each.separator == "." else chosen
            swap = each.separator and used == "month-first"
            return Written(each.month, each.day, each.year) if swap else each

        return _with_years(cells, [turned(each) for each in written], year)

    doubtful = [
        cell
        for cell, each in zip(cells, written, strict=True)
        if each.separator not in ("", ".") and each.day != each.month
    ]
    if slashed or order or not doubtful:
        dates = reading(slashed or order or "day-first")
    else:
        dates = _by_sequence(doubtful[0], [reading(each) for each in _ORDERS], report)
    if year is None and any(each.year is None for each in written):
        report.warn(_("Dates without a year were given one from the rows around them."))
    return dates


def _shown_order(written: Sequence[Written]) -> DateOrder | None:
    for each in written:
        if max(each.day, each.month) > 12:
            return "day-first" if each.day > 12 else "month-first"
    return None


def _by_sequence(
    doubtful: Cell, readings: Sequence[list[datetime.date]], report: Report
) -> list[datetime.date]:
    """The one reading under which the games are in order."""
    ordered = [dates for dates in readings if rising(dates) or rising(dates[::-1])]
    about = {"text": excerpt(doubtful.text)}
    if len(ordered) == 1 and rising(ordered[0]):
        message = (
            _("Dates such as %(text)s were read day first, which puts the games in order.")
            if ordered[0] is readings[0]
            else _("Dates such as %(text)s were read month first, which puts the games in order.")
        )
        report.warn(message % about)
        return ordered[0]
    message = _(
        "%(text)s can be read in two ways, and no other row settles it. "
        "Say whether the day or the month comes first."
    )
    ways = [
        Way("date_order", _("The day comes first"), "day-first"),
        Way("date_order", _("The month comes first"), "month-first"),
    ]
    raise Unreadable(message % about, doubtful.where, ways=ways)


def _with_years(
    cells: Sequence[Cell], written: list[Written], year: int | None
) -> list[datetime.date]:
    """A date with no year falls in the twelve months that follow the row before it."""
    if not written:
        return []
    if all(each.year is None for each in written):
        if year is None or year not in YEARS:
            message = _(
                "“%(text)s” has no year, and no other row settles it. "
                "Say in which year the first game was played."
            )
            about = {"text": excerpt(cells[0].text)}
            raise Unreadable(message % about, cells[0].where, option="year")
        written[0] = written[0]._replace(year=year)
    known = [(each.year, each.month, each.day) for each in written if each.year is not None]
    forward = -1 if known[0] > known[-1] else 1
    anchor = next(i for i, each in enumerate(written) if each.year is not None)
    for i in (*range(anchor + 1, len(written)), *range(anchor - 1, -1, -1)):
        if written[i].year is None:
            this, near = written[i], written[i - 1 if i > anchor else i + 1]
            step = forward if i > anchor else -forward
            gap = (this.month - near.month) * 31 + this.day - near.day
            written[i] = this._replace(year=(near.year or 0) + (step if gap * step < 0 else 0))
    dates = []
    for cell, each in zip(cells, written, strict=True):
        if (date := real(each)) is None:
            raise not_a_date(cell)
        dates.append(date)
    return dates
