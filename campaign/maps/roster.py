"""The board in words, for screen readers."""

from collections import defaultdict
from functools import cache, lru_cache

from django.utils.html import escape
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from .network import routes_of
from .scene import Part, Scene, Spot, whole

ROWS_IN_A_PART = 5  # a move changes few rows, and only their parts are sent


def spoken(spot: Spot) -> str:
    """A place's name, followed by all that the map shows there."""
    labels = [piece.label for piece in spot.pieces] + [pawn.label for pawn in spot.pawns]
    parts = [spot.description] if spot.description else [spot.name, *labels]
    parts.append(spot.risk)
    if spot.lit:
        parts += [_("can be chosen"), spot.price]
    return ", ".join(filter(None, parts))


@cache
def _head(language: str) -> str:
    headings = (_("Place"), _("What is there"), _("Connected to"))
    return "".join(f'<th scope="col">{escape(heading)}</th>' for heading in headings)


@lru_cache(maxsize=2048)
def _row(spot: Spot, linked: tuple[str, ...], language: str) -> str:
    name, said = spot.name, spoken(spot)
    there = "" if said == name else said.removeprefix(f"{name}, ")
    return (
        f'<tr><th scope="row">{escape(name)}</th><td>{escape(there)}</td>'
        f"<td>{escape(', '.join(sorted(set(linked))))}</td></tr>"
    )


def table(scene: Scene, part: Part = whole) -> str:
    names = {spot.id: spot.name for spot in scene.spots}
    linked = defaultdict(list)
    for route in routes_of(scene):
        linked[route.a].append(names[route.b])
        linked[route.b].append(names[route.a])
    language = get_language()
    rows = [
        _row(spot, tuple(linked[spot.id]), language)
        for spot in sorted(scene.spots, key=lambda spot: spot.name.casefold())
    ]
    bodies = "".join(
        part(f"m-roster-{at}", f"<tbody>{''.join(rows[at : at + ROWS_IN_A_PART])}</tbody>")
        for at in range(0, len(rows), ROWS_IN_A_PART)
    )
    stops = "".join(f"<li>{escape(names[place])}</li>" for place in scene.path if place in names)
    journey = f'<ol aria-label="{escape(_("Route"))}">{stops}</ol>' if stops else ""
    return (
        f'<div class="visually-hidden"><table><caption>{escape(scene.title or _("Map"))}</caption>'
        f"<thead><tr>{_head(language)}</tr></thead>{bodies}</table>{journey}</div>"
    )
