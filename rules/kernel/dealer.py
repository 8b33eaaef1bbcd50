"""Answers draws from a seed, so that undo cannot re-roll and nothing is stored in order."""

from collections import defaultdict
from collections.abc import Iterable
from hashlib import blake2b

from .prompts import Draw, Source


class Dealer:
    """Ranks the cards of each shuffle by a hash: the lowest is the top, the highest the bottom."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._card_ranks: defaultdict[str, dict[str, bytes]] = defaultdict(dict)
        self._slot_ranks: dict[tuple[str, str, int], list[bytes]] = {}

    def deal(self, draw: Draw) -> str:
        source = draw.sources[0]
        for other in draw.sources[1:]:
            if self._next_slot(draw.key, other) < self._next_slot(draw.key, source):
                source = other
        if len(source.cards) == 1:
            return source.cards[0]
        end, ranks = max if draw.bottom else min, self._card_ranks[source.shuffle]
        try:
            return end(source.cards, key=ranks.__getitem__)
        except KeyError:
            ranks |= self._ranks(source.shuffle, source.cards)
            return end(source.cards, key=ranks.__getitem__)

    def order(self, shuffle: str, items: tuple[str, ...]) -> list[str]:
        return sorted(items, key=self._ranks(shuffle, items).__getitem__)

    def _next_slot(self, pile: str, source: Source) -> bytes:
        # A pile's slots are shuffled apart from the cards that fill them. Ranking the cards
        # alone would bury a pile's one special card under the best of a whole pool.
        key = (pile, source.shuffle, source.slots)
        if key not in self._slot_ranks:
            ranks = self._ranks(f"{pile}|{source.shuffle}", map(str, range(source.slots)))
            self._slot_ranks[key] = sorted(ranks.values())
        return self._slot_ranks[key][-source.left]

    def _ranks(self, shuffle: str, items: Iterable[str]) -> dict[str, bytes]:
        start, ranks = blake2b(f"{self._seed}\n{shuffle}\n".encode(), digest_size=16), {}
        for item in items:
            hashed = start.copy()
            hashed.update(item.encode())
            ranks[item] = hashed.digest()
        return ranks
