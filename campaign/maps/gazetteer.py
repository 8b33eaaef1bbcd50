"""Where places and regions are drawn. Crowded places are nudged off their true positions."""

import json
import math
from collections.abc import Iterable
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any

from .projection import Point, project

ELBOW_ROOM = 33


@cache
def _section(name: str) -> dict[str, Any]:
    files = (Path(__file__).parent / folder / "layout.json" for folder in ("data", "legacy"))
    return {
        key: entry for file in files for key, entry in json.loads(file.read_bytes())[name].items()
    }


@cache
def web_section(name: str) -> dict[str, Any]:
    return dict(json.loads((Path(__file__).parent / "data/web.json").read_bytes())[name])


def outline(region: str) -> list[Point]:
    return [project(lat, lon) for lat, lon in _section("regions").get(region, ())]


def web_positions(
    places: Iterable[tuple[str, float, float, str]], trails: Iterable[tuple[str, str]]
) -> dict[str, Point]:
    """A wild spot, given with its colour, takes the clearing of that colour nearest its trails."""
    nudged, wanted = dict(web_section("places")), list(places)
    true = {place: (lat, lon) for place, lat, lon, _wild in wanted}
    for place, _lat, _lon, wild in wanted:
        ends = [end for trail in trails if place in trail for end in trail if end != place]
        points = [project(*nudged.get(end, true[end])) for end in ends]
        free = [c for c in web_section("clearings").get(wild, ()) if c not in nudged.values()]
        if free:
            nudged[place] = min((sum(math.dist(project(*c), p) for p in points), c) for c in free)[
                1
            ]
    return _parted(((place, *true[place]) for place in true), nudged)


def positions(places: Iterable[tuple[str, float, float]]) -> dict[str, Point]:
    return _parted(places, _section("places"))


def _parted(places: Iterable[tuple[str, float, float]], nudged: dict[str, Any]) -> dict[str, Point]:
    """Places that were nudged stay put; any others are pushed clear of their neighbours."""
    at = {place: project(*nudged.get(place, (lat, lon))) for place, lat, lon in places}
    pairs = [pair for pair in combinations(at, 2) if not all(place in nudged for place in pair)]
    for _ in range(40):
        crowded = [(a, b) for a, b in pairs if math.dist(at[a], at[b]) < ELBOW_ROOM - 0.5]
        if not crowded:
            break
        for a, b in crowded:
            dx, dy = at[b][0] - at[a][0], at[b][1] - at[a][1] + 0.01
            push = max(ELBOW_ROOM / math.hypot(dx, dy) - 1, 0) / 2
            for place, way in ((a, -push), (b, push)):
                if place not in nudged:
                    at[place] = at[place][0] + dx * way, at[place][1] + dy * way
    return {place: (round(x, 1), round(y, 1)) for place, (x, y) in at.items()}
