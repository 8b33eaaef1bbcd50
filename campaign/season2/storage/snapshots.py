"""Reading Season 2's worlds and states back from entries."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

import msgspec

from campaign.models import Campaign, Entry
from campaign.timeline.reader import head_of
from rules import season2
from rules.season2 import State, View, World


@lru_cache(maxsize=128)
def decode_world(data: str) -> World:
    """Worlds never change, so requests share them, and all that they have worked out."""
    return msgspec.json.decode(data, type=World)


def world_at(entry: Entry) -> World:
    assert entry.world is not None
    return decode_world(entry.world.data)


def state_at(entry: Entry) -> State:
    return season2.load(entry.position, world_at(entry))


def view_of(campaign: Campaign) -> View:
    return season2.view(state_at(head_of(campaign)))


def world_of(campaign: Campaign) -> World:
    return world_at(head_of(campaign))


def earlier_worlds(campaign: Campaign) -> Iterator[World]:
    """Every world that the campaign has stood at, newest first."""
    ids = campaign.entries.filter(undone=False).values_list("world", flat=True).reverse()
    for id, _entries in groupby(ids):
        yield decode_world(campaign.worlds.get(pk=id).data)


def world_after(campaign: Campaign, game: int) -> World | None:
    """The world as that game left it, or for game 0, as the campaign began.

    None for a game that was entered afterwards, since the timeline holds only its result.
    """
    entries = campaign.entries.filter(game=game, undone=False).values_list("world__data", flat=True)
    data = entries.last() if game else entries.first()
    return decode_world(data) if data else None
