"""The article that German puts before the name of a lake, fitted into a finished sentence."""

import re
from functools import cache

from django.utils.translation import get_language

from campaign.wording import translate
from rules.season2.catalogue import PLACES

_CONTRACTED = {"in": "am", "nach": "zum", "von": "vom", "aus": "vom", "ab": "vom"}
_DATIVE = ("mit", "über", "zwischen")
# These have the article already, or leave the case open.
_LEFT_ALONE = {*_CONTRACTED.values(), "der", "dem", "den", "und"}


def with_articles(sentence: str) -> str:
    names, pattern = _names(get_language())
    return pattern.sub(_fit, sentence) if any(name in sentence for name in names) else sentence


@cache
def _names(language: str) -> tuple[list[str], re.Pattern[str]]:
    """The pattern finds such a name, the places listed before it, and the word before those."""
    names = [translate(place.name) for place in PLACES.values() if place.article]
    others = "|".join(re.escape(translate(place.name)) for place in PLACES.values())
    listed = rf"(?P<listed>(?:(?:{others})(?:, | und ))*)(?P<name>{'|'.join(names)})\b"
    pattern = re.compile(rf"(?:(?P<word>\S+) )??{listed}(?=(?P<next>.?))")
    return names if language == "de" else [], pattern


def _fit(found: re.Match[str]) -> str:
    word, listed, name = found["word"] or "", found["listed"], found["name"]
    before = found[0].removesuffix(name)
    if contracted := _CONTRACTED.get(word.lower()):
        if listed:
            return f"{before}{contracted} {name}"
        return f"{contracted.capitalize() if word.istitle() else contracted} {name}"
    if word.lower() in _LEFT_ALONE or word.endswith(","):
        return found[0]
    if not word or word.endswith((":", ".")):  # the subject, or with no verb after it, a label
        return f"{before}{'der' if listed else 'Der'} {name}" if found["next"] == " " else found[0]
    return f"{before}{'dem' if word.lower() in _DATIVE else 'den'} {name}"
