"""Bows a way between two places just enough to keep it clear of the others."""

import math
from collections.abc import Collection, Iterable
from itertools import product

from .projection import Point

BERTH = 20  # The distance to keep from a place that is only passed.
FAN = 0.38  # The angle to keep from other ways at either end, in radians.
_BOWS = (0, *(side * n for n in (0.07, 0.14, 0.22, 0.32, 0.45, 0.6) for side in (1, -1)))


def heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def arc(
    start: Point,
    end: Point,
    places: Iterable[Point],
    taken: tuple[Collection[float], Collection[float]] = ((), ()),
    bow: float = 0,
) -> list[Point]:
    """Points along a cubic curve. `taken` holds the headings in use at the start and the end."""
    length = math.dist(start, end)
    dx, dy = end[0] - start[0], end[1] - start[1]
    # Each place as how far along and how far aside it lies, in lengths of the straight way.
    passed = [
        (along, ((y - start[1]) * dx - (x - start[0]) * dy) / length**2)
        for x, y in places
        if (x, y) not in (start, end)
        and 0 < (along := ((x - start[0]) * dx + (y - start[1]) * dy) / length**2) < 1
    ]
    passed = [(along, off) for along, off in passed if abs(off) < 0.45 + BERTH / length]

    def aside(t: float, first: float, second: float) -> float:
        return 3 * t * (1 - t) * (first * (1 - t) + second * t)

    def crowding(way: float, others: Collection[float]) -> float:
        return sum(max(FAN - abs(math.remainder(way - other, math.tau)), 0) for other in others)

    leaving = {n: crowding(heading(start, end) + math.atan(3 * n), taken[0]) for n in _BOWS}
    arriving = {n: crowding(heading(end, start) - math.atan(3 * n), taken[1]) for n in _BOWS}
    best, chosen = math.inf, (0.0, 0.0)
    for first, second in product(_BOWS, repeat=2):
        cost = 10 * (abs(first - bow) + abs(second - bow) + abs(first - second) / 2)
        cost += 40 * (leaving[first] + arriving[second])
        for t, off in passed:
            if cost >= best:
                break
            slope = 3 * (first * (1 - t) * (1 - 3 * t) + second * t * (2 - 3 * t))
            gap = abs(off - aside(t, first, second)) * length / math.hypot(1, slope)
            cost += max(BERTH - gap, 0) ** 2
        if cost < best:
            best, chosen = cost, (first, second)
    if chosen == (0, 0):
        return [start, end]
    steps = max(round(length / 16), 6)
    bowed = ((i / steps, aside(i / steps, *chosen)) for i in range(1, steps))
    inner = [(start[0] + dx * t - dy * off, start[1] + dy * t + dx * off) for t, off in bowed]
    return [start, *inner, end]
