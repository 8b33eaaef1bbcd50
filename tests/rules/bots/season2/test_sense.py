"""Positions in which any player would know what to do."""

import pytest

from rules import season2
from rules.bots import bot_for, is_permanent
from rules.season2.spending import Spend
from tests.rules.bots.season2.watching import PLANNER, QUICK, everyone
from tests.rules.season2.positions import campaign, seat, table

BLUES = "london london new-york new-york"
STOCKED = dict.fromkeys(season2.new_campaign().world.grid_cities, 3)


@pytest.fixture(params=[QUICK, PLANNER], ids=["quick", "planner"])
def follow(request):
    def follow(t, seats=None):
        t.routine = False
        plan = request.param.plan(t.view(), seats or everyone(t.state))
        for step in plan.steps:
            t.play(step)
        return plan

    return follow


def test_it_fetches_the_fifth_card_and_wins(follow):
    partner = seat("london", "london")
    t = table(hand=BLUES, others=[partner], month="prologue", tallies={"centre": 2})
    assert follow(t).reason.code == "why-wins"
    assert t.result.won


def test_a_plan_stops_where_another_player_has_to_agree(follow):
    partner = seat("london", "london")
    t = table(hand=BLUES, others=[partner], month="prologue", tallies={"centre": 2})
    follow(t, (0,))
    assert (t.asking, t.prompt.seat) == ("consent", 1)
    assert QUICK.plan(t.view(), (0,)) is None
    assert [step.verb for step in follow(t, (1,)).steps] == ["agree"]


def test_it_builds_where_the_recon_has_to_be_made(follow):
    t = table("new-york", f"{BLUES} washington", supplies=STOCKED)
    follow(t)
    assert t.pieces["centre"] == ("washington",)


def test_it_supplies_the_city_that_is_about_to_be_infected(follow):
    t = table(cubes=3, supplies=STOCKED | {"london": 0}, infection_deck="london london london")
    assert follow(t).reason.params == {"places": ("london",)}
    assert t.supplies["london"] >= 2


def test_it_does_not_stay_beside_plague(follow):
    t = table("london", plague={"london": 1}, supplies=STOCKED, actions=1)
    follow(t)
    assert t.me.place != "london"


def test_it_keeps_its_set_when_it_has_to_discard(follow):
    t = table(hand=f"{BLUES} lagos cairo", supplies=STOCKED).end_turn(draw="tripoli sao-paulo")
    assert t.asking == "over-limit"
    follow(t)
    assert [name for name in t.hand() if name in BLUES] == BLUES.split()


def test_it_plays_its_event_in_anothers_turn_only_when_that_is_needed():
    def plan(**position):
        t = table(others=[seat(hand="one-quiet-night")], actions=0, **position)
        return QUICK.plan(t.view(), (1,))

    assert plan(supplies=STOCKED) is None
    (step,) = plan(incidents=6).steps
    assert (step.verb, step.by) == ("one-quiet-night", 1)


def test_it_takes_the_mildest_scar_and_covers_nothing(follow):
    t = table("london", job="farmer", plague={"london": 1}, begin=True).reveal("scar")
    assert is_permanent(t.view())
    follow(t)
    follow(t)
    assert t.character().stickers == ("farmer", "bacillophobic")


@pytest.mark.parametrize("units", [1, 3, 4, 9])
def test_it_spends_every_unit_whether_or_not_it_is_asked_again(follow, units):
    whole, stepwise = (campaign().play(Spend(units)) for _each in range(2))
    steps = follow(whole, (0,)).steps
    assert not whole.told("units-unspent")
    for step in steps:
        assert QUICK.plan(stepwise.view(), (0,)).steps[0] == step
        stepwise.play(step)


def test_the_random_bot_keeps_to_its_own_seats():
    t, bot = table(others=[seat(hand="airlift")]), bot_for("season2", "random")
    assert bot.plan(t.view(), (1,)) is None
    assert {bot.plan(t.view(), (0,)).steps[0].by for _try in range(30)} == {None}


def test_a_broker_takes_back_the_card_that_pays_for_a_centre(follow):
    stuck = {"city:london:1": "infrastructure"}
    t = table(
        "london",
        "new-york new-york washington",
        stickers="broker",
        stuck=stuck,
        discards="city:london:1",
        supplies=STOCKED,
    )
    follow(t)
    assert t.pieces["centre"]
