"""The fog over all that is unexplored, as a few translucent banks with billowing edges.

Plain outlines rather than a blur, which would be slow to pan and cannot be printed.
"""

import math
import re
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFilter

from .gazetteer import outline
from .geometry import curve, resample
from .projection import HEIGHT, WIDTH, Point

CELL = 6
MARGIN = 8  # Cells of fog about the chart, so that every edge closes on itself.
LEVELS = (232, 200, 165, 128, 92, 58)
EVERYWHERE = f"M-2000-2000H{WIDTH + 2000:.0f}V{HEIGHT + 2000:.0f}H-2000z"
COLUMNS, ROWS = (int(side / CELL) + 2 * MARGIN for side in (WIDTH, HEIGHT))

Edge = tuple[int, int]  # Two neighbouring cells, the clear one first.


def _clearness(regions: tuple[str, ...], places: tuple[Point, ...]) -> bytes:
    def pixel(point: Point) -> Point:
        return (point[0] / CELL + MARGIN + 0.5) * 3, (point[1] / CELL + MARGIN + 0.5) * 3

    picture = Image.new("L", (COLUMNS * 3, ROWS * 3))
    pen = ImageDraw.Draw(picture)
    for shape in filter(None, map(outline, regions)):
        corners = [pixel(point) for point in shape]
        pen.polygon(corners, fill=255)
        pen.line([*corners, corners[0]], fill=255, width=8, joint="curve")
    centres = [(round(x), round(y)) for x, y in map(pixel, places)]
    for centre in [centre for centre in centres if not picture.getpixel(centre)]:
        pen.circle(centre, 22, fill=255)
    return picture.filter(ImageFilter.GaussianBlur(6)).reduce(3).tobytes()


def _edges(cells: bytes, level: int) -> list[list[Point]]:
    """The closed lines along which clearness passes a level, by marching squares."""
    clear = cells.translate(bytes(value > level for value in range(256)))
    # As one long number, so that the few squares with unlike corners are found at once.
    whole, unlike = int.from_bytes(clear, "little"), 0
    for corner in (1, COLUMNS, COLUMNS + 1):
        unlike |= whole ^ whole >> 8 * corner
    onward: dict[Edge, Edge] = {}
    for square in re.finditer(b"\1", unlike.to_bytes(len(cells), "little")[: -COLUMNS - 1]):
        i = square.start()
        corners = (i, i + 1, i + COLUMNS + 1, i + COLUMNS)
        sides = list(zip(corners, (*corners[1:], i), strict=True))
        leaving = [(a, b) for a, b in sides if clear[a] and not clear[b]]
        entering = [(b, a) for a, b in sides if clear[b] and not clear[a]]
        onward.update(zip(leaving, entering, strict=True))
    rings = []
    while onward:
        edge, ring = next(iter(onward)), []
        while edge in onward:
            a, b = edge
            part = (cells[a] - level) / (cells[a] - cells[b])
            column = a % COLUMNS + (b % COLUMNS - a % COLUMNS) * part
            row = a // COLUMNS + (b // COLUMNS - a // COLUMNS) * part
            ring.append(((column - MARGIN) * CELL, (row - MARGIN) * CELL))
            edge = onward.pop(edge)
        if len(ring) > 10:
            rings.append(ring)
    return rings


def _billow(point: Point, phase: float) -> Point:
    x, y = point
    return (
        x + 3.4 * math.sin(y / 13 + x / 47 + phase) + 1.6 * math.sin(y / 7 - phase * 3),
        y + 3.4 * math.sin(x / 15 - y / 41 + phase) + 1.6 * math.sin(x / 8 + phase * 3),
    )


@lru_cache(maxsize=32)
def banks(regions: tuple[str, ...], places: tuple[Point, ...]) -> str:
    """A place outside every region gets a clearing of its own."""
    if "world" in regions:
        return ""
    cells = _clearness(regions, places)
    paths = []
    for n, level in enumerate(LEVELS):
        rings = (resample([*ring, ring[0]], 20)[1:] for ring in _edges(cells, level))
        holes = (curve([_billow(p, n * 0.45) for p in ring], closed=True) for ring in rings)
        paths.append(f'<path d="{EVERYWHERE}{"".join(holes)}"/>')
    return "".join(paths)
