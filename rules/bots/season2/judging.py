"""How good a position is: the work left for a win, the incidents to come, and what is in hand."""

from collections import Counter

from ...season2 import State, View
from ...season2.acting import CARDS_PER_TURN
from ...season2.catalogue import CARDS, Ids
from ...season2.exposure import worst_danger
from ...season2.hands import hand_limit, holder, take_from_hand
from ...season2.state import INCIDENT_LIMIT
from . import worth
from .forecast import HORIZONS, Forecast
from .guarding import Guard
from .legacy import board, cities
from .strategy import Strategy
from .weights import W
from .work import Work

WON = 10_000.0
LAST_STRETCH = 10.0  # the work of paying a set that is complete, or of ending the game


class Judge:
    """Made for one position, and good for all that a turn can lead to from there."""

    def __init__(self, view: View, s: State, timings: int) -> None:
        self._first = s
        self.strategy = Strategy(s)
        work = self.strategy.work(s)
        self.routes = work.routes
        left = max(0.0, work.left(s.seats) - work.sets * (W.set - LAST_STRETCH)) + LAST_STRETCH
        turns = min(HORIZONS[-1], round(1 + left * W.span))  # nothing counts once the game is won
        incident = _price_of_an_incident(s, left)
        self.guard = Guard(s, Forecast(view, s, timings, turns), self.routes, incident)
        # Events mostly save incidents, and are of no use once the game is over.
        time = (1 - s.incidents / 10) * (turns / HORIZONS[-1]) ** 2
        self._patience = W.hold * incident / 4 * time
        self._exposure = [
            0.0 if s.prologue else worth.exposure(s.world.character(p.character)) for p in s.seats
        ]
        people = s.world.population
        self._fragile = {
            city: W.city * importance / people[city] ** 2
            for city, importance in cities.importance(s.world).items()
            if importance > 2 and 0 < people[city] <= 2 and not s.prologue
        }
        # Each state is kept with its sums, so that no other world can take its world's id.
        self._settled: dict[tuple[object, ...], tuple[float, Work, State]] = {}
        self._worlds: dict[int, float] = {}
        self._hands: dict[tuple[int, Ids], float] = {}
        self._cards: dict[tuple[Ids, str], float] = {}
        self._dangers: dict[tuple[object, ...], int] = {}

    def value(self, s: State) -> float:
        """If the turn ended here."""
        if s.result:
            return WON if s.result.won else -WON
        value, work, _kept = self._apart_from_pawns_and_cubes(s)
        value += self.guard.value(s) - work.left(s.seats)
        for city, loss in self._fragile.items():
            if not cities.is_kept(s, city):
                struck = city in s.plague or cities.is_raided(s, city)
                value -= loss * (struck or self.guard.plague(s, city))
        for seat, exposure in enumerate(self._exposure):
            if exposure:
                value -= self.danger(s, seat)
                if s.seats[seat].place in work.routes.hazards:  # it will have to leave some time
                    value -= 0.8 * exposure
        return value

    def going_on(self, s: State) -> float:
        """What to add while the turn goes on: actions are left, and the pawn need not stay."""
        actions = s.turn.actions
        return W.action * actions + self.danger(s, s.turn.seat) if actions and s.playing else 0.0

    def work(self, s: State) -> Work:
        return self._apart_from_pawns_and_cubes(s)[1]

    def danger(self, s: State, seat: int) -> float:
        """What it costs if this seat's next turn starts where its pawn stands."""
        place = s.seats[seat].place
        key = (seat, place, place in s.plague, board.refuges(s))
        if key not in self._dangers:
            self._dangers[key] = worst_danger(s, seat)[0]
        return (self._dangers[key] or 0.7 * self.guard.plague(s, place)) * self._exposure[seat]

    def keeping(self, s: State, card: str) -> float:
        """What is lost with a card that somebody holds."""
        seat = holder(s, card)
        key = (s.seats[seat].hand, card)
        if key not in self._cards:
            without = s.copy()
            take_from_hand(without, seat, card)
            self._cards[key] = self.value(s) - self.value(without)
        return self._cards[key]

    def _apart_from_pawns_and_cubes(self, s: State) -> tuple[float, Work, State]:
        key = (id(s.world), *[p.hand for p in s.seats], *s.pieces.values(), board.stage(s))
        if key not in self._settled:
            if id(s.world) not in self._worlds:
                self._worlds[id(s.world)] = self._for_good(s)
            value = self._worlds[id(s.world)] + W.achieved * len(s.achieved) + board.pieces_worth(s)
            value += sum(self._hand(s, seat) for seat in s.all_seats)
            self._settled[key] = (value, self.strategy.work(s), s)
        return self._settled[key]

    def _hand(self, s: State, seat: int) -> float:
        hand = s.seats[seat].hand
        if (seat, hand) not in self._hands:
            each = sorted((worth.in_hand(s.world, c, self._patience) for c in hand), reverse=True)
            room = hand_limit(s, seat) - CARDS_PER_TURN  # the rest may have to go after the draw
            suits = Counter(CARDS[card].colour for card in hand if CARDS[card].colour)
            self._hands[seat, hand] = (
                sum(each[:room])
                + sum(max(value - W.card * 0.8, value / 5) for value in each[room:])
                + W.suit * sum(min(cards, 4) ** 2 for cards in suits.values())
            )
        return self._hands[seat, hand]

    def _for_good(self, s: State) -> float:
        """What the turn has changed for later games."""
        before, world = self._first.world, s.world
        value = board.changes_worth(before, world)
        for was, now in zip(before.characters, world.characters, strict=False):
            value -= worth.exposure(was) * (len(now.scratched) - len(was.scratched))
            value += worth.character(now) - worth.character(was)
        for card in world.destroyed[len(before.destroyed) :]:
            infection = CARDS[card].kind == "infection"
            value += 1 + board.thinning(before, card) if infection else -W.destroyed
        crossed = (card for card, n in world.crossed.items() if n > before.crossed.get(card, 0))
        return value - W.box * sum(CARDS[card].kind == "produce" for card in crossed)


def _price_of_an_incident(s: State, work_left: float) -> float:
    """Higher as the track fills, and lower when the deck leaves no time for caution."""
    filling: float = (INCIDENT_LIMIT / max(1, INCIDENT_LIMIT - s.incidents)) ** W.steep
    turns = s.player_deck.size // CARDS_PER_TURN + 1
    price = W.incident * filling * (1 if s.prologue else W.for_good)
    to_spare = turns / (W.slack * max(1, INCIDENT_LIMIT - s.incidents))
    return price * max(0.3, min(1.0, W.hurry * turns / work_left, to_spare))
