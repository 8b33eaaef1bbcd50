"""How often the Season 2 bots win with four players, on seeds that they were not tuned on."""

from math import sqrt
from statistics import mean, stdev

from rules import season2
from rules.bots import bot_for
from rules.bots.simulation import Sitting, Totals
from rules.bots.tables import MemoryTable
from tests.benchmarks._bots import Timed, pace, win_rate

PROLOGUES = {"quick": 100, "planner": 200}
CAMPAIGNS = 10
T_OF_TEN = 2.262  # for a 95% interval


class TimedTable(Timed, MemoryTable):
    pass


def measure() -> dict:
    figures = {f"prologue_{level}": prologues(level, n) for level, n in PROLOGUES.items()}
    return figures | {"campaigns_planner": campaigns()}


def prologues(level, games):
    totals, turns = Totals(), []
    for number in range(games):
        table = TimedTable(turns, f"bench/{number}")
        Sitting(table, bot_for("season2", level), totals=totals).play_prologue()
    return win_rate(totals) | pace(turns)


def campaigns():
    years, turns = [], []
    for number in range(CAMPAIGNS):
        table = TimedTable(turns, f"bench/year/{number}")
        Sitting(table, bot_for("season2", "planner")).play_campaign()
        years.append([game.month for game in table.state.world.calendar if game.won])
    won = [len(year) for year in years]
    half = T_OF_TEN * stdev(won) / sqrt(CAMPAIGNS)
    return {
        "months_won": won,
        "mean": mean(won),
        "interval": [round(mean(won) - half, 1), round(mean(won) + half, 1)],
        "by_month": {month: sum(month in year for year in years) for month in season2.YEAR},
    } | pace(turns)
