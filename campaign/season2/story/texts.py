"""The story's texts, from legacy/*.toml. docs/spoilers.md describes the format."""

import re
from collections.abc import Mapping, Set
from functools import cache
from pathlib import Path

from django.utils.translation import get_language
from msgspec import Struct

from rules.kernel.data import read_data

FIELD = re.compile(r"\{([a-z-]+)\}")


class Variant(Struct, frozen=True, forbid_unknown_fields=True, eq=False):
    text: dict[str, str]  # by language
    title: dict[str, str] = {}
    when: tuple[str, ...] = ()  # flags that must be set, or after a "!", must not


@cache
def variants() -> dict[str, list[Variant]]:
    """By trigger, or by the name of the field that they fill in another text."""
    files = sorted((Path(__file__).parent / "legacy").glob("*.toml"))
    return {k: v for file in files for k, v in read_data(file, dict[str, list[Variant]]).items()}


def in_language(texts: Mapping[str, str]) -> str:
    return texts.get((get_language() or "").split("-")[0]) or texts.get("en", "")


class Picker:
    """Gives each variant out once."""

    def __init__(self) -> None:
        self.used: list[Variant] = []

    def pick(self, key: str, flags: Set[str] | None, values: Mapping[str, str]) -> Variant | None:
        """The first that fits. Without flags nothing is known, so no condition is met."""
        for variant in variants()[key]:
            fields = FIELD.findall(variant.text["en"])
            if (
                variant not in self.used
                and all(name in values or name in variants() for name in fields)
                and all(_met(condition, flags) for condition in variant.when)
            ):
                self.used.append(variant)
                return variant
        return None

    def paragraphs(
        self, variant: Variant, flags: Set[str] | None, values: Mapping[str, str]
    ) -> list[str]:
        def fill(field: re.Match[str]) -> str:
            if field[1] in values:
                return values[field[1]]
            inner = self.pick(field[1], flags, values)
            return " ".join(self.paragraphs(inner, flags, values)) if inner else ""

        filled = (FIELD.sub(fill, each) for each in in_language(variant.text).split("\n\n"))
        return [" ".join(words) for each in filled if (words := each.split())]


def _met(condition: str, flags: Set[str] | None) -> bool:
    return flags is not None and (condition.lstrip("!") in flags) != condition.startswith("!")
