"""What the timeline holds of each game: its facts, and the world on either side of it."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise

import msgspec

from rules.kernel.facts import Fact, seen_by
from rules.season2 import World
from rules.season2.unsealing import new_world
from rules.season2.world import Character

from ..models import Campaign, Game
from ..timeline import reader
from .veil import Veil

_FACTS = msgspec.json.Decoder(list[Fact])


@dataclass(frozen=True)
class Record:
    """A game that was entered afterwards has no facts, and no world to compare with."""

    game: Game
    facts: list[Fact]
    before: World | None = None
    after: World | None = None

    @property
    def in_detail(self) -> bool:
        """Whether more than the result was followed."""
        return self.game.played == Game.Played.SCREEN or bool(self.of("infection-drawn"))

    def of(self, *codes: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.code in codes]

    def behind(self, veil: Veil) -> "Record":
        before, after = (world and veil.world(world) for world in (self.before, self.after))
        return replace(self, before=before, after=after)


def unplayed(world: World) -> World:
    """An unopened box with this world's characters as they were made."""
    made = (Character(each.id, each.job, each.home, (each.job,)) for each in world.characters)
    return new_world().change(characters=tuple(made))


def records(campaign: Campaign) -> list[Record]:
    """What is put right by hand after a game counts as part of it."""
    games = list(campaign.games.all())
    facts: dict[int, list[Fact]] = defaultdict(list)
    before: dict[int, int] = {}
    last: dict[int, int] = {}
    latest = 0
    standing = campaign.entries.filter(undone=False).values_list("game", "world_id", "facts")
    for number, world, told in standing:
        if number:
            before.setdefault(number, latest or world)
            last[number] = world
            facts[number] += seen_by(_FACTS.decode(told), None)
        latest = world
    after = {}
    for game, following in pairwise([*games, None]):
        assert game
        if following is None:
            after[game.number] = latest
        elif found := before.get(following.number) or last.get(game.number):
            after[game.number] = found
    stored = campaign.worlds.filter(pk__in={*before.values(), *after.values()})
    worlds = {pk: reader.decode_world(data) for pk, data in stored.values_list("pk", "data")}
    return [
        Record(
            game,
            facts[game.number],
            worlds.get(before.get(game.number, 0)),
            worlds.get(after.get(game.number, 0)),
        )
        for game in games
    ]
