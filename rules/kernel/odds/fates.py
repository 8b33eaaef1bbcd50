"""What can befall each group of cards, such as one city's, along the courses of a deck."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import lcm
from string import ascii_lowercase
from typing import NamedTuple

from .courses import Beat, Course, Stack, courses
from .walks import Walk


class Hit(NamedTuple):
    """A card takes effect."""

    kind: str
    bottom: bool


Fate = tuple[Hit, ...]


class Prospect(NamedTuple):
    """One group's future. Each table shares out `total` equally likely ways."""

    total: int
    drawn: dict[int, int]  # by the number of cards from the top, diverted or not
    fates: dict[Fate, int]


def prospects(
    stack: Stack, plans: Mapping[tuple[Beat, ...], Fraction], groups: Mapping[str, dict[str, str]]
) -> dict[str, Prospect]:
    """The prospect of each group, given the chance of each plan.

    A group maps its cards to their kinds: up to 26 labels for copies that the caller tells apart.
    """
    listed = tuple((name, tuple(cards.items())) for name, cards in groups.items())
    return _prospects(stack, tuple(plans.items()), listed)


@lru_cache(maxsize=64)  # the decks lie still during a player's actions
def _prospects(
    stack: Stack,
    plans: tuple[tuple[tuple[Beat, ...], Fraction], ...],
    listed: tuple[tuple[str, tuple[tuple[str, str], ...]], ...],
) -> dict[str, Prospect]:
    groups = {name: dict(cards) for name, cards in listed}
    heap_of = {
        card: at for at, cards in enumerate(stack.heaps) for card in cards if stack.counts(card)
    }
    kinds = sorted({kind for cards in groups.values() for kind in cards.values()})
    letters = dict(zip(kinds, ascii_lowercase[: len(kinds)], strict=True))
    hits = {letter: Hit(kind, bottom=False) for kind, letter in letters.items()}
    hits |= {letter.upper(): Hit(kind, bottom=True) for kind, letter in letters.items()}
    placed = {
        name: tuple(
            sorted((heap_of[c], letters[kind]) for c, kind in cards.items() if c in heap_of)
        )
        for name, cards in groups.items()
    }
    chances: dict[Course, Fraction] = defaultdict(Fraction)
    for beats, chance in plans:
        for course in courses(stack, beats):
            chances[course] += chance
    most = max(map(len, placed.values()), default=0)
    walks = [(Walk(stack, course, most), chance) for course, chance in chances.items()]
    walks = [(walk, chance / walk.total) for walk, chance in walks if walk.possible]
    total = lcm(*(unit.denominator for _, unit in walks))
    scaled = [(walk, int(unit * total)) for walk, unit in walks]

    found = {}
    for copies in set(placed.values()):
        drawn: dict[int, int] = defaultdict(int)
        picks: dict[str, int] = defaultdict(int)
        for walk, scale in scaled:
            counts, picked = walk.tally(copies)
            for count, ways in counts.items():
                drawn[count] += ways * scale
            for word, ways in picked.items():
                picks[word] += ways * scale
        fates = {tuple(map(hits.__getitem__, word)): ways for word, ways in _exactly(picks).items()}
        found[copies] = Prospect(total, dict(drawn), fates)
    return {name: found[copies] for name, copies in placed.items()}


def _exactly(picks: dict[str, int]) -> dict[str, int]:
    """From "these hits, and maybe more" to "these and no more", by inclusion and exclusion."""
    words = defaultdict(int, picks)
    # Each hit from the top is kept, or dropped with a change of sign: last letters first.
    for at in reversed(range(max(map(len, picks)))):
        for word, ways in list(words.items()):
            if word[at : at + 1].islower():
                words[word[:at] + word[at + 1 :]] -= ways
    return {word: ways for word, ways in words.items() if ways}
