"""Format 1 dropped a closed game's positions. This plays its inputs once more, to get them back.

It is tried when the game is first wanted, and kept only if today's rules tell the same story.
"""

from collections import deque
from functools import reduce
from operator import or_
from typing import Any

import msgspec
from django.db import OperationalError, transaction

from campaign.models import Campaign, Entry
from campaign.titles import AnyTitle, title_of
from rules.kernel.agenda import Position
from rules.kernel.facts import Fact
from rules.kernel.prompts import REVEAL, Answer

from . import deltas, replay
from .writer import Move


class MismatchError(Exception):
    """Today's rules make another game of these inputs."""


def ensure(campaign: Campaign, game: int) -> bool:
    """Whether the game can be replayed. The first call for a game of format 1 may write."""
    if replay.is_stored(campaign, game):
        return True
    row = campaign.games.filter(number=game, rebuild_failed=False)
    entries = list(replay.moves(campaign, game)) if row.exists() else []
    if not entries:
        return False
    try:
        _work_out_deltas(campaign, entries)
    except (OperationalError, MemoryError):
        raise
    except Exception:  # old inputs fail in the decoder or in any rule, with errors of any type
        row.update(rebuild_failed=True)
        return False
    with transaction.atomic():
        for entry in entries:
            campaign.entries.filter(pk=entry.pk).update(delta=entry.delta)
    return True


def _work_out_deltas(campaign: Campaign, entries: list[Entry]) -> None:
    """It takes no lock, as a closed game's entries never change."""
    title = title_of(campaign)
    commands = msgspec.json.Decoder(reduce(or_, title.engine.step_types()))
    worlds = campaign.worlds.in_bulk({entry.world_id for entry in entries})
    earlier = campaign.entries.get(revision=entries[0].previous or 0)
    for entry in entries:
        entry.world = worlds.get(entry.world_id)
        if entry.previous != earlier.revision:
            raise MismatchError
        state, facts = _apply(title, title.load(earlier), _inputs(entry, commands))
        position = title.dump(state).decode()
        entry.position = entry.position or position  # the last one was kept
        if not (
            _tells(entry, facts)
            and _includes(msgspec.json.decode(position), msgspec.json.decode(entry.position))
            and title.world(title.load(entry)) == title.world(state)
        ):
            raise MismatchError
        entry.delta, earlier = deltas.between(earlier, entry), entry


def _inputs(entry: Entry, commands: msgspec.json.Decoder[Any]) -> deque[Move]:
    def decode(raw: msgspec.Raw) -> Move:
        is_command = "step" in msgspec.json.decode(raw, type=dict[str, msgspec.Raw])
        return commands.decode(raw) if is_command else msgspec.json.decode(raw, type=Answer)

    return deque(map(decode, msgspec.json.decode(entry.inputs, type=list[msgspec.Raw])))


def _apply(title: AnyTitle, state: Position, inputs: deque[Move]) -> tuple[Position, list[Fact]]:
    def deal(*_asked: object) -> Answer | None:
        following = inputs[0] if inputs else None
        if not (isinstance(following, Answer) and following.verb == REVEAL):
            return None
        inputs.popleft()
        return following

    facts = []
    while inputs:
        state, told, _reveals = title.engine.apply(state, inputs.popleft(), deal)
        facts += told
    return state, facts


def _tells(entry: Entry, facts: list[Fact]) -> bool:
    """Whether each stored fact is told again, in order. Today's rules may tell more between."""

    def has_all(stored: list[object]) -> bool:
        told = iter(_plain(facts))
        return all(any(_includes(new, old) for new in told) for old in stored)

    stored = msgspec.json.decode(entry.facts)
    return has_all(stored) or (entry.by_bot and has_all(stored[1:]))  # after a bot's reason


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _includes(new: object, old: object) -> bool:
    """Equal, but for the fields that later formats have added."""
    if isinstance(new, dict) and isinstance(old, dict):
        return all(name in new and _includes(new[name], old[name]) for name in old)
    return new == old
