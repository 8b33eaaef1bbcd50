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
def positions():
    return [state for _move, state in recording.play(RECORDING)]


def eve_of(month):
    idle = (s for s in positions() if season2.ask(s) is None and s.world.calendar)
    return next(state for state in idle if state.world.month == month)


class Reshuffled:
    """A table with the recording's exposure tracks, and shuffles of its own."""

    def __init__(self, state, seed):
        self.state = state
        self._tracks, self._cards = season2.Dealer(RECORDING.secret), season2.Dealer(seed)

    def play(self, move):
        self.state = season2.apply(self.state, move, self._deal).state

    def _deal(self, state, chance):
        return (self._tracks if isinstance(chance, Scratch) else self._cards)(state, chance)


def play_month(state, seed):
    """Raises SimulationError on a broken invariant, a save that differs, or a dead end."""
    month = state.world.month
    name = f"{month}/{seed}"
    sitting = Sitting(Reshuffled(state, name), RandomBot(name), 2 + seed % 3, check=True)
    sitting.play_campaign(until=month)
    assert sitting.table.state.world.month == (*YEAR, None)[YEAR.index(month) + 1]
    return sitting.totals


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("month", YEAR)
def test_random_play_ends_the_month(month, seed):
    assert play_month(eve_of(month), seed).games in (1, 2)


@pytest.mark.parametrize("month", YEAR)
def test_random_play_takes_over_late_in_a_game(month):
    """Random set-ups lose early, so this is what meets full hands, buildings and the Carrier."""
    late = [state for state in positions() if state.month == month and state.playing][-12]
    assert play_month(late, 0).games in (1, 2)
