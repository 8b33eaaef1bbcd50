"""How good a position is: the work left for a win, the incidents to come, and what is in hand."""

from collections import Counter
from itertools import accumulate

from ...season2 import State, View
from ...season2.catalogue import CARDS, Ids
from ...season2.exposure import worst_danger
from ...season2.hands import hand_limit
from ...season2.infection import MAX_PLAGUE
from ...season2.state import INCIDENT_LIMIT
from ...season2.turn import CARDS_PER_TURN
from . import worth
from .forecast import MOST_CUBES, Forecast, Threat
from .legacy import board
from .strategy import Strategy
from .weights import W
from .work import Work

WON = 10_000.0
_REACH = (1.0, 0.85, 0.55, 0.2)  # how well a pawn covers a city so many actions away
_READY = (0.5, 0.75, 1.0)  # the same, with so many cubes


class Judge:
    """Made for one position, and good for all that a turn can lead to from there."""

    def __init__(self, view: View, s: State, timings: int) -> None:
        self.strategy = Strategy(s)
        self.forecast = Forecast(view, s, timings)
        self._first = s
        self._settled: dict[tuple[object, ...], tuple[float, Work, State]] = {}
        self._threats: dict[tuple[Ids, Ids], dict[str, Threat]] = {}
        self._hands: dict[tuple[int, Ids], float] = {}
        self._worlds: dict[int, float] = {}
        self._dangers: dict[tuple[object, ...], int] = {}
        self._exposure = [
            0.0 if s.prologue else worth.exposure(s.world.character(p.character)) for p in s.seats
        ]
        self.cards: dict[tuple[Ids, str], float] = {}  # what each is worth in a hand
        self.routes = self.settled(s)[1].routes
        self.incident = self._price_of_an_incident(s)
        self._load = [self.incident * (W.lying + W.carried * W.fade**n) for n in range(60)]
        self._carried = [0.0, *accumulate(self._load)]
        self._lying = W.lying * self.incident

    def value(self, s: State) -> float:
        """If the turn ended here."""
        if s.result:
            return WON if s.result.won else -WON
        value, work, _kept = self.settled(s)
        value -= work.left(s.seats)
        supplies, threats = s.supplies, self.threats(s)
        incidents, needy = 0.0, []
        for city, threat in threats.items():
            cubes = supplies.get(city, 0)
            expected = threat.incidents[min(MOST_CUBES, cubes)]
            incidents += expected
            if expected > 0.25:
                needy.append((expected, city))
        if W.near:
            incidents -= W.near * self._covered(s, needy)
        for city, plague in s.plague.items():
            value -= 0.8 * plague
            if plague == MAX_PLAGUE and city in threats:
                incidents += 0.5 * threats[city].incidents[min(MOST_CUBES, supplies.get(city, 0))]
        value += self._lying * (sum(supplies.values()) + 0.8 * min(s.stockpile, 6))
        for seat, player in enumerate(s.seats):
            value += self._carried[player.cubes]
            if self._exposure[seat]:
                value -= self.danger(s, seat, threats)
        return value - self.incident * incidents

    def _covered(self, s: State, needy: list[tuple[float, str]]) -> float:
        """The incidents that pawns are placed to prevent, each in one city."""
        covered, free = 0.0, [(p.place, _READY[min(p.cubes, 2)]) for p in s.seats]
        for expected, city in sorted(needy, reverse=True):
            way, best, taken = self.routes.to(city), 0.0, None
            for pawn in free:
                away = way[pawn[0]]
                if away < len(_REACH) and (cover := _REACH[int(away)] * pawn[1]) > best:
                    best, taken = cover, pawn
            if taken:
                covered += best * min(expected, 1.5)
                free.remove(taken)
        return covered

    def promise(self, s: State, value: float) -> float:
        """The value of a position whose turn goes on, so that the pawn need not stay."""
        if s.result or not s.turn.actions:
            return value
        threats, player, actions = self.threats(s), s.seats[s.turn.seat], s.turn.actions
        delivery = 0.0
        if player.cubes:
            near = self.routes.to(player.place)
            for city in threats:
                if near[city] < actions:
                    gain = self.to_deliver(s, city)[1] * W.hope - W.action * (near[city] + 1)
                    delivery = max(delivery, gain)
        return value + W.action * actions + delivery + self.danger(s, s.turn.seat, threats)

    def to_deliver(self, s: State, city: str) -> tuple[int, float]:
        """How many of the active player's cubes do more good in a city, and how much more."""
        threat, there = self.threats(s).get(city), s.supplies.get(city, 0)
        held, count, gain = s.seats[s.turn.seat].cubes, 0, 0.0
        while (
            count < held
            and (more := self._use(threat, there + count) - self._load[held - count - 1]) > 0
        ):
            count, gain = count + 1, gain + more
        return count, gain

    def to_pick_up(self, s: State) -> int:
        player = s.seats[s.turn.seat]
        threat, there = self.threats(s).get(player.place), s.supplies.get(player.place, 0)
        count = 0
        while count < there and self._load[player.cubes + count] > self._use(
            threat, there - count - 1
        ):
            count += 1
        return count

    def _use(self, threat: Threat | None, cubes: int) -> float:
        """What one more cube is worth in a place that holds so many."""
        if threat is None or cubes >= MOST_CUBES:
            return self._lying
        return self._lying + self.incident * (threat.incidents[cubes] - threat.incidents[cubes + 1])

    def threats(self, s: State) -> dict[str, Threat]:
        key = (s.infection_discard, s.lasting)
        if key not in self._threats:
            self._threats[key] = self.forecast.threats(s)
        return self._threats[key]

    def danger(self, s: State, seat: int, threats: dict[str, Threat]) -> float:
        """What it costs that this seat's next turn starts where its pawn stands."""
        if not self._exposure[seat]:
            return 0.0
        place = s.seats[seat].place
        key = (seat, place, place in s.plague, board.refuges(s))
        if key not in self._dangers:
            self._dangers[key] = worst_danger(s, seat)[0]
        chance: float = self._dangers[key]
        if not chance and place in threats:
            chance = threats[place].plague[min(MOST_CUBES, s.supplies.get(place, 0))] * 0.7
        return chance * self._exposure[seat]

    def settled(self, s: State) -> tuple[float, Work, State]:
        """The part that walking and cubes do not change. Keeping the state keeps its world's id."""
        key = (id(s.world), *[p.hand for p in s.seats], *s.pieces.values(), len(s.tallies))
        if key not in self._settled:
            if id(s.world) not in self._worlds:
                self._worlds[id(s.world)] = self._lasting(s)
            value = self._worlds[id(s.world)] + 5.0 * len(s.achieved) + board.pieces_worth(s)
            value += sum(self._hand(s, seat) for seat in s.all_seats)
            self._settled[key] = (value, self.strategy.work(s), s)
        return self._settled[key]

    def _hand(self, s: State, seat: int) -> float:
        hand = s.seats[seat].hand
        if (seat, hand) not in self._hands:
            each = sorted((worth.in_hand(s.world, card) for card in hand), reverse=True)
            room = hand_limit(s, seat) - CARDS_PER_TURN  # the rest may have to go after the draw
            suits = Counter(CARDS[card].colour for card in hand if CARDS[card].colour)
            self._hands[seat, hand] = (
                sum(each[:room])
                + sum(value - W.card * 0.8 for value in each[room:])
                + W.suit * sum(min(cards, 4) ** 2 for cards in suits.values())
            )
        return self._hands[seat, hand]

    def _lasting(self, s: State) -> float:
        """What a turn has changed for good."""
        before, world = self._first.world, s.world
        if world is before:
            return 0.0
        value = board.changes_worth(before, world)
        for was, now in zip(before.characters, world.characters, strict=False):
            value -= worth.exposure(was) * (len(now.scratched) - len(was.scratched))
            value += worth.character(now) - worth.character(was)
        for card in world.destroyed[len(before.destroyed) :]:
            value += 3.0 if CARDS[card].kind == "infection" else -3.0
        crossed = (card for card, n in world.crossed.items() if n > before.crossed.get(card, 0))
        return value - 2.5 * sum(CARDS[card].kind == "produce" for card in crossed)

    def _price_of_an_incident(self, s: State) -> float:
        """Higher as the track fills, and lower when the deck leaves no time for caution."""
        price = W.incident * (INCIDENT_LIMIT / max(1, INCIDENT_LIMIT - s.incidents)) ** W.steep
        turns = s.player_deck.size // CARDS_PER_TURN + 1
        pace = max(1.0, self.settled(s)[1].left(s.seats)) / turns
        return price * max(0.35, min(1.0, W.hurry * 3 / pace))
