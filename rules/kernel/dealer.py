"""Answers draws from a seed, so that undo cannot re-roll and nothing is stored in order."""

from hashlib import blake2b

from .prompts import Draw, Source


class Dealer:
    """Ranks the cards of each shuffle by a hash: the lowest is the top, the highest the bottom."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._ranks: dict[str, _Ranks] = {}
        self._slot_ranks: dict[tuple[str, str, int], list[bytes]] = {}

    def deal(self, draw: Draw) -> str:
        source = draw.sources[0]
        if len(draw.sources) > 1:
            slots = [self._slots(draw.key, each)[-each.left] for each in draw.sources]
            source = draw.sources[slots.index(min(slots))]
        if len(source.cards) == 1:
            return source.cards[0]
        end = max if draw.bottom else min
        return end(source.cards, key=self._shuffle(source.shuffle).__getitem__)

    def order(self, shuffle: str, items: tuple[str, ...]) -> list[str]:
        return sorted(items, key=self._shuffle(shuffle).__getitem__)

    def _slots(self, pile: str, source: Source) -> list[bytes]:
        # A pile's slots are shuffled apart from the cards that fill them. Ranking the cards
        # alone would bury a pile's one special card under the best of a whole pool.
        key = (pile, source.shuffle, source.slots)
        if key not in self._slot_ranks:
            ranks = self._shuffle(f"{pile}|{source.shuffle}")
            self._slot_ranks[key] = sorted([ranks[str(slot)] for slot in range(source.slots)])
        return self._slot_ranks[key]

    def _shuffle(self, shuffle: str) -> "_Ranks":
        if shuffle not in self._ranks:
            self._ranks[shuffle] = _Ranks(f"{self._seed}\n{shuffle}\n")
        return self._ranks[shuffle]


class _Ranks(dict[str, bytes]):
    __slots__ = ("_prefix",)

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def __missing__(self, item: str) -> bytes:
        rank = self[item] = blake2b((self._prefix + item).encode(), digest_size=16).digest()
        return rank
