"""The map by hand: populations and links."""

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import CARDS, MAX_POPULATION, PLACES, PRINTED_LINKS, Link
from ..grid import add_link
from ..hooks import Feature
from ..phrases import phrase
from ..refusals import known, within
from ..state import State
from ..world import World
from .entry import HandEntry, differs, on_screen

NOT_PORTS = phrase("not-ports", _("A sea lane runs between two ports."))
CUTS_GRID = phrase(
    "cuts-grid",
    _("That would cut {places} off the grid mid-game. Add the right link first, or wait."),
)
POPULATION = phrase(
    "fixed-population", _("{place} has population {number}, not {before}."), "correction"
)
LINKED = phrase("fixed-link", _("{place} and {to} are linked."), "correction")
UNLINKED = phrase("fixed-no-link", _("A link between {place} and {to} was removed."), "correction")
LEFT_GRID = phrase("left-grid", _("No longer on the grid: {places}."), "correction")
NOT_ALLOWED = phrase(
    "hand-odd-link", _("As far as we know, the rules allow no such link from {place} to {to}.")
)
PRINTED = phrase("hand-printed-link", _("The link from {place} to {to} is printed on the board."))


def possible_links(world: World) -> list[Link]:
    """The links that the rules would allow."""
    links = (
        Link.between(start, end, "lane" if kind == "lane" else "line")
        for start in world.grid
        for kind, end in world.in_force.gather(Feature.link_ends, world, start)
    )
    return list(dict.fromkeys(links))


def links_from(world: World, place: str) -> list[Link]:
    return [link for link in possible_links(world) if place in (link.a, link.b)]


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
            within(number, MAX_POPULATION)
            if differs(before := s.world.population[place], number, self.seen.get(place)):
                s.world = s.world.change(population=s.world.population | {place: number})
                s.tell(POPULATION(place=place, number=number, before=before))
                s.world.in_force.each(Feature.population_changed, s)


def _remove_link(s: State, link: Link) -> None:
    world = s.world.change(links=tuple(each for each in s.world.links if each != link))
    lost = s.world.linked_to_havens() - world.linked_to_havens()
    cut_off = tuple(place for place in world.grid if place in lost)
    if cut_off and on_screen(s):  # a pawn may stand there, and its cards be in a hand
        raise IllegalMoveError(CUTS_GRID(places=cut_off))
    s.world = world.change(
        grid=tuple(place for place in world.grid if place not in lost),
        cards=tuple(card for card in world.cards if CARDS[card].place not in lost),
    )
    s.tell(UNLINKED(place=link.a, to=link.b))
    if cut_off:
        s.tell(LEFT_GRID(places=cut_off))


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
        else:
            _remove_link(s, link)

    def objections(self, s: State) -> list[Fact]:
        link = self._link
        if self.drawn == (link in s.world.links):
            return []
        if self.drawn and link not in (*links_from(s.world, link.a), *PRINTED_LINKS):
            return [NOT_ALLOWED(place=link.a, to=link.b)]
        printed = not self.drawn and link in PRINTED_LINKS
        return [PRINTED(place=link.a, to=link.b)] if printed else []
