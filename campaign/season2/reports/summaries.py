"""One game as a report shows it: who played, its figures, its story and its notes."""

from dataclasses import dataclass, replace

from django.templatetags.static import static

from campaign.models import Game, Note
from rules.season2 import World, is_worker, unknown

from ..browsing.logbook import Part, cast
from ..wording import Words, game_title
from . import story
from .game_history import GameHistory
from .spoiler_filter import SpoilerFilter


@dataclass(frozen=True)
class GameSummary:
    game: Game
    title: str
    ending: str
    cast: list[Part]
    grid_cities: int | None
    population: int | None
    story: list[story.Paragraph]
    notes: list[Note]


def summary(
    history: GameHistory,
    world: World,
    words: Words,
    notes: list[Note],
    spoiler_filter: SpoilerFilter | None = None,
) -> GameSummary:
    """With a filter, `world` says who may be named. A log may name a character by its job."""
    game, after = history.game, history.after
    parts = [
        replace(part, portrait_url=portrait_url(words, part.key, spoiler_filter))
        if not spoiler_filter or is_worker(part.key) or world.character(part.key)
        else replace(part, character="", portrait_url="")
        for part in cast(game, words)
    ]
    cities = game.grid_cities
    if spoiler_filter:  # a larger number would tell of more cities
        cities = unknown.grid_cities(after) if after and history.before else None
    return GameSummary(
        game,
        game_title(game.month, game.attempt),
        story.ending(history, spoiler_filter),
        [part for part in parts if part.label],
        cities,
        unknown.grid_population(after) if after and history.before else None,
        story.tell(history, words, spoiler_filter),
        about(notes, Note.About.GAME, str(game.number)),
    )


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
