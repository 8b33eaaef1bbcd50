"""A year's pictures for the group chat.

Without spoilers they are safe for someone who has not opened the box: they have our results and
names, and the board as it is printed, with the populations that we gave it.
"""

from functools import partial

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from msgspec.structs import replace

from campaign.maps import Scene
from campaign.models import Campaign, Game
from campaign.reports import curve, pictures
from campaign.reports.sharing import Picture
from campaign.wording import listing
from rules.season2 import PROLOGUE, YEAR, World, new_world, unknown

from .. import board
from ..browsing.standing import score
from ..wording import game_title
from . import calendar, changes, summaries
from .prose.course import Course
from .year import Year, read_year


def offer(campaign: Campaign) -> dict[str, Picture]:
    games = list(campaign.games.exclude(won=None))
    counted = [game for game in games if game.month != PROLOGUE]
    found = {}
    if counted:
        found["year"] = Picture(_("Our year"), partial(_year, campaign))
    if any(game.played != Game.Played.ENTERED for game in counted):
        found["map"] = Picture(
            _("The map through the year (spoilers)"),
            partial(_film, campaign),
            "gif",
            needs_spoilers=True,
        )
    for game in reversed(games):
        title = game_title(game.month, game.attempt)
        found[str(game.number)] = Picture(title, partial(_game, campaign, game.number))
    return found


def _read(campaign: Campaign, spoilers: bool, until: int | None = None) -> Year:
    return read_year(campaign, "" if spoilers else YEAR[0], until=until, every_month=True)


def _scene(year: Year, world: World | None, *made: Course) -> Scene:
    """With no world, the board as it is printed and without its populations."""
    scene = board.scene(world or new_world(), year.words)
    if year.spoiler_filter or not world:
        # Even a place that is missing would tell of something.
        printed = board.scene(new_world(), year.words)
        now = {spot.id: spot.population for spot in scene.spots}
        spots = (replace(s, population=now.get(s.id, 0) if world else None) for s in printed.spots)
        scene = replace(printed, spots=tuple(spots))
    return changes.marked(changes.without_guesses(scene), (each.changes for each in made))


def _result(course: Course) -> str:
    result = _("Won") if course.won else _("Lost")
    return f"{game_title(course.game.month, course.game.attempt)} · {result}"


def _game(campaign: Campaign, number: int, spoilers: bool) -> bytes:
    year = _read(campaign, spoilers, number)
    summary = summaries.of_year(year, [])[-1]
    course, history = summary.course, summary.course.history
    date = date_format(summary.game.date, _("j F Y")) if summary.game.date else ""
    names = [part.label for part in summary.cast]
    figures = [_("Rationing %(n)s") % {"n": summary.game.rationing}]
    if course.length:
        figures.append(_("%(n)d turns") % {"n": course.length})
    card = pictures.Card(
        " · ".join(filter(None, (campaign.name, date))),
        summary.account.headline,
        _scene(year, history.after if history.before else None, course),
        _result(course),
        [*pictures.in_lines(names), " · ".join(figures)],
        curve=curve.drawn(history.swings) if history.swings else "",
    )
    return pictures.card(card)


def _year(campaign: Campaign, spoilers: bool) -> bytes:
    year = _read(campaign, spoilers)
    games = [each.game for each in year.finished]
    wins = sum(bool(game.won) for game in games)
    lines = [listing(dict.fromkeys(name for game in games for name in game.players if name))]
    if spoilers and (cities := unknown.grid_cities(year.world)):
        lines.append(f"{_('Grid cities')}: {cities}")
    if spoilers and (points := score(year.world, year.words)).lines and points.total is not None:
        lines.append(f"{_('Final score')}: {points.total}")
    card = pictures.Card(
        _("Our year") if campaign.finished else _("Our year so far"),
        campaign.name,
        _scene(year, year.world),
        _("%(wins)d won, %(losses)d lost") % {"wins": wins, "losses": len(games) - wins},
        [line for line in lines if line],
        months=[(month.name[:3], month.results) for month in calendar.year(campaign, games)],
    )
    return pictures.card(card)


def _film(campaign: Campaign, spoilers: bool) -> bytes:
    year = _read(campaign, spoilers)
    known = [each for each in year.finished if each.history.before]
    start = _scene(year, known[0].history.before if known else year.world)
    scenes = [replace(start, title=_("Where we began"))]
    scenes += [replace(_scene(year, c.history.after, c), title=_result(c)) for c in known]
    return pictures.animation(campaign.name, scenes)
