import pytest
from msgspec import structs

from rules import season2
from rules.bots import simulation
from rules.bots.random_bot import RandomBot
from rules.bots.simulation import SimulationError, Sitting, simulate
from rules.bots.tables import MemoryTable
from rules.kernel.prompts import Answer


class Recording(MemoryTable):
    moves = ()

    def play(self, move):
        self.moves += (move,)
        super().play(move)


def test_a_seed_gives_the_same_prologues_and_few_moves_are_wasted():
    totals = simulate("prologue", games=4, seed="a", check=True)
    assert totals == simulate("prologue", games=4, seed="a")
    assert totals != simulate("prologue", games=4, seed="b")
    assert totals.games == totals.endings.total() == 4
    assert totals.moves < 4 * 300


def test_a_campaign_goes_through_the_table_and_stops_when_the_month_is_over():
    table = Recording("a")
    totals = simulate("campaign", until="january", check=True, new_table=lambda _secret: table)
    assert table.state.world.month == "february"
    assert totals.games == len(table.state.world.calendar)
    assert totals.moves == sum(isinstance(move, Answer) for move in table.moves)
    assert len(table.moves) == 5 + totals.games + totals.moves


def test_a_game_under_way_is_finished_first():
    first = MemoryTable("a")
    Sitting(first, RandomBot("a")).play_prologue()
    first.play(season2.StartGame(2))
    table = MemoryTable("a", first.state)
    Sitting(table, RandomBot("a")).play_campaign("january")
    assert len(table.state.world.calendar[1].characters) == 2


def test_the_check_notices_a_lost_cube():
    class Leaking(MemoryTable):
        def play(self, move):
            super().play(move)
            self.state.reserve -= 1

    with pytest.raises(SimulationError, match="cubes are conserved"):
        simulate("prologue", check=True, new_table=Leaking)


def test_a_question_with_no_answers_is_reported(monkeypatch):
    ask = season2.ask
    monkeypatch.setattr(season2, "ask", lambda s: ask(s) and structs.replace(ask(s), answers=()))
    with pytest.raises(SimulationError, match="cannot be answered"):
        simulate("prologue")


def test_a_game_that_does_not_end_is_reported(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_MOVES", 1)
    with pytest.raises(SimulationError, match="not over"):
        simulate("prologue")


def test_an_unknown_month_is_refused():
    with pytest.raises(ValueError, match="not a month"):
        simulate("campaign", until="smarch")
