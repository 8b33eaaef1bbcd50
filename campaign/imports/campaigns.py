"""One log can hold several campaigns. The reader asks which, and never picks."""

from collections import defaultdict
from collections.abc import Sequence

from django.utils.translation import gettext as _

from rules.season2.calendar import YEAR
from rules.season2.world import PROLOGUE

from .log import Choice, Entry, Unreadable

_OPENING = (PROLOGUE, YEAR[0])


def require_one(games: Sequence[Entry]) -> None:
    groups = defaultdict(list)
    for game in games:
        groups[game.group].append(game)
    runs = sorted((run for group in groups.values() for run in _runs(group)), key=_start)
    if len(runs) == 1:
        return
    choices = [choice(run) for run in runs]
    if len(groups) > 1:
        cause = _("A second campaign seems to begin here, with other players or on another sheet.")
        choices.append(Choice(_("They are all one campaign"), _numbers(games)))
    else:
        cause = _("A second campaign seems to begin here, since the year starts again.")
    message = f"{cause} {_('Say which games to bring in.')}"
    raise Unreadable(message, runs[1][0].where, option="games", choices=choices)


def _start(run: Sequence[Entry]) -> int:
    return run[0].number


def _runs(games: Sequence[Entry]) -> list[list[Entry]]:
    runs: list[list[Entry]] = [[]]
    latest = PROLOGUE
    for game in games:
        back = game.month == PROLOGUE != latest or (
            game.month == YEAR[0] and latest not in _OPENING
        )
        if back:
            runs.append([])
        runs[-1].append(game)
        latest = game.month or latest
    return runs


def _numbers(games: Sequence[Entry]) -> tuple[int, ...]:
    return tuple(game.number for game in games)


def choice(games: Sequence[Entry]) -> Choice:
    about = {"first": games[0].where, "last": games[-1].where}
    span = _("%(first)s to %(last)s") % about if len(games) > 1 else games[0].where
    group = games[0].group
    return Choice(span if span.startswith(group) else f"{group}: {span}", _numbers(games))
