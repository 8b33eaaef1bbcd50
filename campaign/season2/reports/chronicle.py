"""The chronicle: the whole campaign as a book."""

from dataclasses import dataclass, field, replace

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaign.models import Campaign, Note
from campaign.reports.options import Options
from rules.season2 import YEAR, World, unknown

from ..browsing import crew
from ..browsing.standing import score, status_lines
from ..story import reading
from ..wording import WRITTEN, term_name
from . import calendar, chapters, charts, standing, summaries
from .prose import honours, lives
from .prose.foreword import foreword
from .prose.phrasing import Picker
from .summaries import GameSummary, about
from .year import Year, read_year

_LAST_PAGE = 85  # millimetres, a third of a page


@dataclass(frozen=True)
class Life:
    name: str
    story: str
    member: crew.Member | None = None  # none for one whom only a play log names
    portrait_url: str = ""
    obituary: str = ""
    notes: list[Note] = field(default_factory=list)

    @property
    def traits(self) -> list[str]:
        """The stickers on the card that the story does not name."""
        if not self.member:
            return []
        titles = dict.fromkeys(face.title for face in self.member.stickers)
        return [
            title
            for title in titles
            if title not in f"{self.member.job} {self.story} {self.obituary}"
        ]


def context(campaign: Campaign, options: Options) -> dict[str, object]:
    year = read_year(campaign, options.safe_for)
    world, words, safe = year.world, year.words, bool(options.safe_for)
    games = [course.game for course in year.courses]
    notes = [] if safe else list(campaign.notes.all())
    told = summaries.of_year(year, notes)
    months = chapters.chapters(year, told, notes)
    passages = [] if safe else reading.passages(campaign, words)
    unplaced = chapters.place([each for each in passages if not each.is_ending], months)
    crew_lives = _lives(year, notes)
    holders: list[chapters.Chapter | GameSummary | Life] = [*months, *told, *crew_lives]
    shown = {note.pk for holder in holders for note in holder.notes}
    dates = sorted(game.date for game in games if game.date)
    dated = bool(games and games[0].date and games[-1].date)
    told_lives = [each for each in crew_lives if each.story or each.obituary or each.notes]
    best = [*honours.honours(year.finished), *honours.records(year.finished, world)]
    figures = _charts([each for each in told if each.course in year.finished])
    other_notes = [(_subject(note, world), note) for note in notes if note.pk not in shown]
    appendix = [each for each in told if each.inventory]
    return {
        "safe_for": term_name(options.safe_for) if safe else "",
        "headline": "" if safe else standing.headline(campaign, games),
        "dates": (dates[0], dates[-1]) if dated else None,
        "players": list(dict.fromkeys(name for game in games for name in game.players if name)),
        "foreword": foreword(year.finished),
        "year": [replace(month, current=False) for month in calendar.year(campaign, games)],
        "won": sum(bool(each.won) for each in year.finished),
        "lost": sum(not each.won for each in year.finished),
        "grid_cities": unknown.grid_cities(world),
        "population": unknown.grid_population(world),
        "chapters": months,
        **chapters.draw(months, words),
        "has_curves": any(each.curve for each in told),
        "story": unplaced,
        "last_words": [each for each in passages if each.is_ending],
        "honours": best,
        "charts": figures,
        "faces": [each for each in crew_lives if each.member],
        "lives": told_lives,
        "other_notes": other_notes,
        "score": score(world, words),
        "verdict": status_lines(world, words) if campaign.finished and not safe else [],
        "appendix": appendix,
        "closing": _closing(
            *((each, 34 if each.member else 22) for each in told_lives),
            *((each, 8) for each in best),
            *((each, 38) for each in figures),
            *((note, 18 + len(note.text) / 16) for _subject, note in other_notes),
            *((each, 4 + sum(len(p.text) for p in each.inventory) / 36) for each in appendix),
        ),
    }


def _closing(*parts: tuple[object, float]) -> list[object]:
    """Those that stay on a page with the next, so that the last page is not nearly empty.

    Each part comes with a guess at its height in millimetres.
    """
    closing, height = [], 0.0
    for part, own in reversed(parts):
        if height >= _LAST_PAGE:
            break
        closing.append(part)
        height += own
    return closing[1:]


def _charts(games: list[GameSummary]) -> list[tuple[str, SafeString]]:
    figures: dict[str, list[int | None]] = {
        _("Cities on the grid"): [each.course.grid_cities for each in games],
        _("Population of the grid"): [each.population for each in games],
        _("Rationing level"): [each.game.rationing for each in games],
    }
    months = [term_name(each.game.month)[:3] for each in games]
    results = [bool(each.game.won) for each in games]
    return [
        (title, charts.line_chart(title, list(zip(months, results, values, strict=True))))
        for title, values in figures.items()
        if sum(value is not None for value in values) > 1
    ]


def _lives(year: Year, notes: list[Note]) -> list[Life]:
    """The living, and then those who are gone."""
    counted, picker = [each for each in year.courses if each.counts], Picker()
    members = crew.members(year.world, year.words, [each.game for each in counted])
    cast = dict.fromkeys(key for each in counted for _seat, key in each.game.cast)
    written = [
        Life(name, lives.from_the_calendar(key, counted, picker))
        for key in cast
        if key.startswith(WRITTEN) and (name := counted[0].who(key))
    ]
    return written + [
        Life(
            member.name,
            lives.life_story(member, counted, picker),
            member,
            summaries.portrait_url(year.words, member.row.key, year.spoiler_filter),
            lives.obituary(member, counted, picker),
            about(notes, Note.About.CHARACTER, member.row.key),
        )
        for member in sorted(members, key=lambda member: bool(member.fate))
    ]


def _subject(note: Note, world: World) -> str:
    if note.about == Note.About.OWN:
        return note.subject
    named = (note.about == Note.About.RULE and note.subject in world.known) or (
        note.about == Note.About.MONTH and note.subject in YEAR
    )
    return term_name(note.subject) if named else ""
