"""What a title's rules reference is made of, in the reader's language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

Source = Literal["rule", "ruling", "group"]  # the game's, Haven Log's, or the players' own
Synonyms = tuple[tuple[str, str], ...]  # what players say, and what the entries call it


@dataclass(frozen=True, slots=True)
class Entry:
    kind: Literal["term", "answer", "note"]
    id: str
    chapter: str
    title: str
    text: str
    source: Source = "rule"
    keywords: str = ""  # searched, but not shown
    icon: str = ""
    letter: str = ""  # in place of the icon
    category: str = ""  # what kind of thing a term is
    cost: int | None = None
    remark: str = ""  # why it does not apply at present

    @property
    def anchor(self) -> str:
        return f"{self.kind}-{self.id}"


@dataclass(frozen=True, slots=True)
class Chapter:
    anchor: str
    title: str
    entries: list[Entry]


@dataclass(frozen=True, slots=True)
class Reference:
    entries: tuple[Entry, ...]
    synonyms: Synonyms


def in_chapters(entries: Iterable[Entry], titles: Mapping[str, str]) -> list[Chapter]:
    """In the order of `titles`, without those that are empty."""
    chapters = {anchor: Chapter(anchor, title, []) for anchor, title in titles.items()}
    for entry in entries:
        chapters[entry.chapter].entries.append(entry)
    return [chapter for chapter in chapters.values() if chapter.entries]
