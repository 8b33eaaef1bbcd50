"""Lays sea lanes through water, clear of other places and of each other.

A lane is a plain arc where one fits. Otherwise it follows waypoints, and is then drawn taut
like an elastic band that the coast, other places and earlier lanes push away.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

from .geometry import crosses, resample
from .projection import Point
from .sea import offing, passage, seaward

STEP = 6  # Between the points of a lane.
HARBOUR = 11  # This near its own port, a lane is under the marker and may cross land.
BERTH = 20  # The distance it tries to keep from other places,
GAP = 7  # from other lanes,
SEA_ROOM = 6  # and from the coast.
SETTLED = 0.2  # A point that moves less than this is left alone until a neighbour moves.
CELL = 12
BOWS = (0.14, -0.14, 0.3, -0.3, 0.04, -0.04, 0.48, -0.48, 0.7, -0.7)


def _cell(point: Point) -> tuple[int, int]:
    return int(point[0] // CELL), int(point[1] // CELL)


def _around(point: Point, reach: int) -> Iterable[tuple[int, int]]:
    column, row = _cell(point)
    return product(range(column - reach, column + reach + 1), range(row - reach, row + reach + 1))


class Waters:
    """The places and the lanes laid so far, indexed by cell."""

    def __init__(self, places: Iterable[Point]) -> None:
        self.places: dict[tuple[int, int], list[Point]] = defaultdict(list)
        self.legs: dict[tuple[int, int], list[tuple[Point, Point]]] = defaultdict(list)
        self.ends: tuple[Point, Point] = ((0, 0), (0, 0))
        for place in places:
            for cell in _around(place, 2):
                self.places[cell].append(place)

    def lay(self, start: Point, end: Point) -> list[Point]:
        self.ends = start, end
        lane = self._arc() or self._taut(passage(start, end, self._toll))
        for leg in pairwise(lane):
            for cell in _around(leg[0], 1):
                self.legs[cell].append(leg)
        return lane

    def _from_port(self, point: Point) -> float:
        return min(math.dist(point, self.ends[0]), math.dist(point, self.ends[1]))

    def _shove(self, point: Point) -> Point:
        """Which way, and how hard, other places and lanes push a point."""
        x, y = point
        cell = _cell(point)
        push_x = push_y = 0.0
        for place in self.places.get(cell, ()):
            if place not in self.ends and 0 < (away := math.dist(point, place)) < BERTH:
                push_x += (x - place[0]) * (BERTH / away - 1)
                push_y += (y - place[1]) * (BERTH / away - 1)
        if legs := self.legs.get(cell):
            # Lanes of one port must meet there, so the gap narrows towards it.
            gap = min(GAP, self._from_port(point) * 0.3)
            for (ax, ay), (bx, by) in legs:
                dx, dy = bx - ax, by - ay
                squared = dx * dx + dy * dy or 1
                if -0.1 <= (along := ((x - ax) * dx + (y - ay) * dy) / squared) <= 1.1:
                    off_x, off_y = x - ax - dx * along, y - ay - dy * along
                    if (away := math.hypot(off_x, off_y) or 0.01) < gap:
                        push_x += off_x * (gap / away - 1)
                        push_y += (off_y or 0.01) * (gap / away - 1)
        return push_x, push_y

    def _crossings(self, a: Point, b: Point) -> int:
        middle = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        legs = self.legs.get(_cell(middle))
        if not legs or self._from_port(middle) < HARBOUR:
            return 0
        return sum(crosses(a, b, *leg) for leg in legs)

    def _toll(self, a: Point, b: Point) -> float:
        middle = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        crowding = sum(
            max(BERTH - math.dist(middle, place), 0) ** 2 / 30
            for place in self.places.get(_cell(middle), ())
            if place not in self.ends
        )
        narrows = max(SEA_ROOM - offing(*middle), 0) / 8
        return math.dist(a, b) * (crowding + narrows) + 90 * self._crossings(a, b)

    def _arc(self) -> list[Point] | None:
        (ax, ay), (bx, by) = sorted(self.ends)
        count = max(round(math.dist(*self.ends) / STEP), 4)
        for bow in BOWS:
            arc = [
                (
                    ax + (bx - ax) * t + (by - ay) * 2 * bow * t * (1 - t),
                    ay + (by - ay) * t - (bx - ax) * 2 * bow * t * (1 - t),
                )
                for t in (i / count for i in range(count + 1))
            ]
            if (
                all(offing(*p) > 1.5 or self._from_port(p) < HARBOUR for p in resample(arc, 2))
                and all(math.hypot(*self._shove(p)) < 1 for p in arc)
                and not any(self._crossings(*leg) for leg in pairwise(arc))
            ):
                return arc if arc[0] == self.ends[0] else arc[::-1]
        return None

    def _taut(self, waypoints: Sequence[Point]) -> list[Point]:
        lane = list(waypoints)
        # Pulling towards far neighbours first straightens long reaches in few rounds.
        for span, rounds, spacing in ((4, 7, STEP), (2, 7, STEP), (1, 8, STEP), (1, 4, 4)):
            lane = self._refloated(resample(lane, spacing))
            last = len(lane) - 1
            restless = set(range(1, last))
            for _, i in product(range(rounds), range(1, last)):
                if i not in restless:
                    continue
                restless.remove(i)
                reach = min(span, i, last - i)
                moved = self._eased(lane[i], lane[i - reach], lane[i + reach])
                if self._afloat(moved, lane[i], lane[i - 1], lane[i + 1]):
                    if math.dist(moved, lane[i]) > SETTLED * span:
                        restless.update((i - span, i, i + span))
                    lane[i] = moved
        return self._refloated(lane)

    def _refloated(self, lane: list[Point]) -> list[Point]:
        """Spacing points evenly cuts corners, so bend each leg that clips land back off it."""
        afloat = [lane[0]]
        for a, b in pairwise(lane):
            for x, y in resample((a, b), 1.5)[1:]:
                if offing(x, y) < 0.3 and self._from_port((x, y)) > HARBOUR:
                    nearby = ((x + dx, y + dy) for dx, dy in product(range(-4, 5), repeat=2))
                    afloat.append(
                        max(nearby, key=lambda p: min(offing(*p), 1) * 3 - math.dist(p, (x, y)))
                    )
                elif (x, y) == b:
                    afloat.append(b)
        return afloat

    def _eased(self, point: Point, before: Point, after: Point) -> Point:
        x, y = point
        push_x, push_y = self._shove(point)
        dx = ((before[0] + after[0]) / 2 - x) * 0.7 + push_x * 0.3
        dy = ((before[1] + after[1]) / 2 - y) * 0.7 + push_y * 0.3
        if (room := offing(x, y)) < SEA_ROOM:
            force, (east, south) = (SEA_ROOM - room) * (0.1 if room > 1.5 else 0.18), seaward(x, y)
            dx, dy = dx + east * force, dy + south * force
        damping = max(math.hypot(dx, dy) / 2, 1)
        return x + dx / damping, y + dy / damping

    def _afloat(self, moved: Point, point: Point, before: Point, after: Point) -> bool:
        """Whether moving a point brings neither it nor its two legs any nearer to grounding."""
        room = offing(*moved)
        if room > STEP or self._from_port(moved) < HARBOUR - 3:
            return True
        if room + min(offing(*before), offing(*after)) > STEP + 1.6 and room > 0.8:
            return True  # No land can fit between them.

        def least(p: Point) -> float:
            soundings = (
                offing(p[0] + (q[0] - p[0]) * part, p[1] + (q[1] - p[1]) * part)
                for q, part in product((before, after), (0.25, 0.5, 0.75))
            )
            return min(offing(*p), *soundings)

        return (room := least(moved)) > 0.8 or room >= least(point)


def lay_lanes(
    at: dict[str, Point], pairs: Iterable[tuple[str, str]]
) -> dict[tuple[str, str], list[Point]]:
    """Short lanes are laid first, so that long ones go round them."""
    waters = Waters(at.values())
    ordered = sorted(pairs, key=lambda pair: (math.dist(at[pair[0]], at[pair[1]]), pair))
    return {(a, b): waters.lay(at[a], at[b]) for a, b in ordered}
