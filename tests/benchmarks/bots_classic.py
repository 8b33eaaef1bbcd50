"""How often the classic bots win the base game, with random roles and seeds not tuned on."""

from time import process_time

from rules import classic
from rules.bots import bot_for
from rules.bots.classic_games import Match
from rules.bots.simulation import Totals
from tests.benchmarks._bots import Timed, pace, win_rate

# Level, players, epidemics, games.
TABLES = (
    ("quick", 2, 4, 1000),
    ("planner", 2, 4, 200),
    ("planner", 4, 4, 200),
    ("planner", 4, 5, 200),
)


class TimedMatch(Timed, Match):
    pass


def measure() -> dict:
    return {"{}_{}_players_{}_epidemics".format(*table): games(*table) for table in TABLES}


def games(level, players, epidemics, count):
    totals, turns, began = Totals(), [], process_time()
    for number in range(count):
        match = TimedMatch(turns, f"bench/{number}", bot_for("classic", level))
        match.play(classic.StartGame(classic.Settings(players, epidemics, base_only=True)))
        match.play_out(totals)
    a_game = round((process_time() - began) / count, 3)
    return win_rate(totals) | {"cpu_seconds_a_game": a_game} | pace(turns)
