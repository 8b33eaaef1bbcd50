"""A practice game: a copy of the world with fresh secrets, thrown away afterwards."""

from collections.abc import Sequence

from django.db import transaction

from campaign.models import Campaign, Entry
from campaign.timeline import practice, writer
from rules import season2

from .storage import snapshots


@transaction.atomic
def start(original: Campaign, players: Sequence[str], actor: str = "") -> Campaign:
    state = season2.State(world=snapshots.world_of(original))
    copy = practice.copy_of(original, state, Entry(inputs="[]", facts="[]"))
    entry = writer.play(copy, season2.StartGame(len(players), practice=True), actor=actor)
    copy.games.filter(number=entry.game).update(players=list(players))
    return copy
