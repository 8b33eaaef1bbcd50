"""Where there is water, and the shortest way through it."""

import heapq
import json
import math
from collections.abc import Callable
from functools import cache
from pathlib import Path

from PIL import Image

from .projection import Point

DATA = Path(__file__).parent / "data"
OVERLAND = 8  # How much dearer than water the way from a port to its first waypoint is.


@cache
def _soundings() -> tuple[bytes, int, int]:
    with Image.open(DATA / "offing.png") as picture:
        return picture.tobytes(), picture.width, picture.height


def offing(x: float, y: float) -> float:
    """The distance to the coast, up to 15, and negative on land."""
    cells, width, height = _soundings()
    if not (0 <= x < width - 1 and 0 <= y < height - 1):
        return 15
    column, row = int(x), int(y)
    i, across = row * width + column, x - column
    upper = cells[i] + (cells[i + 1] - cells[i]) * across
    lower = cells[i + width] + (cells[i + width + 1] - cells[i + width]) * across
    return (upper + (lower - upper) * (y - row) - 128) / 4


def seaward(x: float, y: float) -> Point:
    """How fast the distance to the coast grows, eastwards and southwards."""
    cells, width, height = _soundings()
    if not (2 <= x < width - 3 and 2 <= y < height - 3):
        return 0, 0
    i = round(y) * width + round(x)
    return (cells[i + 2] - cells[i - 2]) / 16, (cells[i + 2 * width] - cells[i - 2 * width]) / 16


@cache
def _network() -> tuple[list[Point], list[list[int]]]:
    rows = json.loads((DATA / "waypoints.json").read_bytes())
    links = [row[2:] for row in rows]
    for i, row in enumerate(rows):
        for j in row[2:]:
            links[j].append(i)
    return [(row[0], row[1]) for row in rows], links


def _moorings(port: Point) -> dict[int, float]:
    away = [math.dist(port, point) for point in _network()[0]]
    limit = min(away) + 3
    return {i: distance * OVERLAND for i, distance in enumerate(away) if distance <= limit}


def passage(start: Point, end: Point, toll: Callable[[Point, Point], float]) -> list[Point]:
    """The cheapest chain of waypoints between two ports. `toll` adds to the length of a leg."""
    points, links = _network()
    arrivals = _moorings(end)
    costs = _moorings(start)
    came_from: dict[int, int] = {}
    queue = sorted((cost + math.dist(points[i], end), i) for i, cost in costs.items())
    done = set()
    while (here := heapq.heappop(queue)[1]) >= 0:
        if here in done:
            continue
        done.add(here)
        if here in arrivals:
            heapq.heappush(queue, (costs[here] + arrivals[here], ~here))
        for there in links[here]:
            cost = costs[here] + math.dist(points[here], points[there])
            if cost < (known := costs.get(there, math.inf)):
                cost += toll(points[here], points[there])
                if cost < known:
                    costs[there], came_from[there] = cost, here
                    heapq.heappush(queue, (cost + math.dist(points[there], end), there))
    chain = [~here]
    while chain[-1] in came_from:
        chain.append(came_from[chain[-1]])
    return [start, *(points[i] for i in reversed(chain)), end]
