"""What is left to do for a win, in a form that is quick to price for any placing of the pawns."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ...season2.state import Seat
from .routes import Routes, Way
from .weights import W

CLOSE = 6.0  # beyond this many actions, being nearer hardly matters
LINK_CUBES = 2
CUBE = 1.3  # actions to come by a cube


class Option(NamedTuple):
    """One seat could do it, at the end of this way, with these cubes."""

    seat: int
    way: Way
    cubes: int = 0
    extra: float = 0.0


class Errand(NamedTuple):
    term: str  # what it is for
    options: list[Option]
    weight: float
    times: int = 1
    eager: float = 0.0  # a reward for each action that it is closer than CLOSE


class Meeting(NamedTuple):
    """Two seats that should meet: in the card's city, or anywhere if there is no way."""

    giver: int
    taker: int
    card: str
    way: Way | None
    sending: float = 0.0  # if the giver alone goes that way, the actions that it takes there


@dataclass
class Work:
    routes: Routes
    urgency: float = 1.0  # of what can as well be done last
    cost: float = 0.0
    sets: int = 0
    missing: int = 0  # cards, in the hands of those who collect them
    spots: list[str] = field(default_factory=list)  # where an event might help
    links: list[set[str]] = field(default_factory=list)  # that have to be drawn
    errands: list[Errand] = field(default_factory=list)
    meetings: list[list[Meeting]] = field(default_factory=list)  # the nearest of each counts
    _apart: dict[tuple[str, ...], float] = field(default_factory=dict)

    def left(self, seats: list[Seat]) -> float:
        cost = self.cost
        for errand in self.errands:
            cost += price(errand, seats)
        places = tuple([player.place for player in seats])
        if places not in self._apart:
            nearest = [
                min([CLOSE, *[self.apart(m, seats) for m in each]]) for each in self.meetings
            ]
            self._apart[places] = W.meet * (sum(nearest) - CLOSE * len(nearest))
        return cost + self._apart[places]

    def apart(self, meeting: Meeting, seats: list[Seat]) -> float:
        giver, taker, way = seats[meeting.giver].place, seats[meeting.taker].place, meeting.way
        if way is None:
            return self.routes.to(taker)[giver] * 0.8 + 1
        if meeting.sending:
            return way[giver] + meeting.sending
        # One who is there already needs no luck: the other comes by within the round.
        return way[giver] + way[taker] - W.waiting * abs(way[giver] - way[taker])


def price(errand: Errand, seats: list[Seat]) -> float:
    each = []
    for seat, way, cubes, extra in errand.options:
        player = seats[seat]
        short = (LINK_CUBES if player.place in way.unbuilt else cubes) - player.cubes
        each.append(way[player.place] + extra + (short * CUBE if short > 0 else 0))
    actions = min(each) if errand.times == 1 else sum(sorted(each)[: errand.times])
    return errand.weight * actions - errand.eager * max(0, CLOSE - actions)
