"""Which of a log's games are this campaign's, with the user's answers applied to them."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from django.utils.translation import gettext as _

from rules.season2 import PROLOGUE, YEAR

from . import questions
from .log import Answers, Entry, Option, Report, Unreadable, Way

_OPENING = (PROLOGUE, YEAR[0])
BY_NUMBER: tuple[Option, ...] = ("games", "results", "missing", "ignore_months")


def choose(played: Sequence[Entry], answers: Answers, report: Report) -> list[Entry]:
    for option in BY_NUMBER:
        if not all(1 <= number <= len(played) for number in getattr(answers, option) or ()):
            message = _("The games in this log have the numbers 1 to %(count)d.")
            raise Unreadable(message % {"count": len(played)}, option=option, games=played)

    def wanted(game: Entry) -> bool:
        chosen = answers.games is None or game.number in answers.games
        return chosen and answers.results.get(game.number, True) is not None

    games: list[Entry] = []
    for keep, run in groupby(played, wanted):
        if keep:
            games += run
        else:
            report.pass_over(questions.span(list(run)), _("Left out, as you asked."))
    if not games:
        raise Unreadable(_("Say which games to bring in."), option="games", games=played)
    for game in games:
        if game.number in answers.results:
            game.won, game.doubt, game.unticked = answers.results[game.number], "", False
        if game.number in answers.ignore_months and (game.month or game.attempt):
            game.month = game.attempt = None
            report.pass_over(game.where, _("Its month, as you asked."))
    if answers.games is None:
        _require_one_campaign(games)
        _require_played(games)
    if doubtful := [game for game in games if game.doubt]:
        raise questions.results(doubtful[0].doubt, doubtful)
    return games


def _require_played(games: Sequence[Entry]) -> None:
    first = next((i for i, game in enumerate(games) if game.unticked), None)
    if first is None:
        return
    message = _(
        "From here on no box is ticked, so these games may be lost or not played yet. "
        "Say which games to bring in."
    )
    ways = [
        *questions.stop_before(games, first),
        Way("games", _("All of them were played"), questions.numbers(games)),
    ]
    raise Unreadable(message, games[first].where, ways=ways, games=games)


def _require_one_campaign(games: Sequence[Entry]) -> None:
    groups = defaultdict(list)
    for game in games:
        groups[game.group].append(game)
    found = [run for group in groups.values() for run in _years(group)]
    found.sort(key=lambda run: run[0].number)
    if len(found) == 1:
        return
    ways = [questions.only(run) for run in found]
    if len(groups) > 1:
        cause = _("A second campaign seems to begin here, with other players or on another sheet.")
        ways.append(Way("games", _("They are all one campaign"), questions.numbers(games)))
    else:
        cause = _("A second campaign seems to begin here, since the year starts again.")
        ways.append(questions.ignore_month(found[1][0]))
    message = f"{cause} {_('Say which games to bring in.')}"
    raise Unreadable(message, found[1][0].where, ways=ways, games=games)


def _years(games: Sequence[Entry]) -> list[list[Entry]]:
    """The games, parted wherever the year starts again."""
    years: list[list[Entry]] = [[]]
    latest = PROLOGUE
    for game in games:
        back = game.month == PROLOGUE != latest or (
            game.month == YEAR[0] and latest not in _OPENING
        )
        if back:
            years.append([])
        years[-1].append(game)
        latest = game.month or latest
    return years
