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


def outline(region: str) -> list[Point]:
    return [project(lat, lon) for lat, lon in _section("regions").get(region, ())]


def positions(places: Iterable[tuple[str, float, float]]) -> dict[str, Point]:
    """Places that were nudged by hand stay put; any others are pushed clear of their neighbours."""
    nudged = _section("places")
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
