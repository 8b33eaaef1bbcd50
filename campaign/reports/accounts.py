"""One game as a report shows it: who played, its figures, its story and its notes."""

from dataclasses import dataclass

from django.templatetags.static import static

from rules.season2 import World
from rules.season2.characters import is_worker

from ..models import Game, Note
from ..wording import Words, game_title
from . import story
from .annals import Record
from .veil import Veil


@dataclass(frozen=True)
class Part:
    name: str
    player: str
    portrait_url: str


@dataclass(frozen=True)
class Account:
    game: Game
    title: str
    ending: str
    cast: list[Part]
    grid_cities: int | None
    population: int | None
    story: list[story.Paragraph]
    notes: list[Note]


def account(
    record: Record, world: World, words: Words, notes: list[Note], veil: Veil | None = None
) -> Account:
    """`world` says which characters may be named."""
    game, after = record.game, record.after
    cast = [
        Part(words.character(key), game.player(seat), portrait_url(words, key, veil))
        for seat, key in sorted(game.cast, key=lambda part: part[0])
        if is_worker(key) or world.character(key)
    ]
    cities = game.grid_cities
    if veil:  # a larger number would tell of more cities
        cities = len(after.grid_cities) if after and record.before else None
    return Account(
        game,
        game_title(game.month, game.attempt),
        story.ending(record, veil),
        cast,
        cities,
        population(after) if after and record.before else None,
        story.tell(record, words, veil),
        about(notes, Note.About.GAME, str(game.number)),
    )


def population(world: World) -> int:
    return sum(world.population[place] for place in world.grid)


def portrait_url(words: Words, key: str, veil: Veil | None = None) -> str:
    character = words.characters.get(key)
    if character is None:
        return ""
    if character.photo_id:  # it could show anything
        return "" if veil else character.portrait_url
    # A PDF holds a JPEG once, but draws an SVG anew each time.
    return static(f"portraits/print/{character.preset}.jpg") if character.preset else ""


def about(notes: list[Note], kind: str, subject: str) -> list[Note]:
    return [note for note in notes if (note.about, note.subject) == (kind, subject)]
