"""Where a campaign stands, and its score once the year is over."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaign.models import Campaign, Game
from campaign.ui.faces import StickerFace
from rules.season2 import PROLOGUE, World, unknown

from ..browsing.standing import Score, score, status_lines
from ..components import objective_face
from ..wording import Words, game_title


@dataclass(frozen=True)
class Standing:
    headline: str
    won: int  # prologues do not count
    lost: int
    grid_cities: int | None
    population: int | None
    objectives: list[StickerFace]
    score: Score
    notes: list[str]


def standing(campaign: Campaign, world: World, words: Words, games: Sequence[Game]) -> Standing:
    results = [game.won for game in games if game.month != PROLOGUE]
    objectives = () if campaign.finished or unknown.Unknown(world).openings else world.objectives
    return Standing(
        headline=headline(campaign, games),
        won=results.count(True),
        lost=results.count(False),
        grid_cities=unknown.grid_cities(world),
        population=unknown.grid_population(world),
        objectives=[objective_face(world, id) for id in objectives],
        score=score(world, words),
        notes=status_lines(world, words),
    )


def headline(campaign: Campaign, games: Sequence[Game]) -> str:
    if campaign.finished:
        return _("The year is over")
    if campaign.under_way and games:
        return _("Under way: %(game)s") % {"game": game_title(games[-1].month, games[-1].attempt)}
    return _("Next game: %(game)s") % {"game": game_title(campaign.month, campaign.attempt)}
