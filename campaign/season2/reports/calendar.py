"""The calendar: a row for each game, and the year at a glance."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.models import Campaign, Game
from rules.season2 import YEAR

from ..browsing.logbook import Part, cast
from ..wording import Words, term_name


@dataclass(frozen=True)
class Row:
    game: Game
    month: str
    ending: str
    cast: list[Part]


@dataclass(frozen=True)
class Month:
    name: str
    results: list[bool]
    current: bool


def rows(games: Sequence[Game], words: Words) -> list[Row]:
    return [
        Row(
            game,
            term_name(game.month),
            term_name(game.ending) if game.ending else "",
            cast(game, words),
        )
        for game in games
    ]


def year(campaign: Campaign, games: Sequence[Game]) -> list[Month]:
    return [
        Month(
            term_name(month),
            [game.won for game in games if game.month == month and game.won is not None],
            month == campaign.month,
        )
        for month in YEAR
    ]
