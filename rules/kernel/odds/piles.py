"""When the cards of one pool will come out of a piled deck."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from math import comb

from msgspec import Struct


class EpidemicRisk(Struct, frozen=True):
    """Among player cards that have not been drawn yet."""

    one: Fraction = Fraction(0)  # at least
    two: Fraction = Fraction(0)

    @classmethod
    def among(cls, arrivals: dict[tuple[int, ...], Fraction]) -> "EpidemicRisk":
        def at_least(count: int) -> Fraction:
            return sum((p for each, p in arrivals.items() if sum(each) >= count), Fraction(0))

        return cls(at_least(1), at_least(2))


def arrivals(
    piles: Sequence[tuple[int, int]], draws: Sequence[int]
) -> dict[tuple[int, ...], Fraction]:
    """The chance of each way that special cards can fall among some draws.

    A pile is its size and how many of its cards are special; a known card is a pile of one.
    `draws` says how many cards each draw takes, and the result how many special ones it gets.
    """
    draw_of = [at for at, cards in enumerate(draws) for _ in range(cards)]
    chances = {(0,) * len(draws): Fraction(1)}
    for size, special in piles:
        if not draw_of:
            break
        reached, draw_of = draw_of[:size], draw_of[size:]
        after: dict[tuple[int, ...], Fraction] = defaultdict(Fraction)
        for count in range(max(0, special - size + len(reached)), min(special, len(reached)) + 1):
            each = Fraction(comb(size - len(reached), special - count), comb(size, special))
            for lucky in combinations(reached, count):
                for before, chance in chances.items():
                    counts = tuple(n + lucky.count(at) for at, n in enumerate(before))
                    after[counts] += chance * each
        chances = dict(after)
    return chances
