"""How often the Season 2 bots win with four players, on seeds that they were not tuned on."""

from math import sqrt
from statistics import mean, stdev
from time import process_time

from rules import season2
from rules.bots import bot_for
from rules.bots.simulation import Sitting, Totals
from rules.bots.tables import MemoryTable

PROLOGUES = {"quick": 1000, "planner": 200}
CAMPAIGNS = 10
Z, T_OF_TEN = 1.96, 2.262  # for 95% intervals


class TimedTable(MemoryTable):
    """Notes the CPU time of every turn."""

    def __init__(self, secret, turns):
        super().__init__(secret)
        self.turns, self.since = turns, process_time()

    def play(self, move):
        before = self.state.turn.number
        super().play(move)
        if self.state.turn.number != before:
            if before:
                self.turns.append(process_time() - self.since)
            self.since = process_time()


def measure() -> dict:
    figures = {f"prologue_{level}": prologues(level, n) for level, n in PROLOGUES.items()}
    return figures | {"campaigns_planner": campaigns()}


def prologues(level, games):
    totals, turns = Totals(), []
    for number in range(games):
        table = TimedTable(f"bench/{number}", turns)
        Sitting(table, bot_for("season2", level), totals=totals).play_prologue()
    # Wilson's interval
    middle = (totals.wins + Z * Z / 2) / (games + Z * Z)
    half = Z * sqrt(totals.wins * (games - totals.wins) / games + Z * Z / 4) / (games + Z * Z)
    return {
        "games": games,
        "won": totals.wins / games,
        "interval": [round(middle - half, 3), round(middle + half, 3)],
        "endings": dict(totals.endings),
    } | _pace(turns)


def campaigns():
    years, turns = [], []
    for number in range(CAMPAIGNS):
        table = TimedTable(f"bench/year/{number}", turns)
        Sitting(table, bot_for("season2", "planner")).play_campaign()
        years.append([game.month for game in table.state.world.calendar if game.won])
    won = [len(year) for year in years]
    half = T_OF_TEN * stdev(won) / sqrt(CAMPAIGNS)
    return {
        "months_won": won,
        "mean": mean(won),
        "interval": [round(mean(won) - half, 1), round(mean(won) + half, 1)],
        "by_month": {month: sum(month in year for year in years) for month in season2.YEAR},
    } | _pace(turns)


def _pace(turns):
    return {
        "cpu_seconds_a_turn": round(mean(turns), 3),
        "cpu_seconds_99th_percentile": round(sorted(turns)[len(turns) * 99 // 100], 2),
        "cpu_seconds_slowest_turn": round(max(turns), 2),
    }
