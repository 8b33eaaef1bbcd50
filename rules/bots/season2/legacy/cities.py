"""What keeping a city alive is worth to later games, by what the campaign has opened so far."""

from collections import Counter

from ....season2 import State, World
from ....season2.catalogue import CARDS, PLACES
from ....season2.legacy import buildings, objectives
from ....season2.legacy.hollow_men import HollowMen
from ....season2.legacy.labs import Lab
from ....season2.pieces import Centre
from ....season2.world import reachable
from ..routes import is_idle, possible_links
from .worth import unsearched

NAMED = 9.0  # by an open objective
LAB = 7.0
RECON_SITE = 3.5
BUILDING = 3.0
BOX = 0.5  # still to be scratched
GATEWAY = 3.5  # for each city that could be connected only from here


def importance(world: World) -> dict[str, float]:
    worth = dict.fromkeys(world.population, 0.0)
    features = world.in_force.features
    for feature in features:
        if isinstance(feature, Lab):
            worth[feature.place] += LAB
        elif isinstance(feature, objectives.ThePlan | objectives.DeliverTheSample):
            worth[feature.city] += NAMED
        elif isinstance(feature, buildings.PermanentBuilding):
            for city in world.listed(feature.id):
                worth[city] += BUILDING
    if any(isinstance(f, objectives.ReconOf | objectives.ReconARegion) for f in features):
        for site in world.recons:
            worth[site.place] += RECON_SITE
    for card in world.cards:
        if CARDS[card].kind == "city":
            worth[CARDS[card].place] += BOX * unsearched(world, card)
    return {place: each for place, each in worth.items() if not PLACES[place].haven}


def gateways(world: World) -> Counter[str]:
    """Empty cities from which others could be connected that are cut off without them."""
    known = _connectable(world)
    opened: Counter[str] = Counter()
    if known < world.population.keys():
        for city in world.grid_cities:
            if is_idle(world, city):
                restored = world.change(population=world.population | {city: 1})
                opened[city] = len(_connectable(restored) - known)
    return opened


def _connectable(world: World) -> set[str]:
    links = possible_links(world)

    def onward(place: str) -> list[str]:
        if not place:
            return [*world.grid]
        return [*world.neighbours(place), *(end for start, end in links if start == place)]

    return {*reachable("", onward)[1:]}


def is_kept(s: State, city: str) -> bool:
    """It loses nobody at game end, whatever comes."""
    return bool(s.count(Centre.id, city) or s.count(buildings.Shelter.id, city))


def is_raided(s: State, city: str) -> bool:
    return bool(s.count(HollowMen.id, city))
