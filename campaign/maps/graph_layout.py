"""Lays out a board whose places are joined by links: a web, which may go round the world.

A link round the back of the world is drawn as two halves. Each ends at a gate, a sign that
names the place at the other end. Gates are laid out like places, under ids of their own.
"""

import math
from collections import defaultdict
from functools import cache, lru_cache
from itertools import product

from . import lettering
from .arcs import arc, heading
from .gazetteer import web_positions, web_section
from .geometry import Box, box_at, clash, overlap, resample
from .layout import CORE, SCALES, Ends, Layout, Site, Stance, arrange, neighbours_at
from .projection import WIDTH, Point, project

PILE = 22, 22  # Kept free beside each place, for its worst disease.
GATE_TEXT = 11
OCEAN = 100  # A link that spans more than this from west to east is bowed to the north.


def gate_id(near: str, far: str) -> str:
    return f"{near}>{far}"


def gate_lines(name: str) -> tuple[str, ...]:
    lines = lettering.wrap(name)
    return tuple(name.split(maxsplit=1)) if len(lines) == 1 else lines


def _gate_box(name: str) -> Box:
    lines = gate_lines(name)
    wide = max((lettering.width(line, GATE_TEXT) for line in lines), default=0)
    return box_at((0, 0), math.ceil(wide) + 22, 10 * len(lines) + 9)


def _gates(at: dict[str, Point], links: tuple[Ends, ...]) -> dict[Ends, Point]:
    xs = [x for x, _ in at.values()]
    gates = {}
    for near, far in (*links, *(link[::-1] for link in links)):
        if abs(at[near][0] - at[far][0]) > WIDTH * 0.6:
            edge = min(xs) - 60 if at[near][0] < at[far][0] else max(xs) + 60
            listed = web_section("gates").get(gate_id(near, far))
            x, y = project(*listed) if listed else (edge, (at[near][1] * 2 + at[far][1]) / 3)
            gates[near, far] = round(x, 1), round(y, 1)
    return gates


def _courses(
    at: dict[str, Point], links: list[Ends], trails: tuple[Ends, ...], signs: list[Point]
) -> dict[Ends, list[Point]]:
    courses = {}
    taken: dict[str, list[float]] = defaultdict(list)
    for a, b in (*links, *sorted(trails, key=lambda ends: math.dist(*map(at.__getitem__, ends)))):
        if (a, b) in trails:
            course = arc(at[a], at[b], [*at.values(), *signs], (taken[a], taken[b]))
        else:
            span = at[a][0] - at[b][0]
            bow = math.copysign(0.07, span) if abs(span) > OCEAN else 0
            course = arc(at[a], at[b], at.values(), bow=bow)
        courses[a, b] = course
        taken[a].append(heading(*course[:2]))
        taken[b].append(heading(*course[:-3:-1]))
    return courses


def _around(wide: float, high: float, slides: tuple[float, ...]) -> list[tuple[float, Box]]:
    """Boxes that touch a place, each with how far it is off the middle of its side."""
    x, y = CORE[2] + wide / 2, CORE[3] + high / 2
    found = []
    for side, slide in product((1, -1), slides):
        found.append((abs(slide) * 2.5, box_at((slide * (x - 8), side * y), wide, high)))
        found.append((abs(slide) * 2.5 + 0.5, box_at((side * x, slide * (y - 7)), wide, high)))
    return found


def _ranked(
    site: Site, around: dict[str, Point], traffic: list[Point]
) -> list[tuple[float, Stance]]:
    close = [apart for apart in around.values() if math.hypot(*apart) < 130]
    reaches = [box_at(apart, side, side) for apart in close for side in (38, 50, 62)]

    @cache
    def cost(box: Box) -> float:
        left, top, right, bottom = box
        if any(clash(box, CORE, apart) for apart in around.values()):
            return 1000
        hidden = sum(left < x < right and top + 1 < y < bottom - 1 for x, y in traffic)
        mistakable = sum(overlap(box, reach) for reach in reaches)
        return min(hidden, 12) + 3 * (hidden > 0) + mistakable * 1.4

    lines = lettering.wrap(site.name)
    size = max(map(lettering.width, lines)) + 3, lettering.LEADING * len(lines) + 1.5
    labels = _around(*size, (0, -0.33, 0.33, -0.66, 0.66, -1, 1))
    return sorted(
        (slid + cost(label) * 2 + (off + cost(pile)) * 0.2, Stance(pile, pile, label))
        for (slid, label), (off, pile) in product(labels, _around(*PILE, (0, -0.7, 0.7)))
        if not overlap(label, pile)
    )


@lru_cache(maxsize=16)
def lay_out_web(
    sites: tuple[Site, ...], links: tuple[Ends, ...], trails: tuple[Ends, ...]
) -> Layout:
    at = web_positions(((s.id, s.lat, s.lon, s.wild) for s in sites), trails)
    gates = _gates(at, links)
    at |= {gate_id(*ends): point for ends, point in gates.items()}
    halves = [(near, gate_id(near, far)) for near, far in gates]
    plain = [link for link in links if link not in gates]
    sign_ends = [(x + side, y) for x, y in gates.values() for side in (-24, 24)]
    courses = _courses(at, [*plain, *halves], trails, sign_ends)
    names = {site.id: site.name for site in sites}
    signs = {gate_id(near, far): _gate_box(names[far]) for near, far in gates}
    points = [point for course in courses.values() for point in resample(course, 3)]
    for scale in SCALES[1:]:
        neighbours = neighbours_at(at, scale)
        traffic = {
            place: [
                ((px - x) / scale, (py - y) / scale)
                for px, py in points
                if abs(px - x) < 90 and abs(py - y) < 45
            ]
            for place, (x, y) in at.items()
        }
        options = {site.id: _ranked(site, neighbours[site.id], traffic[site.id]) for site in sites}
        options |= {gate: [(0, Stance(box, box, box))] for gate, box in signs.items()}
        stances, settled = arrange(options, neighbours)
        if settled:
            break
    return Layout(at, {}, {}, stances, scale, neighbours, courses, tuple(gates), traffic)
