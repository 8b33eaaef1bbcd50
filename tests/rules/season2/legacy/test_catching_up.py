"""Catching up, against the legacy deck as printed and against a year that was really played."""

import pytest

from rules import season2
from rules.kernel.errors import IllegalMoveError
from rules.season2 import catching_up
from rules.season2.catalogue import CONTENTS
from rules.season2.catching_up import (
    AssumeAsPrinted,
    BeginCatchUp,
    CatchUp,
    Check,
    Progress,
    SayOpened,
    TellHomes,
    WriteCalendar,
)
from rules.season2.records import Result, Tick
from rules.season2.tracker import StartTracking
from tests.journeys.clicking import sample_recording


def after(state, *commands):
    for command in commands:
        state = season2.apply(state, command).state
    assert season2.broken_invariants(state) == []
    return state


def said(results, *opened):
    rows = tuple(Result(each in "Ww", prologue=each.islower()) for each in results)
    return after(season2.new_campaign(), BeginCatchUp(), WriteCalendar(rows), SayOpened(opened))


def caught_up(results, *opened):
    state = said(results, *opened)
    return after(state, CatchUp(catching_up.preview(state.world).likely))


def refusal(state, command):
    with pytest.raises(IllegalMoveError) as refused:
        season2.apply(state, command)
    return refused.value.reason.code


@pytest.mark.parametrize(
    ("results", "standing", "last_card", "forced"),
    [
        ("", ("january", 1, 4), "", ""),
        ("lw", ("january", 1, 4), "", ""),
        ("L", ("january", 2, 6), "card-01-11", ""),
        ("W", ("february", 1, 2), "card-01-11", ""),
        ("WL", ("february", 2, 4), "card-02-10", "1"),
        ("WWWW", ("may", 1, 0), "card-04-03", "15"),
        ("W" * 7, ("august", 1, 0), "card-07-03", "1547"),
        ("W" * 11 + "L", ("december", 2, 2), "card-12-04", "1547238"),
        ("L" * 24, (None, 1, 10), "card-12-13", "1547238"),
    ],
)
def test_the_calendar_gives_the_deck_and_what_it_forces(results, standing, last_card, forced):
    before = said(results).world
    preview, world = catching_up.preview(before), caught_up(results).world
    assert before.opened == ("box",)
    assert (world.month, world.attempt, world.rationing) == standing
    assert preview.last_card == last_card
    packages = [f"package-{label}" for label in forced]
    assert list(preview.forced) == [id for id in world.opened if "package" in id] == packages
    assert all(
        card in world.destroyed for id in packages for card in catching_up.one_use_events(id)
    )


def test_an_earned_package_is_open_before_the_card_that_would_force_it():
    earned, forced = caught_up("W" * 6, "package-4").world, caught_up("W" * 6).world
    assert ("frankfurt" in earned.population, "relocation" in earned.cards) == (True, True)
    assert ("frankfurt" in forced.population, "relocation" in forced.cards) == (False, False)
    used = after(said("W" * 6), CatchUp(Progress(("package-4",), used=("package-4",)))).world
    assert ("frankfurt" in used.population, "relocation" in used.destroyed) == (True, True)


def test_a_door_that_only_forcing_opens_shows_that_the_package_was_not_earned():
    assert "relocation" in caught_up("W" * 6, "package-4", "door-21").world.destroyed


def test_a_map_door_never_stands_in_for_its_package():
    assert "chicago" in caught_up("WW", "door-66").world.grid
    assert refusal(said("W"), SayOpened(("door-66",))) == "needs-package"


@pytest.mark.parametrize(
    ("results", "doors", "set_off"),
    [
        ("WLLLW", (), ()),
        ("WLLLLW", (), ("turning-point-2",)),
        ("llLLW", (), ()),
        ("WW", ("door-a",), ("turning-point-1",)),
        ("W" * 10, ("door-17",), ("turning-point-3",)),
    ],
)
def test_turning_points_are_suggested(results, doors, set_off):
    assert catching_up.preview(said(results, *doors).world).likely.set_off == set_off
    world = caught_up(results, *doors).world
    assert not set(set_off) & set(world.rules)
    assert ("emergency-rations" in world.rules) == ("turning-point-2" in set_off)


def test_a_lost_haven_that_was_reached_is_on_the_map_and_its_objective_gone():
    world = caught_up("WWW", "package-6").world
    assert ("haven-east-pacific" in world.population, world.cubes) == (True, 51)
    assert "lost-haven" not in world.objectives
    assert "lost-haven" in caught_up("WWW").world.objectives


def test_catching_up_agrees_with_the_sample_year_after_every_game():
    state, compared = season2.new_campaign(), 0
    for move in sample_recording().moves:
        reveals = iter(move.reveals)
        state = season2.apply(state, move.input, lambda *_, left=reveals: next(left)).state
        played = state.world
        if state.agenda or not played.calendar:
            continue
        opened = tuple(id for id in played.opened if CONTENTS[id].kind in ("package", "door"))
        results = "".join(
            "LWlw"[row.won + 2 * (row.month == "prologue")] for row in played.calendar
        )
        world = caught_up(results, *opened).world
        for name in ("opened", "objectives", "regions", "population"):
            assert set(getattr(world, name)) == set(getattr(played, name)), (results, name)
        assert (world.rationing, world.cubes) == (played.rationing, played.cubes)
        assert {each.job for each in world.characters} == {each.job for each in played.characters}
        compared += 1
    assert compared > 12


def test_what_is_unknown_stops_only_a_game_on_screen():
    assert refusal(said("WW"), StartTracking(2, "result")) == "catch-up-first"
    state = caught_up("WW")
    assert refusal(state, season2.StartGame(2)) == "not-all-known"
    assert after(state, StartTracking(2, "result")).month == "march"
    assert after(state, season2.StartGame(2, practice=True)).month == "march"
    assert after(state, AssumeAsPrinted(), season2.StartGame(2)).month == "march"


def test_homes_stay_unknown_until_each_is_told():
    state = after(caught_up("W"), TellHomes({"c1": "haven-north", "c2": "haven-strait", "c3": ""}))
    homes = catching_up.homes_to_tell(state.world)
    assert list(homes.values()) == ["haven-north", "haven-strait", "", "", ""]
    assert "homes" in catching_up.unknown(state.world)
    state = after(state, TellHomes(dict.fromkeys(("c3", "c4", "c5"), "haven-north")))
    assert "homes" not in catching_up.unknown(state.world)


def test_a_character_whom_a_search_brought_joins_the_checklist():
    search = Tick("searched", "city:buenos-aires:1/land-box")
    state = after(caught_up("WWWW"), search, Check((search.ledger,)))
    assert "c6" in catching_up.unknown(state.world)
    assert search.ledger not in catching_up.unknown(state.world)


def test_refusals():
    late = WriteCalendar((Result(won=True), Result(won=True, prologue=True)))
    assert refusal(said(""), late) == "prologue-too-late"
    assert refusal(said(""), WriteCalendar((Result(won=True),) * 13)) == "hand-too-many-games"
    assert refusal(said(""), BeginCatchUp()) == "only-new"
    assert refusal(caught_up("W"), WriteCalendar(())) == "caught-up-already"
    assert refusal(caught_up("W"), CatchUp()) == "caught-up-already"
