"""Aims for the objectives that the legacy deck adds."""

from collections.abc import Iterable
from dataclasses import dataclass

from ....season2 import State
from ....season2.catalogue import PLACES, RECONS, Ids
from ....season2.content.building import Recon
from ....season2.grid import JOINED_CITIES
from ....season2.hooks import FEATURES
from ....season2.legacy import objectives
from ....season2.legacy.buildings import BuildTower, Tower
from ....season2.legacy.havens import Destination
from ....season2.legacy.hollow_men import HollowMen
from ....season2.legacy.monitoring import Monitor, untried
from ....season2.legacy.searches import Search
from ....season2.payment import Price
from ....season2.unsealing import earned
from ....season2.world import reachable
from ..aims import Aim, Explore
from ..collecting import Need
from ..routes import FAR, Routes, Way, is_idle
from ..weights import W
from ..work import LINK_CUBES, Errand, Option, Work
from .carrying import Carry, carriers
from .searches import Prospect, Rummage

TOWER_CUBES = 2


def ways(s: State, objective: str) -> list[Aim]:
    """The ways in which an objective could be met, as far as the table can see."""
    feature, world = FEATURES[objective], s.world
    if isinstance(feature, objectives.ReconOf):
        site = next(recon for recon in RECONS if recon.opens == feature.opens)
        return [Explore(objective, site) if site in world.recons else Listen(objective)]
    if isinstance(feature, objectives.ReconARegion):
        return [Explore(objective, site) for site in world.recons]
    if isinstance(feature, objectives.LostHaven):
        return [Reach(objective, each) for each in _unvisited(s) if each.counts]
    if isinstance(feature, objectives.DeliverTheSample):
        return [Carry(objective, seat) for seat in carriers(s)]
    if isinstance(feature, objectives.ConnectTwo):
        return [Connect(objective, feature.goal)]
    simple = {
        objectives.TwoSearches.id: Rummage,
        objectives.Triangulate.id: Towers,
        objectives.Defection.id: Lure,
        objectives.ThePlan.id: FourRecons,
    }
    return [simple[objective](objective)] if objective in simple else []


def on_the_side(s: State, near: Routes, aims: tuple[Aim, ...]) -> Iterable[Aim]:
    """What is worth doing whether or not it helps to win this game."""
    if Search.id in s.world.rules:
        yield Prospect(Search.id)
    for place in _unvisited(s):
        way = near.to(place.place)
        wanted = place.counts and not any(isinstance(aim, Reach) for aim in aims)
        if wanted and min(way[player.place] for player in s.seats) < 26:
            yield Reach(place.id, place)
    for aim in aims:
        for need in aim.needs(s, near):
            colour = need.price.colour
            cities = sum(PLACES[city].colour == colour for city in s.world.grid_cities)
            if need.price.different and cities < need.price.cards + 1:
                yield Connect(aim.term, s.tallies.get(JOINED_CITIES, 0) + 1, colour)


def _unvisited(s: State) -> list[Destination]:
    notes = (f for f in s.rules().features if isinstance(f, Destination))
    return [
        each for each in notes if each.place in s.world.population and not earned(s, each.opens)
    ]


def _anyone(s: State, way: Way, cubes: int = 0, extra: float = 0.0) -> list[Option]:
    return [Option(seat, way, cubes, extra) for seat in s.all_seats]


def _cities(s: State, colour: str = "") -> Ids:
    lively = (city for city in s.world.grid_cities if not is_idle(s.world, city))
    return tuple(city for city in lively if colour in ("", PLACES[city].colour))


def _at_a_tower(work: Work, s: State, colour: str = "") -> list[Option]:
    cities = _cities(s, colour)
    towers = (city for city in cities if s.count(Tower.id, city))
    return _anyone(s, work.routes.to(*towers)) + _anyone(s, work.routes.to(*cities), TOWER_CUBES, 7)


@dataclass(frozen=True)
class Connect(Aim):
    goal: int
    colour: str = ""

    draws_links = True

    def add(self, work: Work, s: State, aims: tuple[Aim, ...]) -> None:
        by_recon = not self.colour and any(aim.joins_a_city for aim in aims)
        left = self.goal - s.tallies.get(JOINED_CITIES, 0) - by_recon
        if left <= 0:
            return
        grid = s.world.grid
        links = [
            (start, end)
            for start, end in work.routes.possible
            if end not in grid and PLACES[end].colour and self.colour in ("", PLACES[end].colour)
        ]
        way = work.routes.to(*dict.fromkeys(start for start, _end in links if start in grid))
        step, errand = W.step * work.urgency, W.errand * work.urgency
        work.cost += step * left + FAR * max(0, left - len({end for _start, end in links}))
        work.errands.append(Errand(self.term, _anyone(s, way, LINK_CUBES), errand))
        work.cost += errand * 4 * (left - 1)


@dataclass(frozen=True)
class Reach(Aim):
    goal: Destination

    draws_links = True

    def bias(self, s: State) -> float:
        return -25.0

    def add(self, work: Work, s: State, aims: tuple[Aim, ...]) -> None:
        if not earned(s, self.goal.opens):
            work.cost += W.step
            options = _anyone(s, work.routes.to(self.goal.place))
            work.errands.append(Errand(self.term, options, W.errand * 1.5))


class Towers(Aim):
    def add(self, work: Work, s: State, aims: tuple[Aim, ...]) -> None:
        standing = {PLACES[city].colour for city in s.pieces.get(Tower.id, ())}
        for colour in ("blue", "yellow", "black"):
            if colour not in standing:
                way = work.routes.to(*_cities(s, colour))
                work.cost += W.step * 0.7
                work.errands.append(Errand(self.term, _anyone(s, way, TOWER_CUBES), W.errand * 0.6))


class Listen(Aim):
    """The recon is not to be had yet, and the objective says to monitor for it."""

    def add(self, work: Work, s: State, aims: tuple[Aim, ...]) -> None:
        able = {Monitor.id, BuildTower.id} <= {*s.world.rules} and untried(s.world)
        if able and s.turn.last != Monitor.id:
            work.cost += W.step * 1.5
            work.errands.append(Errand(self.term, _at_a_tower(work, s), W.errand))


class Lure(Aim):
    def add(self, work: Work, s: State, aims: tuple[Aim, ...]) -> None:
        if self.term in s.achieved:
            return
        world, raiders = s.world, s.pieces.get(HollowMen.id, ())
        free = [place for place in raiders if not PLACES[place].haven]
        havens = [haven for haven in world.grid_havens if haven not in raiders]
        left = objectives.Defection.goal - objectives.havens_held(s.pieces)
        marches = {haven: _marches(s, haven) for haven in havens}
        for number in range(left):
            pairs = ((marches[h].get(p, FAR), p, h) for h in havens for p in free)
            steps, place, haven = min(pairs, default=(FAR, "", ""))
            work.cost += W.step + 6.0 * min(steps, 6)
            if place:
                free.remove(place)
                havens.remove(haven)
                options = _at_a_tower(work, s, PLACES[place].colour)
                work.errands.append(Errand(self.term, options, W.errand / (1 + number / 2)))


def _marches(s: State, haven: str) -> dict[str, float]:
    """Broadcasts from each city to a haven. A figure that reaches any haven stays there."""
    steps = {haven: 0.0}

    def onward(place: str) -> Iterable[str]:
        cities = [each for each in s.world.neighbours(place) if not PLACES[each].haven]
        for city in cities:
            steps.setdefault(city, steps[place] + 1)
        return cities

    reachable(haven, onward)
    return steps


class FourRecons(Aim):
    draws_links = True

    def needs(self, s: State, routes: Routes) -> Iterable[Need]:
        for colour, cards in objectives.ThePlan.sets:
            if colour not in s.world.listed(self.term):
                yield Need(Price(Recon.id, colour, cards, cards), objectives.ThePlan.city)
