"""Reading states, worlds and facts back from entries. Nothing here runs a rule."""

from functools import lru_cache

import msgspec

from rules import season2
from rules.kernel.facts import Fact, seen_by
from rules.season2 import State, View, World

from ..models import Campaign, Entry

_FACTS = msgspec.json.Decoder(list[Fact])


@lru_cache(maxsize=128)
def decode_world(data: str) -> World:
    """Worlds never change, so requests share them, and all that they have worked out."""
    return msgspec.json.decode(data, type=World)


def head_of(campaign: Campaign) -> Entry:
    assert campaign.head is not None
    return campaign.head


def world_at(entry: Entry) -> World:
    return decode_world(entry.world.data)


def world_of(campaign: Campaign) -> World:
    return world_at(head_of(campaign))


def world_after(campaign: Campaign, game: int) -> World | None:
    """The world as that game left it, or for game 0, as the campaign began.

    None for a game that was entered afterwards, since the timeline holds only its result.
    """
    entries = campaign.entries.filter(game=game, undone=False).values_list("world__data", flat=True)
    data = entries.last() if game else entries.first()
    return decode_world(data) if data else None


def state_at(entry: Entry) -> State:
    return season2.load(entry.table, world_at(entry))


def view_of(campaign: Campaign, seat: int | None = None) -> View:
    return season2.view(state_at(head_of(campaign)), seat)


def view_when(campaign: Campaign, revision: int) -> View | None:
    """The view at the present revision, or at one that a stored move was made against."""
    if revision == campaign.revision:
        return view_of(campaign)
    made = campaign.entries.filter(revision=revision + 1).values("previous")
    entry = campaign.entries.filter(revision__in=made).exclude(table="").first()
    return season2.view(state_at(entry)) if entry else None


def facts_of(entry: Entry, seat: int | None = None) -> list[Fact]:
    return seen_by(_FACTS.decode(entry.facts), seat)


def game_log(campaign: Campaign, game: int, *, last: int | None = None) -> list[Entry]:
    """A game's entries that stand, oldest first, with their facts but no positions."""
    entries = campaign.entries.filter(game=game, undone=False).defer("table", "inputs")
    return list(entries.order_by("-revision")[:last])[::-1]
