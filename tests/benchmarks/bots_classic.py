"""How often the classic bots win, with random roles and seeds not tuned on."""

from time import process_time
from typing import NamedTuple

from rules import classic
from rules.bots import bot_for
from rules.bots.classic_games import Match
from rules.bots.simulation import Totals
from rules.classic import Settings
from rules.kernel.verbs import CARRY_ON
from tests.benchmarks._bots import Timed, pace, win_rate


class Together(Timed, Match):
    """One bot holds the whole team."""


class Apart(Timed, Match):
    """A bot for each seat, as on the site. Any of them may come in with an event."""

    def _steps(self, question):
        asked = self.state.turn.seat if question.seat is None else question.seat
        others = sorted({answer.by for answer in question.answers} - {None, asked})
        for seat in others:
            if (plan := self._plan(seat)) and plan.steps[0] != CARRY_ON:
                return plan.steps
        return self._plan(asked).steps

    def _plan(self, seat):
        return self.bot.plan(classic.view(self.state, (seat,)), (seat,))


class Table(NamedTuple):
    settings: Settings
    games: int = 60
    level: str = "planner"
    match: type = Together


TABLES = {
    "quick_2_players": Table(Settings(2, 4, base_only=True), 200, "quick"),
    "2_players": Table(Settings(2, 4, base_only=True), 30),
    "4_players": Table(Settings(4, 4, base_only=True), 200),
    "4_players_apart": Table(Settings(4, 4, base_only=True), 30, match=Apart),
    "4_players_5_epidemics": Table(Settings(4, 5, base_only=True), 200),
    "4_players_5_epidemics_expansions": Table(Settings(4, 5), 200),
    "5_players": Table(Settings(5, 4), 30),
    "mutation": Table(Settings(2, 4, ("mutation",))),
    "hinterlands": Table(Settings(2, 4, ("hinterlands",))),
    "superbug": Table(Settings(2, 4, ("quarantines", "superbug"))),
    "bio_terrorist": Table(Settings(3, 4, ("bio-terrorist",))),
}


def measure() -> dict:
    return {name: games(table) for name, table in TABLES.items()}


def play(table, number, totals, turns):
    match = table.match(turns, f"bench/{number}", bot_for("classic", table.level))
    match.play(classic.StartGame(table.settings))
    match.play_out(totals)
    return match


def games(table):
    totals, turns, began = Totals(), [], process_time()
    for number in range(table.games):
        play(table, number, totals, turns)
    a_game = round((process_time() - began) / table.games, 3)
    return win_rate(totals) | {"cpu_seconds_a_game": a_game} | pace(turns)
