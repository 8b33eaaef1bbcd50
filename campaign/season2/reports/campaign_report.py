"""The campaign report: where it stands, then map, calendar, characters and cities."""

from campaign.models import Campaign
from campaign.reports.options import Options

from ..browsing import crew
from ..storage import snapshots
from ..wording import Words
from . import calendar, places, standing


def context(campaign: Campaign, options: Options) -> dict[str, object]:
    world, words = snapshots.world_of(campaign), Words(campaign)
    games = list(campaign.games.all())
    return {
        "standing": standing.standing(campaign, world, words, games),
        "year": calendar.year(campaign, games),
        "chart": places.chart(world, words),
        "calendar": calendar.rows(games, words),
        "characters": crew.members(world, words, games),
        "place_groups": places.groups(world, words),
    }
