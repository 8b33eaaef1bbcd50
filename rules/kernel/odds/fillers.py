"""Fillers: the diverters and duds that lie in the gaps between the cards that count.

Where they lie does not depend on the order of the other cards, so it is worked out once for a
course and serves every group of cards. A card is diverted if the gap above it holds a diverter.
The gaps that one move uncovers are all alike, so the chance that some given gaps are clear
depends only on how many of them each move has.
"""

from collections.abc import Iterator
from math import comb, lcm

from .courses import Bottom, Check, Course, Move, Stack, Top, drawn_from

Held = tuple[int, int]  # diverters and duds
NONE = (0, 0)
# What stays in the heap, the diverters discarded, and the ways with 0, 1, 2... given gaps clear.
Split = tuple[Held, int, tuple[int, ...]]


class Fillers:
    """`ways(mark) / total` is the chance of the course, with the marked gaps clear.

    A mark is a sum of `strides`, one for each gap, by the move that uncovers it. The ways for
    all marks lie side by side in one long integer, so that one multiplication serves them all.
    """

    def __init__(self, stack: Stack, course: Course, most_copies: int) -> None:
        needed = drawn_from(course)
        # Duds only ever decide when the deck runs out.
        checked = {heap for move in course if isinstance(move, Check) for heap in move.heaps}
        start = [NONE] * max(len(stack.heaps), max(needed[0], default=0) + 1)
        for at, cards in enumerate(stack.heaps):
            if at in needed[0]:
                duds = sum(card in stack.duds for card in cards) if at in checked else 0
                start[at] = (sum(card in stack.diverters for card in cards), duds)
        diverters, duds = sum(held[0] for held in start), max(held[1] for held in start)
        scales = [_scale(move, diverters, duds) for move in course]
        self._width = sum(scale.bit_length() for scale in scales) // 8 + 1
        self._marks = self.total = 1
        self.strides: list[int] = []
        states = {tuple(start): 1}
        for move, later, scale in zip(course, needed[1:], scales, strict=True):
            self.strides.append(0)
            if isinstance(move, Check):
                states = {
                    state: ways
                    for state, ways in states.items()
                    if all(state[heap] == NONE for heap in move.heaps) == move.empty
                }
            elif isinstance(move, Bottom) or any(state[move.heap] != NONE for state in states):
                states = self._make(move, states, later, scale, most_copies)
        self._ways = sum(states.values()).to_bytes(self._marks * self._width, "little")

    def ways(self, mark: int) -> int:
        return int.from_bytes(self._ways[mark * self._width : (mark + 1) * self._width], "little")

    def _make(
        self,
        move: Top | Bottom,
        states: dict[tuple[Held, ...], int],
        later: set[int],
        scale: int,
        most_copies: int,
    ) -> dict[tuple[Held, ...], int]:
        marks = 1
        if isinstance(move, Top) and any(state[move.heap][0] for state in states):
            marks += min(move.taken, most_copies) + move.through
            self.strides[-1] = self._marks
        keeps, discards = move.heap in later, move.to in later
        splits = {
            held: _splits(move, held, marks, scale, keeps, discards)
            for held in {state[move.heap] for state in states}
        }
        after: dict[tuple[Held, ...], list[int]] = {}
        for state, ways in states.items():
            heaps = list(state)
            for left, discarded, weights in splits[state[move.heap]]:
                heaps[move.heap] = left
                if discards:
                    heaps[move.to] = (state[move.to][0] + discarded, state[move.to][1])
                sums = after.setdefault(tuple(heaps), [0] * marks)
                for clear, weight in enumerate(weights):
                    sums[clear] += ways * weight
        shift = self._marks * self._width * 8
        self._marks *= marks
        self.total *= scale
        return {
            state: sum(ways << clear * shift for clear, ways in enumerate(sums))
            for state, sums in after.items()
        }


def _spreads(cards: int, gaps: int) -> int:
    """The ways to put like cards into gaps."""
    return comb(cards + gaps - 1, cards) if gaps else int(not cards)


def _orders(size: int, held: Held) -> int:
    return _spreads(held[0], size + 1) * _spreads(held[1], size + held[0] + 1)


def _scale(move: Move, diverters: int, duds: int) -> int:
    """A denominator that suits the move, whatever fillers its heap turns out to hold."""
    if isinstance(move, Check):
        return 1
    return lcm(*(_orders(move.size, (a, b)) for a in range(diverters + 1) for b in range(duds + 1)))


def _splits(
    move: Top | Bottom, held: Held, marks: int, scale: int, keeps: bool, discards: bool
) -> list[Split]:
    """How a move can part a heap's fillers, with parts that no longer matter run together."""
    unit = scale // _orders(move.size, held)
    if isinstance(move, Bottom):
        parts = tuple(_from_bottom(move, held))
    elif move.through or not (keeps or discards):
        duds = _spreads(held[1], move.size + held[0] + 1)
        ways = tuple(_spreads(held[0], move.size + 1 - clear) * duds for clear in range(marks))
        parts = ((NONE, held[0], ways),)
    else:
        parts = _from_top(move.size, move.taken, held, marks)
    return [
        (left if keeps else NONE, discarded, tuple([unit * each for each in ways]))
        for left, discarded, ways in parts
    ]


def _from_top(size: int, taken: int, held: Held, marks: int) -> tuple[Split, ...]:
    parts = []
    for diverters in range(held[0] + 1):
        above = [_spreads(diverters, taken - clear) for clear in range(marks)]
        for duds in range(held[1] + 1):
            left = (held[0] - diverters, held[1] - duds)
            rest = _spreads(duds, taken + diverters) * _orders(size - taken, left)
            parts.append((left, diverters, tuple([ways * rest for ways in above])))
    return tuple(parts)


def _from_bottom(move: Bottom, held: Held) -> Iterator[Split]:
    diverters, duds = held
    if move.finds == "nothing":
        if not diverters:
            yield NONE, 0, (1,)
    elif move.finds == "card":
        for left in range(duds + 1):
            yield (diverters, left), 0, (_orders(move.size - 1, (diverters, left)),)
    elif diverters:
        for left in range(duds + 1):
            yield (diverters - 1, left), 1, (_orders(move.size, (diverters - 1, left)),)
