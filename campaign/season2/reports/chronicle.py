"""The chronicle: the whole campaign as a book."""

from dataclasses import dataclass
from itertools import groupby

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec.structs import replace

from campaign.maps.raster import plates
from campaign.models import Campaign, Note
from campaign.reports.options import Options
from campaign.wording import listing
from rules.season2 import PROLOGUE, YEAR, World, unknown

from .. import board
from ..browsing import crew
from ..browsing.standing import score, status_lines
from ..storage import snapshots
from ..story import reading
from ..wording import Words, game_title, term_name
from . import charts, game_history, places, standing, story, summaries
from .game_history import GameHistory
from .spoiler_filter import SpoilerFilter
from .summaries import GameSummary, about


@dataclass
class Chapter:
    id: str
    title: str
    games: list[GameSummary]
    notes: list[Note]
    world: World | None = None  # none for a month that gets no map
    map: SafeString | None = None

    @property
    def caveats(self) -> list[str]:
        return board.caveats(self.world) if self.world else []

    @property
    def roomy(self) -> bool:
        """Whether its story has a page to itself, and can be set large."""
        return bool(self.map) and len(self.games) == 1 and not (self.notes or self.games[0].notes)


@dataclass(frozen=True)
class Life:
    member: crew.Member
    portrait_url: str
    events: list[tuple[str, str]]  # when, and what
    notes: list[Note]

    @property
    def traits(self) -> list[str]:
        """The stickers on the card, less the job, which is named already."""
        titles = dict.fromkeys(face.title for face in self.member.stickers)
        return [title for title in titles if title != self.member.job]


def context(campaign: Campaign, options: Options) -> dict[str, object]:
    world, words = snapshots.world_of(campaign), Words(campaign)
    records = game_history.histories(campaign)
    spoiler_filter = SpoilerFilter(options.safe_for) if options.safe_for else None
    if spoiler_filter:
        records, world = _behind(spoiler_filter, records, world)
    notes = [] if spoiler_filter else list(campaign.notes.all())
    told = [
        (history, summaries.summary(history, world, words, notes, spoiler_filter))
        for history in records
    ]
    chapters = _chapters(told, notes)
    # The book shows the world as it now stands, even if its last month has no map.
    closing = None
    if not (chapters and chapters[-1].world):
        closing = Chapter("world", _("The known world"), [], [], world)
    mapped = [each for each in (*chapters, closing) if each and each.world]
    legend = _draw(mapped, words)
    counted = [each for _record, each in told if each.game.month != PROLOGUE]
    finished = [each for each in counted if each.game.won is not None]
    lives = _lives(world, words, records, notes, spoiler_filter)
    holders: list[Chapter | GameSummary | Life] = [*chapters, *(a for _r, a in told), *lives]
    shown = {note.pk for holder in holders for note in holder.notes}
    grid = () if unknown.Unknown(world).grid else world.grid
    dates = sorted(history.game.date for history in records if history.game.date)
    dated = bool(records and records[0].game.date and records[-1].game.date)
    return {
        "safe_for": term_name(spoiler_filter.month) if spoiler_filter else "",
        "headline": ""
        if spoiler_filter
        else standing.headline(campaign, [r.game for r in records]),
        "dates": (dates[0], dates[-1]) if dated else None,
        "players": list(dict.fromkeys(p for r in records for p in r.game.players if p)),
        "won": sum(bool(each.game.won) for each in finished),
        "lost": sum(not each.game.won for each in finished),
        "grid_cities": unknown.grid_cities(world),
        "population": unknown.grid_population(world),
        "grid": listing(sorted(map(words.place, grid), key=str.casefold)),
        "calendar": [each for _record, each in told],
        "chapters": chapters,
        "closing": closing,
        "story": [] if spoiler_filter else reading.passages(campaign, words),
        "legend": legend,
        "explanation": board.explanation(*(each.world for each in mapped if each.world)),
        "charts": _charts(finished),
        "lives": lives,
        "other_notes": [(_subject(note, world), note) for note in notes if note.pk not in shown],
        "score": score(world, words),
        "verdict": status_lines(world, words) if campaign.finished and not spoiler_filter else [],
    }


def _behind(
    spoiler_filter: SpoilerFilter, records: list[GameHistory], world: World
) -> tuple[list[GameHistory], World]:
    earlier = (PROLOGUE, *YEAR[: YEAR.index(spoiler_filter.month)])
    kept = [history.behind(spoiler_filter) for history in records if history.game.month in earlier]
    if len(kept) == len(records):
        return kept, spoiler_filter.world(world)
    # The latest world that is known not to hold anything from the months left out.
    known = [records[len(kept)].before, *(history.after for history in reversed(kept))]
    if found := next(filter(None, known), None):
        return kept, spoiler_filter.world(found)
    return kept, spoiler_filter.world(game_history.as_printed(world, played=bool(kept)))


def _chapters(told: list[tuple[GameHistory, GameSummary]], notes: list[Note]) -> list[Chapter]:
    chapters = []
    for month, run in groupby(told, key=lambda each: each[0].game.month):
        records, games = zip(*run, strict=True)
        mapped = any(history.in_detail for history in records)
        world = next((r.after for r in reversed(records) if r.after), None) if mapped else None
        own = about(notes, Note.About.MONTH, month)
        chapters.append(Chapter(month, term_name(month), list(games), own, world))
    return chapters


def _draw(chapters: list[Chapter], words: Words) -> list[places.Key]:
    """Gives each its map, and returns one legend for them all."""
    scenes = [
        replace(board.scene(each.world, words), title=each.title) for each in chapters if each.world
    ]
    for chapter, plate in zip(chapters, plates(scenes), strict=True):
        chapter.map = plate
    return places.legend(scenes)


def _charts(games: list[GameSummary]) -> list[tuple[str, SafeString]]:
    figures: dict[str, list[int | None]] = {
        _("Cities on the grid"): [each.grid_cities for each in games],
        _("Population of the grid"): [each.population for each in games],
        _("Rationing level"): [each.game.rationing for each in games],
    }
    months = [term_name(each.game.month)[:3] for each in games]
    results = [bool(each.game.won) for each in games]
    return [
        (title, charts.line_chart(title, list(zip(months, results, values, strict=True))))
        for title, values in figures.items()
        if len(games) > 1
    ]


def _lives(
    world: World,
    words: Words,
    records: list[GameHistory],
    notes: list[Note],
    spoiler_filter: SpoilerFilter | None,
) -> list[Life]:
    lives = []
    for member in crew.members(world, words, [history.game for history in records]):
        key, events = member.row.key, []
        for history in records:
            if history.before and history.ended and (after := history.ended.character(key)):
                lines = story.changes_to(history.before.character(key), after, words)
                if text := story.run_together(lines):
                    events.append((game_title(history.game.month, history.game.attempt), text))
        portrait, own = (
            summaries.portrait_url(words, key, spoiler_filter),
            about(notes, Note.About.CHARACTER, key),
        )
        lives.append(Life(member, portrait, events, own))
    return lives


def _subject(note: Note, world: World) -> str:
    if note.about == Note.About.OWN:
        return note.subject
    named = (note.about == Note.About.RULE and note.subject in world.known) or (
        note.about == Note.About.MONTH and note.subject in YEAR
    )
    return term_name(note.subject) if named else ""
