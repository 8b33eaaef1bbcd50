"""Boxes and curves."""

import math
from collections.abc import Sequence
from itertools import pairwise

from .projection import Point

Box = tuple[float, float, float, float]  # left, top, right, bottom


def box_at(centre: Point, width: float, height: float) -> Box:
    x, y = centre
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def bounds(boxes: Sequence[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def clash(a: Box, b: Box, apart: Point) -> bool:
    """Whether boxes about two places overlap, now or as zooming in draws the places apart."""
    dx, dy = apart[0] or 1e-9, apart[1] or 1e-9
    x1, x2 = (a[0] - b[2]) / dx, (a[2] - b[0]) / dx
    if x1 > x2:
        x1, x2 = x2, x1
    if x2 <= 1:
        return False
    y1, y2 = (a[1] - b[3]) / dy, (a[3] - b[1]) / dy
    if y1 > y2:
        y1, y2 = y2, y1
    return y2 > 1 and x1 < y2 and y1 < x2


def crosses(a: Point, b: Point, c: Point, d: Point) -> bool:
    def left_of(p: Point, q: Point, r: Point) -> bool:
        return (q[0] - p[0]) * (r[1] - p[1]) > (q[1] - p[1]) * (r[0] - p[0])

    return left_of(a, b, c) != left_of(a, b, d) and left_of(c, d, a) != left_of(c, d, b)


def resample(points: Sequence[Point], spacing: float) -> list[Point]:
    """Evenly spaced points along a line, with the same ends."""
    total = sum(math.dist(a, b) for a, b in pairwise(points))
    count = max(round(total / spacing), 2)
    step = total / count
    even, ahead = [points[0]], step
    for a, b in pairwise(points):
        length = math.dist(a, b)
        while ahead < length and len(even) < count:
            part = ahead / length
            even.append((a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part))
            ahead += step
        ahead -= length
    return [*even, points[-1]]


def curve(points: Sequence[Point], *, closed: bool = False) -> str:
    """SVG path data that rounds off a line's corners. Closed curves are rough, to stay short."""
    if closed:
        points = [(2 * round(x / 2), 2 * round(y / 2)) for x, y in points]
        points = [*points, *points[:2]]
    stops = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(points)]
    if not closed:
        stops[0], stops[-1] = points[0], points[-1]
    stops = [(round(x, 1), round(y, 1)) for x, y in stops]
    steps = " ".join(
        f"{round(value, 1):g}"
        for (x, y), pull, to in zip(stops, points[1:], stops[1:], strict=False)
        for value in (pull[0] - x, pull[1] - y, to[0] - x, to[1] - y)
    )
    return f"M{stops[0][0]:g} {stops[0][1]:g}q{steps}{'z' * closed}".replace(" -", "-")
