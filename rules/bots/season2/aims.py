"""Aims: one way each of meeting an objective. Those of the later months are in legacy/."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...season2 import State
from ...season2.catalogue import PLACES, Recon
from ...season2.content import building
from ...season2.hooks import Feature
from ...season2.payment import Price
from ...season2.pieces import Centre
from ...season2.unsealing import earned
from .collecting import Need, centre
from .routes import Routes, is_idle
from .weights import W
from .work import Work


@dataclass(frozen=True)
class Aim:
    term: str  # the objective, or whatever else it is for

    draws_links = False
    joins_a_city = False

    def bias(self, s: State) -> float:
        """Added to its cost when aims are chosen: what it means for later games."""
        return 0.0

    def centres(self, s: State) -> int:
        """How many it takes, wherever they stand."""
        return 0

    def needs(self, s: State, routes: Routes) -> Iterable[Need]:
        return ()

    def rules_out(self, s: State, routes: Routes, verb: str) -> bool:
        """Whether an action of the active player's would be a waste."""
        return False

    def add(self, work: Work, s: State, aims: tuple["Aim", ...]) -> None:
        """Add whatever it takes besides sets of cards."""


class Centres(Aim):
    def centres(self, s: State) -> int:
        return max(0, building.ThreeCentres.goal - s.tallies.get(Centre.id, 0))


@dataclass(frozen=True)
class Explore(Aim):
    site: Recon

    draws_links = joins_a_city = True

    def bias(self, s: State) -> float:
        return -W.explore + 100 * is_idle(s.world, self.site.place)

    def needs(self, s: State, routes: Routes) -> Iterable[Need]:
        site = self.site
        if earned(s, site.opens):
            return
        price = Price(building.Recon.id, site.colour, site.cards, site.cards * site.different)
        scout = None
        if site.centre and not s.count(Centre.id, site.place):
            able = (i for i in s.all_seats if s.rules(i).first(Feature.waives_centre, s, i))
            if (scout := next(able, None)) is None:
                yield centre(PLACES[site.place].colour, site.place)
        yield Need(price, site.place, scout)
