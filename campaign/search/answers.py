"""Reads a title's answers from the TOML files in a folder. docs/rules-search.md has the format."""

from collections.abc import Set
from functools import cached_property
from pathlib import Path
from typing import Literal

import msgspec
from django.utils.translation import get_language

from .entries import Entry, Synonyms

FALLBACK_LANGUAGE = "en"
SHARED_SLANG = Path(__file__).with_name("slang.toml")


class Wording(msgspec.Struct, forbid_unknown_fields=True):
    question: str
    answer: str
    keywords: str = ""


class Gated(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    needs: frozenset[str] = frozenset()
    needs_one_of: frozenset[str] = frozenset()

    def is_open(self, known: Set[str]) -> bool:
        return self.needs <= known and bool(not self.needs_one_of or self.needs_one_of & known)


class Answer(Gated, kw_only=True):
    chapter: str
    text: dict[str, Wording]  # by language
    replaces: frozenset[str] = frozenset()


class Slang(Gated, kw_only=True):
    words: dict[str, dict[str, list[str]]]  # by language, and then by the entries' word


class File(msgspec.Struct, forbid_unknown_fields=True):
    source: Literal["rule", "ruling"] = "rule"
    answers: dict[str, Answer] = {}
    slang: list[Slang] = []


class AnswerBook:
    """Its methods take all the ids that a campaign knows, and give only what those open."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def files(self) -> list[File]:
        paths = sorted(self.folder.rglob("*.toml"), key=lambda path: (len(path.parts), path.name))
        paths.insert(0, SHARED_SLANG)
        return [msgspec.toml.decode(path.read_bytes(), type=File) for path in paths]

    def replaced(self, known: Set[str]) -> set[str]:
        """The answers and terms that a later rule has changed."""
        answers = (answer for file in self.files for answer in file.answers.values())
        return {id for answer in answers if answer.is_open(known) for id in answer.replaces}

    def entries(self, known: Set[str] = frozenset()) -> list[Entry]:
        replaced, language = self.replaced(known), get_language() or FALLBACK_LANGUAGE
        entries = []
        for file in self.files:
            for id, each in file.answers.items():
                if each.is_open(known) and id not in replaced:
                    text = each.text.get(language, each.text[FALLBACK_LANGUAGE])
                    shown = (id, each.chapter, text.question, text.answer)
                    entries.append(Entry("answer", *shown, file.source, text.keywords))
        return entries

    def synonyms(self, known: Set[str] = frozenset()) -> Synonyms:
        language = get_language() or FALLBACK_LANGUAGE
        return tuple(
            (said, meant)
            for file in self.files
            for slang in file.slang
            if slang.is_open(known)
            for meant, words in slang.words.get(language, {}).items()
            for said in words
        )
