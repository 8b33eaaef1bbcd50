"""How many actions it takes to get somewhere, counting links that would have to be drawn."""

from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush

from ...season2 import State, World
from ...season2.catalogue import PLACES, Ids, Link
from ...season2.hooks import Feature
from .legacy import board

FAR = 60.0
NEW_LINK = 9.0  # a link still to be drawn: its cubes, its action and then some
HAZARD = 3.0  # for leaving a place that exposes

Pairs = tuple[tuple[str, str], ...]


class Way(dict[str, float]):
    """The cost from each place to the nearest of some goals."""

    def __init__(self) -> None:
        self.onward: dict[str, str] = {}
        self.unbuilt: set[str] = set()  # places from which a link is missing on the way

    def __missing__(self, place: str) -> float:
        return FAR

    def path(self, place: str) -> Ids:
        """From this place to its goal."""
        path = [place]
        while place := self.onward.get(place, ""):
            path.append(place)
        return tuple(path)


class Routes:
    def __init__(
        self,
        links: tuple[Link, ...],
        possible: Pairs,
        hubs: Ids,
        hazards: Ids,
        new_link: float = NEW_LINK,
    ) -> None:
        self.possible = possible
        self.hazards = hazards
        self._into: dict[str, dict[str, float]] = {}
        self._ways: dict[Ids, Way] = {}
        for start, end in possible:
            self._into.setdefault(end, {})[start] = new_link
        drawn = (pair for link in links for pair in ((link.a, link.b), (link.b, link.a)))
        for start, end in (*drawn, *((a, b) for a in hubs for b in hubs if a != b)):
            self._into.setdefault(end, {})[start] = 1

    def to(self, *goals: str) -> Way:
        if goals not in self._ways:
            self._ways[goals] = self._explore(goals)
        return self._ways[goals]

    def _explore(self, goals: Iterable[str]) -> Way:
        way, queue = Way(), sorted((0.0, goal, "") for goal in goals)
        while queue:
            cost, place, onward = heappop(queue)
            if place in way:
                continue
            way[place], way.onward[place] = cost, onward
            if onward and (onward in way.unbuilt or self._into[onward][place] > 1):
                way.unbuilt.add(place)
            for start, step in self._into.get(place, {}).items():
                if start not in way:
                    heappush(queue, (cost + step + HAZARD * (start in self.hazards), start, place))
        return way


_routes = lru_cache(maxsize=128)(Routes)
_POSSIBLE: dict[tuple[object, ...], Pairs] = {}


def routes(s: State, possible: Pairs) -> Routes:
    return _routes(s.world.links, possible, board.hubs(s), board.hazards(s))


def plain_routes(s: State, possible: Pairs, hubs: Ids) -> Routes:
    """For a journey that has to be short, whatever it takes."""
    return _routes(s.world.links, possible, hubs, (), 1.9)


def is_idle(world: World, place: str) -> bool:
    """Nothing can be done in a city that has lost all its people."""
    return not world.population[place] and not PLACES[place].haven


def possible_links(world: World) -> Pairs:
    """Links that would bring a place onto the grid or join two parts of it, now or later."""
    starts = tuple(place for place in world.population if not is_idle(world, place))
    key = (world.links, world.grid, world.opened, world.rules, starts)
    if (found := _POSSIBLE.get(key)) is None:
        joined = world.change(grid=tuple(world.population))
        ends = ((p, world.in_force.gather(Feature.link_ends, joined, p)) for p in starts)
        found = tuple(dict.fromkeys((start, end) for start, each in ends for _kind, end in each))
        if len(_POSSIBLE) > 32:
            _POSSIBLE.clear()
        _POSSIBLE[key] = found
    return found
