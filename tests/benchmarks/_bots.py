"""What the bots' benchmarks share: intervals, and the CPU time of each turn."""

from math import sqrt
from statistics import mean
from time import process_time

Z = 1.96  # for 95% intervals


class Timed:
    """Mixed into anything that has a `state` and can `play`."""

    def __init__(self, turns, *args):
        super().__init__(*args)
        self.turns, self.since = turns, process_time()

    def play(self, move):
        before = self.state.turn.number
        super().play(move)
        if self.state.turn.number != before:
            if before:
                self.turns.append(process_time() - self.since)
            self.since = process_time()


def win_rate(totals):
    """With Wilson's interval."""
    wins, games = totals.wins, totals.games
    middle, spread = wins + Z * Z / 2, Z * sqrt(wins * (games - wins) / games + Z * Z / 4)
    return {
        "games": games,
        "won": wins / games,
        "interval": [round((middle + side * spread) / (games + Z * Z), 3) for side in (-1, 1)],
        "endings": dict(totals.endings),
    }


def pace(turns):
    return {
        "cpu_seconds_a_turn": round(mean(turns), 3),
        "cpu_seconds_99th_percentile": round(sorted(turns)[len(turns) * 99 // 100], 2),
        "cpu_seconds_slowest_turn": round(max(turns), 2),
    }
