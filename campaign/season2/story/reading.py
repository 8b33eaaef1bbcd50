"""A stored campaign's passages."""

import msgspec
from django.db.models import Min

from campaign.models import Campaign, Entry
from campaign.timeline import reader
from rules.season2 import World

from ..storage import snapshots
from ..wording import Words
from . import events
from .narration import Passage, narrate

# Not `snapshots.decode_world`, whose cache a whole year would flush.
_WORLD = msgspec.json.Decoder(World)


def is_told(campaign: Campaign) -> bool:
    return campaign.story and campaign.origin != Campaign.Origin.PRACTICE


def passages(campaign: Campaign, words: Words) -> list[Passage]:
    if not is_told(campaign):
        return []
    standing = campaign.entries.filter(undone=False)
    firsts = standing.order_by().values("world").annotate(first=Min("revision")).values("first")
    rows = standing.filter(revision__in=firsts).select_related("world").defer("position", "inputs")
    changes = [_change(row, _WORLD.decode(row.world.data)) for row in rows if row.world]
    games = set(campaign.games.values_list("number", flat=True))
    return narrate(events.standing(changes, games), changes[-1].world, words)


def told_by(campaign: Campaign, entry: Entry, words: Words) -> list[Passage]:
    """Most entries tell none, which is found without reading the timeline."""
    if not is_told(campaign) or entry.previous is None:
        return []
    earlier = campaign.entries.filter(revision=entry.previous).exclude(world=entry.world_id)
    data = earlier.values_list("world__data", flat=True).first()
    change = _change(entry, snapshots.world_at(entry))
    if not (data and events.between(snapshots.decode_world(data), change)):
        return []
    return [each for each in passages(campaign, words) if each.revision == entry.revision]


def _change(entry: Entry, world: World) -> events.Change:
    return events.Change(entry.revision, entry.game, entry.command, reader.facts_of(entry), world)
