"""How often the classic bots win the base game, with random roles and seeds not tuned on."""

from math import sqrt
from statistics import mean
from time import process_time

from rules import classic
from rules.bots import bot_for
from rules.bots.classic_games import Match
from rules.bots.simulation import Totals
from tests.benchmarks.bots_season2 import Z

# Level, players, epidemics, games.
TABLES = (
    ("quick", 2, 4, 1000),
    ("planner", 2, 4, 200),
    ("planner", 4, 4, 200),
    ("planner", 4, 5, 200),
)


class TimedMatch(Match):
    """Notes the CPU time of every turn."""

    def __init__(self, secret, bot, turns):
        super().__init__(secret, bot)
        self.turns, self.since = turns, process_time()

    def play(self, move):
        before = self.state.turn.number
        super().play(move)
        if self.state.turn.number != before:
            if before:
                self.turns.append(process_time() - self.since)
            self.since = process_time()


def measure() -> dict:
    return {"{}_{}_players_{}_epidemics".format(*table): games(*table) for table in TABLES}


def wilson(wins, count):
    middle, spread = wins + Z * Z / 2, Z * sqrt(wins * (count - wins) / count + Z * Z / 4)
    return [round((middle + side * spread) / (count + Z * Z), 3) for side in (-1, 1)]


def games(level, players, epidemics, count):
    totals, turns, began = Totals(), [], process_time()
    for number in range(count):
        match = TimedMatch(f"bench/{number}", bot_for("classic", level), turns)
        match.play(classic.StartGame(classic.Settings(players, epidemics, base_only=True)))
        match.play_out(totals)
    return {
        "games": count,
        "won": totals.wins / count,
        "interval": wilson(totals.wins, count),
        "endings": dict(totals.endings),
        "cpu_seconds_a_game": round((process_time() - began) / count, 3),
        "cpu_seconds_a_turn": round(mean(turns), 3),
        "cpu_seconds_slowest_turn": round(max(turns), 2),
    }
