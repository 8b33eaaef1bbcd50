"""One game as a report shows it: who played, its figures, its story and its notes."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from django.templatetags.static import static
from django.utils.safestring import SafeString

from campaign.models import Game, Note
from campaign.reports.curve import drawn
from rules.season2 import unknown

from ..browsing.logbook import Part, cast
from ..story.narration import Passage
from ..wording import Words, game_title
from .inventory import Paragraph, of_game
from .prose.accounts import Account, accounts
from .prose.course import Course
from .spoiler_filter import SpoilerFilter
from .year import Year


@dataclass(frozen=True)
class GameSummary:
    course: Course
    account: Account
    notes: list[Note]
    passages: list[Passage] = field(default_factory=list)  # of the ship's log

    @property
    def game(self) -> Game:
        return self.course.game

    @property
    def title(self) -> str:
        return game_title(self.game.month, self.game.attempt)

    @property
    def cast(self) -> list[Part]:
        """A play log may name a character by a sealed job, so a filter leaves those out."""
        parts = (
            part if self.course.who(part.key) else replace(part, character="")
            for part in cast(self.game, self.course.words)
        )
        return [part for part in parts if part.label]

    @property
    def population(self) -> int | None:
        history = self.course.history
        return unknown.grid_population(history.after) if history.after and history.before else None

    @cached_property
    def curve(self) -> SafeString | None:
        swings = self.course.history.swings
        return drawn(swings) if swings else None

    @cached_property
    def inventory(self) -> list[Paragraph]:
        return of_game(self.course.history, self.course.words, self.course.spoiler_filter)


def of_year(year: Year, notes: list[Note]) -> list[GameSummary]:
    return [
        GameSummary(course, account, about(notes, Note.About.GAME, str(course.game.number)))
        for course, account in zip(year.courses, accounts(year.courses), strict=True)
    ]


def portrait_url(words: Words, key: str, spoiler_filter: SpoilerFilter | None = None) -> str:
    character = words.characters.get(key)
    if character is None:
        return ""
    if character.photo_id:  # it could show anything
        return "" if spoiler_filter else character.portrait_url
    # A PDF holds a JPEG once, but draws an SVG anew each time.
    return static(f"portraits/print/{character.preset}.jpg") if character.preset else ""


def about(notes: list[Note], kind: str, subject: str) -> list[Note]:
    return [note for note in notes if (note.about, note.subject) == (kind, subject)]
