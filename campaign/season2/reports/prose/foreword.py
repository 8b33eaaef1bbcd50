"""The year in a few sentences, for the book's first page."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaign.wording import listing

from .course import Course
from .phrasing import fill, paragraph, spelled


def foreword(courses: Sequence[Course]) -> str:
    """`courses` are the finished games that count."""
    return paragraph(_sentences(courses)) if len(courses) > 1 else ""


def _sentences(courses: Sequence[Course]) -> Iterator[str]:
    first, last = courses[0], courses[-1]
    wins = sum(bool(each.won) for each in courses)
    games = {"n": spelled(len(courses)), "wins": spelled(wins) or wins, "month": last.month}
    if wins == 1:
        games["wins"] = pgettext("of our games", "one")
    if last.ends_the_year:
        yield fill(
            _("It took us %(n)s games to get through the year, and we won %(wins)s of them."),
            **games,
        )
    else:
        yield fill(_("Up to %(month)s we played %(n)s games, and won %(wins)s of them."), **games)
    at_once = sum(bool(each.won) for each in courses if each.game.attempt == 1)
    yield fill(_("%(n)s months fell to us at the first attempt."), n=spelled(at_once))
    lost = listing(each.month for each in courses if each.game.attempt == 2 and not each.won)
    yield fill(
        _("In %(months)s even the second was not enough.")
        if at_once > 1
        else _("We were beaten twice in %(months)s."),
        months=lost,
    )
    if first.grid_cities and last.grid_cities and last.grid_cities > first.grid_cities:
        yield fill(
            _("The grid had %(was)d cities after our first game, and %(n)d after our last."),
            was=first.grid_cities,
            n=last.grid_cities,
        )
    found = sum(len(each.changes.found) for each in courses)
    yield fill(_("We saw %(n)s places come out of the fog."), n=spelled(found))
    fallen = last.people(card.id for each in courses for card in each.fallen)
    yield fill(_("On the way we lost %(who)s."), who=fallen)
