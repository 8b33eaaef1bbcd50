"""Lets a page or a report say which of the things that it shows have not been entered."""

from dataclasses import dataclass

from django import template
from django.utils.translation import gettext as _

from campaign.models import Campaign
from rules.season2 import unknown

from ..catch_up import checklist
from ..storage import snapshots
from ..wording import Words

register = template.Library()


@dataclass(frozen=True)
class Missing:
    openings: bool  # then there is no checklist yet, and all but the calendar is unknown
    grid: bool
    decks: bool
    titles: list[str]


@register.simple_tag
def not_entered(campaign: Campaign, *subjects: str) -> Missing | None:
    """Of the "board", "decks", "cards", "crew", "openings" or, with no subject, of anything."""
    world = snapshots.world_of(campaign)
    found = unknown.Unknown(world)
    if not found.topics:
        return None
    crew = {each.id for each in world.characters}
    topics = {
        "board": {unknown.LINKS, unknown.POPULATIONS, *unknown.MARKS},
        "decks": {*unknown.PLACE_CARDS, unknown.PRODUCTION},
        "cards": {*unknown.PLACE_CARDS, *unknown.CARD_FACES},
        "crew": {unknown.HOMES, *crew},
        "openings": set(),
    }
    wanted = {topic for subject in subjects for topic in topics[subject]}
    titles = dict.fromkeys(
        _("Character cards") if item.topic in crew else item.title
        for item in checklist.items(campaign, world, Words(campaign))
        if not item.done and (item.topic in wanted or not subjects)
    )
    if not (titles or found.openings):
        return None
    return Missing(found.openings, found.grid, found.player_deck, list(titles))
