"""Where a new supply line or sea lane may go."""

from functools import cache, lru_cache
from math import dist

from ..catalogue import PLACES, Link
from ..world import World, reachable
from .figures import GEOGRAPHY, Water

RAZED = "razed"
RUIN_RADIUS = 2.5  # degrees: about the size of a city's circle on the board

Point = tuple[float, float]

_WATERS = {water.id: water for water in GEOGRAPHY.waters}


@cache
def _lines_from(city: str) -> list[tuple[str, str, Link]]:
    """Each line that could ever be drawn from a city, with its region and its other end."""
    return [
        (region, end if start == city else start, Link.between(start, end, "line"))
        for region, lines in GEOGRAPHY.lines.items()
        for start, ends in lines.items()
        for end in ends
        if city in (start, end)
    ]


@cache
def _borders_of(id: str) -> list[tuple[Water, str]]:
    """Each neighbouring water, and what has to be open for a lane to cross into it."""
    return [
        (_WATERS[border] if water.id == id else water, water.after)
        for water in GEOGRAPHY.waters
        for border in water.borders
        if id in (water.id, border)
    ]


def line_ends(world: World, city: str) -> list[str]:
    if city not in world.grid or city not in world.population:
        return []
    drawn = frozenset(link for link in world.links if link.kind == "line")
    return [
        end
        for region, end, line in _lines_from(city)
        if region in world.regions
        and end in world.population
        and _has_room(line, drawn)
        and not any(_passes(line, ruin) for ruin in world.listed(RAZED))
    ]


def lane_ends(world: World, port: str, *, any_red_lines: bool = False) -> list[str]:
    if port not in world.grid or not PLACES[port].port:
        return []

    def across(id: str) -> list[str]:
        return [
            water.id
            for water, after in _borders_of(id)
            if (not after or after in world.opened) and world.population.keys() & water.ports
        ]

    near = {
        each
        for water in GEOGRAPHY.waters
        if port in water.ports
        for each in (
            reachable(water.id, across) if any_red_lines else (water.id, *across(water.id))
        )
    }
    ends = {
        end
        for id in near
        for end in _WATERS[id].ports
        if end != port and not _cut_off(world, _WATERS[id], port, end)
    }
    linked = world.lanes_from(port)
    return [end for end in world.population if end in ends and end not in linked]


def _cut_off(world: World, water: Water, port: str, end: str) -> bool:
    """Inside a ring, however a lane curves, it crosses any other with an end on each side of it."""
    if not water.ring:
        return False
    first, last = sorted(map(water.ports.index, (port, end)))
    one_side, other = water.ports[first + 1 : last], water.ports[last + 1 :] + water.ports[:first]
    return any(end in other for start in one_side for end in world.lanes_from(start))


def _spot(place: str) -> Point:
    return GEOGRAPHY.printed_at.get(place, (PLACES[place].lat, PLACES[place].lon))


def _side(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


@lru_cache(maxsize=4096)
def _has_room(line: Link, drawn: frozenset[Link]) -> bool:
    return line not in drawn and not any(_cross(line, other) for other in drawn)


def _cross(one: Link, other: Link) -> bool:
    # Lines that share a city give a product of 0, and so do not cross.
    a, b, c, d = map(_spot, (one.a, one.b, other.a, other.b))
    return _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0


def _passes(line: Link, place: str) -> bool:
    a, b, spot = map(_spot, (line.a, line.b, place))
    beside = max(dist(a, spot), dist(b, spot)) < dist(a, b)
    return beside and abs(_side(a, b, spot)) / dist(a, b) < RUIN_RADIUS
