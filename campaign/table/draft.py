"""A move in the making. Taps fill in its slots until one legal answer is left.

Nothing here knows a rule: it only narrows the engine's list of answers.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import parse_qsl, urlencode

from campaign.titles.protocols import Term
from rules.kernel.prompts import Answer

SLOTS = ("verb", "pick", "card", "cards", "take", "seat", "who", "place", "to", "count")


def slot_value(answer: Answer, slot: str) -> str:
    value = getattr(answer, slot)
    if isinstance(value, tuple):
        return ",".join(sorted(value))
    return "" if value is None else str(value)


def parse(text: str) -> dict[str, str]:
    pairs = parse_qsl(text, keep_blank_values=True)
    return {slot: value for slot, value in pairs if slot in SLOTS}


def spell_out(answer: Answer) -> str:
    """A draft that fits this answer alone."""
    return urlencode({slot: slot_value(answer, slot) for slot in SLOTS})


@dataclass(frozen=True)
class Draft:
    """`likeness` is equal for cards between which there is nothing to choose."""

    answers: Sequence[Answer]
    filled: Mapping[str, str]
    likeness: Callable[[str], Hashable]
    terms: Mapping[str, Term]

    @cached_property
    def fitting(self) -> list[Answer]:
        fitting = list(self.answers)
        for slot, value in self.filled.items():
            fitting = [answer for answer in fitting if slot_value(answer, slot) == value]
        return fitting

    @cached_property
    def open_slot(self) -> str | None:
        """The first slot in which the fitting answers really differ."""
        return next((slot for slot in SLOTS if len(self.choices(slot)) > 1), None)

    def choices(self, slot: str) -> list[str]:
        values = dict.fromkeys(slot_value(answer, slot) for answer in self.fitting)
        if slot not in ("card", "take", "cards"):
            return list(values)
        distinct: dict[Hashable, str] = {}
        for value in values:
            cards = sorted(map(repr, map(self.likeness, filter(None, value.split(",")))))
            distinct.setdefault(tuple(cards), value)
        return list(distinct.values())

    def plus(self, **filled: str) -> str:
        return urlencode({**self.filled, **filled})
