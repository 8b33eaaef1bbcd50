"""Draws the routes between places, and a journey over them."""

import math
from functools import lru_cache
from itertools import pairwise

from .arcs import arc, heading
from .geometry import curve, resample
from .graph_layout import gate_id
from .layout import Ends, Layout
from .projection import Point
from .scene import Route, Scene

BEYOND = 600  # How far a link runs on past its gate: out of any view.


def ends_of(route: Route) -> Ends:
    return min(route.a, route.b), max(route.a, route.b)


def routes_of(scene: Scene) -> tuple[Route, ...]:
    ids = {spot.id for spot in scene.spots}
    return tuple(r for r in scene.routes if r.a != r.b and r.a in ids and r.b in ids)


def _data(points: list[Point]) -> str:
    if len(points) > 2:
        return curve(points)
    (ax, ay), (bx, by) = points
    return f"M{ax:g} {ay:g} {bx:g} {by:g}"


@lru_cache(maxsize=1024)
def _course(layout: Layout, ends: Ends, kind: str) -> str:
    if kind == "lane" and ends in layout.lanes:
        lane = layout.lanes[ends]
        return curve([*lane[:-1:2], lane[-1]])  # it looks the same, in half the bytes
    if kind == "line" and ends in layout.lines:
        return _data(layout.lines[ends])
    if ends in layout.gates:
        return "".join(
            _data(layout.courses[near, gate_id(near, far)])
            + f"h{math.copysign(BEYOND, layout.at[near][0] - layout.at[far][0]):g}"
            for near, far in (ends, ends[::-1])
        )
    return _data(layout.courses.get(ends) or [layout.at[end] for end in ends])


def _path(style: str, data: str, scale: float, width: float, *dashes: float) -> str:
    """Widths are attributes, which the screen's styles override as the zoom changes."""
    stroke = f'stroke-width="{width * scale:.2f}"'
    if dashes:
        stroke += f' stroke-dasharray="{" ".join(f"{n * scale:.2f}" for n in dashes)}"'
    return f'<path class="{style}" {stroke} d="{data}"/>' if data else ""


@lru_cache(maxsize=32)
def _routes(layout: Layout, routes: tuple[Route, ...], scale: float) -> str:
    def data(kind: str) -> str:
        chosen = (r for r in routes if r.kind == kind or (kind == "fresh" and r.fresh))
        return "".join(sorted({_course(layout, ends_of(r), r.kind) for r in chosen}))

    return (
        _path("m-fresh", data("fresh"), scale, 7)
        + _path("m-lane", data("lane"), scale, 1.6, 4.5, 3.2)
        + _path("m-trail", data("trail"), scale, 1.6, 4.5, 3.2)
        + _path("m-verge", data("line"), scale, 4.2)
        + _path("m-line", data("line"), scale, 2.2)
        + _path("m-link", data("link"), scale, 1.6)
    )


@lru_cache(maxsize=512)
def _leg(layout: Layout, start: str, end: str) -> list[list[Point]]:
    """It bows to one side, so that it hides neither the link beneath it nor the way back."""
    parts = [(start, end)]
    if (start, end) in layout.gates:
        parts = [(start, gate_id(start, end)), (gate_id(end, start), end)]
    at = layout.at
    return [arc(at[a], at[b], at.values(), bow=0.14) for a, b in parts]


def _journey(stops: list[str], layout: Layout, scale: float) -> str:
    steps = dict.fromkeys((a, b) for a, b in pairwise(stops) if a != b)
    legs = [leg for a, b in steps for leg in _leg(layout, a, b)]
    data, arrows = "".join(map(_data, legs)), ""
    for leg in legs:
        points = resample(leg, 2)
        (x, y), ahead = points[len(points) // 2], points[len(points) // 2 + 1]
        arrows += (
            f'<g transform="translate({x:.1f} {y:.1f}) '
            f'rotate({math.degrees(heading((x, y), ahead)):.0f})">'
            f'<path class="m-marker m-arrow" transform="scale({scale:.3g})" '
            'd="M6 0-5-5.5-2.5 0-5 5.5z"/></g>'
        )
    return _path("m-verge", data, scale, 4.2) + _path("m-journey", data, scale, 2.6) + arrows


def network(scene: Scene, layout: Layout, scale: float) -> str:
    stops = [place for place in scene.path if place in layout.at]
    return _routes(layout, routes_of(scene), scale) + _journey(stops, layout, scale)
