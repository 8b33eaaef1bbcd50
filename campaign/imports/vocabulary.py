"""The words that English and German logs use for months, attempts and results."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext as _

from rules.season2 import PROLOGUE, YEAR
from rules.season2.terms import FEATURES


@lru_cache(maxsize=1024)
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
MONTHS = {name: YEAR[number - 1] for name, number in MONTH_NUMBERS.items()} | dict.fromkeys(
    ("prologue", "prolog", "prologspiel", "prologpartie"), PROLOGUE
)
ALSO_NAMES = {"jan", "mar", "april", "may", "mai", "june", "juni", "juli", "august"}
ATTEMPTS = {
    **dict.fromkeys(("early", "fruh", "frueh", "fruher", "anfang", "1", "01", "i", "a"), 1),
    **dict.fromkeys(("first", "erste", "erster"), 1),
    **dict.fromkeys(("late", "spat", "spaet", "spater", "ende", "2", "02", "ii", "b"), 2),
    **dict.fromkeys(
        ("second", "zweite", "zweiter", "retry", "again", "rematch", "wiederholung"), 2
    ),
}
FILLERS = {
    *("st", "nd", "rd", "th", "attempt", "try", "half", "game", "month", "of", "the", "our"),
    *("played", "versuch", "halfte", "monatshalfte", "spiel", "partie", "monat", "der", "unser"),
}
RESULTS = {
    **dict.fromkeys(("win", "won", "w", "victory", "success", "we won"), True),
    **dict.fromkeys(("g", "sieg", "s", "gewonnen", "gew", "gewinn", "erfolg"), True),
    **dict.fromkeys(("lose", "lost", "loss", "l", "defeat", "fail", "failed", "we lost"), False),
    **dict.fromkeys(("v", "verloren", "verl", "niederlage", "verlust", "loose"), False),
}
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "ja", "j", "true", "wahr", "1", "1 0"), True),
    **dict.fromkeys(("no", "n", "nein", "false", "falsch", "0", "0 0"), False),
}
TICKS = (*"✓✔✅☑☒🏆👍", "✔\ufe0f", "☑\ufe0f")  # a phone's keyboard adds the selector
_TICKS = dict.fromkeys(TICKS, True) | dict.fromkeys("✗✘❌☐⬜👎", False)
_TYPED_BOXES = {"[x]": True, "[ ]": False, "[]": False}
_BLANK = re.compile(r"[-–—−_:./ ]*|n/?a|k\.? ?a\.?", re.IGNORECASE)


class Label(NamedTuple):
    month: str | None = None
    attempt: int | None = None


def is_blank(text: str) -> bool:
    return bool(_BLANK.fullmatch(text))


def result(text: str) -> bool | None:
    """A word for a win or a loss, which a remark in brackets may follow."""
    return RESULTS.get(fold(text.partition("(")[0]))


def after_a_loss(text: str) -> bool | None:
    """The second result, where one cell has both games of a month: "L/W", "Lost, then won"."""
    words = [
        word for word in fold(text).split() if word not in ("then", "and", "dann", "und", "erst")
    ]
    words = list(words[0]) if len(words) == 1 and len(words[0]) == 2 else words
    both = len(words) == 2 and RESULTS.get(words[0]) is False and "?" not in text
    return RESULTS.get(words[1]) if both else None


def yes_or_no(text: str) -> bool | None:
    if text.lower() in _TYPED_BOXES:
        return _TYPED_BOXES[text.lower()]
    return None if text.startswith("-") else _TICKS.get(text[:1], _ANSWERS.get(fold(text)))


def is_result(text: str) -> bool:
    return result(text) is not None or after_a_loss(text) is not None


def is_tick(text: str) -> bool:
    return yes_or_no(text) is not None or fold(text) == "x"


def is_ticked(text: str) -> bool:
    """A mark, and not a word such as "yes", beside which an empty cell may be a gap."""
    return fold(text) == "x" or text in TICKS


def is_empty_box(text: str) -> bool:
    return text.startswith(("☐", "⬜", "[ ]", "[]")) or fold(text) in ("false", "falsch")


def label(text: str) -> Label | None:
    """The month and attempt, if `text` says these and nothing else."""
    words = [word for word in fold(text).split() if word not in FILLERS]
    months = {MONTHS[word] for word in words if word in MONTHS}
    rest = [word for word in words if word not in MONTHS]
    if months == {PROLOGUE} and all(word.isdecimal() or word in ATTEMPTS for word in rest):
        return Label(PROLOGUE)
    attempts = {ATTEMPTS.get(word) for word in rest}
    if not words or len(months) > 1 or len(attempts) > 1 or None in attempts:
        return None
    return Label(next(iter(months), None), next(iter(attempts), None))


def is_month(text: str) -> bool:
    return bool((found := label(text)) and found.month)


def month_name(month: str) -> str:
    return _(FEATURES[month].name)


def title(month: str, attempt: int | None) -> str:
    name = month_name(month)
    return _("%(month)s, second attempt") % {"month": name} if attempt == 2 else name


def mentions_prologue(text: str) -> bool:
    return "prolog" in text.casefold()


def is_this_game(name: str) -> bool:
    second = r"(season |staffel |saison |s )"
    pattern = rf"pandemi\w* (legacy {second}?|{second})(2|two)\b|^(legacy |pl ?){second}2$"
    return bool(re.search(pattern, fold(name)))
