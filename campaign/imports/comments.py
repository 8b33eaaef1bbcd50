"""What a game's free text says about its month and its result."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from django.utils.translation import gettext as _

from rules.season2 import PROLOGUE

from .log import Entry, Report
from .text import excerpt
from .vocabulary import ALSO_NAMES, ATTEMPTS, FILLERS, MONTHS, RESULTS, Label, fold, label

_PADDING = {
    *FILLERS,
    *ATTEMPTS,
    *MONTHS,
    *("we", "it", "a", "was", "this", "one", "have", "just", "narrowly", "barely", "finally"),
    *("easily", "easy", "close", "narrow", "big", "badly", "sadly", "another", "but", "and"),
    *("actually", "really", "somehow", "still", "did", "eigentlich", "tatsachlich", "erneut"),
    *("wir", "haben", "das", "die", "den", "ein", "eine", "knapp", "knapper", "knappe", "ganz"),
    *("endlich", "leider", "wieder", "locker", "klar", "doch", "noch", "aber", "und", "sehr"),
}
_CIRCUMSTANCES = {
    *("by", "on", "in", "with", "to", "at", "after", "because", "thanks", "without"),
    *("mit", "durch", "im", "nach", "wegen", "dank", "ohne", "am"),
}
_NOT_WON = ("not win", "not won", "didn t win", "no win", "nicht gewonnen", "kein sieg")
_REMATCH = {
    *("then", "second", "retry", "rematch", "replay"),
    *("dann", "danach", "zweiten", "revanche", "wiederholung"),
}
_UNREAL = {"nicht", "fast", "beinahe", "hatten", "waren", "kein", "keinen"}


def _clauses(text: str) -> list[str]:
    return list(filter(fold, re.split(r"[,.;:!(\n–—]| - ", text[:1000])))


def label_in(text: str) -> Label:
    """The month with which free text opens: "Late March: so close", but not "On to March!"."""
    text = re.sub(r"(?i)^\W*(game|spiel|partie|month|monat)\W*\d+", "", text[:200])
    opening, second, *_rest = [*_clauses(text), "", ""]
    # In "January 2, so close" a number is the attempt; in "2. Januar" it is more likely a day.
    for words in (f"{opening} {second}", opening):
        if (found := label(words)) and found.month and not fold(opening).isdecimal():
            return found
    words_only = [word for word in fold(opening).split() if word not in RESULTS]
    if (found := label(" ".join(words_only))) and found.month:
        return found
    first = next((word for word in words_only if word not in {*FILLERS, *ATTEMPTS}), "")
    return Label(PROLOGUE) if MONTHS.get(first) == PROLOGUE else Label()


def take_months(entries: Sequence[Entry], report: Report) -> None:
    """Gives each game the month that its notes open with, unless that may be someone's name."""
    hints = [label_in(entry.notes) for entry in entries]
    names = {w for e in entries for pair in e.players for name in pair for w in fold(name).split()}
    marked = sum(bool(e.month or hint.month) for e, hint in zip(entries, hints, strict=True))
    habit = marked * 2 > len(entries)
    for i, (entry, hint) in enumerate(zip(entries, hints, strict=True)):
        if entry.month or not hint.month:
            continue
        word = next(word for word in fold(entry.notes).split() if word in MONTHS)
        sure: object
        if hint.month == PROLOGUE:  # "Prologue was easier" can be said of any later game
            sure = not i or entries[i - 1].month == PROLOGUE or label(_clauses(entry.notes)[0])
        else:
            plain = word not in ALSO_NAMES or hint.attempt
            sure = plain or (word not in names and (habit or label(entry.notes)))
        if sure:
            entry.month, entry.attempt = hint.month, entry.attempt or hint.attempt
        else:
            message = _("“%(text)s” was kept as a note, and not taken for its month.")
            report.warn(message % {"text": excerpt(entry.notes)}, entry.where)


def result_in(text: str) -> bool | None:
    """The result that free text states: "We won!", but not "Almost won" or "We lost Lagos"."""
    said = set()
    for clause in _clauses(text):
        words = [w for w in fold(clause).split() if w not in _PADDING and not w.isdecimal()]
        if " ".join(words) in _NOT_WON:
            words = ["lost"]
        if not words or not _UNREAL.isdisjoint(words) or "?" in clause:
            continue
        if len(words) == 1 or words[1] in _CIRCUMSTANCES:
            said.add(words[0])
        if words[0] in _CIRCUMSTANCES and words[-1] in ("gewonnen", "verloren"):
            said.add(words[-1])
    results = {RESULTS[word] for word in said if word in RESULTS and len(word) > 2}
    return results.pop() if len(results) == 1 else None


def warn_of_rematches(entries: Sequence[Entry], report: Report) -> None:
    """For notes such as "lost, then won the rematch", unless that game is the next in the log."""
    for entry, following in zip_longest(entries, entries[1:]):
        words = set(fold(entry.notes[:1000]).split())
        results = {RESULTS[word] for word in words if word in RESULTS and len(word) > 2}
        listed = following and following.month in ("", None, entry.month)
        if words & _REMATCH and (not entry.won) in results and not listed:
            message = _("“%(text)s” may tell of another game. Only one was read from it.")
            report.warn(message % {"text": excerpt(entry.notes)}, entry.where)


def check_result(entry: Entry) -> None:
    """Doubts a result that the game's notes contradict, or that only they give."""
    said = result_in(entry.notes)
    if said is None or said == entry.won or entry.doubt:
        return
    message = {
        True: _("It is marked as won, but its comment says “%(text)s”."),
        False: _("It is marked as lost, but its comment says “%(text)s”."),
        None: _("It has no result, but its comment says “%(text)s”."),
    }[entry.won]
    entry.doubt = message % {"text": excerpt(entry.notes)}
