"""A year is more than its games: what the bots leave behind, and what they must not know."""

import pytest
from msgspec import structs

from rules.season2 import GameResult
from rules.season2.catalogue import PLACES, Link
from rules.season2.legacy.objectives import DeliverTheSample, ThePlan
from rules.season2.spending import Spend
from tests.rules.bots.season2.watching import QUICK, everyone
from tests.rules.season2.positions import campaign, seat, table

WAY_HOME = (
    Link.between("utopia", "lake-baikal", "line"),
    Link.between("shanghai", "utopia", "line"),
    Link.between("shanghai", "hong-kong", "line"),
    Link.between("hong-kong", "haven-indian-ocean", "lane"),
    Link.between("haven-indian-ocean", "dar-es-salaam", "lane"),
    Link.between("dar-es-salaam", "johannesburg", "line"),
)
EAST = "shanghai hong-kong haven-indian-ocean dar-es-salaam johannesburg"


def shop(month, forsaken, units=3, opened="", **world):
    population = dict.fromkeys(forsaken.split(), 0)
    t = campaign(
        month=month, read_up=True, opened=f"door-a {opened}", population=population, **world
    )
    return t.play(Spend(units))


def grown(t):
    return [step.place for step in QUICK.plan(t.view(), (0,)).steps if step.verb == "population"]


def test_it_restores_the_city_that_an_objective_needs_before_all_else():
    t = shop("november", "shanghai cairo", opened="card-11-04", grid="shanghai")
    assert grown(t)[0] == "shanghai"


def test_it_restores_a_city_with_a_lab_but_not_any_ruin():
    t = shop("october", "buenos-aires paris", units=8, stickers=())
    assert not {"buenos-aires", "paris"} & {*grown(t)[:2]}
    t.state.world = t.world.change(rules=(*t.world.rules, "opal-lab"))
    assert grown(t)[0] == "buenos-aires"


def test_after_the_last_game_every_unit_goes_on_people():
    t = shop("december", "paris cairo", units=4)
    t.state.result, t.state.month = GameResult(won=True), "december"
    assert sorted(grown(t)) == ["cairo", "paris"]


@pytest.mark.parametrize("month", ["july", "october"])
def test_its_purchases_do_not_depend_on_what_is_sealed(month, monkeypatch):
    def advice():
        grid = "johannesburg antananarivo dar-es-salaam"
        t = shop(month, "johannesburg antananarivo", 7, "package-7", grid=grid, stickers=())
        plan = QUICK.plan(t.view(), (0,))
        assert {*plan.reason.params["terms"]} <= {*t.world.known}
        return plan, t.view().shop.remedies

    before = advice()
    monkeypatch.setattr(DeliverTheSample, "city", "antananarivo")
    monkeypatch.setattr(ThePlan, "city", "antananarivo")
    labs, other = PLACES["johannesburg"], PLACES["antananarivo"]
    monkeypatch.setitem(PLACES, labs.id, structs.replace(labs, foil=other.foil[:1]))
    monkeypatch.setitem(PLACES, other.id, structs.replace(other, foil=labs.foil * 2))
    assert advice() == before


def verbs(t):
    return [step.verb for step in QUICK.plan(t.view(), everyone(t.state)).steps]


def test_it_searches_when_no_objective_asks_for_it():
    supplies = dict.fromkeys(campaign().world.grid_cities, 3) | {"buenos-aires": 2}
    t = table("buenos-aires", "city:buenos-aires:1", opened="package-5", supplies=supplies)
    assert "search" in verbs(t)


@pytest.mark.parametrize(
    ("hand", "people", "takes_it"),
    [
        ("utopia shanghai hong-kong", 2, True),
        ("utopia shanghai hong-kong", 0, False),
        ("", 2, False),
    ],
)
def test_a_dose_is_taken_only_by_one_who_can_get_home(hand, people, takes_it):
    t = table(
        "lake-baikal",
        hand,
        others=[seat()],
        month="december",
        read_up=True,
        opened="package-8 door-22 door-a",
        grid=f"{EAST} lake-baikal",
        links=WAY_HOME,
        population={"johannesburg": people},
    )
    assert ("self-infect" in verbs(t)) == takes_it
