"""What cubes are worth, where they lie and where they are carried."""

from itertools import accumulate

from ...season2 import State
from ...season2.catalogue import Ids
from ...season2.infection import MAX_PLAGUE
from .forecast import HORIZONS, MOST_CUBES, Forecast, Threat
from .routes import Routes
from .weights import W

_REACH = (1.0, 0.85, 0.55, 0.2)  # how well a pawn covers a city so many actions away
_READY = (0.5, 0.75, 1.0)  # the same, with so many cubes
NEEDY = 0.25  # expected incidents
ENOUGH_IN_STOCK = 6


class Guard:
    def __init__(self, s: State, forecast: Forecast, routes: Routes, incident: float) -> None:
        self.forecast, self._routes, self.incident = forecast, routes, incident
        cube = incident * forecast.turns / HORIZONS[-1]
        self._lying, self._at_a_haven = cube * W.lying, cube * W.depot
        self._load = [cube * (W.lying + W.carried * W.fade**n) for n in range(s.world.cubes)]
        self._carried = [0.0, *accumulate(self._load)]
        self._threats: dict[tuple[Ids, Ids], dict[str, Threat]] = {}

    def threats(self, s: State) -> dict[str, Threat]:
        key = (s.infection_discard, s.lasting)
        if key not in self._threats:
            self._threats[key] = self.forecast.threats(s)
        return self._threats[key]

    def value(self, s: State) -> float:
        supplies, incidents, needy = s.supplies, 0.0, []
        for city, threat in self.threats(s).items():
            expected = threat.incidents[min(MOST_CUBES, supplies.get(city, 0))]
            if s.plague.get(city) == MAX_PLAGUE:
                expected *= 1.5  # it would break out
            incidents += expected
            if expected > NEEDY:
                needy.append((expected, city))
        return (
            self._lying * (sum(supplies.values()) + 0.8 * min(s.stockpile, ENOUGH_IN_STOCK))
            + self._at_a_haven * sum([supplies.get(haven, 0) for haven in s.world.grid_havens])
            + sum([self._carried[player.cubes] for player in s.seats])
            - self.incident * (incidents - W.near * self._covered(s, needy))
            - W.plague * sum(s.plague.values())
        )

    def plague(self, s: State, place: str) -> float:
        """The chance that plague comes within about a round."""
        threat = self.threats(s).get(place)
        return threat.plague[min(MOST_CUBES, s.supplies.get(place, 0))] if threat else 0.0

    def incidents(self, s: State, place: str) -> float:
        threat = self.threats(s).get(place)
        return threat.incidents[min(MOST_CUBES, s.supplies.get(place, 0))] if threat else 0.0

    def next_phase(self, s: State) -> float:
        """About how many incidents the coming infection phase, or the rest of it, will bring."""
        threats = self.threats(s).items()
        return sum(t.next[min(MOST_CUBES, s.supplies.get(city, 0))] for city, t in threats)

    def use(self, s: State, place: str, more: int = 0) -> float:
        """What a further cube is worth in a place, once it has got so many more."""
        threat, cubes = self.threats(s).get(place), s.supplies.get(place, 0) + more
        if threat is None or cubes >= MOST_CUBES:
            return self._lying
        return self._lying + self.incident * (threat.incidents[cubes] - threat.incidents[cubes + 1])

    def to_deliver(self, s: State, city: str, more: int = 0) -> tuple[int, float]:
        """How many of the active player's cubes do more good in a city, and how much more."""
        held, total = s.seats[s.turn.seat].cubes + more, 0.0
        for count in range(held):
            if (gain := self.use(s, city, count) - self._load[held - count - 1]) <= 0:
                return count, total
            total += gain
        return held, total

    def to_pick_up(self, s: State) -> tuple[int, float]:
        """The same for cubes that lie where the active player stands."""
        player, total = s.seats[s.turn.seat], 0.0
        there = s.supplies.get(player.place, 0)
        for count in range(there):
            gain = self._load[player.cubes + count] - self.use(s, player.place, -count - 1)
            if gain <= 0:
                return count, total
            total += gain
        return there, total

    def within_reach(self, s: State) -> float:
        """What the active player can plainly still gain by picking up and delivering."""
        player, actions = s.seats[s.turn.seat], s.turn.actions
        spare, gain = self.to_pick_up(s)
        best, near = 0.0, self._routes.to(player.place)
        for city in self.threats(s) if actions and player.cubes + spare else ():
            if near[city] < actions:
                saved = self.to_deliver(s, city, spare)[1]
                best = max(best, saved * W.hope - W.action * (near[city] + 1))
        return gain + best

    def _covered(self, s: State, needy: list[tuple[float, str]]) -> float:
        """The incidents that pawns are placed to prevent, each in one city."""
        covered, free = 0.0, [(p.place, _READY[min(p.cubes, 2)]) for p in s.seats]
        for expected, city in sorted(needy, reverse=True):
            way, best, taken = self._routes.to(city), 0.0, None
            for pawn in free:
                away = way[pawn[0]]
                if away < len(_REACH) and (cover := _REACH[int(away)] * pawn[1]) > best:
                    best, taken = cover, pawn
            if taken:
                covered += best * min(expected, 1.5)
                free.remove(taken)
        return covered
