"""The map by hand: populations and links."""

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import MAX_POPULATION, PLACES, PRINTED_LINKS, Link
from ..corrections import LINKED, NOT_PORTS, OUT_OF_RANGE, POPULATION, RemoveLink
from ..grid import add_link
from ..hooks import Feature
from ..phrases import phrase
from ..state import State
from ..world import World
from .entry import HandEntry, differs, known, on_screen

NOT_ALLOWED = phrase(
    "hand-odd-link", _("As far as we know, the rules allow no such link from {place} to {to}.")
)
PRINTED = phrase("hand-printed-link", _("The link from {place} to {to} is printed on the board."))


def links_from(world: World, place: str) -> list[Link]:
    """The links that the rules would allow to or from a place."""
    links = (
        Link.between(start, end, "lane" if kind == "lane" else "line")
        for start in world.grid
        for kind, end in world.in_force.gather(Feature.link_ends, world, start)
        if place in (start, end)
    )
    return list(dict.fromkeys(links))


def link_kinds(world: World) -> list[str]:
    """The kinds of link that this campaign can draw, or has drawn."""
    ends = (end for at in world.grid for end in world.in_force.gather(Feature.link_ends, world, at))
    drawn = (link.kind for link in world.links if link not in PRINTED_LINKS)
    return sorted({*(kind for kind, _end in ends), *drawn}, reverse=True)


class SetPopulations(HandEntry, frozen=True, tag="hand-populations"):
    numbers: dict[str, int]
    seen: dict[str, int] = {}

    def enter(self, s: State) -> None:
        for place, number in self.numbers.items():
            known(place in s.world.population)
            if not 0 <= number <= MAX_POPULATION:
                raise IllegalMoveError(OUT_OF_RANGE(number=MAX_POPULATION))
            if differs(before := s.world.population[place], number, self.seen.get(place)):
                s.world = s.world.change(population=s.world.population | {place: number})
                s.tell(POPULATION(place=place, number=number, before=before))
                s.world.in_force.each(Feature.population_changed, s)


class SetLink(HandEntry, frozen=True, tag="hand-link"):
    link: Link
    drawn: bool = True

    @property
    def _link(self) -> Link:
        return Link.between(self.link.a, self.link.b, self.link.kind)

    def enter(self, s: State) -> None:
        link = self._link
        known(link.a in s.world.population, link.b in s.world.population, link.a != link.b)
        if self.drawn == (link in s.world.links):
            return
        if self.drawn:
            if link.kind == "lane" and not (PLACES[link.a].port and PLACES[link.b].port):
                raise IllegalMoveError(NOT_PORTS())
            s.tell(LINKED(place=link.a, to=link.b))
            add_link(s, link)
        elif on_screen(s):
            RemoveLink(link).run(s)
        else:  # no pawns are followed, so places may leave the grid at any time
            apart = State(world=s.world)
            RemoveLink(link).run(apart)
            s.world = apart.world
            s.told.extend(apart.told)

    def objections(self, s: State) -> list[Fact]:
        link = self._link
        if self.drawn == (link in s.world.links):
            return []
        if self.drawn and link not in (*links_from(s.world, link.a), *PRINTED_LINKS):
            return [NOT_ALLOWED(place=link.a, to=link.b)]
        printed = not self.drawn and link in PRINTED_LINKS
        return [PRINTED(place=link.a, to=link.b)] if printed else []
