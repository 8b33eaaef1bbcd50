"""Maps as pictures: the SVG for paper, rasterised by resvg.

WeasyPrint takes about a second over a map as SVG, and cannot join or reorder its letters.
"""

import base64
import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import groupby
from pathlib import Path

import resvg
from django.contrib.staticfiles import finders
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec.structs import replace
from PIL import Image
from resvg import usvg

from . import chart
from .geometry import Box, bounds
from .ground import ground
from .scene import Scene
from .styles import palette, paper_styles

Size = tuple[int, int]

SHEET = 1920, 1200  # about 200 to the inch across a page on its side
_POSTER = 4800, 3000
_FOG_GRAIN = 4  # pixels; it is soft, and costs as much as all the rest when drawn finely
_USUAL_FONTS = "AlegreyaSans", "NotoSansHebrew"  # the second lends its digits
_SHAPED = re.compile("[\u0590-\u1cff\ufb1d-\ufdff\ufe70-\ufefc]")  # Hebrew, Arabic, Indic, Thai...
_RARE = re.compile("[\u0530-\u058f\u0700-\u08ff\u0980-\u0dff\u0e80-\u1cff]")  # not bundled
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def _fonts(*, system: bool) -> usvg.Options:
    """Made anew each time, as resvg panics if a second thread touches it.

    A missing letter is taken from the first font that has it, so the widest font comes last.
    """
    options = usvg.Options.default()
    files = Path(str(finders.find("fonts/print"))).glob("*.ttf")
    for file in sorted(files, key=lambda file: (file.name.startswith("Droid"), file.name)):
        if file.stem.startswith(_USUAL_FONTS):  # resvg would open a file anew for each letter
            options.load_font_data(file.read_bytes())
        else:
            options.load_font_file(str(file))
    if system:
        options.load_system_fonts()
    return options


def rasterise(content: str, view: Box, size: Size) -> Image.Image:
    """What lies in `view` of some SVG elements, with the bundled fonts."""
    left, top, right, bottom = view
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="{left} {top} {right - left} {bottom - top}" preserveAspectRatio="none">'
        f"{_NOT_XML.sub('', content)}</svg>"
    )
    tree = usvg.Tree.from_str(svg, _fonts(system=bool(_RARE.search(svg))))
    return Image.open(BytesIO(resvg.render(tree, (1, 0, 0, 0, 1, 0))))


def _layer(content: str, view: Box, size: Size) -> Image.Image:
    return rasterise(f'{paper_styles()}<g class="m-sheet">{content}</g>', view, size)


def pictures(scenes: Sequence[Scene], size: Size, *, still: bool = False) -> Iterator[Image.Image]:
    """They share one layout and one ground. Each is framed to its own places, unless `still`."""
    if not scenes:
        return
    spots = {spot.id: spot for scene in scenes for spot in scene.spots}
    routes = dict.fromkeys(replace(r, fresh=False) for scene in scenes for r in scene.routes)
    layout = chart.layout_of(Scene(tuple(spots.values()), tuple(routes)))
    aspect = size[0] / size[1]
    views = [chart.paper_view(layout, aspect, None if still else scene) for scene in scenes]
    world = bounds(views)
    land = _layer(ground(world, web=layout.web), world, size).convert("RGB")
    alike = groupby(zip(scenes, views, strict=True), lambda each: (each[0].regions, each[1]))
    for (_regions, view), pairs in alike:
        run = [scene for scene, _view in pairs]
        backdrop = _part_of(land, world, view)
        rough = size[0] // _FOG_GRAIN, size[1] // _FOG_GRAIN
        fog = _layer(chart.fog_over(run[0], layout), view, rough).getchannel("A")
        backdrop.paste(palette()["--m-fog"], mask=fog.resize(size, Image.Resampling.BILINEAR))
        for scene in run:
            marks = _layer(chart.paper_marks(scene, layout, view), view, size)
            picture = backdrop.copy()
            picture.paste(marks, mask=marks)
            yield picture


def _part_of(picture: Image.Image, whole: Box, view: Box) -> Image.Image:
    """Enlarged to the size of the whole."""
    left, top, right, bottom = (
        (n - whole[i % 2]) / (whole[i % 2 + 2] - whole[i % 2]) * picture.size[i % 2]
        for i, n in enumerate(view)
    )
    return picture.resize(picture.size, Image.Resampling.BILINEAR, (left, top, right, bottom))


def plates(scenes: Sequence[Scene], size: Size = SHEET) -> list[SafeString]:
    """An `img` of each, described by its title."""
    drawn = zip(scenes, pictures(scenes, size), strict=True)
    return [_img(picture, scene.title) for scene, picture in drawn]


def poster(scene: Scene) -> SafeString:
    """A drawing, sharp at any size, unless a name needs shaping: then a very large picture."""
    svg = chart.render(scene, paper=True)
    if not _SHAPED.search(svg):
        return svg
    return _img(rasterise(svg, (0, 0, *_POSTER), _POSTER).convert("RGB"), scene.title)


def _img(picture: Image.Image, title: str) -> SafeString:
    jpeg = BytesIO()
    picture.save(jpeg, "JPEG", quality=85)
    source = "data:image/jpeg;base64," + base64.b64encode(jpeg.getvalue()).decode()
    return format_html('<img src="{}" alt="{}">', source, title or _("Map"))
