"""An entry by hand, a result from the table or a catch-up leaves what play would have left."""

import pytest

from rules.season2 import GameResult
from rules.season2.catching_up import Check
from rules.season2.records import ChangeStickers, Close, Open, SetPopulations, Tick
from rules.season2.tracker import FinishTracking
from rules.season2.unknown import Unknown
from tests.rules.season2.legacy.stages import settle
from tests.rules.season2.legacy.test_catching_up import caught_up
from tests.rules.season2.positions import Table
from tests.rules.season2.records.entering import tracked

ARRIVAL = Tick("arrivals", "haven-east-pacific")


def after_wins(wins, *opened):
    return Table(caught_up("W" * wins, *opened))


def warned(t, won, *objectives, **result):
    finish = FinishTracking(GameResult(won, objectives=objectives, **result))
    return [fact.code for fact in finish.warnings(t.state)]


def finish(t, won=False, **result):
    return settle(t.play(FinishTracking(GameResult(won, **result))))


@pytest.mark.parametrize(
    ("wins", "entry", "undo", "objective"),
    [
        (5, ARRIVAL, Tick(ARRIVAL.ledger, ARRIVAL.item, on=False), "lost-haven"),
        (5, Open("package-6"), Close("package-6"), "lost-haven"),
        (9, Open("door-11"), Close("door-11"), "lost-haven"),
        (7, Open("door-35"), Close("door-35"), "triangulate"),
    ],
)
def test_a_one_off_objective_goes_with_the_entry_and_comes_back(wins, entry, undo, objective):
    t = after_wins(wins)
    assert objective in t.world.objectives
    assert objective not in t.play(entry).world.objectives
    assert t.play(undo).world.objectives.count(objective) == 1


def test_an_arrival_in_a_tracked_game_counts_for_it_without_a_tick():
    t = tracked(after_wins(5), "result").play(ARRIVAL)
    assert [each.progress for each in t.view().objectives if each.id == "lost-haven"] == [1]
    finish(t)
    assert "lost-haven" in t.state.result.objectives
    assert "lost-haven" not in t.world.objectives


def test_an_arrival_that_was_taken_back_counts_for_nothing():
    t = tracked(after_wins(5), "result").play(ARRIVAL)
    t.play(Tick(ARRIVAL.ledger, ARRIVAL.item, on=False))
    assert "lost-haven" in finish(t).world.objectives


def test_an_objective_that_the_first_release_left_open_goes_at_the_next_set_up():
    t = after_wins(5, "package-6")
    t.state.world = t.world.change(objectives=(*t.world.objectives, "lost-haven"))
    assert "lost-haven" not in tracked(t, "result").world.objectives


def test_towers_on_the_final_board_triangulate():
    t = tracked(after_wins(8), "result")
    finish(t, pieces={"tower": ("london", "lagos", "cairo")})
    assert "door-35" in t.world.opened
    assert "triangulate" not in t.world.objectives


@pytest.mark.parametrize(
    "entry", [Tick("defection", "done"), Tick("turning-points", "turning-point-3")]
)
def test_the_defection_and_its_turning_point_go_together(entry):
    t = Table(caught_up("W" * 9 + "L")).play(entry)
    assert (t.world.listed("defection"), "door-17" in t.world.opened) == (("done",), True)
    t.play(Tick("defection", "done", on=False))
    assert (t.world.listed("defection"), "door-17" in t.world.opened) == ((), False)


def test_catching_up_keeps_a_defection_and_a_finished_plan():
    assert caught_up("W" * 9 + "L", "door-17").world.listed("defection") == ("done",)
    t = tracked(Table(caught_up("W" * 10 + "L", "package-8")), "result")
    assert [each.progress for each in t.view().objectives if each.id == "the-plan"] == [4]


def test_a_labs_door_brings_the_lab_once():
    assert after_wins(4, "door-18").world.rules.count("opal-lab") == 1
    t = after_wins(4).play(Open("door-18")).play(Tick("searched", "city:buenos-aires:1/land-box"))
    assert t.world.rules.count("opal-lab") == 1


def test_a_carrier_who_is_entered_after_the_game_is_lost():
    t = Table(caught_up("W" * 11 + "L", "door-22")).play(ChangeStickers("c1", add=("carrier",)))
    assert t.world.character("c1").fate == "lost"


def test_a_result_that_disagrees_with_its_objectives_draws_a_warning():
    t = tracked(after_wins(5), "result")  # June: the centres and two more
    assert warned(t, True) == ["too-few-objectives"]
    assert warned(t, True, "connect-two") == ["too-few-objectives"]
    assert warned(t, True, "connect-two", "two-searches") == []
    assert warned(t, False, "connect-two", "two-searches") == []
    assert warned(t, False, "three-centres", "connect-two", "two-searches") == ["enough-objectives"]
    assert warned(t, False, "lost-haven") == ["no-arrival-recorded"]
    assert warned(t.play(ARRIVAL), True, "connect-two") == []


def test_play_turns_no_guess_into_a_fact():
    t = tracked(after_wins(3).play(SetPopulations({"lagos": 5})), "result")
    finish(t, plague=("london", "lagos"))
    assert t.told("population-loses", place="london", number=1)
    assert t.told("population-shrank", place="lagos", before=5, number=4)
    assert t.told("seated-at-home")
    assert t.world.calendar[-1].grid_cities is None
    assert [Unknown(t.world).population(id) for id in ("london", "lagos")] == [True, False]
    assert not Unknown(t.play(SetPopulations({"london": 6})).world).population("london")
    assert not Unknown(t.play(Check(("populations",))).world).population("cairo")
