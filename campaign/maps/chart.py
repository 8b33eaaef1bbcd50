"""Puts a scene together as SVG."""

import math
import zlib
from functools import cache, lru_cache

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from . import fog, markers, roster
from .geometry import Box, bounds, box_at
from .graph_layout import gate_id, lay_out_web
from .ground import frame, ground
from .layout import CORE, Layout, Site, lay_out
from .network import ends_of, network, routes_of
from .placement import Berths, Size, berth
from .projection import Point, project
from .scene import Part, Route, Scene, Spot, whole
from .styles import paper_styles

PAPER_ASPECT = 1.6  # A4 landscape inside its margins, with a line to spare.
PAPER_MARKERS = 1.45  # Their largest size, on a sheet 1000 wide.
LEAST_VIEW = 300, 200


def layout_of(scene: Scene) -> Layout:
    sites = sorted(
        Site(s.id, s.name, s.lat, s.lon, markers.has_anchor(s), s.colour if s.wild else "")
        for s in scene.spots
    )
    return _layout(tuple(sites), routes_of(scene))


@lru_cache(maxsize=64)
def _layout(sites: tuple[Site, ...], routes: tuple[Route, ...]) -> Layout:
    lanes, lines, links, trails = (
        tuple(sorted({ends_of(route) for route in routes if route.kind == kind}))
        for kind in ("lane", "line", "link", "trail")
    )
    if links or trails:
        return lay_out_web(sites, links, trails)
    return lay_out(sites, lanes, lines)


def stops_of(scene: Scene) -> dict[str, tuple[int, ...]]:
    stops: dict[str, tuple[int, ...]] = {spot.id: () for spot in scene.spots}
    for number, place in enumerate((place for place in scene.path if place in stops), 1):
        stops[place] += (number,)
    return stops


def berths_of(scene: Scene, layout: Layout) -> Berths:
    spots, stops = {spot.id: spot for spot in scene.spots}, stops_of(scene)
    wanted = {id: markers.sizes(spot, stops[id], web=layout.web) for id, spot in spots.items()}
    wanted |= {gate_id(near, far): markers.gate_sizes(spots[far]) for near, far in layout.gates}
    return _berths(layout, tuple((id, tuple(sizes)) for id, sizes in wanted.items()))


@lru_cache(maxsize=256)  # most moves change numbers, and not the room that they take
def _berths(layout: Layout, wanted: tuple[tuple[str, tuple[Size, ...]], ...]) -> Berths:
    return berth(layout, {id: list(sizes) for id, sizes in wanted})


@lru_cache(maxsize=32)
def _known_world(layout: Layout, only: frozenset[str] | None = None) -> Box:
    """All places and routes. It ignores pieces, so that the view holds still during a game."""
    places = layout.at.keys() if only is None else only
    courses = (*layout.lanes.items(), *layout.lines.items())
    routes = (course for ends, course in courses if set(ends) <= places)
    boxes = [box_at(point, 10, 10) for route in routes for point in route]
    for place in places:
        x, y = layout.at[place]
        left, top, right, bottom = (
            n * layout.scale for n in bounds([CORE, *layout.stances[place]])
        )
        boxes.append((x + left - 3, y + top - 8, x + right + 3, y + bottom + 8))
    left, top, right, bottom = bounds(boxes or [box_at(project(20, -25), 0, 0)])
    middle = (left + right) / 2, (top + bottom) / 2
    return box_at(middle, max(right - left, LEAST_VIEW[0]), max(bottom - top, LEAST_VIEW[1]))


def fog_over(scene: Scene, layout: Layout, *, paper: bool = True) -> str:
    regions = tuple(sorted({*scene.regions, *scene.lifting}))
    places = layout.at if layout.web else sorted(spot.id for spot in scene.spots)
    banks = f'<g class="m-fog">{fog.banks(regions, tuple(layout.at[id] for id in places))}</g>'
    if scene.lifting and not paper:
        before = tuple(region for region in regions if region not in scene.lifting)
        banks += f'<g class="m-fog m-lifting">{fog.banks(before, ())}</g>'
    return banks


@lru_cache(maxsize=2048)
def _button(spot: Spot, layout: Layout, tab_stop: bool, language: str) -> tuple[str, str]:
    """The attributes that make a place a button, and its touch target."""
    flags = {
        "data-lit": spot.lit,
        "data-chosen": spot.chosen,
        "data-pulse": spot.pulse,
        "data-active": any(pawn.active for pawn in spot.pawns),
    }
    attributes = (
        f' data-place="{escape(spot.id)}" role="button" tabindex="{0 if tab_stop else -1}"'
        f' aria-label="{escape(roster.spoken(spot))}"'
        + "".join(f' {flag}=""' for flag, on in flags.items() if on)
        + ' aria-current="true"' * spot.chosen
    )
    room = min((math.hypot(*apart) for apart in layout.neighbours[spot.id].values()), default=44)
    return attributes, f'<circle class="m-target" r="{min(room / 2, 22):.0f}"/>'


def _places(scene: Scene, layout: Layout, scale: float, paper: bool, part: Part = whole) -> str:
    berths, numbers, web = berths_of(scene, layout), stops_of(scene), layout.web
    in_play = not web and any(
        spot.pawns or any(piece.shape == "cube" for piece in spot.pieces) for spot in scene.spots
    )
    # Tab visits the places that matter now; the arrow keys reach the rest.
    stops = {s.id for s in scene.spots if s.lit or s.chosen or any(p.active for p in s.pawns)}
    parts: list[str] = []
    language = get_language()
    for spot in scene.spots:
        tab_stop = spot.id in stops if stops else not parts
        attributes, target = ("", "") if paper else _button(spot, layout, tab_stop, language)
        art = markers.marker(
            spot, layout.stances[spot.id], tuple(berths[spot.id]), numbers[spot.id],
            in_play=in_play, paper=paper, web=web,
        )  # fmt: skip
        style = "m-marker" if spot.on_grid else "m-marker m-off"
        drawn = _stand(layout.at[spot.id], scale, attributes, style, target + art)
        parts.append(part(f"m-at-{spot.id}", drawn))
    # After the places, so that a script that looks one up by its id finds the place itself.
    spots = {spot.id: spot for spot in scene.spots}
    for near, far in layout.gates:
        gate, spot = gate_id(near, far), spots[far]
        eastward = layout.at[near][0] > layout.at[far][0]
        art = markers.gate(spot, layout.stances[gate].label, berths[gate], eastward=eastward)
        flags = ' data-lit=""' * spot.lit + ' data-chosen=""' * spot.chosen
        attributes = f' data-place="{escape(far)}" data-gate="" aria-hidden="true"{flags}'
        drawn = _stand(layout.at[gate], scale, "" if paper else attributes, "m-marker", art)
        parts.append(part(f"m-gate-{near}-{far}", drawn))
    return "".join(parts)


def _stand(at: Point, scale: float, attributes: str, style: str, art: str) -> str:
    return (
        f'<g transform="translate({at[0]:g} {at[1]:g})"{attributes}>'
        f'<g class="{style}" transform="scale({scale:.3g})">{art}</g></g>'
    )


def _view_box(view: Box) -> str:
    return f"{view[0]:.1f} {view[1]:.1f} {view[2] - view[0]:.1f} {view[3] - view[1]:.1f}"


def paper_view(layout: Layout, aspect: float, scene: Scene | None = None) -> Box:
    """With a scene, only its part of a layout that several share."""
    only = frozenset(spot.id for spot in scene.spots) if scene and not layout.web else None
    left, top, right, bottom = _known_world(layout, only)
    width = max((right - left) * 1.07, (bottom - top) * 1.12 * aspect)
    return box_at(((left + right) / 2, (top + bottom) / 2), width, width / aspect)


def paper_marks(scene: Scene, layout: Layout, view: Box) -> str:
    """The routes and places."""
    scale = min(layout.scale, PAPER_MARKERS * (view[2] - view[0]) / 1000)
    return network(scene, layout, scale) + _places(scene, layout, scale, True)


def _on_paper(scene: Scene, layout: Layout) -> str:
    view = paper_view(layout, PAPER_ASPECT)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="m-sheet" viewBox="{_view_box(view)}" '
        f'role="img" aria-label="{escape(scene.title or _("Map"))}">{paper_styles()}'
        f"{ground(view, web=layout.web)}{fog_over(scene, layout)}"
        f"{paper_marks(scene, layout, view)}{frame(view, scene.title)}</svg>"
    )


@cache
def _zoom_buttons(language: str) -> str:
    return "".join(
        f'<button type="button" data-zoom="{action}" aria-label="{escape(label)}" '
        f'title="{escape(label)}"><svg viewBox="0 0 20 20" aria-hidden="true"><path d="{icon}"/>'
        "</svg></button>"
        for action, label, icon in (
            ("in", _("Zoom in"), "M4 10h12M10 4v12"),
            ("out", _("Zoom out"), "M4 10h12"),
            ("fit", _("Show the whole map"), "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4"),
        )
    )


def _on_screen(scene: Scene, layout: Layout, part: Part) -> str:
    world = zlib.crc32(" ".join(sorted({*scene.regions, *scene.lifting})).encode())
    keys = _("Arrow keys move from place to place, and with Shift they pan. Plus and minus zoom.")
    view = _view_box(_known_world(layout))
    layers = {
        "m-world": ground(web=layout.web) + fog_over(scene, layout, paper=False),
        "m-routes": network(scene, layout, layout.scale),
    }
    beneath = "".join(part(name, f"<g>{svg}</g>") for name, svg in layers.items())
    return (
        f'<div class="chart" data-world="{world:x}" data-scale="{layout.scale}" data-fit="{view}">'
        f'<svg class="m-sheet" viewBox="{view}" role="group" '
        f'tabindex="0" aria-description="{escape(keys)}" '
        f'aria-label="{escape(scene.title or _("Map"))}">'
        f'<g class="m-ground" aria-hidden="true">{beneath}</g>'
        f"{_places(scene, layout, layout.scale, False, part)}</svg>"
        f'<div class="chart-zoom">{_zoom_buttons(get_language())}</div>'
        f"{roster.table(scene, part)}</div>"
    )


def render(scene: Scene, *, paper: bool = False, part: Part = whole) -> SafeString:
    """A `div.chart` for map.css and map.js, or with `paper` a bare SVG that needs nothing."""
    layout = layout_of(scene)
    return mark_safe(_on_paper(scene, layout) if paper else _on_screen(scene, layout, part))
