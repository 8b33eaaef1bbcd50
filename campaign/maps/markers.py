"""Draws one place with its name and all that is on it."""

import math
from functools import lru_cache

from django.utils.html import escape

from . import lettering, symbols
from .geometry import Box, bounds
from .graph_layout import GATE_TEXT, gate_lines
from .layout import ANCHOR_WIDTH, CORE, PIECE, Stance
from .placement import Size
from .scene import Piece, Spot

PRICE_SIZE = 11
# Nearest to the place first.
ORDER = (
    "disease", "blot", "figure", "house", "factory", "barrier", "barrier-weak", "eye", "vial",
    "dome", "mast", "flask", "spyglass", "hazard", "ruin",
)  # fmt: skip
STOPS_TO_A_TAG = 3

Thing = tuple[Size, str, str]  # The room that it takes, its drawing and its tooltip.


def has_anchor(spot: Spot) -> bool:
    return spot.port and bool(spot.colour)


def loose(spot: Spot) -> list[Piece]:
    lying = (piece for piece in spot.pieces if piece.shape != "cube" and piece.count > 0)
    return sorted(lying, key=lambda piece: (ORDER.index(piece.shape), -piece.count))


def _tag(kind: str, text: str) -> Thing:
    wide = max(math.ceil(lettering.width(text, PRICE_SIZE)) + 7, 13)
    drawing = (
        f'<g class="{kind}"><rect x="{-wide / 2:g}" y="-6.5" width="{wide:g}" height="13" '
        f'rx="6.5"/><text y="3.4">{escape(text)}</text></g>'
    )
    return (wide, 14), drawing, ""


def _price(spot: Spot) -> list[Thing]:
    return [_tag("m-price", spot.price)] if spot.lit and spot.price else []


@lru_cache(maxsize=1024)
def _things(spot: Spot, stops: tuple[int, ...], web: bool) -> list[Thing]:
    """All that needs a berth, with first call on the room first: diseases, pawns, the rest."""
    piles: list[Thing] = []
    rest: list[Thing] = [(PIECE, symbols.pawn(pawn), pawn.label) for pawn in spot.pawns]
    if web and len(rest) < 3:  # Among so many cubes, a lone pawn has to be larger to be found.
        rest = [((19, 23), f'<g transform="scale(1.2)">{art}</g>', tip) for _size, art, tip in rest]
    for piece in loose(spot):
        if piece.shape == "disease":
            piles.append((symbols.PILES[min(piece.count, 3)][0], symbols.piece(piece), piece.label))
        else:
            rest.append((PIECE, symbols.piece(piece), piece.label))
    for i in range(0, len(stops), STOPS_TO_A_TAG):
        rest.append(_tag("m-stop", ", ".join(map(str, stops[i : i + STOPS_TO_A_TAG]))))
    risk = [_tag("m-risk", spot.risk)] if spot.risk else []
    if spot.growth:
        rest.append(_tag("m-price" if spot.growth > 0 else "m-risk", f"{spot.growth:+d}"))
    return [*piles, *rest, *risk, *_price(spot)]


def sizes(spot: Spot, stops: tuple[int, ...] = (), *, web: bool = False) -> list[Size]:
    """The room a spot needs for its pawns, pieces and tags. `stops` are its numbers on a path."""
    return [size for size, _drawing, _label in _things(spot, stops, web)]


def gate_sizes(far: Spot) -> list[Size]:
    return [size for size, _drawing, _label in _price(far)]


def _middle(box: Box) -> str:
    return f"{(box[0] + box[2]) / 2:g} {(box[1] + box[3]) / 2:g}"


def _put(drawing: str, box: Box, label: str) -> str:
    title = f"<title>{escape(label)}</title>" if label else ""
    return f'<g transform="translate({_middle(box)})">{title}{drawing}</g>'


def _name(spot: Spot, box: Box, paper: bool) -> str:
    lines = lettering.wrap(spot.name)
    left, top, right, _ = box
    anchor, x = "", f'x="{(left + right + ANCHOR_WIDTH * has_anchor(spot)) / 2:.1f}"'
    if has_anchor(spot):
        first = (left + right - lettering.width(lines[0])) / 2
        anchor = (
            f'<path class="m-anchor" transform="translate({first - 0.3:.1f} {top + 5.7:.1f})" '
            f'd="{symbols.ANCHOR}"/>'
        )
    elif not spot.colour and (left > 0 or right < 0):
        # The width of a haven's name is a generous guess, so it is set from the end by its place.
        edge, side = (left + 1.5, "start") if left > 0 else (right - 1.5, "end")
        x = f'x="{edge:.1f}" text-anchor="{side}"'
    # On screen the halo is painted under the letters by CSS, which WeasyPrint cannot do.
    texts = (
        f'<text{layer} {x} y="{top + 9.6 + lettering.LEADING * i:.1f}">{escape(line)}</text>'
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


def _mat(spot: Spot, berths: tuple[Box, ...]) -> str:
    """A wash of the place's colour under all that is on it, so that none seems a neighbour's."""
    arms = "".join(f"M0 0 {_middle(box)}" for box in berths)
    return f'<path class="m-mat m-mat-{spot.colour or "black"}" d="{arms}"/>' if arms else ""


@lru_cache(maxsize=1024)
def marker(
    spot: Spot,
    stance: Stance,
    berths: tuple[Box, ...],
    stops: tuple[int, ...],
    *,
    in_play: bool,
    paper: bool,
    web: bool,
) -> str:
    """In marker units about the place. While `in_play`, a place with no cubes says so."""
    parts = [_mat(spot, berths) if web else _tethers(berths, stance.cube)]
    if spot.fresh:
        parts.append('<path class="m-fresh" stroke-width="33" d="M0 0h.1"/>')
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
    if spot.wild:
        parts.append(symbols.wild(spot.colour))
    else:
        place = symbols.place(spot.colour, spot.population, on_grid=spot.on_grid)
        small = web and spot.population is None  # So that the diseases stand out.
        parts.append(f'<g transform="scale(.86)">{place}</g>' if small else place)
    parts.append(cube := _cube(spot, stance.cube, in_play))
    moves_up = not (cube or in_play or web)
    parts.append(_name(spot, stance.label_alone if moves_up else stance.label, paper))
    things = zip(_things(spot, stops, web), berths, strict=True)
    parts += [_put(drawing, box, label) for (_size, drawing, label), box in things]
    return "".join(parts)


def gate(far: Spot, box: Box, berths: list[Box], *, eastward: bool) -> str:
    """A signpost at the edge of the world, pointing to the place on its other side."""
    way, lines = 1 if eastward else -1, gate_lines(far.name)
    tip, y = way * box[2], box[3]
    neck = tip - way * 7
    sign = f"M{-tip:g} {-y:g}H{neck:g}L{tip:g} 0 {neck:g} {y:g}H{-tip:g}z"
    texts = "".join(
        f'<text x="{way * 2}" y="{12.7 - y + 10 * i:g}" font-size="{GATE_TEXT}">'
        f"{escape(line)}</text>"
        for i, line in enumerate(lines)
    )
    shape = symbols.place(far.colour, None)
    dot = f'<g transform="translate({way * 6.5 - tip:g}) scale(.4)">{shape}</g>'
    tags = (_put(tag, at, "") for (_size, tag, _label), at in zip(_price(far), berths, strict=True))
    return f'<path class="m-sign" d="{sign}"/>{dot}<g class="m-onward">{texts}</g>{"".join(tags)}'
