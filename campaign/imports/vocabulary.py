"""The words that English and German logs use for months, attempts and results."""

import re
import unicodedata
from typing import NamedTuple

from rules.season2.calendar import YEAR
from rules.season2.world import PROLOGUE


def fold(text: str) -> str:
    """Lower-case words and numbers, parted by single spaces, with no accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text[:200].casefold())
    plain = "".join(each for each in letters if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W\d_]+|\d+", plain))


_MONTH_NAMES = (
    "january januar janner jaenner jan",
    "february februar feb febr",
    "march marz maerz mar mrz",
    "april apr",
    "may mai",
    "june juni jun",
    "july juli jul",
    "august aug",
    "september sep sept",
    "october oktober oct okt",
    "november nov",
    "december dezember dec dez",
)
MONTH_NUMBERS = {name: n for n, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_MONTHS = {name: YEAR[number - 1] for name, number in MONTH_NUMBERS.items()} | dict.fromkeys(
    ("prologue", "prolog", "prologspiel", "prologpartie"), PROLOGUE
)
_ATTEMPTS = {
    **dict.fromkeys(("early", "fruh", "frueh", "fruher", "anfang", "1", "i", "a"), 1),
    **dict.fromkeys(("first", "erste", "erster"), 1),
    **dict.fromkeys(("late", "spat", "spaet", "spater", "ende", "2", "ii", "b"), 2),
    **dict.fromkeys(("second", "zweite", "zweiter", "retry", "again"), 2),
}
_FILLERS = {
    *("st", "nd", "rd", "th", "attempt", "try", "half", "game", "month", "of", "the", "our"),
    *("played", "versuch", "halfte", "monatshalfte", "spiel", "partie", "monat", "der", "unser"),
}
_RESULTS = {
    **dict.fromkeys(("win", "won", "w", "victory", "success", "we won"), True),
    **dict.fromkeys(("g", "sieg", "s", "gewonnen", "gew", "gewinn", "erfolg"), True),
    **dict.fromkeys(("lose", "lost", "loss", "l", "defeat", "fail", "failed", "we lost"), False),
    **dict.fromkeys(("v", "verloren", "verl", "niederlage", "verlust", "loose"), False),
}
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "ja", "j", "true", "wahr", "1", "1 0"), True),
    **dict.fromkeys(("no", "n", "nein", "false", "falsch", "0", "0 0"), False),
}
_TICKS = dict.fromkeys("✓✔✅☑🏆", True) | dict.fromkeys("✗✘❌", False)
_BLANK = re.compile(r"[-–—−_:./ ]*|n/?a|k\.? ?a\.?", re.IGNORECASE)


class Label(NamedTuple):
    month: str | None = None
    attempt: int | None = None


def is_blank(text: str) -> bool:
    return bool(_BLANK.fullmatch(text))


def result(text: str) -> bool | None:
    """A word for a win or a loss, which a remark in brackets may follow."""
    return _RESULTS.get(fold(text.partition("(")[0]))


def yes_or_no(text: str) -> bool | None:
    return None if text.startswith("-") else _TICKS.get(text[:1], _ANSWERS.get(fold(text)))


def label(text: str) -> Label | None:
    """The month and attempt, if `text` says these and nothing else."""
    words = [word for word in fold(text).split() if word not in _FILLERS]
    months = {_MONTHS[word] for word in words if word in _MONTHS}
    rest = [word for word in words if word not in _MONTHS]
    if months == {PROLOGUE} and all(word.isdecimal() or word in _ATTEMPTS for word in rest):
        return Label(PROLOGUE)
    attempts = {_ATTEMPTS.get(word) for word in rest}
    if not words or len(months) > 1 or len(attempts) > 1 or None in attempts:
        return None
    return Label(next(iter(months), None), next(iter(attempts), None))


def label_in(text: str) -> Label:
    """The month with which free text opens: "Late March: so close", but not "On to March!"."""
    text = re.sub(r"(?i)^\W*(game|spiel|partie|month|monat)\W*\d+", "", text[:200])
    opening, second, *_rest = [*filter(fold, re.split(r"[,.;:!(\n–—]| - ", text)), "", ""]
    # In "January 2, so close" a number is the attempt; in "2. Januar" it is more likely a day.
    for words in (f"{opening} {second}", opening):
        if (found := label(words)) and found.month and not fold(opening).isdecimal():
            return found
    words_only = [word for word in fold(opening).split() if word not in _RESULTS]
    if (found := label(" ".join(words_only))) and found.month:
        return found
    first = next((word for word in words_only if word not in {*_FILLERS, *_ATTEMPTS}), "")
    return Label(PROLOGUE) if _MONTHS.get(first) == PROLOGUE else Label()


def mentions_prologue(text: str) -> bool:
    return "prolog" in text.casefold()


def is_this_game(name: str) -> bool:
    return bool(re.search(r"pandemi\w* legacy (season |staffel |saison |s )?(2|two)\b", fold(name)))
