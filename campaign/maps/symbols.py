"""The drawings of places, pieces and pawns, each about its own centre.

Every colour has an outline of its own, so that all can be told apart in greyscale.
"""

import math
import re
from itertools import cycle

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from .projection import Point
from .scene import Colour, Pawn, Piece, Population
from .styles import paper_styles

# Outline, and the baseline of the digit inside it.
_PLACES = {
    "blue": ("M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z", 3.7),
    "yellow": ("M0-10.5 10.5 0 0 10.5-10.5 0z", 3.7),
    "black": ("M-8-8H8V8H-8z", 3.7),
    "red": ("M0-10.5 10.5 8.5h-21z", 6),
    "purple": ("M-3.8-9.5h7.6v5.7h5.7v7.6H3.8v5.7h-7.6V3.8h-5.7v-7.6h5.7z", 3.7),
    "haven": ("M0-10.5 9.3-5.3V5.3L0 10.5-9.3 5.3V-5.3z", 3.7),
}

# Body, and the detail drawn over it.
_PIECES = {
    "blot": (
        ("M0-8 2.3-5.6 5.7-5.7 5.6-2.3 8 0 5.6 2.3 5.7 5.7 2.3 5.6 0 8-2.3 5.6-5.7 5.7-5.6 2.3"
        "-8 0-5.6-2.3-5.7-5.7-2.3-5.6z"),
        "",
    ),
    "house": ("M0-7 7-.5H5V6.5H-5V-.5H-7z", "M0 2.2V5.6"),
    "mast": ("M-4.6 7-1.1-2.2a2.2 2.2 0 1 1 2.2 0L4.6 7 0 4.6z", "M-4.4-7q-2 3 0 6M4.4-7q2 3 0 6"),
    "dome": ("M-7 6V2.5a7 7.5 0 0 1 14 0V6z", "M-2.2 5.4V3a2.2 2.4 0 0 1 4.4 0V5.4"),
    "figure": ("M-6.3 7.5V2q0-3.6 3.9-4.3a3.3 3.3 0 1 1 4.8 0Q6.3-1.6 6.3 2V7.5z", ""),
    "flask": ("M-3-7H3V-5.5H2V-2L6.3 5.3Q7 7 5 7H-5Q-7 7-6.3 5.3L-2-2V-5.5H-3z", "M-2.8 3H2.8"),
    "spyglass": (
        ("M-7.3 4.3-3.8 1.2-4.2 .6-.4-2.6-.8-3.2 3.4-7 7.4-2.4 3 1.2 2.6 .7-1.5 3.8-1.9 3.4"
        "-5.4 6.6z"),
        "M-.4-2.6 2.6 .7M-3.8 1.2-1.9 3.4",
    ),
    "hazard": ("M-3-7H3L7-3V3L3 7H-3L-7 3V-3z", "M0-3.8V.8M0 3.7v.1"),
    "ruin": ("M-6.5 6.5V-6L-3.5-3.5-2-5 0 0 2.5-1.5 4 1.5 6.5 0V6.5z", "M-3.5 0V3"),
    "barrier": ("M0-8 7-5.5V0Q7 5.5 0 8-7 5.5-7 0V-5.5z", "M-2.2-3.2V3M2.2-3.2V3"),
    "barrier-weak": ("M0-8 7-5.5V0Q7 5.5 0 8-7 5.5-7 0V-5.5z", "M0-3.2V3"),
    "factory": ("M-7.5 7V-1L-2.5-4V-1L2.5-4V-8H7V7z", "M-4.5 2V4.5M-.5 2V4.5M3.5 2V4.5"),
    "vial": (("M-3.5-8H3.5V-5.5H2.5V-4L5.5-2.5V6Q5.5 8 3.5 8H-3.5Q-5.5 8-5.5 6"
             "V-2.5L-2.5-4V-5.5H-3.5z"), "M-2.5-5.5H2.5"),
    "eye": ("M-8 0Q0-10.5 8 0 0 10.5-8 0z", "M0 0v.1"),
}  # fmt: skip

# By the number of cubes: the room that a pile takes, and the middle of each cube.
PILES: dict[int, tuple[tuple[float, float], tuple[Point, ...]]] = {
    1: ((13, 13), ((0, 0),)),
    2: ((13, 23), ((0, 5.2), (0, -5.2))),
    3: ((29, 29), ((-5.2, 3.8), (5.2, 3.8), (0, -6.6))),
}
# Each cube bears the shape of its colour's cities.
_PIPS = {
    "blue": "m-2.6 0a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0",
    "yellow": "m0-3.4 3.4 3.4-3.4 3.4-3.4-3.4z",
    "black": "m-2-2h4v4h-4z",
    "red": "m0-3.3 3.4 6h-6.8z",
    "purple": "m-1-3.4h2v2.4h2.4v2h-2.4v2.4h-2v-2.4h-2.4v-2h2.4z",
}


def _ring(corners: int, *radii: float) -> list[str]:
    turns = (math.tau * i / corners for i in range(corners))
    return [
        f"{radius * math.sin(turn):.1f} {-radius * math.cos(turn):.1f}"
        for turn, radius in zip(turns, cycle(radii))
    ]


_PLINTH = "M-7.2 6h14.4v2.3h-14.4z"
_WARNING = f"M{' '.join(_ring(24, 16, 12.2))}z"
_BUSH = "M" + "A4 4 0 0 1 ".join([*_ring(9, 9.6), _ring(9, 9.6)[0]]) + "z"

ANCHOR = "M0-2.2V3.6M-1.7-1H1.7M-3 1.2Q-2.4 3.6 0 3.6T3 1.2M0-2.2a.9.9 0 1 1 .01 0"


def place(colour: str, population: Population, *, on_grid: bool = True) -> str:
    name = colour or "haven"
    data, baseline = _PLACES[name]
    digit = "" if population is None else f'<text y="{baseline}">{population}</text>'
    backing = "" if on_grid else f'<path class="m-backing" d="{data}"/>'
    return f'{backing}<g class="m-place m-{name}"><path d="{data}"/>{digit}</g>'


def wild(colour: str) -> str:
    """A paw print, on a ground of its colour."""
    toes = "".join(
        f'<ellipse cx="{x}" cy="{y}" rx="1.4" ry="1.9"/>'
        for x, y in ((-4.8, -0.8), (-1.9, -4), (1.9, -4), (4.8, -0.8))
    )
    return (
        f'<g class="m-place m-wild m-{colour or "haven"}"><path d="{_BUSH}"/>'
        f'<g class="m-paw">{toes}<ellipse cy="2.9" rx="3.5" ry="2.9"/></g></g>'
    )


def disease(colour: str, count: int) -> str:
    """A pile of cubes. Three stand on a burst; any more add their number."""
    middles = PILES[min(max(count, 1), 3)][1]
    cubes = "".join(f"M{x - 5.2:g} {y - 5.2:g}h10.4v10.4h-10.4z" for x, y in middles)
    pips = "".join(f"M{x:g} {y:g}{_PIPS[colour]}" for x, y in middles if colour)
    warning = f'<path class="m-warning" d="{_WARNING}"/>' if count >= 3 else ""
    number = f'<text x="10" y="-4">{count:d}</text>' if count > 3 else ""
    return (
        f'{warning}<g class="m-disease m-{colour or "haven"}"><path d="{cubes}"/>'
        f'<path class="m-pip" d="{pips}"/>{number}</g>'
    )


def cube(count: int | None) -> str:
    """A crate with its count on the front; with none left, only its dashed ghost."""
    if count == 0:
        return (
            '<g class="m-cube m-none"><rect x="-8.5" y="-8.5" width="17" height="17" rx="2"/>'
            '<text y="4.6">0</text></g>'
        )
    size = ' class="m-long"' if count and count > 9 else ""
    digits = f'<text x="-1.3" y="6.4"{size}>{count:d}</text>' if count else ""
    return (
        '<g class="m-cube">'
        '<path class="m-sides" d="M-9.5-6.5-6.5-9.5H9.5V6.5L6.5 9.5z"/>'
        f'<path d="M-9.5-6.5h16v16h-16zM6.5-6.5l3-3"/>{digits}</g>'
    )


def _parts_of(item: Piece) -> list[tuple[str, str]]:
    """A piece's paths, each after its class, in the order that they are drawn."""
    body, detail = _PIECES[item.shape]
    on_a_plinth = item.permanent and item.shape not in ("hazard", "ruin")
    parts = ("m-plinth", _PLINTH * on_a_plinth), ("", body), ("m-detail", detail)
    return [(part, data) for part, data in parts if data]


def piece(item: Piece, *, counted: bool = True) -> str:
    if item.shape == "cube":
        return cube(item.count if counted else None)
    if item.shape == "disease":
        return disease(item.colour, item.count)
    parts = [f'<g class="m-piece m-{item.shape}">']
    for part, data in _parts_of(item):
        parts.append(f'<path class="{part}" d="{data}"/>' if part else f'<path d="{data}"/>')
    if counted and (item.count > 1 or item.shape == "blot"):
        parts.append(f'<text y="{3.4 if item.shape == "blot" else 6.2}">{item.count:d}</text>')
    return "".join(parts) + "</g>"


def pawn(item: Pawn) -> str:
    active = " m-active" if item.active else ""
    ring = '<circle class="m-turn" cy="-1.5" r="9.2"/>' if item.active else ""
    if item.hostile:
        return (
            f'<g class="m-pawn m-hostile{active}">{ring}'
            '<path d="M0 9.5-5.6 2.5V-2H-8V-4H-5L-4-9H4L5-4H8V-2H5.6V2.5z"/>'
            '<path class="m-eyes" d="M-4.2-.8-.8 .6-3.2 2.2zM4.2-.8 .8 .6 3.2 2.2z"/></g>'
        )
    return (
        f'<g class="m-pawn m-seat-{item.seat % 5:d}{active}">{ring}'
        '<path d="M0 9.5-4.9 3.3a6.9 6.9 0 1 1 9.8 0z"/>'
        f'<text y="1.7">{escape(item.initial[:1])}</text></g>'
    )


def symbol(
    shape: str, *, permanent: bool = False, paper: bool = False, colour: Colour = ""
) -> SafeString:
    """A small SVG of a piece, a city colour, a route, "haven", "port", "wild" or "hostile"."""
    if shape in _PLACES:
        drawing = place(shape, None)
    elif shape == "port":
        drawing = f'<path class="m-anchor" transform="scale(2)" d="{ANCHOR}"/>'
    elif shape == "wild":
        drawing = wild(colour)
    elif shape == "hostile":
        drawing = pawn(Pawn(0, "", hostile=True))
    elif shape == "disease":
        drawing = f'<g transform="scale(1.5)">{disease(colour, 1)}</g>'
    elif shape in ("lane", "trail"):
        dashed = 'stroke-width="1.8" stroke-dasharray="4 3"'
        drawing = f'<path class="m-{shape}" {dashed} d="M-10 4Q0-8 10 0"/>'
    elif shape in ("line", "link"):
        drawing = f'<path class="m-{shape}" stroke-width="2.6" d="M-9 4 9-4"/>'
    elif shape == "cube" or shape in _PIECES:
        drawing = piece(Piece(shape, permanent=permanent), counted=False)  # type: ignore[arg-type]
    else:
        raise ValueError(f"The map has no symbol called {shape!r}.")
    classes = tuple(re.findall(r"m-[a-z]+", drawing))
    half = 9 if shape in _PIECES else 11.5
    return mark_safe(
        '<svg xmlns="http://www.w3.org/2000/svg" class="chart-symbol" width="20" height="20" '
        f'viewBox="{-half} {-half} {2 * half} {2 * half}" aria-hidden="true">'
        f"{paper_styles(only=classes) if paper else ''}{drawing}</svg>"
    )
