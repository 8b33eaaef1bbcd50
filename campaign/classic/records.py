"""A classic table's games, and each player's record in them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from campaign.models import Game
from rules.classic.terms import ABANDONED, FEATURES

from .setting_up import describe, settings_of
from .wording import ClassicWords

_WORDS = ClassicWords()


@dataclass(frozen=True, slots=True)
class Part:
    seat: int
    player: str
    role: str
    icon: str
    points: int
    bot: bool


@dataclass(frozen=True, slots=True)
class GameRow:
    game: Game
    title: str
    set_up: str
    ending: str
    abandoned: bool
    parts: list[Part]


@dataclass
class PlayerRecord:
    player: str
    games: int = 0
    wins: int = 0
    points: int = 0
    roles: Counter[str] = field(default_factory=Counter)

    @property
    def usual_role(self) -> str:
        return self.roles.most_common(1)[0][0]


def game_row(game: Game) -> GameRow:
    parts = [
        Part(
            seat,
            game.player(seat) or _("Player %(number)d") % {"number": seat + 1},
            _WORDS.term(role) if role else "",
            FEATURES[role].icon if role else "user",
            game.points[seat] if game.points else 0,
            bool(game.bot(seat)),
        )
        for seat, role in game.cast
    ]
    title = _("Game %(number)d") % {"number": game.number}
    ending = _WORDS.term(game.ending) if game.ending else ""
    set_up = describe(settings_of(game))
    return GameRow(game, title, set_up, ending, game.ending == ABANDONED, parts)


def records(rows: Iterable[GameRow]) -> list[PlayerRecord]:
    """By name, the most points first. Several seats in one game count as one game."""
    found: dict[str, PlayerRecord] = {}
    for row in rows:
        if row.game.won is None or row.abandoned:
            continue
        people = [part for part in row.parts if not part.bot]
        for name in {part.player.casefold(): None for part in people}:
            own = [part for part in people if part.player.casefold() == name]
            record = found.setdefault(name, PlayerRecord(own[0].player))
            points = max(part.points for part in own)
            record.games += 1
            record.wins += points > 0
            record.points += points
            record.roles.update(part.role for part in own)
    return sorted(found.values(), key=lambda each: (-each.points, -each.wins, each.player))
