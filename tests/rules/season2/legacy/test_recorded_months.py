"""Random play from the sample campaign's world, which reaches what a bot's own year never does."""

from functools import cache

import pytest

from rules import season2
from rules.bots.random_bot import RandomBot
from rules.bots.simulation import Sitting
from rules.kernel.prompts import Scratch
from rules.season2 import recording
from rules.season2.calendar import YEAR
from tests.rules.season2.legacy.recorded import SAMPLE

RECORDING = recording.read(SAMPLE.read_bytes())


@cache
def eves():
    """The state before each month's first game."""
    found = {}
    for _move, state in recording.play(RECORDING):
        if season2.ask(state) is None and state.world.attempt == 1:
            found[state.world.month] = state
    return found


class Reshuffled:
    """A table with the recording's exposure tracks, and shuffles of its own."""

    def __init__(self, state, seed):
        self.state = state
        self._tracks, self._cards = season2.Dealer(RECORDING.secret), season2.Dealer(seed)

    def play(self, move):
        self.state = season2.apply(self.state, move, self._deal).state

    def _deal(self, state, chance):
        return (self._tracks if isinstance(chance, Scratch) else self._cards)(state, chance)


def play_month(month, seed):
    """Raises SimulationError on a broken invariant, a save that differs, or a dead end."""
    name = f"{month}/{seed}"
    sitting = Sitting(Reshuffled(eves()[month], name), RandomBot(name), 2 + seed % 3, check=True)
    sitting.play_campaign(until=month)
    return sitting


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("month", YEAR)
def test_random_play_ends_the_month(month, seed):
    sitting = play_month(month, seed)
    assert sitting.totals.games in (1, 2)
    assert sitting.table.state.world.month == (*YEAR, None)[YEAR.index(month) + 1]
