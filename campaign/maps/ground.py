"""What lies under the places: sea, land, graticule and compass rose, and the frame on paper."""

import math
import re
from functools import cache
from itertools import accumulate, pairwise

from django.templatetags.static import static
from django.utils.html import escape

from . import lettering
from .fog import EVERYWHERE
from .geometry import Box, overlap
from .projection import HEIGHT, WIDTH, Point, project
from .styles import static_text

COAST = "map/coast.svg"
ROSE = project(-21, -7)
WEB_ROSE = project(-23, 76)  # Links and trails fill the Atlantic.
MERIDIANS = {lon: round(project(0, lon)[0], 1) for lon in range(-165, 195, 15)}
PARALLELS = {lat: round(project(lat, 0)[1], 1) for lat in range(-60, 90, 15)}


@cache
def _shores(id: str) -> list[tuple[Box, str]]:
    shores, path = [], static_text(COAST).partition(f'id="{id}"')[2].partition("/>")[0]
    for ring in re.findall(r"M[^z]*z", path):
        xs, ys = zip(*_points(ring), strict=True)
        shores.append(((min(xs), min(ys), max(xs), max(ys)), ring))
    return shores


def _points(ring: str) -> list[Point]:
    numbers = [float(n) for n in re.findall(r"-?[\d.]+", ring)]
    return list(zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True))


def _rays(angles: list[float], inner: float, outer: float) -> str:
    return "".join(
        f"M{inner * math.sin(a):.1f} {inner * math.cos(a):.1f} "
        f"{outer * math.sin(a):.1f} {outer * math.cos(a):.1f}"
        for a in angles
    )


@cache
def _rose(at: Point) -> tuple[str, str]:
    """The rhumb lines, which run under the land, and the rose that they spread from."""
    angles = [math.tau * i / 16 for i in range(16)]
    place = f'transform="translate({at[0]:.0f} {at[1]:.0f})"'
    points = "".join(
        f'<g transform="rotate({turn})"><path d="M0-{tip} 3.2-3.2 0 0-3.2-3.2z"/>'
        f'<path class="m-shaded" d="M0-{tip} 3.2-3.2 0 0z"/></g>'
        for tip, turns in ((15, (45, 135, 225, 315)), (24, (90, 180, 270)), (29, (0,)))
        for turn in turns
    )
    return (
        f'<path class="m-rhumbs" {place} d="{_rays(angles, 21, 900)}"/>',
        (
            f'<g class="m-rose" {place}><circle r="20.5"/><circle r="18"/>'
            f'<path d="{_rays(angles, 18, 20.5)}M-2-31.5v-5l4 5v-5" fill="none"/>{points}</g>'
        ),
    )


def ground(view: Box | None = None, *, web: bool = False) -> str:
    """For paper, give the view: the land in it is then drawn in place instead of linked."""

    def shape(id: str) -> str:
        if view is None:
            return f'<use href="{static(COAST)}#{id}" class="m-{id}"/>'
        seen = "".join(ring for box, ring in _shores(id) if overlap(box, view))
        return f'<path d="{seen}" class="m-{id}"/>'

    graticule = "".join(f"M{x} -400V{HEIGHT + 400:.0f}" for x in MERIDIANS.values())
    graticule += "".join(f"M-400 {y}H{WIDTH + 400:.0f}" for y in PARALLELS.values())
    rhumbs, rose = _rose(WEB_ROSE if web else ROSE)
    return (
        f'<path class="m-sea" d="{EVERYWHERE}"/>'
        f"{shape('shelf')}{shape('shallows')}{rhumbs}{shape('land')}"
        f'<path class="m-graticule" d="{graticule}"/>{rose}'
    )


def frame(view: Box, title: str) -> str:
    """A chart's chequered border with its degrees, and the title in a cartouche."""
    left, top, right, bottom = view
    unit = (right - left) / 1000
    width, height, inset = 1000, (bottom - top) / unit, 13
    xs = {lon: (x - left) / unit for lon, x in MERIDIANS.items() if left < x < right}
    ys = {lat: (y - top) / unit for lat, y in PARALLELS.items() if top < y < bottom}

    def border(by: float) -> str:
        return f"M{by} {by}H{width - by}V{height - by:.1f}H{by}z"

    def bars(ticks: list[float], length: float) -> list[tuple[float, float]]:
        inside = sorted(t for t in ticks if inset < t < length - inset)
        return list(pairwise([inset, *inside, length - inset]))[::2]

    chequers = "".join(
        f"M{a:.1f} {y:.1f}H{b:.1f}"
        for a, b in bars(list(xs.values()), width)
        for y in (inset + 1.5, height - inset - 1.5)
    ) + "".join(
        f"M{x} {a:.1f}V{b:.1f}"
        for a, b in bars(list(ys.values()), height)
        for x in (inset + 1.5, width - inset - 1.5)
    )
    degrees = "".join(
        f'<text x="{x:.1f}" y="{height - 3:.1f}">{min(abs(lon), 360 - lon)}°</text>'
        for lon, x in xs.items()
        if inset < x < width - inset
    ) + "".join(
        f'<text transform="translate(9 {y:.1f}) rotate(-90)">{abs(lat)}°</text>'
        for lat, y in ys.items()
        if inset < y < height - inset
    )
    cartouche = ""
    if title:
        size = min(17, 17 * 600 / max(lettering.width(title, 17), 1))
        wide = lettering.width(title, size) * 1.08 + 30
        cartouche = (
            f'<g class="m-cartouche" transform="translate(26 {height - 58:.1f})">'
            f'<rect width="{wide:.0f}" height="32"/>'
            f'<rect x="2.5" y="2.5" width="{wide - 5:.0f}" height="27" stroke-width=".4"/>'
            f'<text x="{wide / 2:.0f}" y="21.5" font-size="{size:.1f}">{escape(title)}</text></g>'
        )
    return (
        f'<g transform="translate({left:.1f} {top:.1f}) scale({unit:.4f})">'
        f'<path class="m-margin" d="{border(-600)}{border(inset + 3)}"/>'
        f'<path class="m-neatline" d="{border(inset)}{border(inset + 3)}"/>'
        f'<path class="m-neatline m-chequers" d="{chequers}"/>'
        f'<g class="m-degrees">{degrees}</g>{cartouche}</g>'
    )
