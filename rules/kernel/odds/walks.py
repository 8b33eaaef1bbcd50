"""Following one group's few cards along one course.

Sequences are spelt as strings, which are quick to join and to look up. A card's kind is a small
letter, and a capital when the card comes from the bottom.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import comb, perm

from .courses import Bottom, Course, Stack, Top, drawn_from
from .fillers import Fillers

Copies = tuple[tuple[int, str], ...]  # the heap and kind of each of a group's cards, sorted
# A card as it is drawn: its letter, and the mark of the gaps above it (None: surely diverted).
Drawn = tuple[str, int | None]
# Where a heap's copies lie after a move, and the ways for each sequence of draws that does it.
Outcome = tuple[Copies, dict[str, int]]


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
        self._alphabet: list[Drawn] = []
        self._outcomes: dict[tuple[int, str], list[Outcome]] = {}
        self._futures: dict[tuple[int, Copies], dict[str, int]] = {}
        self._picks: dict[tuple[str, int], tuple[int, dict[str, int]]] = {}
        self._tallies: dict[Copies, tuple[dict[int, int], dict[str, int]]] = {}

    def tally(self, copies: Copies) -> tuple[dict[int, int], dict[str, int]]:
        """The ways for each number of draws; and for each pick of draws to be undiverted."""
        copies = tuple([copy for copy in copies if copy[0] in self._needed[0]])
        if copies not in self._tallies:
            counts: dict[int, int] = defaultdict(int)
            picks: dict[str, int] = defaultdict(int)
            for draws, ways in self._future(0, copies).items():
                count, picked = self._picks.get((draws, 0)) or self._pick(draws, 0)
                counts[count] += ways
                for word, clear in picked.items():
                    picks[word] += ways * clear
            course = self._fillers.ways(0)
            self._tallies[copies] = {n: ways * course for n, ways in counts.items()}, picks
        return self._tallies[copies]

    def _pick(self, draws: str, marked: int) -> tuple[int, dict[str, int]]:
        """How many draws are from the top, and the ways for each choice of them to be clear."""
        if not draws:
            found = 0, {"": self._fillers.ways(marked)}
        else:
            (letter, mark), rest = self._alphabet[ord(draws[0])], draws[1:]
            count, others = self._picks.get((rest, marked)) or self._pick(rest, marked)
            picks = others.copy() if letter.islower() else {}
            if mark is not None:
                key = rest, marked + mark
                for word, ways in (self._picks.get(key) or self._pick(*key))[1].items():
                    picks[letter + word] = picks.get(letter + word, 0) + ways
            found = count + letter.islower(), picks
        self._picks[draws, marked] = found
        return found

    def _future(self, at: int, copies: Copies) -> dict[str, int]:
        """The ways for each sequence of draws, from this move on."""
        if at == len(self._moves):
            return {"": 1}
        if known := self._futures.get((at, copies)):
            return known
        source = self._moves[at][0].heap
        here = "".join([kind for heap, kind in copies if heap == source])
        elsewhere = tuple([copy for copy in copies if copy[0] != source])
        future: dict[str, int] = defaultdict(int)
        for moved, sequences in self._outcomes.get((at, here)) or self._make(at, here):
            futures = self._future(at + 1, tuple(sorted(elsewhere + moved)))
            for draws, ways in sequences.items():
                for later, more in futures.items():
                    future[draws + later] += ways * more
        self._futures[at, copies] = future
        return future

    def _make(self, at: int, here: str) -> list[Outcome]:
        move, stride, first = self._moves[at]
        taken = move.taken if isinstance(move, Top) else 1
        # Stand-ins bring every group up to the same number of cards, and so to one denominator.
        stand_ins = perm(move.size - len(here), min(move.size, self._most) - len(here))
        outcomes: dict[Copies, dict[str, int]] = defaultdict(lambda: defaultdict(int))
        for out, left, orders in _partings(here, taken, move.size):
            moved = [(move.heap, kind) for kind in left] + [(move.to, kind) for kind in out]
            sequences = outcomes[tuple([c for c in moved if c[0] in self._needed[at + 1]])]
            letters = out if isinstance(move, Top) else out.upper()
            draws = "".join([self._spell((letter, stride)) for letter in letters])
            ways = orders * stand_ins * perm(move.size - taken, len(left))
            if len(out) < taken:
                sequences[draws] += ways * comb(taken - 1, len(out))
            if out:  # one of them may be the move's first card, with more gaps above it
                draws = self._spell((letters[0], first)) + draws[1:]
                sequences[draws] += ways * comb(taken - 1, len(out) - 1)
        self._outcomes[at, here] = list(outcomes.items())
        return self._outcomes[at, here]

    def _spell(self, drawn: Drawn) -> str:
        if drawn not in self._alphabet:
            self._alphabet.append(drawn)
        return chr(self._alphabet.index(drawn))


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
