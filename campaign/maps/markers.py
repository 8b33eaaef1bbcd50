"""Draws one place with its name and all that is on it."""

import math
from functools import lru_cache

from django.utils.html import escape

from . import lettering, symbols
from .berths import Size
from .geometry import Box, bounds
from .layout import ANCHOR_WIDTH, CORE, PIECE, Stance
from .scene import Piece, Spot

PRICE_SIZE = 11
# Nearest to the place first.
ORDER = ("blot", "figure", "house", "dome", "mast", "flask", "spyglass", "hazard", "ruin")


def has_anchor(spot: Spot) -> bool:
    return spot.port and bool(spot.colour)


def loose(spot: Spot) -> list[Piece]:
    lying = (piece for piece in spot.pieces if piece.shape != "cube" and piece.count > 0)
    return sorted(lying, key=lambda piece: ORDER.index(piece.shape))


def _tags(spot: Spot) -> list[tuple[str, str]]:
    tags = (("m-risk", spot.risk), ("m-price", spot.price if spot.lit else ""))
    return [(kind, text) for kind, text in tags if text]


def sizes(spot: Spot) -> list[Size]:
    """The room a spot needs for its pawns, pieces and tags, in the order they are drawn."""
    wanted: list[Size] = [PIECE] * (len(spot.pawns) + len(loose(spot)))
    return wanted + [
        (math.ceil(lettering.width(t, PRICE_SIZE)) + 7, 14) for _kind, t in _tags(spot)
    ]


def _middle(box: Box) -> str:
    return f"{(box[0] + box[2]) / 2:g} {(box[1] + box[3]) / 2:g}"


def _put(drawing: str, box: Box, label: str) -> str:
    title = f"<title>{escape(label)}</title>" if label else ""
    return f'<g transform="translate({_middle(box)})">{title}{drawing}</g>'


def _name(spot: Spot, box: Box, paper: bool) -> str:
    lines = lettering.wrap(spot.name)
    left, top, right, _ = box
    anchor = ""
    if has_anchor(spot):
        first = (left + right - lettering.width(lines[0])) / 2
        anchor = (
            f'<path class="m-anchor" transform="translate({first - 0.3:.1f} {top + 5.7:.1f})" '
            f'd="{symbols.ANCHOR}"/>'
        )
        left += ANCHOR_WIDTH
    # On screen the halo is painted under the letters by CSS, which WeasyPrint cannot do.
    texts = (
        f'<text{layer} x="{(left + right) / 2:.1f}" y="{top + 9.6 + lettering.LEADING * i:.1f}">'
        f"{escape(line)}</text>"
        for layer in ((' class="m-halo"', "") if paper else ("",))
        for i, line in enumerate(lines)
    )
    return f'<g class="m-name">{"".join(texts)}{anchor}</g>'


def _cube(spot: Spot, box: Box, in_play: bool) -> str:
    cubes = [piece for piece in spot.pieces if piece.shape == "cube"]
    if not cubes and not (in_play and spot.on_grid):
        return ""
    return _put(symbols.cube(sum(c.count for c in cubes)), box, cubes[0].label if cubes else "")


def _tethers(berths: tuple[Box, ...], cube: Box) -> str:
    """Threads to whatever had to be put out of touch with the rest."""
    group, threads = [CORE, cube], ""
    for box in berths:
        if not any(
            max(box[0] - b[2], b[0] - box[2]) + max(box[1] - b[3], b[1] - box[3]) < -3
            and max(box[0] - b[2], b[0] - box[2], box[1] - b[3], b[1] - box[3]) < 4
            for b in group
        ):
            threads += f"M0 0 {_middle(box)}"
        group.append(box)
    return f'<path class="m-tether" d="{threads}"/>' if threads else ""


@lru_cache(maxsize=1024)
def marker(spot: Spot, stance: Stance, berths: tuple[Box, ...], in_play: bool, paper: bool) -> str:
    """In marker units about the place. While `in_play`, a place with no cubes says so."""
    parts = [_tethers(berths, stance.cube)]
    if not paper:
        # Centring the bounding box on the place makes assistive tools click the place itself.
        left, top, right, bottom = bounds([CORE, stance.cube, stance.label, *berths])
        x, y = math.ceil(max(-left, right)) + 3, math.ceil(max(-top, bottom)) + 3
        parts.append(f'<path class="m-extent" d="M{-x} {-y} {x} {y}"/>')
        if spot.pulse:
            parts.append('<circle class="m-pulse" r="15"/>')
        if spot.lit or spot.chosen:
            parts.append('<circle class="m-glow" r="19"/>')
        parts.append('<circle class="m-ring" r="14"/>')
    parts.append(symbols.place(spot.colour, spot.population, on_grid=spot.on_grid))
    parts.append(_cube(spot, stance.cube, in_play))
    parts.append(_name(spot, stance.label, paper))
    drawn = [(symbols.pawn(pawn), pawn.label) for pawn in spot.pawns]
    drawn += [(symbols.piece(piece), piece.label) for piece in loose(spot)]
    parts += [_put(art, box, label) for (art, label), box in zip(drawn, berths, strict=False)]
    for (kind, text), box in zip(_tags(spot), berths[len(drawn) :], strict=True):
        wide = box[2] - box[0]
        tag = (
            f'<g class="{kind}"><rect x="{-wide / 2:g}" y="-6.5" width="{wide:g}" height="13" '
            f'rx="6.5"/><text y="3.4">{escape(text)}</text></g>'
        )
        parts.append(_put(tag, box, ""))
    return "".join(parts)
