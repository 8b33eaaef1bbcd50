"""Lays games along the year, by the engine's own rule for what follows each."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from django.utils.translation import gettext as _

from rules.season2 import PROLOGUE, STARTING_RATIONING, YEAR, next_game

from . import ordering, questions, vocabulary
from .log import Answers, Entry, Next, PlayLog, Row, Unreadable, Way, at
from .vocabulary import month_name, title

_START = Next(YEAR[0], 1, STARTING_RATIONING)
_LIKELY_PROLOGUES = 4


def lay_out(games: Sequence[Entry], unplayed: Sequence[Entry], answers: Answers) -> PlayLog:
    prologues = answers.prologues

    def walk(count: int) -> PlayLog:
        return _Walk(games, count, answers).run(unplayed)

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
    if len(fitting) == 1 and least not in fitting:
        ((count, log),) = fitting.items()
        message = _("Its month shows that the year began with game %(number)d, after prologues.")
        warning = at(games[most].where, message % {"number": games[count].number})
        return replace(log, warnings=(warning, *log.warnings))
    if least in fitting:
        return fitting[least] if least or len(fitting) == 1 else _assumed(fitting[least], least)
    message = _("Some games before this one must be prologues. Say how many there were.")
    raise Unreadable(message, games[most].where, ways=_counts(*fitting))


def _counts(*counts: int) -> list[Way]:
    return [Way("prologues", str(count), count) for count in counts]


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
        late = games[least - 1]
        ways = [*questions.stop_before(games, least - 1), questions.ignore_month(late)]
        raise Unreadable(message, late.where, ways=ways, games=games)
    if not 0 <= count <= len(games):
        where, cause = "", _("The number of prologues must be from 0 to %(most)d.") % {"most": most}
    else:
        game = games[least - 1 if count < least else most]
        message = _("It is marked as %(month)s, so the number of prologues cannot be %(count)d.")
        where, cause = game.where, message % {"month": month_name(game.month or ""), "count": count}
    raise Unreadable(cause, where, ways=_counts(*range(least, most + 1)))


def _fits(entry: Entry, when: Next) -> bool:
    return entry.month in (None, when.month) and entry.attempt in (None, when.attempt)


class _Walk:
    def __init__(self, games: Sequence[Entry], prologues: int, answers: Answers) -> None:
        self._games = list(games[:prologues])
        self._prologues = prologues
        self._missing = answers.missing
        self._open_start = answers.prologues is None and not any(game.month for game in games)
        self._warnings: list[str] = []
        for game in games[prologues:]:
            added = answers.missing.get(game.number, ())
            self._games += [*(Entry(game.where, won=won) for won in added), game]
            if added:
                self._warn(game, _("What was never logged before it is filled in as you said."))

    def run(self, unplayed: Sequence[Entry]) -> PlayLog:
        rows = []
        now = _START
        for i, game in enumerate(self._games):
            if i < self._prologues:
                rationing = self._rationing(game, STARTING_RATIONING)
                rows.append(_row(game, PROLOGUE, 1, rationing, game.won))
                continue
            if now.month is None:
                raise self._too_many(i)
            game = self._game_for(i, now.month, now)  # noqa: PLW2901
            month, attempt, rationing = now.month, now.attempt, self._rationing(game, now.rationing)
            outcomes = {
                won: Next(*next_game(month, attempt, rationing, won=won)) for won in (True, False)
            }
            won = game.won
            if won is not None:
                now = outcomes[won]
            elif game is self._games[-1]:
                now = Next(month, attempt, rationing)
                message = _("Its result is not known, so %(game)s is still the next game.")
                self._warn(game, message % {"game": title(month, attempt)})
            else:
                won, now = self._from_sequel(i, outcomes)
            rows.append(_row(game, month, attempt, rationing, won))
        coming = (row for row in unplayed if row.month and _fits(row, now))
        if row := next(coming, None):
            now = now._replace(rationing=self._rationing(row, now.rationing))
        return PlayLog(tuple(rows), now, tuple(self._warnings), prologues_assumed=False)

    def _game_for(self, i: int, month: str, now: Next) -> Entry:
        """The game at `i`, or the other one of its evening if that is marked as this month."""
        games, game = self._games, self._games[i]
        other = games[i + 1] if games[i + 1 :] else None
        if other and game.date and other.date == game.date and _fits(other, now):
            early = not game.month and game.won and other.month == month
            if early or not _fits(game, now):
                games[i : i + 2] = other, game
                self._warnings.append(ordering.reordered(game))
                game = other
        filled = self._missing.get(game.number, ())
        if not _fits(game, now):
            raise questions.wrong_month(games, i, month, now.attempt, filled)
        settled = game.month or self._missing.get(game.number) == ()
        if len(filled) < game.numbers_skipped and not settled:
            raise questions.skipped_number(games, i, month, now.attempt, filled)
        return game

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

    def _from_sequel(self, i: int, outcomes: Mapping[bool, Next]) -> tuple[bool | None, Next]:
        """What the next game's row shows of an unknown result."""
        game, sequel = self._games[i : i + 2]
        possible = [won for won, then in outcomes.items() if _fits(sequel, then)]
        if len(possible) == 1:
            message = (
                _("Its result is not given, but the next game shows that it was won.")
                if possible[0]
                else _("Its result is not given, but the next game shows that it was lost.")
            )
            self._warn(game, message)
            return possible[0], outcomes[possible[0]]
        if possible and outcomes[True][:2] == outcomes[False][:2] and sequel.rationing is not None:
            self._warn(game, _("Its result is not known."))
            return None, outcomes[True]._replace(rationing=sequel.rationing)
        later = pairwise(self._games[i + 1 :])
        unknown = [game, *(a for a, b in later if a.won is None and not b.month)]
        message = _("Its result is not known, and the games after it depend on it.")
        raise questions.results(message, unknown)

    def _too_many(self, i: int) -> Unreadable:
        cause = _("The year was over before this game.")
        where, extra = self._games[i].where, len(self._games) - i
        ways = [*questions.stop_before(self._games, i), questions.only(self._games[i:])]
        if self._open_start and extra <= _LIKELY_PROLOGUES:
            advice = _("Say how many games were prologues, or which games to bring in.")
            return Unreadable(f"{cause} {advice}", where, option="prologues", ways=ways[:1])
        advice = _("Say which games to bring in.")
        games = [game for game in self._games if game.number]
        return Unreadable(f"{cause} {advice}", where, ways=ways, games=games)


def _row(game: Entry, month: str, attempt: int, rationing: int, won: bool | None) -> Row:
    return Row(
        month, attempt, rationing, game.date, won, game.grid_cities, game.players, game.notes
    )
