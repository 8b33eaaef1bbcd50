"""How often each city will be infected over the next turns, from the decks' public layers.

`season2.risk` is exact but looks one round ahead, and is too slow to ask for every position.
This follows a few evenly spread timings of the epidemics, and takes cards to be independent.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from ...season2 import State, View
from ...season2.acting import CARDS_PER_TURN
from ...season2.catalogue import CARDS, Ids
from ...season2.hooks import FEATURES, Feature
from ...season2.infection import INFECTIONS
from ...season2.state import INFECTION_RATES
from .weights import W

HORIZONS = (1, 3, 6, 10)  # in turns
MOST_CUBES = 7  # more in one city make no difference

Odds = list[float]  # of no hit, one hit, two hits...
# For the discards and then each layer: its city cards, and the cards that divert a draw.
Sizes = tuple[tuple[int, int], ...]
Timing = tuple[int, ...]  # epidemics in each turn


class Threat(NamedTuple):
    """One city's prospects, for each number of cubes that it may hold."""

    incidents: list[float]  # expected, with later ones counting for less
    plague: list[float]  # the chance of any, within about a round
    next: list[float]  # the same, in the coming infection phase


class Forecast:
    def __init__(self, view: View, s: State, timings: int, turns: int = HORIZONS[-1]) -> None:
        self._s, self.turns = s, turns
        self._deck = [self._live(layer.cards) for layer in s.infection_deck.layers]
        self._timings = tuple(_timings(view, timings, turns))
        self._under_way = view.ahead.infections

    def threats(self, s: State) -> dict[str, Threat]:
        """For a position that differs from the first by no draw."""
        groups = (self._live(s.infection_discard), *self._deck)
        by_city: dict[str, list[tuple[str, int]]] = {}
        sizes = []
        for group, cards in enumerate(groups):
            cities = [card for card in cards if CARDS[card].place]
            sizes.append((len(cities), len(cards) - len(cities)))
            for card in cities:
                by_city.setdefault(CARDS[card].place, []).append((card, group))
        first = 0 if any(FEATURES[id].skips_infections for id in s.lasting) else self._under_way
        outlook = _outlook(tuple(sizes), s.rate_step, self._timings, first)
        return {city: self._city(outlook, city, cards) for city, cards in by_city.items()}

    def _live(self, cards: Ids) -> list[str]:
        rules, world = self._s.rules(), self._s.world
        return [card for card in cards if not rules.first(Feature.redraws, world, card)]

    def _city(self, outlook: "_Outlook", city: str, cards: list[tuple[str, int]]) -> Threat:
        s = self._s
        if not any(card in s.world.stuck for card, _group in cards):
            return outlook[tuple(group for _card, group in cards)]
        each = [
            outlook[tuple(group for card, group in cards if not protects(s, card, city, cubes))]
            for cubes in range(MOST_CUBES + 1)
        ]
        return Threat(*([row[n][n] for n in range(len(each))] for row in zip(*each, strict=True)))


class _Outlook(dict[tuple[int, ...], Threat]):
    """The threat to a city that has a card in each of some groups."""

    def __init__(
        self, sizes: Sizes, rate_step: int, timings: tuple[Timing, ...], first: int | None
    ) -> None:
        self._courses = [_course(sizes, rate_step, timing, first) for timing in timings]

    def __missing__(self, groups: tuple[int, ...]) -> Threat:
        by_horizon = [[0.0] * (MOST_CUBES + 2) for _horizon in HORIZONS]
        for course in self._courses:
            for total, by_group in zip(by_horizon, course, strict=True):
                for hits, chance in enumerate(added([by_group[group] for group in groups])):
                    total[hits if hits <= MOST_CUBES else -1] += chance / len(self._courses)
        beyond = [_tails(total)[1:] for total in by_horizon]  # more hits than so many cubes
        by_cubes = list(zip(*beyond, strict=True))
        horizons = range(len(HORIZONS))
        weights = [W.tilt**at / sum(W.tilt**n for n in horizons) for at in horizons]
        self[groups] = Threat(
            _tails([sum(map(mul, weights, chances)) for chances in by_cubes]),
            [(chances[1] + chances[2]) / 2 for chances in by_cubes],
            beyond[0],
        )
        return self[groups]


_outlook = lru_cache(maxsize=8)(_Outlook)


def protects(s: State, card: str, city: str, cubes: int) -> bool:
    stocked = State(world=s.world, supplies={city: cubes})
    return s.world.on_card(card).first(Feature.protects, stocked, city, INFECTIONS) is not None


def added(cards: list[Odds]) -> Odds:
    """The odds for the hits of several cards together."""
    total = cards[0] if cards else [1.0]
    for odds in cards[1:]:
        both = [0.0] * (len(total) + len(odds) - 1)
        for before, chance in enumerate(total):
            for at, other in enumerate(odds, before):
                both[at] += chance * other
        total = both
    return total


def _tails(values: list[float]) -> list[float]:
    return list(accumulate(reversed(values)))[::-1]


def _timings(view: View, count: int, turns: int) -> Iterator[Timing]:
    ahead, size = view.ahead, view.player_deck.size
    turns = min(turns, 1 + max(0, size - ahead.cards) // CARDS_PER_TURN)
    for number in range(count):
        epidemics = [ahead.epidemics + ahead.intensify, *[0] * (turns - 1)]
        above = 0
        for at, pile in enumerate(view.player_deck.piles):
            cards = sum(pile.values())
            # Each pile gets every depth once, in an order of its own.
            share = ((number + at * (count // 2 + 1)) % count + 0.5) / count
            turn = (above + int(share * cards) - ahead.cards) // CARDS_PER_TURN + 1
            if turn < turns:
                epidemics[turn] += pile.get("epidemic", 0)
            above += cards
        yield tuple(epidemics)


class _Heap:
    """Cards shuffled together, and for each first group the odds of a card of it being here."""

    def __init__(self, cities: float, diverters: float, odds: dict[int, Odds]) -> None:
        self.cities, self.diverters, self.odds = cities, diverters, odds

    def move(self, to: "_Heap", cards: float, *, hitting: bool) -> None:
        share = cards / self.cities
        hit = self.cities / (self.cities + self.diverters) if hitting else 0.0
        for group, odds in self.odds.items():
            there = to.odds.setdefault(group, [])
            there += [0.0] * (len(odds) + hitting - len(there))
            for hits, chance in enumerate(odds):
                there[hits] += chance * share * (1 - hit)
                if hitting:
                    there[hits + 1] += chance * share * hit
                odds[hits] = chance * (1 - share)
        to.cities, to.diverters = to.cities + cards, to.diverters + self.diverters * share
        self.cities, self.diverters = self.cities - cards, self.diverters * (1 - share)


def _course(sizes: Sizes, rate_step: int, timing: Timing, first: int | None) -> list[list[Odds]]:
    """For each horizon and each group, how often one of its cards has hit by then."""
    discards, *deck = (_Heap(*size, {group: [1.0]}) for group, size in enumerate(sizes))
    deck = [heap for heap in deck if heap.cities]
    seen = []
    for turn, epidemics in enumerate(timing, start=1):
        for _epidemic in range(epidemics):
            if deck:
                deck[-1].move(discards, 1, hitting=False)
            deck = [heap for heap in (discards, *deck) if heap.cities]
            discards, rate_step = _Heap(0, 0, {}), rate_step + 1
        rate = INFECTION_RATES[min(rate_step, len(INFECTION_RATES) - 1)]
        left: float = first if turn == 1 and first is not None else rate
        while left and (deck or discards.cities):
            if not deck:
                deck, discards, rate_step = [discards], _Heap(0, 0, {}), rate_step + 1
            cards = min(left, deck[0].cities)
            deck[0].move(discards, cards, hitting=True)
            deck, left = [heap for heap in deck if heap.cities], left - cards
        if turn in HORIZONS or turn == len(timing):
            seen.append(_so_far((discards, *deck), len(sizes)))
    return seen + seen[-1:] * (len(HORIZONS) - len(seen))


def _so_far(heaps: tuple[_Heap, ...], groups: int) -> list[Odds]:
    totals: list[Odds] = [[] for _group in range(groups)]
    for heap in heaps:
        for group, odds in heap.odds.items():
            total = totals[group]
            total += [0.0] * (len(odds) - len(total))
            for hits, chance in enumerate(odds):
                total[hits] += chance
    return [total or [1.0] for total in totals]


def is_last_turn(view: View) -> bool:
    return view.player_deck.size < view.ahead.cards
