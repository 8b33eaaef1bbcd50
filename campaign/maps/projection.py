"""From latitude and longitude to chart units, which are about pixels on a whole-world view.

The projection is cylindrical, like Mercator's, but gives crowded latitudes and longitudes a
little more room and empty oceans a little less. Changing it means rebuilding the data.
"""

from itertools import accumulate, pairwise

Point = tuple[float, float]

UNITS_PER_DEGREE = 3.1
WEST, EAST, SOUTH, NORTH = -180, 195, -70, 85

# (degree, room given to it)
# fmt: off
_ACROSS = (
    (WEST, 0.6), (-130, 0.7), (-122, 1.05), (-95, 1.1), (-75, 1.15), (-60, 0.95), (-45, 0.85),
    (-30, 0.72), (-18, 0.85), (-5, 1.15), (35, 1.2), (50, 1.1), (62, 0.9), (75, 1.0), (100, 1.1),
    (138, 1.15), (150, 0.75), (160, 0.5), (175, 0.65), (EAST, 0.6),
)
_UP = (
    (SOUTH, 0.7), (-55, 0.85), (-35, 1.1), (0, 1.12), (20, 1.25), (35, 1.6), (50, 1.85),
    (60, 1.8), (70, 1.6), (NORTH, 1.2),
)
# fmt: on


def _ruler(knots: tuple[tuple[int, float], ...]) -> list[float]:
    steps = (
        UNITS_PER_DEGREE * (low + (high - low) * (degree + 0.5) / (end - start))
        for (start, low), (end, high) in pairwise(knots)
        for degree in range(end - start)
    )
    return list(accumulate(steps, initial=0.0))


_XS, _YS = _ruler(_ACROSS), _ruler(_UP)
WIDTH, HEIGHT = _XS[-1], _YS[-1]


def _read(ruler: list[float], degrees: float) -> float:
    degrees = min(max(degrees, 0), len(ruler) - 1)
    whole = min(int(degrees), len(ruler) - 2)
    return ruler[whole] + (ruler[whole + 1] - ruler[whole]) * (degrees - whole)


def project(lat: float, lon: float) -> Point:
    return _read(_XS, lon - WEST), HEIGHT - _read(_YS, lat - SOUTH)
