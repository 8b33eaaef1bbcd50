"""Finds the entries that answer a query in any language, best first."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from django.conf import settings
from django.utils import translation

from .entries import Entry, Reference
from .index import NEAR, Index, Scores
from .words import STOP_WORDS, WEAK_WORDS, split

MAX_LENGTH = 200  # characters of a query
MAX_RESULTS = 8
CUT_OFF = 0.25  # of the best score
WEAK = 0.35  # what a weak word is worth
PAIR = 0.5  # the bonus for two words that stand together in the entry too
TITLE = 0.6  # the share that is added if the query has every word of the title
NOT_IN_FORCE = 0.6

_index = lru_cache(maxsize=16)(Index)


def search(reference: Callable[[], Reference], query: str) -> list[Entry]:
    """`reference` is called in each language. The entries are in the reader's."""
    entries = {entry.anchor: entry for entry in reference().entries}
    indexes = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            indexes.append(_index(reference(), language))
    words, readers = split(query[:MAX_LENGTH]), translation.get_language()
    indexes.sort(key=lambda index: (-_familiar(index, words), index.language != readers))

    scores = _scores(words, indexes)
    for anchor in scores:
        scores[anchor] *= NOT_IN_FORCE if entries[anchor].remark else 1
    best = sorted(scores, key=lambda anchor: (-scores[anchor], anchor))[:MAX_RESULTS]
    return [entries[anchor] for anchor in best if scores[anchor] >= CUT_OFF * scores[best[0]]]


def _familiar(index: Index, words: list[str]) -> int:
    stop_words = STOP_WORDS.get(index.language, ())
    return sum(word in stop_words or word in index.spellings for word in words)


def _scores(words: list[str], indexes: Sequence[Index]) -> Scores:
    """The first index is of the query's language."""
    index = indexes[0]
    stop_words, weak = STOP_WORDS.get(index.language, ()), WEAK_WORDS.get(index.language, ())
    wanted = [word for word in words if word not in stop_words]
    # “Stock pile”, and slang of two words.
    joined = [a + b for a, b in pairwise(words) if len(a) > 1 < len(b) and a + b in index.spellings]

    totals: Scores = defaultdict(float)
    covered: Scores = defaultdict(float)  # how much of the query's subject an entry has
    subject, meant = 0.0, set()
    for word in dict.fromkeys([*wanted, *joined]):
        found, stems = _matches(word, indexes, unfinished=word == words[-1])
        meant |= stems
        for anchor, score in found.items():
            totals[anchor] += score * (WEAK if word in weak else 1)
        if found and word not in weak:
            rarity = max(found.values())
            subject += rarity
            for anchor in found:
                covered[anchor] += rarity

    for pair in dict.fromkeys(pairwise(map(index.stem, wanted))):
        for anchor in index.pairs.get(pair, ()):
            totals[anchor] += PAIR

    def total(anchor: str) -> float:
        title = index.titles[anchor]
        in_title = len(title & meant) / max(len(title), 1)
        return totals[anchor] * (0.5 + covered[anchor] / subject) * (1 + TITLE * in_title**2)

    return {anchor: total(anchor) for anchor in covered}


def _matches(word: str, indexes: Sequence[Index], *, unfinished: bool) -> tuple[Scores, set[str]]:
    """With the stems it was taken for. Players mix languages, so each is tried before a typo is."""
    for index in indexes:
        if index.knows(word):
            return index.scores(word, [word]), index.means(word)
    for index in indexes:
        corrections = index.corrections(word, unfinished=unfinished)
        if found := index.scores(word, corrections, NEAR):
            return found, {stem for each in corrections for stem in index.means(each)}
    return {}, set()
