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
        work = self.strategy.work(s)
        self.routes = work.routes
        self.incident = self._price_of_an_incident(s, work)
        # Events mostly save incidents, and are no use once the game is lost.
        self._patience = W.hold * self.incident / 4 * (1 - s.incidents / 10)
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
        """The value of a position whose turn goes on, with what is plainly about to be gained."""
        if s.result:
            return value
        threats, player, actions = self.threats(s), s.seats[s.turn.seat], s.turn.actions
        spare, gain = self.to_pick_up(s)
        if not actions:
            return value + gain
        delivery, near = 0.0, self.routes.to(player.place)
        for city in threats if player.cubes + spare else ():
            if near[city] < actions:
                saved = self.to_deliver(s, city, spare)[1]
                delivery = max(delivery, saved * W.hope - W.action * (near[city] + 1))
        return value + gain + delivery + W.action * actions + self.danger(s, s.turn.seat, threats)

    def to_deliver(self, s: State, city: str, more: int = 0) -> tuple[int, float]:
        """How many of the active player's cubes do more good in a city, and how much more."""
        threat, there = self.threats(s).get(city), s.supplies.get(city, 0)
        held, total = s.seats[s.turn.seat].cubes + more, 0.0
        for count in range(held):
            gain = self._use(threat, there + count) - self._load[held - count - 1]
            if gain <= 0:
                return count, total
            total += gain
        return held, total

    def to_pick_up(self, s: State) -> tuple[int, float]:
        """The same for cubes that lie where the active player stands."""
        player, total = s.seats[s.turn.seat], 0.0
        threat, there = self.threats(s).get(player.place), s.supplies.get(player.place, 0)
        for count in range(there):
            gain = self._load[player.cubes + count] - self._use(threat, there - count - 1)
            if gain <= 0:
                return count, total
            total += gain
        return there, total

    def _use(self, threat: Threat | None, cubes: int) -> float:
        """What one more cube is worth in a place that holds so many."""
        if threat is None or cubes >= MOST_CUBES:
            return self._lying
        return self._lying + self.incident * (threat.incidents[cubes] - threat.incidents[cubes + 1])

    def hot_spots(self, s: State) -> set[str]:
        """The places that an event which can reach anywhere should be tried on."""
        threats, work = self.threats(s), self.settled(s)[1]
        needy = sorted(threats, key=lambda c: -self._use(threats[c], s.supplies.get(c, 0)))
        options = (option for errand in work.errands for option in errand.options)
        ways = [(o.way, s.at(o.seat)) for o in options if o.seat == s.turn.seat]
        ways += [(m.way, s.at(m.giver)) for each in work.meetings for m in each if m.way]
        goals = (way.goal(place) for way, place in ways)
        return {*needy[:4], *(player.place for player in s.seats), *goals}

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
        key = (id(s.world), *[p.hand for p in s.seats], *s.pieces.values(), board.stage(s))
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
            each = sorted(
                (worth.in_hand(s.world, card, self._patience) for card in hand), reverse=True
            )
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
            value += 1 + board.thinning(before, card) if CARDS[card].kind == "infection" else -3
        crossed = (card for card, n in world.crossed.items() if n > before.crossed.get(card, 0))
        return value - 0.6 * sum(CARDS[card].kind == "produce" for card in crossed)

    def _price_of_an_incident(self, s: State, work: Work) -> float:
        """Higher as the track fills, and lower when the deck leaves no time for caution."""
        price = W.incident * (INCIDENT_LIMIT / max(1, INCIDENT_LIMIT - s.incidents)) ** W.steep
        left = max(0.0, work.left(s.seats) - work.sets * (W.set - 10)) + 10
        turns = s.player_deck.size // CARDS_PER_TURN + 1
        hurry = max(0.35, min(1.0, W.hurry * turns / left))
        return price * hurry * min(1.0, left / 70) ** W.home
