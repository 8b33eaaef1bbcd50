"""What the timeline holds of each game: its facts, and the world on either side of it."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

import msgspec

from campaign.debrief.analysis import Swing
from campaign.models import Campaign, Game
from campaign.reports import curve
from rules.kernel.facts import Fact, seen_by
from rules.season2 import Character, World, new_world
from rules.season2.unknown import HOMES, HOMES_TOLD, LINKS, POPULATIONS, STILL_UNKNOWN, Unknown

from ..storage import snapshots
from .spoiler_filter import SpoilerFilter

_FACTS = msgspec.json.Decoder(list[Fact])


@dataclass(frozen=True)
class GameHistory:
    """A game that was entered afterwards has no facts, and no world to compare with."""

    game: Game
    facts: list[Fact]
    before: World | None = None
    after: World | None = None
    ended: World | None = None  # where its story stops: `after`, less any catching up since
    swings: tuple[Swing, ...] = ()  # of the chance of winning, where the game has a curve

    @property
    def turning_point(self) -> Swing | None:
        return curve.turning_point(self.swings)

    @property
    def in_detail(self) -> bool:
        """Whether more than the result was followed."""
        return self.game.played == Game.Played.SCREEN or bool(self.of("infection-drawn"))

    def of(self, *codes: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.code in codes]

    def behind(self, spoiler_filter: SpoilerFilter) -> "GameHistory":
        worlds = (self.before, self.after, self.ended)
        before, after, ended = (world and spoiler_filter.world(world) for world in worlds)
        return GameHistory(self.game, self.facts, before, after, ended)


def as_printed(world: World, *, played: bool) -> World:
    """An unopened box with this world's characters as they were made.

    If it stands for a box that was `played` with, whatever those games changed is unknown.
    """
    made = tuple(Character(each.id, each.job, each.home, (each.job,)) for each in world.characters)
    topics = [HOMES] if HOMES in Unknown(world).topics else []
    if played:
        topics += [LINKS, POPULATIONS, *(each.id for each in made)]
    lists = {STILL_UNKNOWN: tuple(topics), HOMES_TOLD: world.listed(HOMES_TOLD)}
    return new_world().change(characters=made, lists=lists)


def histories(campaign: Campaign) -> list[GameHistory]:
    """What is put right by hand after a game counts as part of it, unless the past was unknown."""
    games = list(campaign.games.all())
    facts: dict[int, list[Fact]] = defaultdict(list)
    before: dict[int, int] = {}
    last: dict[int, int] = {}
    latest = 0
    standing = campaign.entries.filter(undone=False).values_list("game", "world_id", "facts")
    for number, pk, told in standing:
        if number:
            before.setdefault(number, latest or pk)
            last[number] = pk
            facts[number] += seen_by(_FACTS.decode(told), None)
        latest = pk
    after = {}
    for game, following in pairwise([*games, None]):
        assert game
        if following is None:
            after[game.number] = latest
        elif found := before.get(following.number) or last.get(game.number):
            after[game.number] = found
    worlds = _worlds(campaign, {*before.values(), *after.values()})
    ended = after | {n: last[n] for n, pk in before.items() if Unknown(worlds[pk]).topics}
    worlds |= _worlds(campaign, {*ended.values()} - worlds.keys())

    def world(pks: dict[int, int], game: Game) -> World | None:
        return worlds.get(pks.get(game.number, 0))

    return [
        GameHistory(g, facts[g.number], world(before, g), world(after, g), world(ended, g))
        for g in games
    ]


def _worlds(campaign: Campaign, pks: set[int]) -> dict[int, World]:
    stored = campaign.worlds.filter(pk__in=pks).values_list("pk", "data")
    return {pk: snapshots.decode_world(data) for pk, data in stored}
