"""Where the points and marks of the curve lie. templates/debrief/curve.html draws it."""

from collections import Counter
from dataclasses import dataclass

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from .analysis import Analysis, Swing

LEFT, RIGHT, TOP, BOTTOM = 34, 346, 30, 150  # of the plot, in a picture of 360 by 172
_MOST_LABELS = 8


@dataclass(frozen=True)
class Point:
    x: float
    y: float


def _y(percent: int) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * percent / 100, 1)


def render(analysis: Analysis, *, paper: bool = False) -> SafeString:
    """An SVG, which on `paper` needs no styles. Each turn takes the same width."""
    swings, moments = analysis.swings, analysis.moments
    first, turns = swings[0].turn, swings[-1].turn - swings[0].turn + 1
    width, parts, seen = (RIGHT - LEFT) / turns, Counter(s.turn for s in swings), Counter[int]()
    ends: dict[int, Point] = {}
    for at, swing in enumerate(swings):
        seen[swing.turn] += 1
        x = LEFT + width * (swing.turn - first + seen[swing.turn] / parts[swing.turn])
        ends[at] = Point(round(x, 1), _y(swing.after))
    marked: list[tuple[Point, Swing]] = [(ends[at], swing) for at, swing in enumerate(swings)]
    line = [Point(LEFT, _y(swings[0].before)), *ends.values()]
    every = -(-turns // _MOST_LABELS)
    context = {
        "paper": paper,
        "start": swings[0].before,
        "end": swings[-1].after,
        "line": " ".join(f"{point.x:g},{point.y:g}" for point in line),
        "last": line[-1],
        "levels": [(percent, _y(percent)) for percent in (0, 50, 100)],
        "turns": [
            (first + at, round(LEFT + width * (at + 0.5), 1)) for at in range(0, turns, every)
        ],
        "epidemics": [point for point, swing in marked if swing.epidemics],
        "objectives": [point for point, swing in marked if swing.objectives],
        "moments": [point for point, swing in marked if swing in moments],
    }
    return render_to_string("debrief/curve.html", context)
