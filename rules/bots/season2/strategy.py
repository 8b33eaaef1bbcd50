"""Choosing which objectives to go for, and in what way."""

from itertools import chain, combinations, product

from ...season2 import State
from ...season2.content.building import BuildCentre, ThreeCentres
from ...season2.objectives import needed, objectives
from .aims import Aim, Centres
from .collecting import Collector
from .legacy import aims as later
from .routes import Routes, possible_links, routes
from .weights import W
from .work import Work


class Strategy:
    """The cheapest aims that would win from a position. They hold while a turn is searched."""

    def __init__(self, s: State, *, roughly: bool = False) -> None:
        self._collector = Collector(s)
        self._links = possible_links(s.world)
        self._routes: dict[tuple[object, ...], Routes] = {}
        self._urgency = 1.0
        left = [o for o in objectives(s) if o.id not in (*s.achieved, *s.waived)]
        ways = {o.id: self._ways(s, o.id) for o in left}
        must = [ways[o.id] for o in left if o.mandatory and ways[o.id]]
        may = [ways[o.id] for o in left if not o.mandatory and ways[o.id]]
        more = needed(s) - len(s.achieved) - sum(o.mandatory for o in left)
        more = max(0, min(more, len(may)))
        if roughly:  # each aim is priced on its own, and nothing is done on the side
            alone = sorted(chain(*may) if more else (), key=lambda aim: self._cost(s, (aim,)))
            cheapest = {aim.term: [aim] for aim in reversed(alone)}
            may = [cheapest[term] for term in dict.fromkeys(aim.term for aim in alone)][:more]
        picks = combinations(may, more)
        plans = list(chain.from_iterable(product(*must, *pick) for pick in picks))
        self.aims = best = self._cheapest(s, plans)
        if roughly:
            return
        self.aims += (*later.on_the_side(s, routes(s, self._links), best),)
        if any(aim.centres(s) for aim in best):
            self._urgency = 1 - (1 - W.early) * min(1.0, self.work(s, best).missing / 4)

    @property
    def draws_links(self) -> bool:
        return any(aim.draws_links for aim in self.aims)

    def work(self, s: State, aims: tuple[Aim, ...] | None = None) -> Work:
        aims = self.aims if aims is None else aims
        key = (len(s.world.links), s.world.links[-2:], *s.pieces.values())
        if key not in self._routes:
            self._routes[key] = routes(s, self._links)
        work = Work(self._routes[key], self._urgency)
        needs = [need for aim in aims for need in aim.needs(s, work.routes)]
        sited = sum(need.price.purpose == BuildCentre.id for need in needs)
        self._collector.add(work, s, needs, max(0, sum(aim.centres(s) for aim in aims) - sited))
        for aim in aims:
            aim.add(work, s, aims)
        return work

    def _cheapest(self, s: State, plans: list[tuple[Aim, ...]]) -> tuple[Aim, ...]:
        if len(plans) < 2:
            return plans[0] if plans else ()
        return min(plans, key=lambda aims: self._cost(s, aims))

    def _cost(self, s: State, aims: tuple[Aim, ...]) -> float:
        return self.work(s, aims).left(s.seats) + sum(aim.bias(s) for aim in aims)

    def _ways(self, s: State, objective: str) -> list[Aim]:
        return [Centres(objective)] if objective == ThreeCentres.id else later.ways(s, objective)
