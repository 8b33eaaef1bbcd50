"""What a game changed on the map, read from the worlds on either side of it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from campaign.maps import Scene
from rules.season2 import World
from rules.season2.box import added
from rules.season2.catalogue import PRINTED_LINKS, Ids, Link
from rules.season2.terms import GAINS, GREW, LOSES, SHRANK
from rules.season2.unknown import Unknown

from .game_history import GameHistory

_GROWTH = {GREW.code: 1, GAINS.code: 1, SHRANK.code: -1, LOSES.code: -1}


@dataclass(frozen=True)
class Changes:
    found: Ids = ()
    joined: Ids = ()
    links: tuple[Link, ...] = ()
    growth: dict[str, int] = field(default_factory=dict)  # never 0
    emptied: Ids = ()
    marks: tuple[tuple[str, str], ...] = ()  # a place, and what was stuck on it

    def __bool__(self) -> bool:
        return bool(self.found or self.joined or self.links or self.growth or self.marks)

    @property
    def grew(self) -> list[str]:
        return [id for id, by in self.growth.items() if by > 0]

    @property
    def shrank(self) -> list[str]:
        return [id for id, by in self.growth.items() if by < 0]


def made_by(history: GameHistory) -> Changes:
    before, after = history.before, history.ended
    if before is None or after is None:
        return Changes()
    growth = {id: by for id in before.population if (by := _growth(history, before, after, id))}
    old, kept = before.marks, (history.after or after).marks
    return Changes(
        found=added(tuple(before.population), tuple(after.population)),
        joined=added(before.grid, after.grid),
        links=tuple(k for k in after.links if k not in before.links and k not in PRINTED_LINKS),
        growth=growth,
        emptied=tuple(
            id
            for id, by in growth.items()
            if by < 0 and after.population.get(id) == 0 and not Unknown(after).population(id)
        ),
        marks=tuple(mark for mark in after.marks if mark not in old and mark in kept),
    )


def _growth(history: GameHistory, before: World, after: World, place: str) -> int:
    if not Unknown(before).population(place):
        was = before.population[place]
        return after.population.get(place, was) - was
    # The old number was a guess, and replacing it is no change. Only play's own count.
    growth = 0
    for fact in history.of(*_GROWTH):
        if fact.params["place"] == place:
            by = int(str(fact.params["number"])) - int(str(fact.params.get("before", 0)))
            growth += _GROWTH[fact.code] * abs(by)
    return growth


def without_guesses(scene: Scene) -> Scene:
    """If no population is known, the places are blank rather than all question marks."""
    if any(spot.population != "?" for spot in scene.spots):
        return scene
    return replace(scene, spots=tuple(replace(spot, population=None) for spot in scene.spots))


def marked(scene: Scene, games: Iterable[Changes]) -> Scene:
    """With all that these games changed highlighted."""
    fresh, links, growth = set[str](), set[tuple[str, str]](), Counter[str]()
    for each in games:
        fresh.update(each.found, each.joined, (place for place, _term in each.marks))
        links.update((link.a, link.b) for link in each.links)
        growth.update(each.growth)
    return replace(
        scene,
        spots=tuple(replace(s, fresh=s.id in fresh, growth=growth[s.id]) for s in scene.spots),
        routes=tuple(replace(r, fresh=(r.a, r.b) in links) for r in scene.routes),
    )
