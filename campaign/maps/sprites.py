"""The map's symbols and names as small pictures, for a plate. Each is drawn once, and large."""

from collections.abc import Callable
from functools import cache, lru_cache

from django.contrib.staticfiles import finders
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from . import lettering, symbols
from .projection import Point
from .scene import Piece, Population
from .styles import declared, palette

FINE = 8  # pixels to a marker unit, at which symbols are drawn
HALF = 12  # marker units from a symbol's middle to its edge
TYPE = 4  # the same for names, whose letters come smoothed already
_NAMES, _PALE_NAMES = "AlegreyaSans_700Bold", "AlegreyaSans_400Regular"
_HALO = [min(235, value * 8) for value in range(256)]
_DIGITS = "NotoSansHebrew_700Bold"  # for its lining figures, which Pillow cannot ask a font for


class _Outline(BasePen):  # type: ignore[misc]
    """Path data as runs of points, in a symbol's pixels."""

    def __init__(self, data: str) -> None:
        super().__init__()
        self.runs: list[list[Point]] = []
        parse_path(data, self)

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.runs.append([])
        self._lineTo(point)

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.runs[-1].append(((point[0] + HALF) * FINE, (point[1] + HALF) * FINE))

    def _curveToOne(self, *pulls: Point) -> None:  # noqa: N802
        points = self._getCurrentPoint(), *pulls
        for t in (step / 8 for step in range(1, 9)):
            weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            x, y = (sum(w * p[i] for w, p in zip(weights, points, strict=True)) for i in (0, 1))
            self._lineTo((x, y))

    def _closePath(self) -> None:  # noqa: N802
        self.runs[-1] += self.runs[-1][:2]


def _draw(image: Image.Image, data: str, style: dict[str, str]) -> None:
    pen, width = ImageDraw.Draw(image), float(style["stroke-width"].removesuffix("px")) * FINE
    for run in _Outline(data).runs:
        if style["fill"] != "none":
            pen.polygon(run, style["fill"])
        pen.line(run, style["stroke"], round(width), joint="curve")
        if style.get("stroke-linecap") == "round":
            for end in (run[0], run[-1]):
                pen.circle(end, width / 2, style["stroke"])


def _blank() -> Image.Image:
    return Image.new("RGBA", (2 * HALF * FINE,) * 2)


@cache
def _font(name: str, size: float) -> ImageFont.FreeTypeFont:
    path = str(finders.find(f"fonts/print/{name}.ttf"))
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=128)
def place(colour: str, population: Population, on_grid: bool) -> Image.Image:
    colours, image, pale = palette(), _blank(), colour in ("", "yellow")
    outline, baseline = symbols.outline(colour)
    fill, rim = colours[f"--m-{colour or 'white'}"], colours["--m-rim"]
    if not on_grid:
        fill, rim = colours["--m-halo"], colours["--m-faint"] if pale else fill
    _draw(image, outline, {"fill": fill, "stroke": rim, "stroke-width": "1.3"})
    if population is not None:
        ink = colours["--m-white" if on_grid and not pale else "--m-dark"]
        at = HALF * FINE, (HALF + 0.4 + baseline) * FINE
        ImageDraw.Draw(image).text(at, str(population), ink, _font(_DIGITS, 12 * FINE), "ms")
    return image


@lru_cache(maxsize=64)
def piece(item: Piece) -> Image.Image:
    """Without a count, as what lies on a place for good is single."""
    image, groups = _blank(), (".m-piece", f".m-{item.shape}")
    for part, data in symbols.parts_of(item):
        selectors = [f"{group} path" for group in groups]
        selectors += [f"{group} .{part}" for group in groups if part]
        _draw(image, data, declared(*selectors))
    return image


@cache
def _anchor() -> Image.Image:
    image = _blank()
    _draw(image, symbols.ANCHOR, declared(".m-anchor"))
    return image.reduce(FINE // TYPE)


@lru_cache(maxsize=256)
def name(text: str, on_grid: bool, anchor: bool) -> Image.Image:
    """With its halo. The middle of the baseline is one text size below the middle of the top."""
    colours, size = palette(), lettering.SIZE * TYPE
    face = _font(_NAMES if on_grid else _PALE_NAMES, size)
    length = face.getlength(text)
    letters = Image.new("L", (round(length + size * 2), round(size * 1.5)))
    ImageDraw.Draw(letters).text(((letters.width - length) / 2, size), text, 255, face, "ls")
    image = Image.new("RGBA", letters.size, colours["--m-halo"])
    image.putalpha(letters.filter(ImageFilter.BoxBlur(size / 9)).point(_HALO))
    image.paste(colours["--m-ink"], mask=letters)
    if anchor:
        x, y = size - (HALF + 4.3) * TYPE, size - (HALF + 3.9) * TYPE
        image.alpha_composite(_anchor(), (round(x), round(y)))
    return image


@lru_cache(maxsize=512)
def scaled(draw: Callable[..., Image.Image], what: tuple[object, ...], by: float) -> Image.Image:
    image = draw(*what)
    size = round(image.width * by), round(image.height * by)
    return image.resize(size, Image.Resampling.HAMMING)
