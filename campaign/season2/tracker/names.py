"""Short names for what is tapped on the pad."""

import json

from django.utils.translation import gettext as _

from campaign.models import Entry
from campaign.timeline import reader
from campaign.wording import news
from rules.season2 import tracker
from rules.season2.catalogue import PLACES

from ..wording import Words

_INFECTION = tracker.DrewInfection.__struct_config__.tag
_EPIDEMIC = tracker.DrewEpidemic.__struct_config__.tag


def kind_name(words: Words, kind: str) -> str:
    return words.place(kind) if kind in PLACES else words.term(kind)


def is_a_draw(entry: Entry) -> bool:
    return entry.command in (_INFECTION, _EPIDEMIC)


def entry_name(words: Words, entry: Entry) -> str:
    """A card's name for a draw, and otherwise what the log says first."""
    if entry.command == _INFECTION:
        return kind_name(words, json.loads(entry.inputs)[0]["kind"])
    if entry.command == _EPIDEMIC:
        return _("Epidemic")
    facts = reader.facts_of(entry)
    told = news.headlines(facts, words) or news.lines(facts, words)
    return told[0].text if told else ""
