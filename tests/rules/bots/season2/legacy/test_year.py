"""The bots in the later months, from positions of the scripted year."""

from functools import cache

import pytest
from msgspec import structs

from rules import season2
from rules.season2 import recording
from rules.season2.acting import action_answers
from rules.season2.catalogue import CARDS, CONTENTS, PLACES
from rules.season2.imagining import imagine
from tests.rules.bots.season2.watching import PLANNER, QUICK, begin, everyone, play
from tests.rules.season2.legacy.recorded import SAMPLE
from tests.rules.season2.positions import seat, table


@cache
def months():
    starts = {}
    for _move, state in recording.play(recording.read(SAMPLE.read_bytes())):
        if not state.agenda:
            starts.setdefault(state.world.month, state)
    return starts


@pytest.mark.parametrize("month", season2.YEAR[1:])
def test_the_first_turns_of_every_month(month):
    players = 2 + len(month) % 3
    start = begin(months()[month], month, players)
    for state, _plan in play(start, month, turns=5, apart=players == 3):
        view = season2.view(state)
        if view.actions:
            mover = state.turn.seat
            assert action_answers(imagine(view), mover) == action_answers(state, mover)
    assert state.turn.number == 6 or state.result


def follow(t, bot=QUICK):
    t.routine = False
    plan = bot.plan(t.view(), everyone(t.state))
    for step in plan.steps:
        t.play(step)
    return [step.verb for step in plan.steps]


def march(at, hand, **position):
    done = {"centre": 3, "search": 1}
    return table(at, hand, month="march", read_up=True, tallies=done, **position)


@pytest.mark.parametrize("bot", [QUICK, PLANNER])
def test_what_is_under_the_foil_changes_no_decision(bot, monkeypatch):
    view = march("washington", "city:chicago:1").view()
    plan = bot.plan(view, (0, 1))
    assert plan.steps[-1].verb == "search"
    for find in ("willing-hands", "disturbed-nest", "engineer"):
        monkeypatch.setitem(PLACES, "chicago", structs.replace(PLACES["chicago"], foil=(find,)))
        assert bot.plan(view, (0, 1)) == plan


@pytest.mark.parametrize("bot", [QUICK, PLANNER])
def test_what_is_in_a_sealed_package_changes_no_decision(bot, monkeypatch):
    view = table("new-york", "london london london", pieces={"centre": "washington"}).view()
    plan = bot.plan(view, (0, 1))
    assert plan.steps[-1].verb == "recon"
    richer = structs.replace(CONTENTS["package-1"], cubes=30, connects="", gift="")
    monkeypatch.setitem(CONTENTS, "package-1", richer)
    assert bot.plan(view, (0, 1)) == plan


def test_it_connects_cities_when_that_is_the_objective():
    t = table("washington", cubes=4, month="february", read_up=True, tallies={"centre": 3})
    follow(t, PLANNER)
    assert t.told("joined-grid")


def test_it_inoculates_an_outlying_city():
    t = march("chicago", "", opened="package-6", infection_discards="chicago")
    follow(t)
    assert [CARDS[card].place for card in t.world.stored_cards] == ["chicago"]


def test_it_monitors_in_september_and_uses_the_hint_only_once_it_has_it():
    for opened, wanted in (("", "frequency-8.24"), ("door-35", "frequency-9.2")):
        t = table(
            "cairo", month="september", read_up=True, opened=opened, pieces={"tower": "cairo"}
        )
        assert follow(t)[-1] == "monitor"
        t.reveal("lagos lagos london london")
        follow(t)
        assert QUICK.plan(t.view(), (0,)).steps[0].pick == wanted


def test_it_lures_the_third_hollow_man_into_a_haven():
    pieces = {"tower": "tripoli", "hollow-men": "haven-north haven-equator istanbul"}
    t = table("cairo", month="october", read_up=True, pieces=pieces, tallies={"centre": 3})
    follow(t)
    assert t.result.won


def test_it_makes_a_recon_of_the_plan():
    t = table("shanghai", "london new-york washington", month="november", read_up=True)
    follow(t)
    assert t.world.listed("the-plan") == ("blue",)


def test_a_carrier_walks_home_with_the_sample():
    state = months()["december"]
    t = table(
        "dar-es-salaam",
        "london",
        stickers="carrier carrier",
        others=[seat()],
        month="december",
        read_up=True,
        pieces={"centre": "johannesburg"},
        links=tuple(link for link in state.world.links if "johannesburg" in (link.a, link.b)),
    )
    follow(t)
    assert t.result.won
