"""What the two apps' logs share: loose plays, to be merged, ordered and told apart."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from . import dates, limits, vocabulary
from .log import BGG_ID, GAME_NAME, Entry, Players, Unreadable, at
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


def is_ours(bgg_id: str, name: str) -> bool:
    return bgg_id == str(BGG_ID) if bgg_id.strip("0") else vocabulary.is_this_game(name)


def only_other_games() -> Unreadable:
    return Unreadable(_("There are no plays of %(game)s in this log.") % {"game": GAME_NAME})


def play_date(text: str, where: str) -> datetime.date | None:
    if not text.strip("0-: "):
        return None
    written = dates.parse(text)
    # The apps write the year first; anything else has been through other hands.
    if written and written.separator in ("", ".") and (date := dates.real(written)):
        return date
    message = _("“%(text)s” is not a date as the app writes it. Export the file again.")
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


def to_entries(files: Iterable[Sequence[Play]], warnings: list[str]) -> list[Entry]:
    plays = _in_order(_merged(files))
    if not plays:
        raise only_other_games()
    warnings += [at(_dated(play), play.left_out) for play in plays if play.left_out]
    plays = [play for play in plays if not play.left_out]
    limits.check(sum(play.quantity for play in plays), limits.GAMES, _("games"))
    entries: list[Entry] = []
    for play, group in zip(plays, _groups(plays), strict=True):
        hints = map(vocabulary.label_in, (*play.board.split("／")[:10], play.comments))
        label = next((hint for hint in hints if hint.month), vocabulary.Label())
        where = _("Game %(number)d") % {"number": len(entries) + 1}
        where += f" ({play.date.isoformat()})" if play.date else ""
        entry = Entry(where, *label, date=play.date, players=play.players, group=group)
        entry.won, entry.notes = any(play.wins) if play.wins else None, play.comments
        entries += [entry]
        entries += [replace(entry, month=None, attempt=None) for _n in range(play.quantity - 1)]
        warnings += [at(where, doubt) for doubt in _doubts(play)]
    return entries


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
