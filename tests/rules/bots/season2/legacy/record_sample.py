"""The planner plays the sample campaign: python -m tests.rules.bots.season2.legacy.record_sample

Years are dealt one after another, until one ends with December won, and the warnings on the
sample's page are true of it.
"""

import sys
from pathlib import Path

from rules import season2
from rules.bots import bot_for
from rules.bots.simulation import Sitting
from rules.season2.catalogue import CONTENTS
from rules.season2.recording import Move, Recording, write

SHIPPED = Path(__file__).parents[5] / "fixtures/legacy/sample-campaign.jsonl"
TRIES = 20
PACKAGES = sum(each.kind == "package" for each in CONTENTS.values())


class RecordedTable:
    def __init__(self, secret):
        self.state, self.moves, self._dealer = season2.new_campaign(), [], season2.Dealer(secret)

    def play(self, move):
        self.state, _facts, reveals = season2.apply(self.state, move, self._dealer)
        self.moves.append(Move(move, tuple(reveals)))


def packages(world):
    return sum(CONTENTS[id].kind == "package" for id in world.opened)


def record():
    for number in range(1, TRIES + 1):
        table = RecordedTable(secret := f"sample/{number}")
        sitting = Sitting(table, bot_for("season2", "planner"))
        sitting.play_prologue()
        sitting.play_campaign(until="january")
        if packages(table.state.world) == 1:
            sitting.play_campaign()
            if packages(table.state.world) == PACKAGES and table.state.result.won:
                print(secret, [(game.month, game.won) for game in table.state.world.calendar])
                return Recording(secret, tuple(table.moves))
    sys.exit("No year opened one package in January and all of them by a won December.")


if __name__ == "__main__":
    SHIPPED.write_bytes(write(record()))
