"""Where a new supply line or sea lane may go."""

from math import dist

from ..catalogue import PLACES, Link
from ..world import World, reachable
from .figures import GEOGRAPHY, Water

RAZED = "razed"
RUIN_RADIUS = 2.5  # degrees: about the size of a city's circle on the board

Point = tuple[float, float]

_LINES = [
    (region, Link.between(city, end, "line"))
    for region, lines in GEOGRAPHY.lines.items()
    for city, ends in lines.items()
    for end in ends
]


def line_ends(world: World, city: str) -> list[str]:
    if city not in world.grid:
        return []
    drawn = [link for link in world.links if link.kind == "line"]
    return [
        line.b if line.a == city else line.a
        for region, line in _LINES
        if city in (line.a, line.b)
        and region in world.regions
        and {line.a, line.b} <= world.population.keys()
        and line not in drawn
        and not any(_cross(line, other) for other in drawn)
        and not any(_passes(line, ruin) for ruin in world.listed(RAZED))
    ]


def lane_ends(world: World, port: str, *, any_red_lines: bool = False) -> list[str]:
    if port not in world.grid:
        return []
    waters = {water.id: water for water in GEOGRAPHY.waters}

    def across(id: str) -> list[str]:
        pairs = (
            {water.id, border}
            for water in waters.values()
            for border in water.borders
            if not water.after or water.after in world.opened
        )
        beyond = ((pair - {id}).pop() for pair in pairs if id in pair)
        return [each for each in beyond if world.population.keys() & waters[each].ports]

    near = {
        each
        for water in waters.values()
        if port in water.ports
        for each in (
            reachable(water.id, across) if any_red_lines else (water.id, *across(water.id))
        )
    }
    return [
        end
        for end in world.population
        if end != port
        and any(
            end in waters[id].ports and not _cut_off(world, waters[id], port, end) for id in near
        )
        and Link.between(port, end, "lane") not in world.links
    ]


def _cut_off(world: World, water: Water, port: str, end: str) -> bool:
    """Inside a ring, however a lane curves, it crosses any other with an end on each side of it."""
    if not water.ring:
        return False
    first, last = sorted(map(water.ports.index, (port, end)))
    one_side, other = water.ports[first + 1 : last], water.ports[last + 1 :] + water.ports[:first]
    return any(Link.between(a, b, "lane") in world.links for a in one_side for b in other)


def _spot(place: str) -> Point:
    return GEOGRAPHY.printed_at.get(place, (PLACES[place].lat, PLACES[place].lon))


def _side(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _cross(one: Link, other: Link) -> bool:
    # Lines that share a city give a product of 0, and so do not cross.
    a, b, c, d = map(_spot, (one.a, one.b, other.a, other.b))
    return _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0


def _passes(line: Link, place: str) -> bool:
    a, b, spot = map(_spot, (line.a, line.b, place))
    beside = max(dist(a, spot), dist(b, spot)) < dist(a, b)
    return beside and abs(_side(a, b, spot)) / dist(a, b) < RUIN_RADIUS
