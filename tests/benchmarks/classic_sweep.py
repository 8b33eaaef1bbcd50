"""Checked random classic games, spread evenly over every allowed table.

`make bench` plays a few of each. The whole sweep: python -m tests.benchmarks.classic_sweep 20000
"""

import json
import sys
import time

from rules.bots.simulation import Totals
from tests.rules.classic.sweeping import TABLES, play_checked

A_FEW_OF_EACH = 2 * len(TABLES)


def measure(games=A_FEW_OF_EACH, first=0):
    totals, began = Totals(), time.process_time()
    for game in range(first, first + games):
        lap, table = divmod(game, len(TABLES))
        try:
            play_checked(*TABLES[table], f"sweep/{game}", totals, head_start=lap % 3 == 1)
        except Exception as error:
            error.add_note(f"In game {game}, at the table {TABLES[table]}.")
            raise
        if totals.games % 1000 == 0:
            print(f"{totals} in {time.process_time() - began:.0f} CPU s", file=sys.stderr)
    return {
        "tables": len(TABLES),
        "games": totals.games,
        "answers": totals.moves,
        "endings": dict(totals.endings.most_common()),
        "cpu_seconds": round(time.process_time() - began, 1),
    }


if __name__ == "__main__":
    print(json.dumps(measure(*map(int, sys.argv[1:])), indent=2))
