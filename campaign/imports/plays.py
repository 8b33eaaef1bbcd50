"""What the two apps' logs share: loose plays, to be merged, ordered and told apart."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from . import comments, dates, limits, ordering, vocabulary
from .log import BGG_ID, GAME_NAME, Entry, Players, Report, Unreadable, at
from .text import excerpt, one_line


@dataclass(frozen=True)
class Play:
    id: str  # empty if the file gives none
    date: datetime.date | None
    time: str
    logged: tuple[str, int]  # orders plays that share a date and time
    wins: tuple[bool, ...]  # one for each player whose result is given
    players: Players
    company: frozenset[str]  # the named players, less whoever keeps the log
    board: str = ""
    comments: str = ""
    quantity: int = 1
    left_out: str = ""  # the reason, if it does not count
    never_ticked: bool = False  # nobody is a winner in any play of the log


def is_ours(bgg_id: str, name: str) -> bool:
    return bgg_id == str(BGG_ID) if bgg_id.strip("0") else vocabulary.is_this_game(name)


def only_other_games() -> Unreadable:
    return Unreadable(_("There are no plays of %(game)s in this log.") % {"game": GAME_NAME})


def other_games(names: Iterable[str]) -> str:
    """Those first that could be this game under another name."""
    found = sorted({excerpt(name) for name in set(names) if name}, key=str.casefold)
    found.sort(key=lambda name: not re.search("(?i)pandemi|legacy", name))
    listed = ", ".join([*found[:6], *(["…"] if found[6:] else [])])
    return _("Other games: %(names)s") % {"names": listed} if found else _("Other games.")


def pass_over_others(names: Sequence[str], report: Report) -> None:
    if names:
        where = ngettext("%(count)d play", "%(count)d plays", len(names))
        report.pass_over(where % {"count": len(names)}, other_games(names))


def play_date(text: str, where: str) -> datetime.date | None:
    if not text.strip("0-: "):
        return None
    written = dates.parse(text)
    # The apps write the year first; anything else has been through other hands.
    if written and written.separator in ("", ".") and (date := dates.real(written)):
        return date
    message = _(
        "“%(text)s” is not a date as the app writes it. Correct it there and export it again."
    )
    raise Unreadable(message % {"text": excerpt(text)}, where)


def flag(text: str, key: str, where: str) -> bool | None:
    if text and vocabulary.yes_or_no(text) is None:
        raise Unreadable(_("“%(key)s” is neither true nor false.") % {"key": key}, where)
    return vocabulary.yes_or_no(text)


def play_name(number: int) -> str:
    return _("Play %(number)d in the file") % {"number": number}


def pairs(player: str, roles: str) -> Players:
    characters = [name for role in roles.split("／") if (name := one_line(role))]
    return tuple((player, name) for name in characters or [""] if player or name)


def to_entries(files: Sequence[Sequence[Play]], report: Report) -> list[Entry]:
    plays = _in_order(_merged(files))
    if not plays:
        advice = _("If the app has it under another name, rename it there and export it again.")
        reasons = (at(*each) for each in report.passed_over[-3:])
        raise Unreadable(" ".join([str(only_other_games()), advice, *reasons]))
    if repeats := sum(map(len, files)) - len(plays):
        where = ngettext("%(count)d play", "%(count)d plays", repeats) % {"count": repeats}
        report.pass_over(where, _("Listed more than once, and counted once."))
    for play in plays:
        if play.left_out:
            report.pass_over(_dated(play), play.left_out)
    plays = [play for play in plays if not play.left_out]
    limits.check(sum(play.quantity for play in plays), limits.GAMES, _("games"))
    entries = list(map(_entry, plays, _groups(plays)))
    for play in plays:
        for doubt in _doubts(play):
            report.warn(doubt, _dated(play))
    comments.take_months(entries, report)
    comments.warn_of_rematches(entries, report)
    quantities = {id(entry): play.quantity for entry, play in zip(entries, plays, strict=True)}
    games = [
        replace(entry, month=None, attempt=None) if again else entry
        for entry in ordering.within_evenings(entries, report)
        for again in range(quantities[id(entry)])
    ]
    for number, game in enumerate(games, 1):
        game.where = _("Game %(number)d") % {"number": number}
        game.where += f" ({game.date.isoformat()})" if game.date else ""
    if len(games) > 2 and all(game.won is False and not game.doubt for game in games):
        report.warn(_("Nobody is marked as a winner, so every game was taken as lost."))
    return games


def _entry(play: Play, group: str) -> Entry:
    hints = map(comments.label_in, play.board.split("／")[:10])
    label = next((hint for hint in hints if hint.month), vocabulary.Label())
    entry = Entry(_dated(play), *label, date=play.date, players=play.players, group=group)
    entry.won, entry.notes = any(play.wins) if play.wins else None, play.comments
    if play.never_ticked and comments.result_in(play.comments) is not False:
        entry.won = None
        entry.doubt = _("Nobody is ticked as a winner anywhere in this log, so it may not be lost.")
    comments.check_result(entry)
    return entry


def _doubts(play: Play) -> Iterable[str]:
    if play.date is None:
        yield _("It has no date, and was placed by when it was logged.")
    if len(set(play.wins)) > 1:
        yield _("Only some players are marked as winners. It was taken as won.")
    if play.quantity > 1:
        message = _("It is logged as %(count)d games, which were all given its result.")
        yield message % {"count": play.quantity}


def _dated(play: Play) -> str:
    if play.date is None:
        return _("A play with no date")
    return _("The play of %(date)s") % {"date": play.date.isoformat()}


def _merged(files: Iterable[Sequence[Play]]) -> list[Play]:
    found: dict[object, Play] = {}
    for plays in files:
        # Without ids, twins in one file are two games, and twins in two files are one.
        seen: Counter[Play] = Counter()
        for play in plays:
            seen[play] += 1
            first = found.setdefault(play.id or (play, seen[play]), play)
            if replace(first, company=play.company) != play:
                message = _("It is there twice, with different details. Keep only the newer one.")
                raise Unreadable(message, _dated(play))
            limits.check(len(found), limits.GAMES, _("games"))
    return list(found.values())


def _in_order(plays: list[Play]) -> list[Play]:
    placed = []
    when = (datetime.date.min, "")
    for play in sorted(plays, key=lambda play: play.logged):
        when = (play.date, play.time) if play.date else when
        placed.append((when, play))
    return [play for _when, play in sorted(placed, key=lambda pair: pair[0])]


def _groups(plays: Sequence[Play]) -> list[str]:
    """Names each play's circle of players. Circles that share nobody are different groups."""
    circles: list[frozenset[str]] = []
    for play in plays:
        if play.company:
            met = [circle for circle in circles if circle & play.company]
            circles = [circle for circle in circles if circle not in met]
            circles.append(play.company.union(*met))
    names = {circle: ", ".join(sorted(circle)[:6]) for circle in circles}
    found = [next((names[c] for c in circles if c & play.company), "") for play in plays]
    current = next(filter(None, found), "")
    return [current := name or current for name in found]
