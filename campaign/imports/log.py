"""What reading a play log gives: a calendar, or one kind of refusal."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

BGG_ID = 221107
GAME_NAME = "Pandemic Legacy: Season 2"

DateOrder = Literal["day-first", "month-first"]
Option = Literal["prologues", "date_order", "year", "results", "games"]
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
class PlayLog:
    rows: tuple[Row, ...]
    next: Next
    warnings: tuple[str, ...]
    prologues_assumed: bool


class Choice(NamedTuple):
    label: str
    value: object


class Unreadable(Exception):
    """The files give no calendar, for the reason in the message.

    `option` is the keyword of `read` that would settle it, or None if the file must change.
    `choices` are values for that keyword, unless it is for the user to type.
    """

    def __init__(
        self,
        cause: str,
        where: str = "",
        *,
        option: Option | None = None,
        choices: Sequence[Choice] = (),
    ) -> None:
        super().__init__(at(where, cause))
        self.where = where
        self.option = option
        self.choices = tuple(choices)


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


def at(where: str, sentence: str) -> str:
    return f"{where}: {sentence}" if where else sentence
