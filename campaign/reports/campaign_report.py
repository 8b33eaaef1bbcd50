"""The campaign report: where it stands, then map, calendar, characters and cities."""

from ..models import Campaign
from ..pages import crew
from ..timeline import reader
from ..wording import Words
from . import calendar, places, standing
from .options import Options


def context(campaign: Campaign, options: Options) -> dict[str, object]:
    world, words = reader.world_of(campaign), Words(campaign)
    games = list(campaign.games.all())
    return {
        "standing": standing.standing(campaign, world, words, games),
        "year": calendar.year(campaign, games),
        "chart": places.chart(world, words),
        "calendar": calendar.rows(games, words),
        "characters": crew.members(world, words, games),
        "place_groups": places.groups(world, words),
    }
