"""The map as it grows: regions, links, places joining the grid, and population."""

from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from .catalogue import CARDS, MAX_POPULATION, PLACE_CARDS, PLACES, PRINTED_LINKS, Link
from .hooks import Feature
from .phrases import phrase
from .state import State
from .unknown import GUESSED, Unknown
from .world import World, reachable

JOINED_CITIES = "cities-joined"

REVEALED = phrase("places-revealed", _("New on the map: {places}."), "reveal")
JOINED = phrase("joined-grid", _("{place} joined the grid."), "good")
GREW = phrase("population-grew", _("{place} grew from {before} to {number}."), "good")
SHRANK = phrase("population-shrank", _("{place} shrank from {before} to {number}."), "bad")
GAINS = phrase("population-gains", _("{place} gains {number} population."), "good")
LOSES = phrase("population-loses", _("{place} loses {number} population."), "bad")


def reveal(s: State, region: str) -> None:
    world = s.world
    found = {place.id: place.population for place in PLACES.values() if place.region == region}
    s.world = world.change(regions=(*world.regions, region), population=world.population | found)
    s.tell(REVEALED(places=tuple(found)))
    for link in PRINTED_LINKS:
        ends = {link.a, link.b}
        if ends & found.keys() and ends <= s.world.population.keys():
            add_link(s, link)


def add_link(s: State, link: Link) -> None:
    """Add a link. If one end is on the grid, all that hangs on the other end joins it."""
    world = s.world = s.world.change(links=(*s.world.links, link))
    off_grid = [end for end in (link.a, link.b) if end not in world.grid]
    if len(off_grid) == 1:
        beyond = reachable(
            off_grid[0], lambda place: (p for p in world.neighbours(place) if p not in world.grid)
        )
        for place in beyond:
            join(s, place)


def join(s: State, place: str) -> None:
    world = s.world
    if place in world.grid:
        return
    cards = tuple(card for card in PLACE_CARDS[place] if card not in world.destroyed)
    s.world = world.change(grid=(*world.grid, place), cards=world.cards + cards)
    s.tell(JOINED(place=place))
    if s.playing:
        s.player_discard += tuple(card for card in cards if CARDS[card].kind == "city")
        s.game_end_area += tuple(card for card in cards if CARDS[card].kind == "infection")
        if s.turn.number and not PLACES[place].haven:  # what set-up forces earns no credit
            s.tally(JOINED_CITIES)


def with_population(world: World, place: str, population: int) -> tuple[World, Fact]:
    """A change in play. If the old number was only a guess, so is the new one."""
    before = world.population[place]
    changed = world.change(population=world.population | {place: population})
    if Unknown(world).population(place):
        told = GAINS if population > before else LOSES
        changed = changed.add_to(GUESSED, f"{place}/{population}")
        return changed, told(place=place, number=abs(population - before))
    told = GREW if population > before else SHRANK
    return changed, told(place=place, before=before, number=population)


def set_population(s: State, place: str, population: int, why: tuple[str, ...] = ()) -> None:
    population = max(0, min(MAX_POPULATION, population))
    if population != s.world.population[place]:
        s.world, fact = with_population(s.world, place, population)
        s.tell(Fact(fact.code, {**fact.params, "why": why}) if why else fact)
        s.world.in_force.each(Feature.population_changed, s)
