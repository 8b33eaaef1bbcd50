"""Finds room beside each place for what changes from move to move: pawns, pieces and prices."""

import heapq
import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count, islice, product
from threading import Lock

from .geometry import Box, bounds, box_at, clash, overlap
from .layout import CORE, PIECE, Layout
from .projection import Point

Size = tuple[float, float]
Berths = dict[str, list[Box]]  # by place

_ROWS = (0, *(side * (19.5 + PIECE[1] * row) for row in range(4) for side in (-1, 1)))
_BESIDE = tuple((side * (x + 16 * i), 0) for side in (-1, 1) for x in (19, 39) for i in range(3))
_LATTICE = (*product(range(-72, 73, 8), _ROWS[1:]), *_BESIDE)


class _Moorings:
    """The boxes of one size that the fixed layout leaves free about a place, nearest first.

    They are worked out only as far as they are asked for: most places need two or three.
    """

    def __init__(self, layout: Layout, place: str, size: Size) -> None:
        stance = layout.stances[place]
        around = layout.neighbours[place]
        self.own = (CORE, stance.cube, stance.label)
        self.others = [
            (box, apart)
            for other, apart in around.items()
            for box in (CORE, *layout.stances[other])
        ]
        tray = stance.tray
        middle, level = (tray[0] + tray[2]) / 2, (tray[1] + tray[3]) / 2
        inward = sorted((middle - PIECE[0] / 2, middle + PIECE[0] / 2), key=abs)
        near = [apart for apart in around.values() if math.hypot(*apart) < 90]
        lean = stance.cube[0] / 4 + stance.cube[2] / 4

        def remoteness(point: Point) -> float:
            x, y = point
            own = math.hypot(x, y)
            strayed = max(own + 6 - min((math.dist(point, p) for p in near), default=math.inf), 0)
            past_label = overlap(box_at((x / 2, y / 2), abs(x) / 2, abs(y) / 2), stance.label)
            return math.hypot(x - lean / 2, y * 1.2) + strayed * 1.5 + 12 * past_label

        first = [(x, level) for x in inward] if size == PIECE else [(middle, level)]
        self.size = size
        self.points = [*first, *sorted(_LATTICE, key=remoteness)]
        self.free: dict[int, Box | None] = {}

    def __iter__(self) -> Iterator[Box]:
        for i, point in enumerate(self.points):
            if i not in self.free:
                box = box_at(point, *self.size)
                blocked = any(overlap(box, own) for own in self.own) or any(
                    clash(box, other, apart) for other, apart in self.others
                )
                self.free[i] = None if blocked else box
            if found := self.free[i]:
                yield found


class _WebMoorings:
    """The same on a web, where pieces come in many sizes and should leave the links in view."""

    def __init__(self, layout: Layout, place: str, size: Size) -> None:
        around = layout.neighbours[place]
        self.own = (CORE, layout.stances[place].label)
        self.others = [
            (box, apart)
            for other, apart in around.items()
            for box in (CORE, layout.stances[other].label)
        ]
        self.near = [apart for apart in around.values() if math.hypot(*apart) < 110]
        self.traffic = layout.traffic[place]
        self.found: list[Box] = []
        self.search = self._search(size)
        self.lock = Lock()

    def _search(self, size: Size) -> Iterator[Box]:
        waiting: list[tuple[float, Box]] = []
        for away, point, box in _rings(size):
            while waiting and waiting[0][0] <= away:
                yield heapq.heappop(waiting)[1]
            if any(overlap(box, own) for own in self.own) or any(
                clash(box, other, apart) for other, apart in self.others
            ):
                continue
            left, top, right, bottom = box
            hidden = sum(left < x < right and top < y < bottom for x, y in self.traffic)
            rival = min((math.dist(point, p) for p in self.near), default=math.inf)
            strayed = max(math.hypot(*point) + 20 - rival, 0)
            heapq.heappush(waiting, (away + min(hidden, 12) * 0.8 + strayed * 1.5, box))
        yield from (box for _cost, box in sorted(waiting))

    def __iter__(self) -> Iterator[Box]:
        for i in count():
            if i == len(self.found):
                with self.lock:  # Requests share this object, and a generator runs in one thread.
                    self.found.extend(islice(self.search, 1))
                if i == len(self.found):
                    return
            yield self.found[i]


def _steps(edge: float) -> list[float]:
    return [*range(0, int(edge) - 2, 5), *(edge + 5 * i for i in range(13))]


@lru_cache(maxsize=64)
def _rings(size: Size) -> list[tuple[float, Point, Box]]:
    """Boxes about a place, nearest first. Those of the first ring touch it."""
    xs, ys = (
        {side * n for side in (1, -1) for n in _steps(edge)}
        for edge in (CORE[2] + size[0] / 2, CORE[3] + size[1] / 2)
    )
    return sorted((math.hypot(*point), point, box_at(point, *size)) for point in product(xs, ys))


@lru_cache(maxsize=2048)
def _moorings(layout: Layout, place: str, size: Size) -> Iterable[Box]:
    return (_WebMoorings if layout.web else _Moorings)(layout, place, size)


def berth(layout: Layout, wanted: dict[str, list[Size]]) -> Berths:
    """A box for each size wanted. Places take turns, so none is crowded out of its own tray."""
    taken: Berths = {place: [] for place in wanted}
    hulls: dict[str, Box] = {}
    searches: dict[tuple[str, Size], Iterator[Box]] = {}
    for turn in count():
        waiting = [place for place, sizes in wanted.items() if len(sizes) > turn]
        if not waiting:
            break
        for place in waiting:
            size, own = wanted[place][turn], taken[place]
            if (place, size) not in searches:
                searches[place, size] = iter(_moorings(layout, place, size))
            around = [(o, apart) for o, apart in layout.neighbours[place].items() if o in hulls]
            for box in searches[place, size]:
                if not any(overlap(box, other) for other in own) and not any(
                    clash(box, other, apart)
                    for neighbour, apart in around
                    if clash(box, hulls[neighbour], apart)
                    for other in taken[neighbour]
                ):
                    break
            else:  # Hemmed in on all sides: a heap is better than a missing piece.
                box = box_at((turn * 3, -19.5), *size)
            own.append(box)
            hulls[place] = bounds(own)
    return taken
