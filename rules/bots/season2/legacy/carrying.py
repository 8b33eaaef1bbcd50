"""December's aim: one character walks from the lake to Johannesburg, a card for each city."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from ....season2 import State
from ....season2.catalogue import PLACES, Ids
from ....season2.characters import is_worker
from ....season2.exposure import SCAR
from ....season2.legacy.carrier import Carrier, is_carrier
from ....season2.legacy.labs import Pearl
from ....season2.legacy.objectives import DeliverTheSample
from ....season2.payment import Price
from ....season2.pieces import Centre
from ....season2.turn import ACTIONS_PER_TURN
from ..aims import Aim
from ..collecting import Need, centre
from ..routes import Routes, is_idle, plain_routes
from ..weights import W
from ..work import LINK_CUBES, Errand, Option, Work
from . import board, cards

LAKE, HOME = Pearl.place, DeliverTheSample.city
SETTING_OUT = 100.0  # outweighs the way to the lake, and the stickers that the Carrier covers
OUT_THERE = 10.0  # the most actions to the lake
EAGER = (4.0, 1.0, 0.0)  # for each action nearer to it, by the red cards that are lacking
STEP = 8.0  # of the way home
HAZARD = 7.0  # a city on it that exposes whoever leaves
SKULL = (0.0, 8.0, 35.0)  # the risk of the dose, by the scars that have shown


def carriers(s: State) -> list[int]:
    able = [seat for seat in s.all_seats if not is_worker(s.who(seat))]
    return [seat for seat in able if is_carrier(s, seat)] or able


@dataclass(frozen=True)
class Carry(Aim):
    seat: int

    draws_links = True

    def bias(self, s: State) -> float:
        return -12.0 * self._fetches(s)

    def needs(self, s: State, routes: Routes) -> Iterable[Need]:
        if HOME in s.world.population and not s.count(Centre.id, HOME):
            yield centre(PLACES[HOME].colour, HOME)
        for colour, count in _fares(self._path(s, routes)).items():
            yield Need(Price(Carrier.id, colour, count), None, self.seat)

    def add(self, work: Work, s: State, aims: tuple[Aim, ...]) -> None:
        path = self._path(s, work.routes)
        work.cost += STEP * len(path) + HAZARD * sum(p in work.routes.hazards for p in path)
        work.spots += path
        for ends in pairwise(path):
            if ends[1] not in s.world.neighbours(ends[0]):
                self._link(work, s, ends)
        lacking, who = self._lacking(s, path), s.world.character(s.who(self.seat))
        scratched = who.scratched if who else ()
        work.cost += 3.0 * len(scratched)
        if is_carrier(s, self.seat):
            work.cost += 12.0 * lacking  # nobody else is that far east to hand over a card
            return
        eager = EAGER[min(2, lacking)] if self._can_win(s, path) else 0.0
        work.cost += SETTING_OUT + SKULL[min(2, scratched.count(SCAR))] - eager * OUT_THERE
        way = plain_routes(s, work.routes.possible, board.hubs(s)).to(LAKE)
        work.errands.append(Errand(self.term, [Option(self.seat, way)], eager))

    def rules_out(self, s: State, routes: Routes, verb: str) -> bool:
        """A dose costs a character, so it is taken only by one who can then get home."""
        if verb != board.DOSE:
            return False
        path = self._path(s, routes)
        ready = self._lacking(s, path) <= 1 or s.world.attempt > 1
        return not (s.turn.seat == self.seat and ready and self._can_win(s, path))

    def _link(self, work: Work, s: State, ends: tuple[str, str]) -> None:
        starts = (p for p in ends if p in s.world.grid and not is_idle(s.world, p))
        way = work.routes.to(*starts)
        work.cost += W.step * 1.5
        work.links.append({*ends})
        if LAKE not in ends:  # that one is drawn on the way out
            options = [Option(seat, way, LINK_CUBES) for seat in s.all_seats]
            work.errands.append(Errand(self.term, options, W.errand))

    def _path(self, s: State, routes: Routes) -> Ids:
        start = s.at(self.seat) if is_carrier(s, self.seat) else LAKE
        return plain_routes(s, routes.possible, ()).to(HOME).path(start)

    def _can_win(self, s: State, path: Ids) -> bool:
        turns = (len(path) - 2) // (ACTIONS_PER_TURN + 1) * len(s.seats)
        has_centre = path[-1] == HOME and (s.count(Centre.id, HOME) or not is_idle(s.world, HOME))
        return bool(has_centre) and turns <= s.player_deck.size // 2

    def _lacking(self, s: State, path: Ids) -> int:
        """Red cards. The others are common, and are not needed until the last turn."""
        colours = cards.colours(s.world)
        held = sum(colours[card] == "red" for card in s.seats[self.seat].hand)
        if self._fetches(s):  # one card will do, as it can be taken back after each use
            held += 2 * bool(held or any(colours[card] == "red" for card in s.player_discard))
        return max(0, _fares(path)["red"] - held)

    def _fetches(self, s: State) -> bool:
        return any(feature.id in cards.FETCHES for feature in s.rules(self.seat).features)


def _fares(path: Ids) -> Counter[str]:
    return Counter(PLACES[place].colour for place in path[1:] if not PLACES[place].haven)
