"""Choosing among wordings, so that a book does not repeat itself."""

import re
from collections import Counter
from collections.abc import Iterable

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from ...articles import with_articles

_FIELD = re.compile(r"%\((\w+)\)")


def spelled(number: int) -> str:
    """Empty below 2, which rules out any wording that needs a plural."""
    words = _("two three four five six seven eight nine ten eleven twelve").split()
    return "" if number < 2 else words[number - 2] if number - 2 < len(words) else str(number)


def ordinal(number: int) -> str:
    """Empty outside 2 to 12. A German wording adds the ending that its case needs."""
    words = _("second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth").split()
    return words[number - 2] if 0 <= number - 2 < len(words) else ""


def paragraph(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))


def fill(wording: str, **values: object) -> str:
    """Empty if a value that it needs is empty or None."""
    if any(values.get(name) in ("", None) for name in _FIELD.findall(wording)):
        return ""
    sentence = with_articles(wording % values)
    # A name stays as it was typed.
    return str(capfirst(sentence)) if wording.startswith(("%(n)", "%(nth)")) else sentence


class Picker:
    """A choice depends on earlier ones alone, so a game reads the same in every later print."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()
        self._said: set[str] = set()

    def say(self, *wordings: str, most: int = 99, **values: object) -> str:
        """The least used wording that fits. Empty if each has been said, or used `most` times."""
        for wording in sorted(wordings, key=self._uses.__getitem__):
            sentence = fill(wording, **values)
            if sentence and sentence not in self._said and self._uses[wording] < most:
                self._uses[wording] += 1
                self._said.add(sentence)
                return sentence
        return ""
