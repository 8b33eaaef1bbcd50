"""What holds for every plan, in whole games."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from rules import season2
from rules.bots import is_permanent, supplies_for
from rules.bots.simulation import simulate
from rules.season2.acting import END_ACTIONS
from rules.season2.tracker import StartTracking
from tests.rules.bots.season2.watching import PLANNER, QUICK, begin, everyone, play, reshuffled
from tests.rules.season2.positions import campaign


def prologue(secret, players=4):
    return begin(campaign().state, secret, players, prologue=True)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_bots_that_each_hold_one_seat_finish_a_game_when_asked_anew_after_every_step(players):
    *_, (end, _plan) = play(prologue("a", players), "a", apart=True, step_by_step=True)
    assert end.result


def test_the_planners_plans_are_legal_from_first_step_to_last():
    plans = [plan for _state, plan in play(prologue("b"), "b", bot=PLANNER, turns=8) if plan]
    assert max(len(plan.steps) for plan in plans) > 4


@pytest.mark.parametrize("bot", [QUICK, PLANNER])
def test_other_hidden_cards_change_no_decision(bot):
    acting = [(s, p) for s, p in play(prologue("c"), "c", bot=bot, turns=3) if p and s.turn.actions]
    for state, plan in acting:
        other = reshuffled(season2.load(season2.dump(state)))
        assert bot.plan(season2.view(other), everyone(other)) == plan
    draws = [
        [season2.apply(change(s), END_ACTIONS, season2.Dealer(secret)).reveals for s, _ in acting]
        for change, secret in ((lambda s: s, "c"), (reshuffled, "c"), (lambda s: s, "d"))
    ]
    assert draws[0] not in draws[1:]  # the cards to come really were others


def test_another_process_plays_the_same_game():
    code = (
        "from rules.bots.simulation import simulate;"
        "print(simulate('prologue', bot='quick', seed='e'))"
    )
    env = os.environ | {"PYTHONHASHSEED": "1"}
    there = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, check=True)
    assert there.stdout.decode().strip() == str(simulate("prologue", bot="quick", seed="e"))


def test_the_manuals_example_plays_a_prologue():
    manual = (Path(__file__).parents[4] / "docs/bots.md").read_text(encoding="utf-8")
    names = {}
    exec(manual.split("```python")[1].split("```")[0], names)
    assert names["state"].result.prologue


def test_a_practice_game_is_played_to_its_end():
    *_, (end, _plan) = play(begin(campaign().state, "f", 2, practice=True), "f")
    assert end.result


def test_only_the_shop_and_scars_are_permanent_in_a_first_january():
    asked = {
        season2.ask(state).text.code
        for state, plan in play(begin(campaign().state, "g", 4), "g")
        if plan and is_permanent(season2.view(state))
    }
    assert {"spend"} <= asked <= {"spend", "which-scar", "which-slot"}


@pytest.mark.parametrize("depth", ["result", "decks"])
def test_a_real_table_is_told_where_the_supplies_go(depth):
    t = campaign()
    t.routine = False
    t.play(StartTracking(4, depth, prologue=True))
    (step,) = supplies_for(t.view()).steps
    cubes = dict(step.cubes)
    assert sum(cubes.values()) == 36
    assert all(cubes[city] >= 2 for city in t.world.grid_cities)
    if depth == "decks":
        t.choose(pick="track-cubes")
        assert QUICK.plan(t.view(), everyone(t.state)).steps == (step,)
        assert t.play(step).supplies == cubes
