"""The chance of winning. scripts/fit_chance.py reports how well it is calibrated."""

from math import log

import pytest

from rules import classic
from rules.bots import win_chance
from rules.bots.chance import Model, Unit
from tests.rules.bots.classic.watching import finish_turn, start, table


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
