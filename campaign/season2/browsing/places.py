"""The map's legend, and the list of places."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from campaign import maps
from campaign.models import Campaign, Link
from campaign.ui.faces import StickerFace
from campaign.ui.symbols import COLOUR_NAMES
from campaign.wording import translate
from rules.season2 import World, population_band
from rules.season2.catalogue import COLOURS, PLACES, Recon
from rules.season2.unknown import Unknown

from ..board import marks_by_place, scene
from ..components import sticker_face
from ..wording import HavenWords, Words, link_name


@dataclass(frozen=True)
class Row:
    id: str
    name: str
    colour: str  # "haven" for a haven
    port: bool
    population: int | None
    band: str
    on_grid: bool
    links: list[tuple[SafeString, str, list[str]]]  # symbol, kind, and the places at the far ends
    marks: list[StickerFace]
    recons: list[str]


def legend(shown: maps.Scene) -> list[tuple[SafeString, str]]:
    """Only the symbols that are on this map."""
    colours = {spot.colour for spot in shown.spots}
    keys = [(maps.symbol("haven"), _("Haven"))]
    cities = {
        "blue": _("Blue city"),
        "yellow": _("Yellow city"),
        "black": _("Black city"),
        "red": _("Red city"),
    }
    keys += [(maps.symbol(colour), cities[colour]) for colour in COLOURS if colour in colours]
    keys.append((maps.symbol("port"), _("Port")))
    kinds = sorted({route.kind for route in shown.routes})
    keys += [(maps.symbol(kind), link_name(kind)) for kind in kinds]
    pieces = {piece.label: piece for spot in shown.spots for piece in spot.pieces}
    return keys + [
        (maps.symbol(piece.shape, permanent=piece.permanent), label)
        for label, piece in pieces.items()
    ]


def haven_map(world: World, names: dict[str, str]) -> SafeString:
    """The havens lit and numbered as a form lists them, with nothing to distract from them."""
    havens = list(names)
    words = HavenWords(
        {id: names[id] or _("Haven %(n)d") % {"n": n} for n, id in enumerate(havens, 1)}
    )
    whole = scene(world, words, lit=dict.fromkeys(havens, ""))
    spots = (
        replace(spot, pieces=(), population=havens.index(spot.id) + 1 if spot.lit else None)
        for spot in whole.spots
    )
    return maps.render(replace(whole, spots=tuple(spots)))


def rows(campaign: Campaign, world: World, words: Words) -> list[Row]:
    """Havens first, then cities by colour and name."""
    marks, unknown = marks_by_place(world), Unknown(world)
    places = campaign.locations.values_list("key", "population", "on_grid")
    links = list(campaign.links.all())
    found = [
        Row(
            id=id,
            name=words.place(id),
            colour=PLACES[id].colour or "haven",
            port=PLACES[id].port,
            population=None if unknown.population(id) else population,
            band="" if unknown.population(id) else translate(population_band(population)),
            on_grid=on_grid,
            links=_links(links, words, id),
            marks=_besides(translate(population_band(population)), marks[id]),
            recons=[_recon_cost(recon) for recon in world.recons if recon.place == id],
        )
        for id, population, on_grid in places
    ]
    return sorted(
        found, key=lambda row: (("haven", *COLOURS).index(row.colour), row.name.casefold())
    )


def _besides(said: str, terms: Iterable[str]) -> list[StickerFace]:
    return [face for face in map(sticker_face, terms) if face.title != said]


def _links(links: list[Link], words: Words, place: str) -> list[tuple[SafeString, str, list[str]]]:
    ends: dict[str, list[str]] = {}
    for link in links:
        if place in (link.a, link.b):
            other = link.b if link.a == place else link.a
            ends.setdefault(link.kind, []).append(words.place(other))
    return [(maps.symbol(kind), link_name(kind), sorted(ends[kind])) for kind in sorted(ends)]


def _recon_cost(recon: Recon) -> str:
    if recon.different:
        text = ngettext(
            "Recon: %(n)d %(colour)s card, all different",
            "Recon: %(n)d %(colour)s cards, all different",
            recon.cards,
        )
    else:
        text = ngettext(
            "Recon: %(n)d %(colour)s card", "Recon: %(n)d %(colour)s cards", recon.cards
        )
    return text % {"n": recon.cards, "colour": COLOUR_NAMES[recon.colour]}
