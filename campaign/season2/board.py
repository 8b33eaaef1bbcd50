"""A world, and the game on it if there is one, as a scene for the map."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from typing import cast

from django.utils.translation import gettext as _

from campaign.maps.scene import Pawn, Piece, Route, Scene, Shape, Spot
from campaign.wording import counted
from rules.season2 import View, World
from rules.season2.catalogue import PLACES
from rules.season2.terms import FEATURES, Marker
from rules.season2.unknown import Unknown

from .wording import Words, term_name


def marks_by_place(world: World) -> dict[str, list[str]]:
    """The terms that are on each place for good."""
    marks = defaultdict(list)
    for place, term in world.marks:
        marks[place].append(term)
    return marks


def pieces_by_place(world: World, view: View | None) -> dict[str, list[Piece]]:
    pieces: dict[str, list[Piece]] = defaultdict(list)
    if view:
        for place, cubes in view.supplies.items():
            pieces[place].append(Piece("cube", cubes, counted("cubes", cubes)))
        for place, cubes in view.plague.items():
            pieces[place].append(Piece("blot", cubes, _("Plague: %(n)d") % {"n": cubes}))
        for kind, places in view.pieces.items():
            for place, count in Counter(places).items():
                pieces[place].append(_piece(kind, count))
    for place, terms in marks_by_place(world).items():
        for term in terms:
            mark = _piece(term, 1)
            pieces[place] = [p for p in pieces[place] if p.shape != mark.shape] + [mark]
    for recon in world.recons:
        pieces[recon.place].append(Piece("spyglass", label=_("Recon site"), permanent=True))
    return pieces


def _piece(term: str, count: int) -> Piece:
    marker = FEATURES[term]
    assert isinstance(marker, Marker)
    label = term_name(term) + (f": {count}" if count > 1 else "")
    return Piece(cast(Shape, marker.shape), count, label, marker.permanent)


def explanation(*worlds: World) -> str:
    """How to read the numbers and pale places on maps of these worlds, and what they lack."""
    unknowns = [Unknown(world) for world in worlds]
    lines = [_("Numbers are populations.")]
    if not any(each.grid for each in unknowns) and any(
        len(world.grid) < len(world.population) for world in worlds
    ):
        lines.append(_("Pale places are not on the grid."))
    return " ".join((*lines, *dict.fromkeys(line for w in worlds for line in caveats(w))))


def caveats(world: World) -> list[str]:
    """What a map of this world lacks, as the group has not entered it."""
    unknown = Unknown(world)
    if unknown.openings:
        return [_("This is the board as printed: nothing that changed it has been entered.")]
    lines = (
        (any(map(unknown.population, world.population)), _("“?” is an unknown population.")),
        (unknown.grid, _("Links may be missing, so pale places may be on the grid.")),
        (unknown.marks, _("Stickers on places may be missing.")),
    )
    return [line for applies, line in lines if applies]


def scene(
    world: World,
    words: Words,
    view: View | None = None,
    *,
    lit: Mapping[str, str] | None = None,
    chosen: Collection[str] = (),
    pulsing: Collection[str] = (),
    lifting: tuple[str, ...] = (),
    risks: Mapping[str, str] | None = None,
) -> Scene:
    """`lit` gives the places that can be tapped now, each with its price or nothing."""
    lit = lit or {}
    pieces = pieces_by_place(world, view)
    pawns: dict[str, list[Pawn]] = defaultdict(list)
    for seat, player in enumerate(view.seats if view else ()):
        if view and player.place and not view.tracking:
            name = words.character(player.character)
            active = seat == view.active and view.turn > 0
            pawns[player.place].append(Pawn(seat, name[:1].upper(), name, active))
    unknown = Unknown(world)
    as_printed = bool(view and not view.tracking)  # a practice game plays with the guesses
    people = _("population %(n)d")
    off_grid = _("not known to be on the grid") if unknown.grid else _("not on the grid")
    spots = []
    for id, population in world.population.items():
        place, name, on_grid = PLACES[id], words.place(id), id in world.grid
        guessed = unknown.population(id) and not as_printed
        described = [name, _("population unknown") if guessed else people % {"n": population}]
        described += [] if on_grid else [off_grid]
        described += [each.label for each in pieces[id]] + [each.label for each in pawns[id]]
        spots.append(
            Spot(
                id=id,
                name=name,
                lat=place.lat,
                lon=place.lon,
                colour=place.colour,
                port=place.port,
                population="?" if guessed else population,
                on_grid=on_grid,
                pieces=tuple(pieces[id]),
                pawns=tuple(pawns[id]),
                description=", ".join(described),
                lit=id in lit,
                price=lit.get(id, ""),
                risk=(risks or {}).get(id, ""),
                chosen=id in chosen,
                pulse=id in pulsing,
            )
        )
    routes = tuple(Route(link.a, link.b, link.kind) for link in world.links)
    return Scene(tuple(spots), routes, world.regions, _("The known world"), lifting)
