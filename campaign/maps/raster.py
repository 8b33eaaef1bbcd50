"""A run of maps for a book, as pictures.

WeasyPrint takes about a second over a full SVG map. So the maps of a book are painted, and share
one layout and one painting of the ground. The shapes and colours are those of the screen's map.
"""

import base64
import math
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from io import BytesIO
from itertools import groupby, pairwise

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from PIL import Image, ImageDraw, ImageFilter

from . import fog, ground, lettering, markers, sprites
from .chart import LEAST_VIEW, PAPER_ASPECT, layout_of, render
from .geometry import Box, bounds, box_at, resample
from .layout import ANCHOR_WIDTH, CORE, Layout
from .network import ends_of
from .placement import berth
from .projection import HEIGHT, WIDTH, Point
from .scene import Route, Scene, Spot
from .styles import palette, paper_styles

LEAST_PIXELS = 2000  # about 210 to the inch across a page
GRAIN = 2.5  # pixels of the painted ground to a chart unit
LARGEST_MARKERS = 1.45  # on a sheet 1000 wide
_LAST_LATIN = 0x17F


def plates(scenes: Sequence[Scene]) -> list[SafeString]:
    if not scenes:
        return []
    spots = {spot.id: spot for scene in scenes for spot in scene.spots}
    routes = dict.fromkeys(route for scene in scenes for route in scene.routes)
    # Pillow lets go of the interpreter while it paints, so a second core can share the work.
    with ThreadPoolExecutor(2) as painters:
        painted = painters.submit(_painted_ground)
        layout = layout_of(Scene(tuple(spots.values()), tuple(routes)))
        if layout.web:  # A web has pieces and gates that only the full drawing knows.
            return [render(scene, paper=True) for scene in scenes]
        alike = groupby(scenes, lambda scene: (_view(scene, layout), scene.regions))
        runs = [
            painters.submit(_paint, list(run), layout, view, painted.result())
            for (view, _regions), run in alike
        ]
        return [plate for run in runs for plate in run.result()]


def _paint(run: list[Scene], layout: Layout, view: Box, painted: Image.Image) -> list[SafeString]:
    places = tuple(layout.at[spot.id] for spot in run[0].spots)
    backdrop = _backdrop(painted, view, run[0].regions, places)
    return [_Plate(scene, layout, view, backdrop.copy()).svg() for scene in run]


def _course(route: Route, layout: Layout) -> list[Point]:
    return (layout.lanes if route.kind == "lane" else layout.lines)[ends_of(route)]


def _view(scene: Scene, layout: Layout) -> Box:
    boxes = [box_at(p, 10, 10) for route in scene.routes for p in _course(route, layout)]
    for spot in scene.spots:
        x, y = layout.at[spot.id]
        box = [n * layout.scale for n in bounds([CORE, *layout.stances[spot.id]])]
        boxes.append((x + box[0], y + box[1], x + box[2], y + box[3]))
    left, top, right, bottom = bounds(boxes)
    width = max((right - left) * 1.04, (bottom - top) * 1.08 * PAPER_ASPECT, LEAST_VIEW[0])
    return box_at(((left + right) / 2, (top + bottom) / 2), width, width / PAPER_ASPECT)


@cache
def _painted_ground() -> Image.Image:
    colours, size = palette(), (int(WIDTH * GRAIN), int(HEIGHT * GRAIN))
    fine = Image.new("L", (size[0] * 2, size[1] * 2))
    shore = fine.copy()
    pen, coast = ImageDraw.Draw(fine), ImageDraw.Draw(shore)
    for ring, land in ground.rings():
        points = [(x * GRAIN * 2, y * GRAIN * 2) for x, y in ring]
        pen.polygon(points, fill=255 if land else 0)
        coast.line([*points, points[0]], fill=230, width=3)
    land_mask = fine.reduce(2)
    shelf = (
        land_mask.reduce(4).filter(ImageFilter.BoxBlur(2)).resize(size, Image.Resampling.BILINEAR)
    )
    painted = Image.new("RGB", size, colours["--m-sea"])
    painted.paste(colours["--m-shallows"], mask=shelf.point(lambda v: min(255, v * 3)))
    painted.paste(colours["--m-land"], mask=land_mask)
    painted.paste(colours["--m-coast"], mask=shore.reduce(2))
    rule = ImageDraw.Draw(painted, "RGBA")
    for x in ground.MERIDIANS.values():
        rule.line((x * GRAIN, 0, x * GRAIN, size[1]), colours["--m-rule"] + "30")
    for y in ground.PARALLELS.values():
        rule.line((0, y * GRAIN, size[0], y * GRAIN), colours["--m-rule"] + "30")
    return painted


def _backdrop(
    painted: Image.Image, view: Box, regions: tuple[str, ...], places: tuple[Point, ...]
) -> Image.Image:
    left, top, right, bottom = (round(n * GRAIN) for n in view)
    seen = Image.new("RGB", (right - left, bottom - top), palette()["--m-sea"])
    seen.paste(painted, (-left, -top))
    if "world" not in regions:
        seen.paste(palette()["--m-fog"], mask=fog.veil(regions, places, view, seen.size))
    if seen.width >= LEAST_PIXELS:
        return seen
    return seen.resize(
        (LEAST_PIXELS, round(LEAST_PIXELS / PAPER_ASPECT)), Image.Resampling.BILINEAR
    )


class _Plate:
    def __init__(self, scene: Scene, layout: Layout, view: Box, picture: Image.Image) -> None:
        self.scene, self.layout, self.view, self.picture = scene, layout, view, picture
        self.pen = ImageDraw.Draw(picture)
        self.zoom = picture.width / (view[2] - view[0])
        self.unit = min(layout.scale * self.zoom, LARGEST_MARKERS * picture.width / 1000)

    def pixel(self, point: Point) -> Point:
        return (point[0] - self.view[0]) * self.zoom, (point[1] - self.view[1]) * self.zoom

    def svg(self) -> SafeString:
        self._routes()
        layer = "".join(map(self._name, self.scene.spots))
        self._places()
        jpeg = BytesIO()
        self.picture.save(jpeg, "JPEG", quality=82)
        width, height = self.picture.size
        return mark_safe(
            f'<svg xmlns="http://www.w3.org/2000/svg" class="m-sheet" role="img" '
            f'viewBox="0 0 {width} {height}" aria-label="{escape(self.scene.title)}">'
            f"{layer and paper_styles(only=('m-sheet',))}"
            f'<image width="{width}" height="{height}" '
            f'href="data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"/>'
            f"{layer}</svg>"
        )

    def _routes(self) -> None:
        colours = palette()
        for route in self.scene.routes:
            course = [self.pixel(p) for p in _course(route, self.layout)]
            for _pass in range(2 * (len(course) > 2)):  # cut corners, as the screen's curve does
                cuts = (
                    (ax + (bx - ax) * t, ay + (by - ay) * t)
                    for (ax, ay), (bx, by) in pairwise(course)
                    for t in (0.25, 0.75)
                )
                course = [course[0], *cuts, course[-1]]
            if route.kind == "lane":
                for dash in list(pairwise(resample(course, 4 * self.unit)))[::2]:
                    self.pen.line(dash, colours["--m-lane"], math.ceil(1.6 * self.unit))
            else:
                self.pen.line(course, colours["--m-halo"], round(4.2 * self.unit), "curve")
                self.pen.line(course, colours["--m-line"], round(2.2 * self.unit), "curve")

    def _put(self, sprite: Image.Image, left: float, top: float) -> None:
        self.picture.paste(sprite, (round(left), round(top)), sprite)

    def _symbol(
        self, draw: Callable[..., Image.Image], what: tuple[object, ...], at: Point
    ) -> None:
        sprite = sprites.scaled(draw, what, self.unit / sprites.FINE)
        self._put(sprite, at[0] - sprite.width / 2, at[1] - sprite.height / 2)

    def _name(self, spot: Spot) -> str:
        """Returns SVG for a name in another script, which is left to the page's fonts."""
        unit, layer = self.unit, ""
        x, y = self.pixel(self.layout.at[spot.id])
        stance, anchor = self.layout.stances[spot.id], markers.has_anchor(spot)
        left, top, right, _bottom = stance.label_alone
        x += (left + right + ANCHOR_WIDTH * anchor) / 2 * unit
        size = lettering.SIZE * unit
        for i, line in enumerate(lettering.wrap(spot.name)):
            base = y + (top + 9.6 + lettering.LEADING * i) * unit
            if not spot.colour and any(ord(letter) > _LAST_LATIN for letter in line):
                layer += f'<text x="{x:.0f}" y="{base:.0f}" font-size="{size:.0f}">'
                layer += f"{escape(line)}</text>"
                continue
            what = line, spot.on_grid, anchor and i == 0
            sprite = sprites.scaled(sprites.name, what, unit / sprites.TYPE)
            self._put(sprite, x - sprite.width / 2, base - size)
        return layer

    def _places(self) -> None:
        spots = self.scene.spots
        berths = berth(self.layout, {spot.id: markers.sizes(spot) for spot in spots})
        pieces = []
        for spot in spots:
            x, y = self.pixel(self.layout.at[spot.id])
            for piece, box in zip(markers.loose(spot), berths[spot.id], strict=True):
                to = x + (box[0] + box[2]) / 2 * self.unit, y + (box[1] + box[3]) / 2 * self.unit
                self.pen.line(((x, y), to), palette()["--m-faint"], 2)
                pieces.append((piece, to))
            self._symbol(sprites.place, (spot.colour, spot.population, spot.on_grid), (x, y))
        for piece, to in pieces:
            self._symbol(sprites.piece, (piece,), to)
