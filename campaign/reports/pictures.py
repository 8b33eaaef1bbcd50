"""Pictures for a group chat: a card, and a map that grows."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise

from django.utils.html import escape
from PIL import Image

from campaign.maps import Scene, lettering, raster

SIDE = 1080
_HEAD, _MAP = 230, 590  # the heights of a card's parts
_LINE = 36  # letters, beside a curve
_FILM, _BAND = (1080, 570), 70  # an animation's map, and the caption under it
_HOLD, _FADE, _LAST = 900, 70, 3000  # milliseconds
_NAVY, _GOLD, _PAPER, _SOFT, _RED = "#17405a", "#e8bd66", "#f7f1e1", "#565a5c", "#8f2418"


@dataclass(frozen=True)
class Card:
    """`months` are short names with their results. They take the place of a `curve`."""

    eyebrow: str
    headline: str
    scene: Scene
    result: str
    lines: Sequence[str]
    curve: str = ""
    months: Sequence[tuple[str, Sequence[bool]]] = ()


def in_lines(names: Sequence[str]) -> list[str]:
    """One line if they are short, and else two."""
    half = len(names) if len(", ".join(names)) <= _LINE else -(-len(names) // 2)
    return [", ".join(part) for part in (names[:half], names[half:]) if part]


def _text(text: str, x: int, y: int, size: float, room: int, style: str) -> str:
    """One line, set smaller if it would not fit its room."""
    size = min(size, size * room / max(lettering.width(text, size) * 1.08, 1))
    return f'<text x="{x}" y="{y}" font-size="{size:.1f}" {style}>{escape(text)}</text>'


def _display(colour: str, anchor: str = "start") -> str:
    return f'font-family="Alegreya" font-weight="700" fill="{colour}" text-anchor="{anchor}"'


def _plain(colour: str, anchor: str = "start") -> str:
    return f'font-family="Alegreya Sans" fill="{colour}" text-anchor="{anchor}"'


def _calendar(months: Sequence[tuple[str, Sequence[bool]]], top: int) -> str:
    """A tick for a win and a cross for a loss."""
    marks = {
        True: f'<circle r="15" fill="{_NAVY}"/><path d="M-7 0l5 6 9-11" stroke="{_PAPER}"/>',
        False: f'<circle r="14" stroke="{_RED}"/><path d="M-5-5 5 5M5-5-5 5" stroke="{_RED}"/>',
    }
    drawn = ""
    for i, (name, results) in enumerate(months):
        x, y = 640 + i % 6 * 76, top + i // 6 * 92
        drawn += _text(name, x, y, 24, 66, _plain(_SOFT, "middle"))
        for n, won in enumerate(results):
            at = f"translate({x + 33 * n - 16.5 * (len(results) - 1)} {y + 28})"
            drawn += f'<g transform="{at}" fill="none" stroke-width="3">{marks[won]}</g>'
    return drawn


def card(content: Card) -> bytes:
    """A square PNG."""
    foot = _HEAD + _MAP
    room = 520 if content.curve or content.months else SIDE - 100
    svg = (
        f'<path d="M0 0H{SIDE}V{SIDE}H0z" fill="{_PAPER}"/>'
        f'<path d="M0 0H{SIDE}V{_HEAD}H0z" fill="{_NAVY}"/>'
        f'<path d="M0 {_HEAD - 3}H{SIDE}M0 {foot + 3}H{SIDE}" stroke="{_GOLD}" stroke-width="6"/>'
        + _text(content.eyebrow, 50, 76, 36, SIDE - 100, _plain(_GOLD))
        + _text(content.headline, 50, 170, 84, SIDE - 100, _display(_PAPER))
        + _text(content.result, 50, foot + 72, 54, room, _display(_NAVY))
        + "".join(
            _text(line, 50, foot + 120 + 38 * i, 32, room, _plain(_SOFT))
            for i, line in enumerate(content.lines[:3])
        )
        + _text("Haven Log", SIDE - 30, SIDE - 16, 22, 200, _display(_SOFT, "end"))
        + _calendar(content.months, foot + 56)
        + f'<svg x="610" y="{foot + 22}" width="440" height="200">{content.curve}</svg>'
    )
    picture = raster.rasterise(svg, (0, 0, SIDE, SIDE), (SIDE, SIDE)).convert("RGB")
    picture.paste(next(raster.pictures([content.scene], (SIDE, _MAP))), (0, _HEAD))
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def animation(name: str, scenes: Sequence[Scene]) -> bytes:
    """A GIF that fades from each scene to the next, with its title under it."""
    width, height = _FILM
    stills = []
    for scene, drawn in zip(scenes, raster.pictures(scenes, _FILM, still=True), strict=True):
        caption = _text(scene.title, 24, 48, 40, 620, _display(_PAPER))
        caption += _text(name, width - 24, 46, 28, 380, _plain(_GOLD, "end"))
        letters = raster.rasterise(caption, (0, 0, width, _BAND), (width, _BAND))
        still = Image.new("RGB", (width, height + _BAND), _NAVY)
        still.paste(drawn)
        still.paste(letters, (0, height), letters)
        stills.append(still)
    frames, durations = [], []
    for still, following in pairwise(stills):
        frames += [still, *(Image.blend(still, following, part) for part in (1 / 3, 2 / 3))]
        durations += [_HOLD, _FADE, _FADE]
    # One palette, so that the file holds only what changes from frame to frame.
    palette = stills[-1].quantize(255, Image.Quantize.FASTOCTREE, kmeans=1)
    first, *rest = (
        frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in (*frames, stills[-1])
    )
    file = BytesIO()
    first.save(file, "GIF", append_images=rest, duration=[*durations, _LAST], loop=0)
    return file.getvalue()
