"""Aims for the objectives that the legacy deck adds."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ....season2 import State
from ....season2.catalogue import CARDS, PLACES, RECONS, Ids
from ....season2.characters import is_worker
from ....season2.content.abilities import Broker
from ....season2.content.building import Recon
from ....season2.grid import JOINED_CITIES
from ....season2.hands import city_cards
from ....season2.hooks import FEATURES
from ....season2.legacy import abilities, jobs, objectives
from ....season2.legacy.buildings import BuildTower, Tower
from ....season2.legacy.carrier import Carrier, is_carrier
from ....season2.legacy.havens import Destination
from ....season2.legacy.hollow_men import HollowMen
from ....season2.legacy.labs import Pearl
from ....season2.legacy.monitoring import Monitor, untried
from ....season2.legacy.searches import Search
from ....season2.payment import Price
from ....season2.pieces import Centre
from ....season2.unsealing import earned
from ....season2.world import reachable
from ..aims import Aim, Explore
from ..collecting import Need, centre
from ..routes import FAR, Routes, Way, is_idle, routes
from ..weights import W
from ..work import LINK_CUBES, Errand, Option, Work
from .worth import unsearched

TOWER_CUBES = 2
# Who can get at a card on the discard pile, and the actions that it costs them.
_FETCHING = {
    abilities.Lookout.id: 0.0,
    jobs.SanitationOfficer.id: 4.5,
    abilities.Investigator.id: 4.5,
    Broker.id: 5.5,
}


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
        return [Carry(objective, seat) for seat in _carriers(s)]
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
    for place in _unvisited(s):
        way = near.to(place.place)
        wanted = place.counts and not any(isinstance(aim, Reach) for aim in aims)
        if wanted and min(way[player.place] for player in s.seats) < 26:
            yield Reach(place.id, place)
    for aim in aims:
        for need in aim.needs(s, near):
            colour = need.price.colour
            cities = sum(PLACES[city].colour == colour for city in s.world.grid_cities)
            if need.price.purpose != "build-centre" and cities < need.price.cards + 1:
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
        work.cost += W.step * left + FAR * max(0, left - len({end for _start, end in links}))
        work.errands.append(Errand(self.term, _anyone(s, way, LINK_CUBES), W.errand))
        work.cost += W.errand * 4 * (left - 1)


class Rummage(Aim):
    def add(self, work: Work, s: State, aims: tuple[Aim, ...]) -> None:
        left = objectives.TwoSearches.goal - s.tallies.get(Search.id, 0)
        if left <= 0:
            return
        holders = {card: seat for seat in s.all_seats for card in s.seats[seat].hand}
        own = ((seat, f.id) for seat in s.all_seats for f in s.rules(seat).features)
        fetch = min(((_FETCHING[id], seat) for seat, id in own if id in _FETCHING), default=None)
        cards = [c for c in city_cards(s.world.cards) if CARDS[c].boxes and unsearched(s.world, c)]
        cards = [card for card in cards if not is_idle(s.world, CARDS[card].place)]
        options, in_deck = [], 0
        for card in cards:
            way, boxes = work.routes.to(CARDS[card].place), unsearched(s.world, card)
            if card in holders:
                options += [Option(holders[card], way)] * boxes
            elif card not in s.player_discard:
                in_deck += boxes
            elif fetch:
                options += [Option(fetch[1], way, 0, fetch[0])] * boxes
        for wanted in range(left):  # or wait for a card to be drawn
            wait = 9 + 18 / (in_deck - wanted) if in_deck > wanted else FAR
            options.append(Option(0, Way(), 0, wait - FAR))
        work.cost += W.step * 0.6 * left
        work.errands.append(Errand(self.term, options, W.errand, left))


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


def _carriers(s: State) -> list[int]:
    able = [seat for seat in s.all_seats if not is_worker(s.who(seat))]
    return [seat for seat in able if is_carrier(s, seat)] or able


@dataclass(frozen=True)
class Carry(Aim):
    seat: int

    draws_links = True

    def needs(self, s: State, routes: Routes) -> Iterable[Need]:
        city = objectives.DeliverTheSample.city
        if city in s.world.population and not s.count(Centre.id, city):
            yield centre(PLACES[city].colour, city)
        for colour, cards in self._fares(s, routes).items():
            yield Need(Price(Carrier.id, colour, cards), None, self.seat)

    def add(self, work: Work, s: State, aims: tuple[Aim, ...]) -> None:
        held = Counter[str](CARDS[card].colour for card in s.seats[self.seat].hand)
        short = (self._fares(s, work.routes) - held).total()
        work.cost += 8.0 * self._home(s, work.routes)[self._start(s)]
        if is_carrier(s, self.seat):
            work.cost += 25.0 * short  # nobody else is that far east to hand over a card
            return
        # Collect the fares among the others first, and only then set out.
        work.cost += 45.0 + (20.0 if short > 1 else 0.0)
        weight = W.errand * (1.5 if short <= 1 else 0.05)
        options = [Option(self.seat, work.routes.to(Pearl.place))]
        work.errands.append(Errand(self.term, options, weight))

    def _fares(self, s: State, near: Routes) -> Counter[str]:
        way, place = self._home(s, near), self._start(s)
        fares: Counter[str] = Counter()
        while place := way.onward.get(place, ""):
            fares[PLACES[place].colour] += 1
        del fares[""]
        return fares

    def _start(self, s: State) -> str:
        return s.at(self.seat) if is_carrier(s, self.seat) else Pearl.place

    @staticmethod
    def _home(s: State, near: Routes) -> Way:
        return routes(s, near.possible, on_foot=True).to(objectives.DeliverTheSample.city)
