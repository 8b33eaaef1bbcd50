"""Lays games along the year, by the engine's own rule for what follows each."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from rules.season2.calendar import YEAR, after
from rules.season2.hooks import FEATURES
from rules.season2.world import PROLOGUE, STARTING_RATIONING

from . import campaigns, vocabulary
from .log import Choice, Entry, Next, PlayLog, Row, Unreadable, at

_START = Next(YEAR[0], 1, STARTING_RATIONING)
_LIKELY_PROLOGUES = 4


def month_name(month: str) -> str:
    return _(FEATURES[month].name)


def title(month: str, attempt: int | None) -> str:
    name = month_name(month)
    return _("%(month)s, second attempt") % {"month": name} if attempt == 2 else name


def lay_out(
    games: Sequence[Entry],
    unplayed: Sequence[Entry],
    prologues: int | None,
    results: Mapping[int, bool],
) -> PlayLog:
    games = [replace(game, won=results.get(game.number, game.won)) for game in games]

    def walk(count: int) -> PlayLog:
        return _Walk(games, results, open_start=prologues is None).run(count, unplayed)

    # Prologues come first, so the labels leave a range of counts.
    least = max((i + 1 for i, game in enumerate(games) if game.month == PROLOGUE), default=0)
    most = next((i for i, game in enumerate(games) if game.month in YEAR), len(games))
    if prologues is not None:
        _check_count(games, prologues, least, most)
        return walk(prologues)
    if least > most:
        _check_count(games, most, least, most)
    if most == len(games):
        hinted = any(vocabulary.mentions_prologue(game.notes) for game in games[least : least + 1])
        return walk(least) if least and not hinted else _assumed(walk(least), least)
    fitting, faults = {}, []
    for count in range(least, most + 1):
        try:
            fitting[count] = walk(count)
        except Unreadable as fault:
            faults.append(fault)
    if not fitting:
        raise faults[0]
    if len(fitting) == 1 or (least and least in fitting):
        return fitting[min(fitting)]
    if least in fitting:
        return _assumed(fitting[least], least)
    message = _("Some games before this one must be prologues. Say how many there were.")
    raise Unreadable(message, games[most].where, option="prologues", choices=_counts(*fitting))


def _counts(*counts: int) -> list[Choice]:
    return [Choice(str(count), count) for count in counts]


def _assumed(log: PlayLog, count: int) -> PlayLog:
    message = (
        _("Only the games marked as prologues were taken as such. If there were more, say so.")
        if count
        else _(
            "No game is marked as a prologue, so the first one was taken as January. "
            "If you began with prologues, say how many."
        )
    )
    return replace(log, warnings=(message, *log.warnings), prologues_assumed=True)


def _check_count(games: Sequence[Entry], count: int, least: int, most: int) -> None:
    if least <= count <= most:
        return
    if least > most:
        message = _("A prologue cannot follow the start of the year. Say which games to bring in.")
        raise Unreadable(message, games[least - 1].where, option="games")
    if not 0 <= count <= len(games):
        where, cause = "", _("The number of prologues must be from 0 to %(most)d.") % {"most": most}
    else:
        game = games[least - 1 if count < least else most]
        message = _("It is marked as %(month)s, so the number of prologues cannot be %(count)d.")
        where, cause = game.where, message % {"month": month_name(game.month or ""), "count": count}
    raise Unreadable(cause, where, option="prologues", choices=_counts(*range(least, most + 1)))


def _fits(entry: Entry, when: Next) -> bool:
    return entry.month in (None, when.month) and entry.attempt in (None, when.attempt)


class _Walk:
    def __init__(
        self, games: Sequence[Entry], results: Mapping[int, bool], *, open_start: bool
    ) -> None:
        self._games = games
        self._results = results
        self._open_start = open_start and not any(game.month for game in games)
        self._warnings: list[str] = []

    def run(self, prologues: int, unplayed: Sequence[Entry]) -> PlayLog:
        rows = []
        now = _START
        for i, game in enumerate(self._games):
            if i < prologues:
                rationing = self._rationing(game, STARTING_RATIONING)
                rows.append(_row(game, PROLOGUE, 1, rationing, game.won))
                continue
            if now.month is None:
                raise self._too_many(i)
            if not _fits(game, now):
                raise _contradiction(game, now.month, now.attempt)
            month, attempt, rationing = now.month, now.attempt, self._rationing(game, now.rationing)
            outcomes = {
                won: Next(*after(month, attempt, rationing, won=won)) for won in (True, False)
            }
            won = game.won
            if won is not None:
                now = outcomes[won]
            elif game is self._games[-1]:
                now = Next(month, attempt, rationing)
                message = _("Its result is not known, so %(game)s is still the next game.")
                self._warn(game, message % {"game": title(month, attempt)})
            else:
                won, now = self._from_sequel(game, self._games[i + 1], outcomes)
            rows.append(_row(game, month, attempt, rationing, won))
        coming = (row for row in unplayed if row.month and _fits(row, now))
        if row := next(coming, None):
            now = now._replace(rationing=self._rationing(row, now.rationing))
        return PlayLog(tuple(rows), now, tuple(self._warnings), prologues_assumed=False)

    def _warn(self, entry: Entry, sentence: str) -> None:
        self._warnings.append(at(entry.where, sentence))

    def _rationing(self, entry: Entry, expected: int) -> int:
        if entry.rationing is None or entry.rationing == expected:
            return expected
        message = _(
            "The rationing level is %(stated)d where the rules give %(expected)d. Yours was kept."
        )
        self._warn(entry, message % {"stated": entry.rationing, "expected": expected})
        return entry.rationing

    def _from_sequel(
        self, game: Entry, sequel: Entry, outcomes: Mapping[bool, Next]
    ) -> tuple[bool | None, Next]:
        """What the next game's row shows of an unknown result."""
        possible = [won for won, then in outcomes.items() if _fits(sequel, then)]
        if len(possible) == 1:
            message = (
                _("Its result is not given, but the next game shows that it was won.")
                if possible[0]
                else _("Its result is not given, but the next game shows that it was lost.")
            )
            self._warn(game, message)
            return possible[0], outcomes[possible[0]]
        if not possible:
            return None, outcomes[True]  # the next row is refused in its turn
        if outcomes[True][:2] == outcomes[False][:2] and sequel.rationing is not None:
            self._warn(game, _("Its result is not known."))
            return None, outcomes[True]._replace(rationing=sequel.rationing)
        message = _(
            "Its result is not known, and the games after it depend on it. "
            "Say whether it was won or lost."
        )
        choices = [
            Choice(label, {**self._results, game.number: won})
            for label, won in ((_("It was won"), True), (_("It was lost"), False))
        ]
        raise Unreadable(message, game.where, option="results", choices=choices)

    def _too_many(self, i: int) -> Unreadable:
        cause = _("The year was over before this game.")
        where, extra = self._games[i].where, len(self._games) - i
        if self._open_start and extra <= _LIKELY_PROLOGUES:
            advice = _("Say how many games were prologues, or which games to bring in.")
            return Unreadable(f"{cause} {advice}", where, option="prologues")
        choices = [campaigns.choice(self._games[:i]), campaigns.choice(self._games[i:])]
        advice = _("Say which games to bring in.")
        return Unreadable(f"{cause} {advice}", where, option="games", choices=choices)


def _contradiction(game: Entry, month: str, attempt: int) -> Unreadable:
    message = _(
        "It is marked as %(stated)s, but the results before it lead to %(expected)s. "
        "Correct the month or a result, or add the games that are missing."
    )
    stated = title(game.month or month, game.attempt)
    return Unreadable(message % {"stated": stated, "expected": title(month, attempt)}, game.where)


def _row(game: Entry, month: str, attempt: int, rationing: int, won: bool | None) -> Row:
    return Row(
        month, attempt, rationing, game.date, won, game.grid_cities, game.players, game.notes
    )
