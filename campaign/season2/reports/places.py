"""The printed map with its legend, and the list of havens and cities."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from campaign import maps
from campaign.maps import raster
from campaign.wording import translate
from rules.season2 import World
from rules.season2.catalogue import CARDS, COLOURS, PLACES
from rules.season2.unknown import Unknown

from .. import board
from ..wording import Words, term_name

Key = tuple[SafeString, str]  # a symbol and what it means

# One of a colour, and all of them.
_COLOURS = {
    "": (gettext_noop("Haven"), gettext_noop("Havens")),
    "blue": (gettext_noop("Blue city"), gettext_noop("Blue cities")),
    "yellow": (gettext_noop("Yellow city"), gettext_noop("Yellow cities")),
    "black": (gettext_noop("Black city"), gettext_noop("Black cities")),
    "red": (gettext_noop("Red city"), gettext_noop("Red cities")),
}
_LINKS = {"lane": gettext_noop("Sea lane"), "line": gettext_noop("Supply line")}


@dataclass(frozen=True)
class Chart:
    map: SafeString
    legend: list[Key]
    explanation: str


@dataclass(frozen=True)
class Place:
    name: str
    port: bool
    population: int | None
    on_grid: bool
    neighbours: list[str]
    marks: list[Key]
    stickers: list[tuple[str, int]]  # on its cards, with how many of each


@dataclass(frozen=True)
class Group:
    title: str
    symbol: SafeString
    places: list[Place]


def chart(world: World, words: Words, *, poster: bool = False) -> Chart:
    scene = board.scene(world, words)
    drawn = raster.poster(scene) if poster else raster.plates([scene])[0]
    return Chart(drawn, legend([scene]), board.explanation(world))


def legend(scenes: Sequence[maps.Scene]) -> list[Key]:
    """It explains what these maps show and no more, so that it gives nothing away."""
    spots = [spot for scene in scenes for spot in scene.spots]
    colours = {spot.colour for spot in spots}
    links = {route.kind for scene in scenes for route in scene.routes}
    return [
        *((_symbol(c or "haven"), translate(_COLOURS[c][0])) for c in _COLOURS if c in colours),
        (_symbol("port"), _("Port")),
        *((_symbol(kind), translate(name)) for kind, name in _LINKS.items() if kind in links),
        *dict.fromkeys(_key(piece) for spot in spots for piece in spot.pieces),
    ]


def groups(world: World, words: Words) -> list[Group]:
    pieces = board.pieces_by_place(world, None)
    stickers: dict[str, Counter[str]] = defaultdict(Counter)
    for card, sticker in world.stuck.items():
        if card in world.cards:
            stickers[CARDS[card].place][term_name(sticker)] += 1
    places = defaultdict(list)
    for id in sorted(world.population, key=lambda id: words.place(id).casefold()):
        places[PLACES[id].colour].append(
            Place(
                name=words.place(id),
                port=PLACES[id].port and not PLACES[id].haven,
                population=None if Unknown(world).population(id) else world.population[id],
                on_grid=id in world.grid,
                neighbours=sorted(map(words.place, world.neighbours(id)), key=str.casefold),
                marks=[_key(piece) for piece in pieces[id]],
                stickers=sorted(stickers[id].items()),
            )
        )
    return [
        Group(translate(_COLOURS[colour][1]), _symbol(colour or "haven"), places[colour])
        for colour in ("", *COLOURS)
        if colour in places
    ]


def _symbol(shape: str, *, permanent: bool = False) -> SafeString:
    return maps.symbol(shape, permanent=permanent, paper=True)


def _key(piece: maps.Piece) -> Key:
    return _symbol(piece.shape, permanent=piece.permanent), piece.label
