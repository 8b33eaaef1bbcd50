"""What reading a play log takes and gives: answers in, and a calendar or a question out."""

import datetime
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

BGG_ID = 221107
GAME_NAME = "Pandemic Legacy: Season 2"

DateOrder = Literal["day-first", "month-first"]
Option = Literal[
    "prologues",
    "date_order",
    "year",
    "results",
    "games",
    "missing",
    "ignore_months",
    "order",
    "columns",
    "skip",
]
Players = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Row:
    """One game. `players` holds (player, character) pairs, either of which may be empty."""

    month: str
    attempt: int
    rationing: int
    date: datetime.date | None = None
    won: bool | None = None
    grid_cities: int | None = None
    players: Players = ()
    notes: str = ""


class Next(NamedTuple):
    """The game to be played. `month` is None when the year is over."""

    month: str | None
    attempt: int
    rationing: int


@dataclass(frozen=True)
class Answers:
    """The options of `read`. Games are numbered from 1, in the log's order of play."""

    prologues: int | None = None  # marked ones included
    date_order: DateOrder | None = None
    year: int | None = None  # of the first game, for dates that have none
    results: Mapping[int, bool | None] = field(default_factory=dict)  # None: it was no game
    games: Collection[int] | None = None  # the ones to take
    # The results of games that were never logged, by the game that follows them.
    missing: Mapping[int, tuple[bool, ...]] = field(default_factory=dict)
    ignore_months: Collection[int] = ()
    order: Literal["rows", "dates"] | None = None
    columns: Mapping[str, str] = field(default_factory=dict)  # "D": one of `headings.roles()`
    skip: Collection[str] = ()  # cells and rows, as in "C3" and "7"

    def extended(self, option: Option, value: Any) -> Any:
        """A new answer together with the earlier ones to the same option."""
        earlier = getattr(self, option)
        if isinstance(earlier, Mapping):
            return {**earlier, **value}
        return (*earlier, *value) if option in ("ignore_months", "skip") else value


class Column(NamedTuple):
    reference: str  # its key in the `columns` option
    name: str  # "Column D “Snacks”"
    role: str


@dataclass
class Report:
    """What became of each part of the files."""

    warnings: list[str] = field(default_factory=list)
    passed_over: list[tuple[str, str]] = field(default_factory=list)  # where, and why
    columns: list[Column] = field(default_factory=list)

    def warn(self, sentence: str, where: str = "") -> None:
        self.warnings.append(at(where, sentence))

    def pass_over(self, where: str, why: str) -> None:
        self.passed_over.append((where, why))


@dataclass(frozen=True)
class PlayLog:
    rows: tuple[Row, ...]
    next: Next
    warnings: tuple[str, ...]
    prologues_assumed: bool
    passed_over: tuple[tuple[str, str], ...] = ()
    columns: tuple[Column, ...] = ()


@dataclass
class Entry:
    """A game as its file states it, before the run of results fills in the rest."""

    where: str
    month: str | None = None
    attempt: int | None = None
    rationing: int | None = None
    date: datetime.date | None = None
    won: bool | None = None
    grid_cities: int | None = None
    players: Players = ()
    notes: str = ""
    group: str = ""  # entries that differ in this may be different campaigns
    played: bool = True  # a row that is still to be played can state its rationing
    number: int = 0  # from 1 in order of play, as the options count games
    doubt: str = ""  # why its result has to be asked for
    unticked: bool = False  # its result is an empty tick box, so it may not have been played
    retried: bool = False  # it stands for both games of a month, of which the first was lost
    counted: int | None = None  # the number that the log itself gives it
    numbers_skipped: int = 0  # by the log, just before it


class Choice(NamedTuple):
    label: str
    value: object


class Way(NamedTuple):
    """One way to settle a question: a value for a keyword of `read`."""

    option: Option
    label: str
    value: object


class Unreadable(Exception):
    """The files give no calendar, for the reason in the message.

    `option` is the keyword of `read` that would settle it, or None if the file must change.
    `ways` are ready answers, for that keyword or another. `games` are those it asks about.
    """

    def __init__(
        self,
        cause: str,
        where: str = "",
        *,
        option: Option | None = None,
        ways: Sequence[Way] = (),
        games: Sequence[Entry] = (),
    ) -> None:
        super().__init__(at(where, cause))
        self.where = where
        self.option = option or (ways[0].option if ways else None)
        self.ways = tuple(ways)
        self.games = tuple(games)
        self.report = Report()

    @property
    def choices(self) -> tuple[Choice, ...]:
        """Values for `option`, unless it is for the user to type."""
        return tuple(Choice(way.label, way.value) for way in self.ways if way.option == self.option)


def at(where: str, sentence: str) -> str:
    return f"{where}: {sentence}" if where else sentence


def runs(numbers: Iterable[int]) -> list[tuple[int, int]]:
    """The first and last of each run: 1, 2, 3, 7 gives (1, 3), (7, 7)."""
    found: list[tuple[int, int]] = []
    for number in sorted(set(numbers)):
        first = found.pop()[0] if found and found[-1][1] == number - 1 else number
        found.append((first, number))
    return found
