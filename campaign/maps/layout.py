"""Decides, once for a set of places and routes, where each name and supply count goes.

Positions are in chart units. Boxes are in marker units about their place; `Layout.scale` turns
those into chart units, and is the largest at which nothing overlaps. Markers may be drawn
smaller than that, as they are when zoomed in, but never larger.
"""

import math
import random
from bisect import bisect
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from . import lettering
from .arcs import arc
from .gazetteer import positions
from .geometry import Box, bounds, box_at, clash, overlap, resample
from .lanes import lay_lanes
from .projection import Point

CORE = box_at((0, 0), 21, 21)
CUBE = 19.5
PIECE = 16, 18
ANCHOR_WIDTH = 8
SCALES = (1.16, 1, 0.92, 0.84, 0.75, 0.65, 0.55, 0.4)
SMALL_WORLD = 18  # With more places than this, the largest scale is not worth trying.

Ends = tuple[str, str]


class Site(NamedTuple):
    """The part of a spot that does not change from move to move."""

    id: str
    name: str
    lat: float
    lon: float
    anchor: bool
    wild: str = ""  # The colour of a wild spot.


class Stance(NamedTuple):
    """One way to arrange a place. The tray is kept free for its first two pawns or pieces."""

    cube: Box
    tray: Box
    label: Box

    @property
    def label_alone(self) -> Box:
        """Where no supplies are shown, a name that stood beyond them moves up to its place."""
        left, top, right, bottom = self.label
        by = CUBE * ((right < self.cube[0] < 0) - (left > self.cube[2] > 0))
        return left + by, top, right + by, bottom


@dataclass(frozen=True, eq=False)
class Layout:
    at: dict[str, Point]
    lanes: dict[Ends, list[Point]]
    lines: dict[Ends, list[Point]]
    stances: dict[str, Stance]
    scale: float
    neighbours: dict[str, dict[str, Point]]  # How far off each is, in marker units.
    # Only a web has the rest.
    courses: dict[Ends, list[Point]] = field(default_factory=dict)
    gates: tuple[Ends, ...] = ()  # Each from the place beside it to the place that it names.
    traffic: dict[str, list[Point]] = field(default_factory=dict)  # Points of links near a place.

    @property
    def web(self) -> bool:
        return bool(self.courses)


@lru_cache(maxsize=256)
def _stances(site: Site) -> list[tuple[float, Stance]]:
    """Every arrangement, with how much it departs from the usual one."""
    lines = lettering.wrap(site.name)
    wide = max(map(lettering.width, lines)) + ANCHOR_WIDTH * site.anchor + 3
    high = lettering.LEADING * len(lines) + 1.5
    found = []
    for side, side_cost in ((1, 0), (-1, 2.5)):
        cube = box_at((side * 20.5, 0), CUBE, CUBE)
        trays = (
            (0, side * 8, -19.5), (3, -side * 8, -19.5), (3, side * 8, 19.5), (4, -side * 27, 0),
            (5, side * 47, 0),
        )  # fmt: skip
        rise = 10.5 + high / 2
        labels: list[tuple[float, float, float]] = [
            (2, -side * (11.5 + wide / 2), 0),
            (4, side * (31.5 + wide / 2), 0),
            (4, -side * (11.5 + wide / 2), high / 2 - 3),
            (4, -side * (11.5 + wide / 2), 3 - high / 2),
        ]
        for (cost, y), (slide, x) in product(
            ((0, rise), (2.5, -rise)),
            ((0, side * 7), (1.5, wide / 2 - 11), (1.5, 11 - wide / 2), (3, side * (wide / 2 + 2))),
        ):
            labels.append((cost + slide, x, y))
        for (tray_cost, *tray_at), (label_cost, *label_at) in product(trays, labels):
            tray = box_at((tray_at[0], tray_at[1]), PIECE[0] * 2, PIECE[1])
            label = box_at((label_at[0], label_at[1]), wide, high)
            if not overlap(tray, label):
                found.append((side_cost + tray_cost + label_cost, Stance(cube, tray, label)))
    return found


def neighbours_at(at: dict[str, Point], scale: float) -> dict[str, dict[str, Point]]:
    return {
        place: {
            other: ((ox - x) / scale, (oy - y) / scale)
            for other, (ox, oy) in at.items()
            if other != place and abs(ox - x) < 200 * scale and abs(oy - y) < 125 * scale
        }
        for place, (x, y) in at.items()
    }


def _ranked(
    site: Site, around: dict[str, Point], traffic: list[Point], edge: Box
) -> list[tuple[float, Stance]]:
    """A place's arrangements, best first, leaving out those that cover another place."""
    vicinities, traffic = [box_at(apart, 34, 34) for apart in around.values()], sorted(traffic)

    @cache
    def cost(box: Box) -> float:
        left, top, right, bottom = box
        if any(clash(box, CORE, apart) for apart in around.values()):
            return 1000
        abreast = traffic[bisect(traffic, (left,)) : bisect(traffic, (right,))]
        hidden = len([y for _x, y in abreast if top < y < bottom])
        # A name right beside another place might be taken for that place's.
        mistakable = sum(overlap(box, other) for other in vicinities)
        jutting = max(edge[0] - left, right - edge[2], 0)
        return min(hidden, 8) * 0.9 + mistakable * 3 + jutting * 0.3

    return sorted(
        (base + cost(stance.cube) * 0.8 + cost(stance.tray) * 0.5 + cost(stance.label), stance)
        for base, stance in _stances(site)
    )


def arrange(
    options: dict[str, list[tuple[float, Stance]]],
    neighbours: dict[str, dict[str, Point]],
) -> tuple[dict[str, Stance], bool]:
    """Let each place in turn take its best arrangement, with old clashes weighing ever more."""
    chosen = {place: ranked[0][1] for place, ranked in options.items()}
    hulls = {place: bounds([b for _, s in ranked for b in s]) for place, ranked in options.items()}
    grudges: dict[frozenset[str], float] = {}

    def improve(place: str) -> list[str]:
        obstacles = [
            (other, box, apart)
            for other, apart in neighbours[place].items()
            for box in chosen[other]
            if clash(hulls[place], box, apart)
        ]
        hits: dict[Box, list[str]] = {}
        best, rivals = math.inf, []
        for cost, stance in options[place]:
            if cost >= best:
                break
            for box in stance:
                if box not in hits:
                    hits[box] = [other for other, b, apart in obstacles if clash(box, b, apart)]
            hit = [other for box in stance for other in hits[box]]
            total = cost + sum(grudges.get(frozenset((place, other)), 12) for other in hit)
            if total < best:
                best, rivals, chosen[place] = total, hit, stance
        for other in set(rivals):
            pair = frozenset((place, other))
            grudges[pair] = grudges.get(pair, 12) + 5
        return rivals

    shuffler = random.Random(0)
    unsettled = set(options)
    for _ in range(90):
        order = sorted(unsettled)
        shuffler.shuffle(order)
        unsettled = {p for place in order if (rivals := improve(place)) for p in (place, *rivals)}
        if not unsettled:
            break
    settled = not unsettled and not any(
        clash(box, CORE, apart)
        for place, stance in chosen.items()
        for box, apart in product((CORE, *stance), neighbours[place].values())
    )
    if settled:  # Some gave way to neighbours who have since moved on.
        grudges.update({frozenset((a, b)): math.inf for a in neighbours for b in neighbours[a]})
        for place in options:
            improve(place)
    return chosen, settled


@lru_cache(maxsize=32)
def lay_out(sites: tuple[Site, ...], lanes: tuple[Ends, ...], lines: tuple[Ends, ...]) -> Layout:
    at = positions((site.id, site.lat, site.lon) for site in sites)
    by_sea = lay_lanes(at, lanes)
    by_land = {(a, b): arc(at[a], at[b], at.values()) for a, b in lines}
    routes = [*by_sea.values(), *by_land.values()]
    traffic = [point for route in routes for point in resample(route, 4)]
    west, east = (pick((x for x, _ in at.values()), default=0) for pick in (min, max))
    for scale in SCALES[len(sites) > SMALL_WORLD :]:
        neighbours = neighbours_at(at, scale)
        options = {}
        for site in sites:
            x, y = at[site.id]
            near = [
                ((px - x) / scale, (py - y) / scale)
                for px, py in traffic
                if abs(px - x) < 110 and abs(py - y) < 50
            ]
            edge = ((west - x) / scale - 32, 0, (east - x) / scale + 32, 0)
            options[site.id] = _ranked(site, neighbours[site.id], near, edge)
        stances, settled = arrange(options, neighbours)
        if settled:
            break
    return Layout(at, by_sea, by_land, stances, scale, neighbours)
