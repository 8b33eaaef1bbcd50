"""How good a position is at the end of a player's actions."""

from operator import itemgetter, mul
from typing import NamedTuple

from ...classic.acting import CARDS_PER_TURN
from ...classic.turn import ACTIONS_PER_TURN as TURN
from .collecting import Collection, FullSet, samples_worth
from .danger import Danger, Threat
from .fifth import purple_places, vaccine_worth
from .geography import FAR, REGIONS, Row, members, nearest, remoteness, steps_from
from .keeping import keeping_worth
from .meetings import Meeting, Prospects
from .odds import Outlook
from .position import ALL_FOUR, Position, Scene
from .weights import Weights, adjusted, extended

WIN = 1000.0
MEETINGS = 5  # the handovers that are kept in mind
DEAREST_DISCARD = 10.0  # a card worth more than this is not left to the hand limit


class Cards(NamedTuple):
    worth: float
    ready: list[tuple[FullSet, ...]]  # by colour
    meetings: list[Meeting]  # the best first
    close: list[tuple[int, float]]  # the sets that are one card short
    busy: set[int]  # seats with a full set


class Judge:
    """`ahead` is how many turns from now the judged one is."""

    def __init__(
        self, scene: Scene, weights: Weights, ahead: int = 0, *, hopeful: bool = False
    ) -> None:
        self.scene, self.weights, size = scene, weights, len(scene.team)
        self.ahead, self.active = ahead, scene.active(ahead)
        self.turns = turns = scene.turns - ahead
        self.w = w = adjusted(weights, scene.purple, scene.view, turns)
        odds = Outlook(scene.view).odds(w.patience, scene.turns, ahead)
        self.danger = Danger(scene, w, odds, turns)
        self.collection = Collection(scene, w, ahead, hopeful=hopeful)
        self._waits = [(seat - self.active - 1) % size for seat in scene.team]
        self._own_turns = [scene.own_turns(seat, ahead) for seat in scene.team]
        self.prospects = Prospects(scene, w, self._waits)
        strengths = [
            w.cover * w.order**wait * (w.medic if seat == scene.medic else 1) * (wait < turns)
            for seat, wait in enumerate(self._waits)
        ]
        reach = extended((1.0, w.near), w.reach, FAR + 1)
        # By seat, then by whether it is busy: a function from steps to the share that it covers.
        self._covers = [
            [[strength * factor * share for share in reach].__getitem__ for factor in (1, w.busy)]
            for strength in strengths
        ]
        self._young = min(1.0, turns / 16)  # stations pay while there is time to use them
        self._lateness = scene.lateness(turns)
        self._cards: dict[object, Cards] = {}
        self._rows: dict[object, list[Row]] = {}

    def value(self, p: Position) -> float:
        if p.won:
            return WIN
        scene, w, hubs = self.scene, self.w, p.hubs
        cards, threat, rows = self.cards(p), self.danger.threat(p), self.rows(p)
        value = cards.worth - threat.harm + self.cover(rows, threat, cards)
        network = w.station * hubs.bit_count() - w.network * remoteness(scene.world, hubs)
        value += self._young * network
        if p.quarantines or scene.specialist is not None:
            value += sum(self.shielded(p, threat))
        if scene.superbug:
            value += vaccine_worth(w, p, rows) * (1 + self._lateness)
        if not p.stations and p.cured & ALL_FOUR != ALL_FOUR:
            value -= w.cure
        for sets in cards.ready:
            value -= min([self.errand(p, each) for each in sets])
        for seat, chance in cards.close:
            steps = self._to_station(p, seat)
            value += w.hovering * max(0, TURN + 1 - max(2, steps))
            value += w.poised * chance * (steps < TURN and self._own_turns[seat] == 1)
        if cards.meetings:
            chances = sorted([self.prospects.of(each, p.at, rows)[0] for each in cards.meetings])
            value += chances[-1] + w.other_meetings * sum(chances[-3:-1])
        return value

    def rows(self, p: Position) -> list[Row]:
        """Each seat's steps to every place."""
        if (known := self._rows.get(key := (p.at, hubs := p.hubs))) is None:
            world, pawns = self.scene.world, zip(p.at, self.scene.roles, strict=True)
            known = self._rows[key] = [steps_from(world, hubs, at, role) for at, role in pawns]
        return known

    def imminent(self, p: Position) -> float:
        """The harm expected from the next infection phase."""
        threat = self.danger.threat(p)
        return threat.now - self.shielded(p, threat)[0]

    def cards(self, p: Position) -> Cards:
        purple = self.scene.purple
        key = p.hands, p.cured, p.events, p.others, p.credits, purple and purple_places(p)
        if (known := self._cards.get(key)) is None:
            holdings = self.collection.holdings(p)
            if purple:
                holdings = [*holdings, self.collection.purple(p, purple)]
            worth = sum([holding.worth for holding in holdings]) + samples_worth(p)
            worth += sum([self._hand(p, seat) for seat in self.scene.team])
            worth += sum([self.keeping(card) for _seat, card in p.events])
            meetings = [meeting for holding in holdings for meeting in holding.meetings]
            known = self._cards[key] = Cards(
                worth,
                [holding.ready for holding in holdings if holding.ready],
                sorted(meetings, reverse=True)[:MEETINGS],
                [seat for holding in holdings for seat in holding.close],
                {each.seat for holding in holdings for each in holding.ready},
            )
        return known

    def _hand(self, p: Position, seat: int) -> float:
        """Its cards as tickets, less what the next draw would push out of it."""
        w, hand = self.w, p.hands[seat]
        size = hand.bit_count()
        over = size + p.others[seat] + CARDS_PER_TURN - self.scene.limits[seat]
        if over <= 0:
            return w.card * size
        losses = zip(self.collection.losses(p, seat), REGIONS, strict=True)
        least = min([loss for loss, region in losses if hand & region], default=0.0)
        crowding = w.crowding if seat == self.active else w.crowding_later
        return w.card * size - over * (crowding + w.overflow * min(least, DEAREST_DISCARD))

    def keeping(self, event: str) -> float:
        return self.w.event * keeping_worth(event) * min(1.0, self.turns / 8)

    def cover(self, rows: list[Row], threat: Threat, cards: Cards) -> float:
        """The harm that pawns are near enough to prevent."""
        # With one place, or none, the getter would not give a tuple.
        pick, busy = itemgetter(*threat.hot, 0, 0), cards.busy
        shares = [map(self._covers[at][at in busy], pick(row)) for at, row in enumerate(rows)]
        return float(sum(map(mul, threat.stakes, map(max, *shares))))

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

    def _to_station(self, p: Position, seat: int) -> int:
        steps = nearest(self.scene.world, p.stations)[p.at[seat]]
        at_once = self.scene.roles[seat] in ("operations-expert", "first-responder")
        return min(steps, 1) if at_once else steps

    def errand(self, p: Position, held: FullSet) -> float:
        """The cost of taking a full set to a station, or of building one for it."""
        w, world, here = self.w, self.scene.world, p.at[held.seat]
        to_station, steps = nearest(world, p.stations), self._to_station(p, held.seat)
        cost = w.errand * steps
        for city in members(p.hands[held.seat] & ~held.cards) if steps > 2 else ():
            by_card = 1 + min(to_station[city], world.drives[here][city])
            steps, cost = min(steps, by_card), min(cost, w.errand * (by_card + 1))
        if steps >= TURN:
            in_time = self._waits[held.seat] + len(p.at) < self.turns
            cost = min(cost, 6 * w.errand) + (w.delay if in_time else w.stranded)
        last = (p.cured & ALL_FOUR).bit_count() == 3
        return cost + last * w.finale * w.delay * (steps >= TURN)
