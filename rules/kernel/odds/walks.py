"""Following one group's few cards along one course.

A *pick* is some of the draws from the top, with all of those from the bottom. It is spelt as a
word, with a small letter for each card's kind, or a capital if the card is from the bottom, and
has the mark of the gaps that must be clear for none of its cards to be diverted.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import comb, perm

from .courses import Bottom, Course, Stack, Top, drawn_from
from .fillers import Fillers

Copies = tuple[tuple[int, str], ...]  # the heap and kind of each of a group's cards, sorted
Counts = dict[int, int]  # the ways for each number of draws from the top
Picks = dict[tuple[str, int], int]  # the ways for each word and mark


class Walk:
    """All counts are out of `total`. Groups share whatever they have in common."""

    def __init__(self, stack: Stack, course: Course, most_copies: int) -> None:
        self._fillers = Fillers(stack, course, most_copies)
        self._most = most_copies
        self.possible = self._fillers.ways(0) > 0
        self.total = self._fillers.total
        self._moves: list[tuple[Top | Bottom, int, int | None]] = []
        above: int | None = 0  # the gaps passed since the last card
        for move, stride in zip(course, self._fillers.strides, strict=True):
            if isinstance(move, Top):
                first = None if move.diverted or above is None else above + stride
                if move.taken:
                    self._moves.append((move, stride, first))
                above = stride * move.through if move.taken else first
            elif isinstance(move, Bottom) and move.finds == "card":
                self._moves.append((move, 0, 0))
        for move, _, _ in self._moves:
            self.total *= perm(move.size, min(move.size, most_copies))
        self._needed = drawn_from(tuple(move for move, _, _ in self._moves))
        self._outcomes: dict[tuple[int, str], dict[Copies, tuple[Counts, Picks]]] = {}
        self._futures: dict[tuple[int, Copies], tuple[Counts, Picks]] = {}
        self._tallies: dict[Copies, tuple[Counts, dict[str, int]]] = {}

    def tally(self, copies: Copies) -> tuple[Counts, dict[str, int]]:
        """The ways for each number of draws; and for each word to be picked, undiverted."""
        copies = tuple([copy for copy in copies if copy[0] in self._needed[0]])
        if copies not in self._tallies:
            counts, picks = self._future(0, copies)
            words: dict[str, int] = defaultdict(int)
            for (word, mark), ways in picks.items():
                words[word] += ways * self._fillers.ways(mark)
            course = self._fillers.ways(0)
            self._tallies[copies] = {n: ways * course for n, ways in counts.items()}, words
        return self._tallies[copies]

    def _future(self, at: int, copies: Copies) -> tuple[Counts, Picks]:
        """What is drawn from this move on."""
        if at == len(self._moves):
            return {0: 1}, {("", 0): 1}
        if known := self._futures.get((at, copies)):
            return known
        source = self._moves[at][0].heap
        here = "".join([kind for heap, kind in copies if heap == source])
        elsewhere = tuple([copy for copy in copies if copy[0] != source])
        outcomes = self._outcomes.get((at, here)) or self._make(at, here)
        counts: Counts = defaultdict(int)
        picks: Picks = defaultdict(int)
        for moved, (counted, picked) in outcomes.items():
            later_counts, later_picks = self._future(at + 1, tuple(sorted(elsewhere + moved)))
            for count, ways in counted.items():
                for later, more in later_counts.items():
                    counts[count + later] += ways * more
            for (word, mark), ways in picked.items():
                for (ending, marked), more in later_picks.items():
                    picks[word + ending, mark + marked] += ways * more
        self._futures[at, copies] = counts, picks
        return counts, picks

    def _make(self, at: int, here: str) -> dict[Copies, tuple[Counts, Picks]]:
        """What one move draws of the copies in its heap, by where they lie afterwards."""
        move, stride, first = self._moves[at]
        taken = move.taken if isinstance(move, Top) else 1
        # Stand-ins bring every group up to the same number of cards, and so to one denominator.
        stand_ins = perm(move.size - len(here), min(move.size, self._most) - len(here))
        outcomes = self._outcomes[at, here] = {}
        for out, left, orders in _partings(here, taken, move.size):
            lying = [(move.heap, kind) for kind in left] + [(move.to, kind) for kind in out]
            moved = tuple(sorted([copy for copy in lying if copy[0] in self._needed[at + 1]]))
            counts, picks = outcomes.setdefault(moved, (defaultdict(int), defaultdict(int)))
            ways = orders * stand_ins * perm(move.size - taken, len(left))
            if isinstance(move, Bottom):
                counts[0] += ways
                picks[out.upper(), 0] += ways
                continue
            counts[len(out)] += ways * comb(taken, len(out))
            # The move's first card has gaps of its own above it, and may be one of these.
            leading = ways * comb(taken - 1, len(out) - 1) if out else 0
            trailing = ways * comb(taken - 1, len(out))
            for word, times in _choices(out[1:]).items():
                mark = stride * len(word)
                picks[word, mark] += times * (leading + trailing)
                if out and trailing:
                    picks[out[0] + word, mark + stride] += times * trailing
                if out and first is not None:
                    picks[out[0] + word, mark + first] += times * leading
        return outcomes


def _choices(word: str) -> dict[str, int]:
    """The words left by dropping any letters, and in how many ways."""
    if len(set(word)) < 2:
        return {word[:length]: comb(len(word), length) for length in range(len(word) + 1)}
    rest = _choices(word[1:])
    return Counter(rest) + Counter({word[0] + ending: ways for ending, ways in rest.items()})


def _partings(kinds: str, taken: int, size: int) -> Iterator[tuple[str, str, int]]:
    """The kinds that can come out, in order; those left; and in how many ways."""
    for count in range(max(0, len(kinds) - size + taken), min(len(kinds), taken) + 1):
        yield from _orderings(kinds, count)


def _orderings(kinds: str, count: int) -> Iterator[tuple[str, str, int]]:
    if not count or len(set(kinds)) == 1:
        yield kinds[:count], kinds[count:], perm(len(kinds), count)
        return
    for kind, copies in Counter(kinds).items():
        for out, left, orders in _orderings(kinds.replace(kind, "", 1), count - 1):
            yield kind + out, left, copies * orders
