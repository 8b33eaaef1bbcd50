"""Questions about a log's games, each with its ready answers."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from rules.season2 import YEAR

from .log import Entry, Unreadable, Way
from .vocabulary import title


def numbers(games: Sequence[Entry]) -> tuple[int, ...]:
    return tuple(sorted(game.number for game in games if game.number))


def span(games: Sequence[Entry]) -> str:
    about = {"first": games[0].where, "last": games[-1].where}
    return _("%(first)s to %(last)s") % about if len(games) > 1 else games[0].where


def only(games: Sequence[Entry]) -> Way:
    text, group = span(games), games[0].group
    return Way("games", text if text.startswith(group) else f"{group}: {text}", numbers(games))


def stop_before(games: Sequence[Entry], index: int) -> list[Way]:
    before = numbers(games[:index])
    return [Way("games", _("Stop before it"), before)] if before else []


def ignore_month(game: Entry) -> Way:
    return Way("ignore_months", _("Ignore the month that it is marked with"), (game.number,))


def _leave_out(game: Entry) -> Way:
    return Way("results", _("Leave it out"), {game.number: None})


def results(cause: str, games: Sequence[Entry]) -> Unreadable:
    if len(games) == 1:
        advice, labels = _("Say whether it was won or lost."), (_("It was won"), _("It was lost"))
    else:
        advice = _("%(count)d games need a result. Say which were won.") % {"count": len(games)}
        labels = (_("All were won"), _("All were lost"))
    ways = [
        Way("results", label, dict.fromkeys(numbers(games), won))
        for label, won in zip(labels, (True, False), strict=True)
    ]
    ways += [_leave_out(games[0])] if len(games) == 1 else []
    return Unreadable(f"{cause} {advice}", games[0].where, ways=ways, games=games)


def _filling(
    game: Entry, month: str, attempt: int, filled: tuple[bool, ...], *, whole_month: bool
) -> list[Way]:
    """How the next game, or the rest of its month, may have gone."""
    if whole_month and attempt == 1:
        outcomes = {
            (True,): _("%(game)s was won"),
            (False, True): _("%(game)s was lost, then won"),
            (False, False): _("%(game)s was lost twice"),
        }
    else:
        outcomes = {(True,): _("%(game)s was won"), (False,): _("%(game)s was lost")}
    return [
        Way("missing", label % {"game": title(month, attempt)}, {game.number: (*filled, *won)})
        for won, label in outcomes.items()
    ]


def wrong_month(
    games: Sequence[Entry], index: int, month: str, attempt: int, filled: tuple[bool, ...]
) -> Unreadable:
    """The game at `index` is marked with another month than the results lead to."""
    game = games[index]
    stated = game.month or month
    about = {"stated": title(stated, game.attempt), "expected": title(month, attempt)}
    message = _("It is marked as %(stated)s, but the results before it lead to %(expected)s.")
    if (YEAR.index(stated), game.attempt or 1) > (YEAR.index(month), attempt):
        advice = _("If a game was never logged, say how it went, or stop before it.")
        ways = _filling(game, month, attempt, filled, whole_month=stated != month)
        ways = ways if stated != month else ways[1:]  # only a loss leads to a second attempt
        ways += [*stop_before(games, index), ignore_month(game)]
        misjudged = attempt == 2
    else:
        advice = _("Say which is wrong.")
        ways = [ignore_month(game), _leave_out(game), *stop_before(games, index)]
        misjudged = attempt == 1 and YEAR.index(month) - YEAR.index(stated) == 1
    # Only a first attempt's result decides which month comes next.
    before = games[index - 1]
    if misjudged and index and before.number and before.won == (attempt == 1):
        label = _("The game before it was lost") if before.won else _("The game before it was won")
        ways.append(Way("results", label, {before.number: not before.won}))
    return Unreadable(f"{message % about} {advice}", game.where, ways=ways)


def skipped_number(
    games: Sequence[Entry], index: int, month: str, attempt: int, filled: tuple[bool, ...]
) -> Unreadable:
    game = games[index]
    message = _("The log skips a number before this game.")
    advice = _("If a game was never logged, say how it went, or stop before it.")
    ways = _filling(game, month, attempt, filled, whole_month=False)
    ways += [] if filled else [Way("missing", _("No game is missing"), {game.number: ()})]
    ways += stop_before(games, index)
    return Unreadable(f"{message} {advice}", game.where, ways=ways)
