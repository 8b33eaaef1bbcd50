"""What can befall each group of cards, such as one city's, along the courses of a deck."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import permutations
from math import comb, lcm, perm
from typing import NamedTuple

from .courses import Beat, Bottom, Check, Course, Stack, Top, courses, drawn_from
from .fillers import Fillers


class Hit(NamedTuple):
    """A card takes effect."""

    kind: str
    bottom: bool


Fate = tuple[Hit, ...]
Copies = tuple[tuple[int, str], ...]  # the heap and kind of each of a group's cards, sorted
# Cards as they are drawn, each with the mark of the gaps above it; None if it is surely diverted.
Draws = tuple[tuple[Hit, int | None], ...]


class Prospect(NamedTuple):
    """One group's future. Each table shares out `total` equally likely ways."""

    total: int
    drawn: dict[int, int]  # by the number of cards from the top, diverted or not
    fates: dict[Fate, int]


def prospects(
    stack: Stack, plans: Mapping[tuple[Beat, ...], Fraction], groups: Mapping[str, dict[str, str]]
) -> dict[str, Prospect]:
    """The prospect of each group, given the chance of each plan.

    A group maps its cards to their kinds: any label for copies that the caller tells apart.
    """
    heap_of = {
        card: at for at, cards in enumerate(stack.heaps) for card in cards if stack.counts(card)
    }
    placed = {
        name: tuple(sorted((heap_of[c], kind) for c, kind in cards.items() if c in heap_of))
        for name, cards in groups.items()
    }
    chances: dict[Course, Fraction] = defaultdict(Fraction)
    for beats, chance in plans.items():
        for course in courses(stack, beats):
            chances[course] += chance
    most = max(map(len, placed.values()), default=0)
    walks = [(_Walk(stack, course, most), chance) for course, chance in chances.items()]
    walks = [(walk, chance / walk.total) for walk, chance in walks if walk.possible]
    total = lcm(*(unit.denominator for _, unit in walks))
    scaled = [(walk, int(unit * total)) for walk, unit in walks]

    found = {}
    for copies in set(placed.values()):
        drawn: dict[int, int] = defaultdict(int)
        picks: dict[Fate, int] = defaultdict(int)
        for walk, scale in scaled:
            counts, picked = walk.tally(copies)
            for count, ways in counts.items():
                drawn[count] += ways * scale
            for fate, ways in picked.items():
                picks[fate] += ways * scale
        found[copies] = Prospect(total, dict(drawn), _exactly(picks))
    return {name: found[copies] for name, copies in placed.items()}


def _exactly(picks: dict[Fate, int]) -> dict[Fate, int]:
    """From "these hits, and maybe more" to "these and no more", by inclusion and exclusion."""
    fates: dict[Fate, int] = defaultdict(int)
    for picked, ways in picks.items():
        terms: dict[Fate, int] = {(): ways}
        for hit in picked:
            longer = {(*fate, hit): each for fate, each in terms.items()}
            if not hit.bottom:
                for fate, each in terms.items():
                    longer[fate] = longer.get(fate, 0) - each
            terms = longer
        for fate, each in terms.items():
            fates[fate] += each
    return {fate: ways for fate, ways in fates.items() if ways}


class _Walk:
    """Follows a few cards along one course. Groups share whatever they have in common."""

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
            elif not isinstance(move, Check) and move.finds == "card":
                self._moves.append((move, 0, 0))
        for move, _, _ in self._moves:
            self.total *= perm(move.size, min(move.size, most_copies))
        self._needed = drawn_from(tuple(move for move, _, _ in self._moves))
        self._futures: dict[tuple[int, Copies], dict[Draws, int]] = {}
        self._picks: dict[Draws, dict[tuple[Fate, int], int]] = {(): {((), 0): 1}}
        self._weighed: dict[Draws, tuple[int, list[tuple[Fate, int]]]] = {}
        self._tallies: dict[Copies, tuple[dict[int, int], dict[Fate, int]]] = {}

    def tally(self, copies: Copies) -> tuple[dict[int, int], dict[Fate, int]]:
        """The ways for each number of draws; and for each pick of draws to be undiverted."""
        copies = tuple(copy for copy in copies if copy[0] in self._needed[0])
        if copies not in self._tallies:
            counts: dict[int, int] = defaultdict(int)
            picks: dict[Fate, int] = defaultdict(int)
            for draws, ways in self._future(0, copies).items():
                count, picked = self._weighed.get(draws) or self._weigh(draws)
                counts[count] += ways
                for fate, clear in picked:
                    picks[fate] += ways * clear
            course = self._fillers.ways(0)
            self._tallies[copies] = {n: ways * course for n, ways in counts.items()}, picks
        return self._tallies[copies]

    def _weigh(self, draws: Draws) -> tuple[int, list[tuple[Fate, int]]]:
        picked: dict[Fate, int] = defaultdict(int)
        for (fate, mark), times in self._pick(draws).items():
            picked[fate] += times * self._fillers.ways(mark)
        self._weighed[draws] = sum(not hit.bottom for hit, _ in draws), list(picked.items())
        return self._weighed[draws]

    def _pick(self, draws: Draws) -> dict[tuple[Fate, int], int]:
        """Every choice among the draws from the top, by its hits and its mark."""
        if draws not in self._picks:
            (hit, mark), rest = draws[0], self._pick(draws[1:])
            picks = {} if hit.bottom else rest.copy()
            if mark is not None:
                for (fate, marked), times in rest.items():
                    key = (hit, *fate), mark + marked
                    picks[key] = picks.get(key, 0) + times
            self._picks[draws] = picks
        return self._picks[draws]

    def _future(self, at: int, copies: Copies) -> dict[Draws, int]:
        if at == len(self._moves):
            return {(): 1}
        if (at, copies) not in self._futures:
            future: dict[Draws, int] = defaultdict(int)
            for (draws, after), ways in self._outcomes(at, copies).items():
                for later, more in self._future(at + 1, after).items():
                    future[draws + later] += ways * more
            self._futures[at, copies] = future
        return self._futures[at, copies]

    def _outcomes(self, at: int, copies: Copies) -> dict[tuple[Draws, Copies], int]:
        move, stride, first = self._moves[at]
        needed, bottom = self._needed[at + 1], isinstance(move, Bottom)
        taken = 1 if isinstance(move, Bottom) else move.taken
        here = tuple(kind for heap, kind in copies if heap == move.heap)
        elsewhere = [copy for copy in copies if copy[0] != move.heap]
        # Stand-ins bring every group up to the same number of cards, and so to one denominator.
        stand_ins = perm(move.size - len(here), min(move.size, self._most) - len(here))
        outcomes: dict[tuple[Draws, Copies], int] = defaultdict(int)
        for out, left, orders in _partings(here, taken, move.size):
            moved = [(move.to, kind) for kind in out] + [(move.heap, kind) for kind in left]
            after = tuple(sorted([copy for copy in elsewhere + moved if copy[0] in needed]))
            draws: Draws = tuple([(Hit(kind, bottom), stride) for kind in out])
            ways = orders * stand_ins * perm(move.size - taken, len(left))
            if len(out) < taken:
                outcomes[draws, after] += ways * comb(taken - 1, len(out))
            if out:  # one of them may be the move's first card, with more gaps above it
                draws = ((draws[0][0], first), *draws[1:])
                outcomes[draws, after] += ways * comb(taken - 1, len(out) - 1)
        return outcomes


def _partings(
    kinds: tuple[str, ...], taken: int, size: int
) -> Iterator[tuple[tuple[str, ...], tuple[str, ...], int]]:
    """The kinds that can come out, in order; those left; and in how many ways."""
    for count in range(max(0, len(kinds) - size + taken), min(len(kinds), taken) + 1):
        if len(set(kinds)) < 2:
            yield kinds[:count], kinds[count:], perm(len(kinds), count)
            continue
        for out, orders in Counter(permutations(kinds, count)).items():
            yield out, tuple((Counter(kinds) - Counter(out)).elements()), orders
