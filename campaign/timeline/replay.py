"""Every position of a game, from what was stored as it was played. Nothing here runs a rule."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from django.db.models import QuerySet

from campaign.models import Campaign, Entry
from campaign.titles import title_of

from . import deltas


class Frame(NamedTuple):
    entry: Entry
    state: Any  # after the entry, with the world as it was then and every seat's secrets


class _Agenda(msgspec.Struct):
    agenda: list[msgspec.Raw] = []


def moves(campaign: Campaign, game: int) -> QuerySet[Entry]:
    """Those that stand, oldest first, without the lines that only tell of an undo."""
    return campaign.entries.filter(game=game, undone=False).exclude(previous=None)


def is_stored(campaign: Campaign, game: int) -> bool:
    """Not for a game that was entered afterwards, nor for one of format 1 until it is rebuilt."""
    played = moves(campaign, game)
    return game > 0 and played.exists() and not played.filter(position="", delta="").exists()


def entries(campaign: Campaign, game: int) -> list[Entry]:
    """`moves`, ready for `Title.load`. Empty unless the game `is_stored`.

    It leaves out a void that was undone, as that cleared the table in mid-game.
    """
    found = list(moves(campaign, game)) if game else []
    if not all(entry.position or entry.delta for entry in found):
        return []
    worlds = campaign.worlds.in_bulk({entry.world_id for entry in found})
    for entry in found:
        entry.world = worlds.get(entry.world_id)
    return [
        entry
        for entry in deltas.with_positions(found)
        if entry is found[-1] or msgspec.json.decode(entry.position, type=_Agenda).agenda
    ]


def frames(campaign: Campaign, game: int) -> Iterator[Frame]:
    title = title_of(campaign)
    return (Frame(entry, title.load(entry)) for entry in entries(campaign, game))
