"""Suggestions: shown, accepted a step at a time, and never from another seat's view."""

import re

import pytest

from campaign.season2 import starting
from campaign.seating.bot_seats import seat_bots
from campaign.table.bots import advice
from campaign.timeline import writer
from rules import season2
from rules.bots import Plan
from rules.bots.season2.reasons import TIDIES
from rules.kernel.prompts import Answer
from tests.campaign.bots.nudging import BOT_FIRST, Partner, accept, drive, token
from tests.campaign.classic.tables import play_at_random, started
from tests.rules.season2.positions import HOME

pytestmark = pytest.mark.django_db


@pytest.fixture
def suggested(at, monkeypatch):
    plan = Plan((drive("london"), Answer("make-supplies"), drive(HOME)), TIDIES())
    monkeypatch.setattr(advice, "plan_for", lambda *_: plan)
    return at(actions=3, bots=()).suggest()


def test_a_turn_is_drawn_and_worded_and_played_a_tap_at_a_time(suggested):
    t = suggested
    assert "a little better placed" in t.text
    assert re.search(
        "2 Drive/Ferry to London Make Supplies 3 Drive/Ferry to Northlight", t.text, re.IGNORECASE
    )
    assert "m-journey" in t.html
    assert t.view.actions_left == 3
    assert accept(t).view.seats[0].place == "london"
    assert accept(t).view.seats[0].cubes == 1
    assert accept(t).view.seats[0].place == HOME
    assert 'id="advice"' not in t.html


def test_a_double_tap_plays_one_step_and_a_garbled_one_none(suggested):
    t, plan, revision = suggested, token(suggested), suggested.campaign.revision
    assert accept(t, plan=plan[:-1]).status == 409
    accept(t, plan=plan, revision=revision)
    assert accept(t, plan=plan, revision=revision).view.actions_left == 2


def test_only_whoever_is_asked_gets_one(at):
    t = at(bots=BOT_FIRST)
    assert "Suggest" not in t.text
    assert "nothing to suggest" in t.suggest().text


def test_the_advisor_sees_no_hand_but_the_asked_seats(client, monkeypatch):
    campaign, seen = started(open_hands=False), []
    seat_bots(campaign, ())
    play_at_random(campaign, until=lambda s: s.turn.number)
    monkeypatch.setattr(advice, "plan_for", lambda title, level, view, seats: seen.append(view))
    Partner(client, campaign).suggest()
    [view] = seen
    assert all(view.seats[view.active].hand)
    assert not any(view.seats[1 - view.active].hand)


def test_supplies_are_filled_in_on_screen(client, crewed):
    starting.start_game(crewed, ("", ""), prologue=True)
    t = Partner(client, crewed).look()
    boxes = r'name="cubes-([^"]+)"[^>]*value="(\d+)"'
    even = re.findall(boxes, t.html)
    shares = re.findall(boxes, t.suggest().html)
    assert shares != even
    assert sum(int(cubes) for _place, cubes in shares) == 36


def test_supplies_are_listed_on_a_real_tables_set_up_sheet(client, crewed):
    starting.start_game(crewed, ("", ""), prologue=True, depth="result")
    t = Partner(client, crewed).look()
    assert "Suggest where the supplies go" in t.text
    listed = t.suggest().html.partition('id="advice"')[2].partition("</form>")[0]
    assert sum(map(int, re.findall(r": (\d+)</span>", listed))) == 36


def test_at_game_end_it_fills_the_basket_and_applies_it(client, crewed):
    writer.play(crewed, season2.CloseGame(season2.GameResult(won=False)))
    t = Partner(client, crewed)
    while not t.view.shop:
        writer.play(crewed, t.view.prompt.answers[0])
    assert "Suggest what to buy" in t.look().text
    assert accept(t.suggest()).view.shop.basket.items
    while t.view.shop:
        assert accept(t).status == 200
