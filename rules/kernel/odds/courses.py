"""The courses that a layered deck can take: how many cards move where, whichever they are.

Cards lie in numbered heaps: the layers, the store and the discards. Discards keep their number
when they are shuffled on top, and a new heap begins. A heap's *size* is the number of its cards
that count against the rate. Its other cards are fillers (see fillers.py).
"""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

Cards = tuple[str, ...]


class Stack(NamedTuple):
    """A layered deck, and all that decides what is drawn from it."""

    layers: tuple[Cards, ...]  # top first
    discards: Cards
    rates: tuple[int, ...]  # the rate now, and after each rise
    store: Cards = ()  # while it has cards, they stand in for the bottom card
    diverters: frozenset[str] = frozenset()  # do not count, and divert the next card that does
    duds: frozenset[str] = frozenset()  # leave the game when drawn, and are replaced

    @property
    def heaps(self) -> tuple[Cards, ...]:
        return (*self.layers, self.store, self.discards)

    def counts(self, card: str) -> bool:
        return card not in self.diverters and card not in self.duds


class Beat(Enum):
    """Something that is done to the deck."""

    RISE = auto()  # the rate moves on
    BOTTOM = auto()  # the bottom card is discarded; a diverter drawn so does nothing
    RESTACK = auto()  # the discards are shuffled and go on top
    RENEW = auto()  # if the deck is empty, it is restacked and the rate moves on
    PHASE = auto()  # as many cards as the rate says
    CARD = auto()  # one card from the top
    DIVERTED = auto()  # one card from the top, with a diverter drawn already


class Top(NamedTuple):
    """`taken` cards come off the top of a heap; if `through`, so do the fillers below them."""

    heap: int
    size: int
    to: int
    taken: int
    through: bool = False
    diverted: bool = False  # the first of them, for certain


class Bottom(NamedTuple):
    """What comes from the bottom of a heap. It is "nothing" when only duds are left."""

    heap: int
    size: int
    to: int
    finds: str  # "card", "diverter" or "nothing"


class Check(NamedTuple):
    """The course holds only if these heaps are, or are not, all out of fillers."""

    heaps: tuple[int, ...]
    empty: bool


Move = Top | Bottom | Check
Course = tuple[Move, ...]


class _Heap(NamedTuple):
    id: int
    size: int
    diverters: bool = False  # it may hold some
    duds: bool = False


class _Table(NamedTuple):
    deck: tuple[_Heap, ...]
    store: _Heap
    discards: _Heap
    rates: tuple[int, ...]
    course: Course = ()


def courses(stack: Stack, beats: Iterable[Beat]) -> list[Course]:
    """Every course that these beats can take. Only fillers make it more than one."""
    *deck, store, discards = (
        _Heap(
            at,
            sum(map(stack.counts, cards)),
            not stack.diverters.isdisjoint(cards),
            not stack.duds.isdisjoint(cards),
        )
        for at, cards in enumerate(stack.heaps)
    )
    tables = [_Table(tuple(deck), store, discards, stack.rates)]
    for beat in beats:
        tables = [after for table in tables for after in _play(table, beat)]
    return [table.course for table in tables]


def _play(t: _Table, beat: Beat) -> Iterable[_Table]:
    match beat:
        case Beat.RISE:
            return [_rise(t)]
        case Beat.BOTTOM:
            return _bottom(t)
        case Beat.RESTACK:
            return [_restack(t)]
        case Beat.RENEW:
            return _renew(t)
        case Beat.CARD | Beat.DIVERTED:
            return _renew(_top(t, diverted=beat is Beat.DIVERTED))
        case Beat.PHASE:
            tables = [t]
            for _ in range(t.rates[0]):
                tables = [after for table in tables for after in _renew(_top(table))]
            return tables


def _rise(t: _Table) -> _Table:
    return t._replace(rates=t.rates[1:] or t.rates)


def _restack(t: _Table) -> _Table:
    return t._replace(deck=(t.discards, *t.deck), discards=_Heap(t.discards.id + 1, 0))


def _spent(t: _Table) -> bool:
    return not any(heap.size for heap in t.deck)


def _renew(t: _Table) -> Iterator[_Table]:
    if not (_spent(t) and t.discards.size):
        yield t
        return
    if doubtful := tuple(heap.id for heap in t.deck if heap.diverters or heap.duds):
        yield t._replace(course=(*t.course, Check(doubtful, empty=False)))
        t = t._replace(course=(*t.course, Check(doubtful, empty=True)))
    yield _rise(_restack(t._replace(deck=())))


def _top(t: _Table, *, diverted: bool = False) -> _Table:
    if _spent(t) and not t.discards.size:
        return t
    if not t.deck:
        return _top(_rise(_restack(t)), diverted=diverted)
    heap, to, course = t.deck[0], t.discards, t.course
    move = Top(heap.id, heap.size, to.id, 0, diverted=diverted)
    if course and isinstance(last := course[-1], Top) and (last.heap, last.to) == (heap.id, to.id):
        move, course = last, course[:-1]
    to = _Heap(to.id, to.size + bool(heap.size), to.diverters or heap.diverters, to.duds)
    if heap.size:
        deck = (_Heap(heap.id, heap.size - 1, heap.diverters, heap.duds), *t.deck[1:])
        return _Table(deck, t.store, to, t.rates, (*course, move._replace(taken=move.taken + 1)))
    course = (*course, move._replace(through=True))
    return _top(_Table(t.deck[1:], t.store, to, t.rates, course), diverted=diverted)


def _bottom(t: _Table) -> Iterator[_Table]:
    def finding(heap: _Heap, finds: str) -> _Table:
        to = t.discards
        move = Bottom(heap.id, heap.size, to.id, finds)
        diverters = to.diverters or finds == "diverter"
        to = to._replace(size=to.size + (finds == "card"), diverters=diverters)
        return t._replace(discards=to, course=(*t.course, move))

    if t.store.size:
        yield finding(t.store, "card")._replace(store=t.store._replace(size=t.store.size - 1))
    elif _spent(t) and not t.discards.size:
        yield t
    elif not t.deck:
        yield from _bottom(_rise(_restack(t)))
    else:
        above, heap = t.deck[:-1], t.deck[-1]
        if heap.diverters:
            yield finding(heap, "diverter")
        if heap.size:
            yield finding(heap, "card")._replace(deck=(*above, heap._replace(size=heap.size - 1)))
        else:
            yield from _bottom(finding(heap, "nothing")._replace(deck=above))


def drawn_from(course: Course) -> list[set[int]]:
    """Before each move and after the last, the heaps that still matter."""
    needed: list[set[int]] = [set()]
    for move in reversed(course):
        needed.append(needed[-1] | set(move.heaps if isinstance(move, Check) else [move.heap]))
    return needed[::-1]
