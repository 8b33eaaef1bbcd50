"""A campaign's games and its world, as far as one reader may see them."""

from dataclasses import dataclass, replace

from campaign.debrief import analysis
from campaign.models import Campaign, Game
from rules.season2 import PROLOGUE, YEAR, World

from ..storage import snapshots
from ..wording import Words
from . import game_history
from .game_history import GameHistory
from .prose.course import Course, courses
from .spoiler_filter import SpoilerFilter


@dataclass(frozen=True)
class Year:
    courses: list[Course]
    world: World
    words: Words
    spoiler_filter: SpoilerFilter | None

    @property
    def finished(self) -> list[Course]:
        """Without prologues."""
        return [each for each in self.courses if each.counts and each.won is not None]


def read_year(
    campaign: Campaign, safe_for: str = "", *, until: int | None = None, every_month: bool = False
) -> Year:
    """Slow while a game's curve is still to be worked out.

    `until` is the last game's number. `every_month` keeps the games that the reader has not
    reached, filtered like the others.
    """
    world, words = snapshots.world_of(campaign), Words(campaign)
    histories = game_history.histories(campaign)
    spoiler_filter = SpoilerFilter(safe_for) if safe_for else None
    if spoiler_filter and every_month:
        histories = [each.behind(spoiler_filter) for each in histories]
        world = spoiler_filter.world(world)
    elif spoiler_filter:
        histories, world = _behind(spoiler_filter, histories, world)
    wanted = (each for each in histories if until is None or each.game.number <= until)
    nameable = frozenset(each.id for each in world.characters)
    found = courses((_with_curve(campaign, h) for h in wanted), words, spoiler_filter, nameable)
    return Year(found, world, words, spoiler_filter)


def _with_curve(campaign: Campaign, history: GameHistory) -> GameHistory:
    game = history.game
    # A result that was corrected by hand is not the one that the curve leads to.
    if game.played != Game.Played.SCREEN or not history.of("game-won" if game.won else "game-lost"):
        return history
    return replace(history, swings=analysis.of_game(campaign, game.number).swings)


def _behind(
    spoiler_filter: SpoilerFilter, records: list[GameHistory], world: World
) -> tuple[list[GameHistory], World]:
    earlier = (PROLOGUE, *YEAR[: YEAR.index(spoiler_filter.month)])
    kept = [history.behind(spoiler_filter) for history in records if history.game.month in earlier]
    if len(kept) == len(records):
        return kept, spoiler_filter.world(world)
    # The latest world that is known not to hold anything from the months left out.
    known = [records[len(kept)].before, *(history.after for history in reversed(kept))]
    if found := next(filter(None, known), None):
        return kept, spoiler_filter.world(found)
    return kept, spoiler_filter.world(game_history.as_printed(world, played=bool(kept)))
