"""The chance of winning. scripts/fit_chance.py reports how well it is calibrated."""

from math import log

import pytest

from rules import classic
from rules.bots import win_chance
from rules.bots.chance import Model, Unit
from tests.rules.bots.classic.watching import finish_turn, start, table
from tests.rules.classic import positions

BLUES, OTHERS = "paris essen milan madrid london", "red black yellow"


def chance(state, seats=(0,)):
    return win_chance("classic", classic.view(state, seats))


def test_a_model_adds_its_linear_part_to_its_rectified_units():
    hidden = Unit(0, (1, 0)), Unit(0, (-1, 0))
    model = Model(("a", "b"), Unit(0, (0, log(2))), hidden, Unit(0, (log(3), 100)))
    assert model.chance({"a": 1, "b": 1, "unknown": 5}) == pytest.approx(6 / 7)  # odds of 2 × 3
    assert model.chance({}) == 0.5
    assert model.chance({"b": -1e9}) == 0


def test_cures_raise_the_chance_and_outbreaks_lower_it():
    seats, cubes = ("medic lima", "scientist paris"), "cairo:3 delhi:3 tokyo:3 miami:2"
    assert (
        chance(table(*seats, cubes=cubes, outbreaks=7))
        < chance(table(*seats, cubes=cubes))
        < chance(table(*seats, cubes=cubes, cured="red blue yellow"))
    )


def test_a_finished_game_is_certain_and_one_not_begun_has_no_chance():
    state = table(
        "scientist atlanta paris essen milan madrid", "medic lima", cured="red black yellow"
    )
    assert chance(finish_turn(state)[0]) == 1
    assert chance(classic.apply(state, classic.Abandon()).state) == 0
    with pytest.raises(ValueError, match="before the first turn"):
        chance(start("roles", choose_roles=True))


@pytest.mark.parametrize(("at", "wins"), [("atlanta", True), ("new-york", True), ("delhi", False)])
def test_the_last_turn_is_won_or_lost(at, wins):
    t = positions.table(at, BLUES, eradicated=OTHERS, deck="")
    assert chance(t.state) == pytest.approx(float(wins), abs=0.01)


@pytest.mark.parametrize(
    ("role", "gone", "lost"),
    [("medic", 7, False), ("medic", 8, True), ("scientist", 8, False), ("archivist", 8, False)],
)
def test_a_cure_takes_five_of_a_colours_twelve_cards(role, gone, lost):
    discards = f"{BLUES} chicago montreal washington".split()[:gone]
    t = positions.table(role=role, eradicated=OTHERS, discards=discards)
    assert (chance(t.state) < 0.01) == lost
