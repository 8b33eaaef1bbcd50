"""Answers draws from a seed, so that undo cannot re-roll and nothing is stored in order."""

from hashlib import blake2b

from .prompts import Draw, Source


class Dealer:
    """Ranks the cards of each shuffle by a hash: the lowest is the top, the highest the bottom."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._ranks: dict[str, _Ranks] = {}

    def deal(self, draw: Draw) -> str:
        source = draw.sources[0]
        if len(draw.sources) > 1:
            source = min(draw.sources, key=lambda each: self._next_slot(draw.key, each))
        end = max if draw.bottom else min
        return end(source.cards, key=self._shuffle(source.shuffle).__getitem__)

    def order(self, shuffle: str, items: tuple[str, ...]) -> list[str]:
        return sorted(items, key=self._shuffle(shuffle).__getitem__)

    def _next_slot(self, pile: str, source: Source) -> bytes:
        # A pile's slots are shuffled apart from the cards that fill them. Ranking the cards
        # alone would bury a pile's one special card under the best of a whole pool.
        ranks = self._shuffle(f"{pile}|{source.shuffle}")
        return sorted(ranks[str(slot)] for slot in range(source.slots))[-source.left]

    def _shuffle(self, shuffle: str) -> "_Ranks":
        if shuffle not in self._ranks:
            self._ranks[shuffle] = _Ranks(f"{self._seed}\n{shuffle}\n")
        return self._ranks[shuffle]


class _Ranks(dict[str, bytes]):
    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def __missing__(self, item: str) -> bytes:
        self[item] = blake2b((self._prefix + item).encode(), digest_size=16).digest()
        return self[item]
