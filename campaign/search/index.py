"""One language's entries, indexed for BM25F, and the ways to read a word of a query in them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise
from math import log
from statistics import fmean

from rapidfuzz import process
from rapidfuzz.distance import OSA

from .entries import Reference
from .words import indexed_words, split, stem

Scores = dict[str, float]  # by an entry's anchor

# A field's weight, and how far its length counts against it.
FIELDS = {"title": (3.0, 0.5), "keywords": (2.0, 0.2), "category": (1.0, 0.0), "text": (1.0, 0.6)}
SATURATION = 1.6
# What a match is worth, where the word itself is worth 1.
SYNONYM, NEAR, PART = 0.9, 0.8, 0.55
SHORTEST_NEAR, SHORTEST_PREFIX, SHORTEST_PART = 4, 2, 4
TWO_TYPOS_FROM = 8  # letters
COMPOUNDING = {"de"}  # languages that write “hand limit” as one word


def best_of(readings: Iterable[tuple[Scores, float]]) -> Scores:
    best: Scores = {}
    for scores, weight in readings:
        for anchor, score in scores.items():
            best[anchor] = max(best.get(anchor, 0), score * weight)
    return best


class Index:
    def __init__(self, reference: Reference, language: str) -> None:
        self.language = language
        self.spellings: set[str] = set()
        self.titles: dict[str, set[str]] = {}
        self.pairs: dict[tuple[str, str], set[str]] = defaultdict(set)
        frequencies: dict[str, Scores] = defaultdict(lambda: defaultdict(float))
        for field, (weight, by_length) in FIELDS.items():
            texts = {
                entry.anchor: indexed_words(getattr(entry, field), language)
                for entry in reference.entries
            }
            average = fmean([len(words) for words in texts.values() if words] or [1])
            for anchor, words in texts.items():
                self.spellings.update(words)
                stems = [self.stem(word) for word in words]
                length = 1 - by_length + by_length * len(words) / average
                for each, count in Counter(stems).items():
                    frequencies[each][anchor] += weight * count / length
                for pair in pairwise(stems):
                    self.pairs[pair].add(anchor)
                if field == "title":
                    self.titles[anchor] = set(stems)

        self.size = len(reference.entries)
        self.postings: dict[str, Scores] = {
            each: {anchor: n / (n + SATURATION) for anchor, n in found.items()}
            for each, found in frequencies.items()
        }

        self.synonyms: dict[str, list[list[str]]] = defaultdict(list)
        for said, meant in reference.synonyms:
            word = "".join(split(said))
            self.spellings.add(word)
            self.synonyms[self.stem(word)].append([self.stem(each) for each in split(meant)])
        self._spellings = sorted(self.spellings)

    def stem(self, word: str) -> str:
        return stem(word, self.language)

    def knows(self, word: str) -> bool:
        return self.stem(word) in self.postings or self.stem(word) in self.synonyms

    def means(self, word: str) -> set[str]:
        root = self.stem(word)
        return {root}.union(*self.synonyms.get(root, ()))

    def exact(self, word: str) -> Scores:
        """The word in any of its forms, and what it is slang for."""
        root = self.stem(word)
        meanings = ((self._all_of(stems), SYNONYM) for stems in self.synonyms.get(root, ()))
        return best_of([(self.postings.get(root, {}), 1), *meanings])

    def scores(self, word: str, spellings: Iterable[str], weight: float = 1) -> Scores:
        """A word is as rare as all its readings together, so that a rare synonym gains nothing."""
        direct = best_of((self.exact(each), weight) for each in spellings)
        found = best_of([(direct, 1), (self.compounds(word), 1)])
        rarity = log(1 + self.size / len(direct or found)) if found else 0
        return {anchor: score * rarity for anchor, score in found.items()}

    def corrections(self, word: str, *, unfinished: bool) -> list[str]:
        """What an unknown word may be a typo for, or the start of."""
        found = []
        if unfinished and len(word) >= SHORTEST_PREFIX:
            found = [each for each in self._spellings if each.startswith(word)]
        if not found and len(word) >= SHORTEST_NEAR:
            typos = 2 if len(word) >= TWO_TYPOS_FROM else 1
            near = process.extract(word, self._spellings, scorer=OSA.distance, score_cutoff=typos)
            # People seldom miss the first letter, and a short word that differs there is another.
            near = [each for each in near if typos > 1 or each[0][0] == word[0]]
            found = [each for each, distance, _ in near if distance == near[0][1]]
        return found

    def compounds(self, word: str) -> Scores:
        """The longer words that this one is part of, and the two that it is made of."""
        root = self.stem(word)
        if self.language not in COMPOUNDING or len(root) < SHORTEST_PART:
            return {}
        readings = [(scores, PART) for each, scores in self.postings.items() if root in each]
        for at in range(3, len(word) - SHORTEST_PART + 1):
            halves = [self.exact(half) for half in (word[:at], word[at:])]
            if all(halves):
                readings.append((_sum(halves), PART))
        return best_of(readings)

    def _all_of(self, stems: list[str]) -> Scores:
        parts = [self.postings.get(each, {}) for each in stems]
        return {a: max(p[a] for p in parts) for a in parts[0] if all(a in p for p in parts)}


def _sum(parts: Iterable[Scores]) -> Scores:
    total: Scores = defaultdict(float)
    for scores in parts:
        for anchor, score in scores.items():
            total[anchor] += score
    return total
