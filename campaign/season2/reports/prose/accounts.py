"""Each game as a headline and a few paragraphs."""

from collections.abc import Iterable
from dataclasses import dataclass

from .aftermath import aftermath
from .course import Course
from .headlines import headline
from .opening import opening
from .phrasing import Picker, paragraph
from .play import before_the_turn, from_the_turn

_SHORTEST = 130  # letters; a paragraph with fewer runs on into its neighbour


@dataclass(frozen=True)
class Account:
    headline: str
    paragraphs: list[str]


def accounts(courses: Iterable[Course]) -> list[Account]:
    """Give it the games from the first one on, as each avoids the wording of those before."""
    picker = Picker()
    return [Account(headline(each, picker), _paragraphs(each, picker)) for each in courses]


def _paragraphs(course: Course, picker: Picker) -> list[str]:
    parts = (
        paragraph((*opening(course, picker), *before_the_turn(course, picker))),
        paragraph(from_the_turn(course, picker)),
        paragraph(aftermath(course, picker)),
    )
    paragraphs: list[str] = []
    for part in filter(None, parts):
        if paragraphs and min(len(paragraphs[-1]), len(part) * 2) < _SHORTEST:
            paragraphs[-1] += f" {part}"
        else:
            paragraphs.append(part)
    return paragraphs
