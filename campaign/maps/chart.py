"""Puts a scene together as SVG."""

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from . import symbols
from .projection import project
from .scene import Scene


def render(scene: Scene, *, paper: bool = False) -> SafeString:
    at = {spot.id: project(spot.lat, spot.lon) for spot in scene.spots}
    xs, ys = zip(*at.values(), strict=True)
    parts = [
        f'<path stroke="grey" d="M{at[r.a][0]} {at[r.a][1]} {at[r.b][0]} {at[r.b][1]}"/>'
        for r in scene.routes
    ]
    for spot in scene.spots:
        x, y = at[spot.id]
        parts.append(
            f'<g data-place="{escape(spot.id)}" role="button" tabindex="0"{" data-lit" * spot.lit} '
            f'transform="translate({x} {y})">{symbols.place(spot.colour, spot.population)}'
            f'<text y="20" font-size="9">{escape(spot.name)}</text></g>'
        )
    view = f"{min(xs) - 40} {min(ys) - 40} {max(xs) - min(xs) + 80} {max(ys) - min(ys) + 80}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{"".join(parts)}</svg>'
    return mark_safe(svg if paper else f'<div class="chart">{svg}</div>')
