"""How good a position is at the end of a player's actions."""

from functools import lru_cache
from operator import itemgetter, mul
from typing import NamedTuple

from .collecting import Collection, FullSet, Meeting, samples_worth
from .danger import Danger, Threat
from .fifth import PURPLE_SPOTS, vaccine_worth
from .geography import FAR, FIFTH, Geography, members, nearest, remoteness, steps_from
from .keeping import keeping_worth
from .odds import Outlook
from .position import ALL_FOUR, Position, Scene
from .weights import Weights

WIN = 1000.0
TURN = 4  # actions
MEETINGS = 5  # the handovers that are kept in mind


class Cards(NamedTuple):
    worth: float
    ready: list[tuple[FullSet, ...]]  # by colour
    meetings: list[Meeting]  # the best first
    close: list[int]  # a seat for each set that is one card short


class Judge:
    """`ahead` is how many turns from now the judged one is."""

    def __init__(self, scene: Scene, w: Weights, ahead: int = 0) -> None:
        self.scene, self.w, self.ahead = scene, w, ahead
        size = len(scene.team)
        self.active = (scene.view.active + ahead) % size
        self.turns = turns = scene.turns - ahead
        odds = Outlook(scene.view).odds(w.patience, scene.turns, ahead)
        self.danger = Danger(scene, w, odds, turns)
        self.collection = Collection(scene, w, self.active, turns)
        self._waits = [(seat - self.active - 1) % size for seat in scene.team]
        self._strengths = [
            w.cover * w.order**wait * (w.medic if seat == scene.medic else 1) * (wait < turns)
            for seat, wait in enumerate(self._waits)
        ]
        self._network = w.network * min(1.0, turns / 16)
        self._closeness = [
            w.meeting * w.approach**steps * (w.waiting if steps >= TURN else 1)
            for steps in range(2 * FAR + 2)
        ]
        self._five = FIFTH in scene.colours
        self._cards: dict[object, Cards] = {}

    def value(self, p: Position) -> float:
        if p.won:
            return WIN
        cards, threat = self.cards(p), self.danger.threat(p)
        value = cards.worth - threat.harm + self.cover(p, threat)
        value -= self._network * remoteness(self.scene.world, p.hubs)
        if p.quarantines or self.scene.specialist is not None:
            value += sum(self.shielded(p, threat))
        if p.factories:
            value += vaccine_worth(self.scene, p)
        if not p.stations and p.cured & ALL_FOUR != ALL_FOUR:
            value -= self.w.cure
        for sets in cards.ready:
            value -= min([self.errand(p, each) for each in sets])
        for seat in cards.close:
            steps = nearest(self.scene.world, p.stations)[p.at[seat]]
            value += self.w.hovering * max(0, TURN + 1 - max(2, steps))
        if cards.meetings:
            chances = sorted([self.prospect(p, meeting)[0] for meeting in cards.meetings])
            value += chances[-1] + self.w.other_meetings * sum(chances[-3:-1])
        return value

    def imminent(self, p: Position) -> float:
        """The harm expected from the next infection phase."""
        threat = self.danger.threat(p)
        return threat.now - self.shielded(p, threat)[0]

    def cards(self, p: Position) -> Cards:
        purple = p.cubes[PURPLE_SPOTS] if self._five else None
        key = p.hands, p.cured, p.events, p.others, p.credits, purple
        if (known := self._cards.get(key)) is None:
            w, holdings = self.w, self.collection.holdings(p)
            worth = sum([holding.worth for holding in holdings]) + samples_worth(p)
            for hand, others, limit in zip(p.hands, p.others, self.scene.limits, strict=True):
                size = hand.bit_count() + others
                worth += w.card * (size - others) - w.crowding * max(0, size + 2 - limit)
            worth += sum([self.keeping(card) for _seat, card in p.events])
            meetings = [meeting for holding in holdings for meeting in holding.meetings]
            known = self._cards[key] = Cards(
                worth,
                [holding.ready for holding in holdings if holding.ready],
                sorted(meetings, reverse=True)[:MEETINGS],
                [seat for holding in holdings for seat in holding.close],
            )
        return known

    def keeping(self, event: str) -> float:
        return self.w.event * keeping_worth(event) * min(1.0, self.turns / 8)

    def cover(self, p: Position, threat: Threat) -> float:
        """The harm that pawns are near enough to prevent."""
        # With one place, or none, the getter would not give a tuple.
        world, pick, reach = self.scene.world, itemgetter(*threat.hot, 0, 0), self.w.reach
        rows = [
            pick(_cover(world, p.hubs, place, strength, reach))
            for place, strength in zip(p.at, self._strengths, strict=True)
        ]
        return float(sum(map(mul, threat.stakes, map(max, *rows))))

    def protected(self, p: Position) -> int:
        seat = self.scene.specialist
        return p.quarantines | (0 if seat is None else self.scene.world.zone[p.at[seat]])

    def shielded(self, p: Position, threat: Threat) -> tuple[float, float]:
        """The harm that quarantines and their specialist prevent: now, and later."""
        now = later = 0.0
        zone, w = self.protected(p), self.w
        for spot in threat.spots if zone else ():
            if zone >> spot.place & 1:
                now += spot.now
                later += spot.later * (w.marker if p.quarantines >> spot.place & 1 else w.shield)
        return now, later

    def errand(self, p: Position, held: FullSet) -> float:
        """The cost of taking a full set to a station, or of building one for it."""
        w, world, here = self.w, self.scene.world, p.at[held.seat]
        to_station = nearest(world, p.stations)
        steps = to_station[here]
        if self.scene.roles[held.seat] == "operations-expert":
            steps = min(steps, 1)
        cost = w.errand * steps
        for city in members(p.hands[held.seat] & ~held.cards) if steps > 2 else ():
            by_card = 1 + min(to_station[city], world.drives[here][city])
            steps, cost = min(steps, by_card), min(cost, w.errand * (by_card + 1))
        if steps >= TURN:
            in_time = self._waits[held.seat] + len(p.at) < self.turns
            cost = min(cost, 6 * w.errand) + (w.delay if in_time else 8 * w.delay)
        last = (p.cured & ALL_FOUR).bit_count() == 3
        return cost + last * w.finale * w.delay * (steps >= TURN)

    def prospect(self, p: Position, meeting: Meeting) -> tuple[float, int]:
        """What a handover is worth from this far off, and the card that is easiest to pass."""
        gain, giver, taker, cities = meeting
        world, closeness = self.scene.world, self._closeness
        first, second = (
            (giver, taker) if self._waits[giver] < self._waits[taker] else (taker, giver)
        )
        mine = steps_from(world, p.hubs, p.at[first])
        if giver == self.scene.researcher or taker == self.scene.epidemiologist:
            return gain * closeness[mine[p.at[second]]], cities[0]
        theirs = steps_from(world, p.hubs, p.at[second])
        # Unless one of them is there already, it takes a turn of each.
        steps, city = min(
            [(mine[c] + theirs[c] + (mine[c] > 0) * (theirs[c] > 0), c) for c in cities]
        )
        return gain * closeness[steps] * (self.w.waiting if theirs[city] else 1), city


@lru_cache(maxsize=16384)
def _cover(
    world: Geography, hubs: int, place: int, strength: float, reach: float
) -> tuple[float, ...]:
    shares = [strength * reach ** max(0, steps - 0.5) for steps in range(FAR + 1)]
    return tuple([shares[steps] for steps in steps_from(world, hubs, place)])
