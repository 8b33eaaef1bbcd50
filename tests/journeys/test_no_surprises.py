"""A double click answers one question, and a suggested step asks before it is for good."""

from django.test import Client
from playwright.sync_api import expect

from campaign.table.bots import advice
from rules import season2
from rules.bots import Plan
from rules.bots.season2.reasons import TIDIES
from tests.campaign.table.tapping import Seated
from tests.rules.season2.positions import Table, campaign, table


def sit_down(page, state):
    t = Seated(Client(), state)
    page.goto(f"/campaigns/{t.campaign.pk}/play/")
    return t


def test_a_double_click_on_carry_on_skips_no_step(page):
    lost = season2.CloseGame(season2.GameResult(False, plague=("lagos",)))
    t = sit_down(page, Table(campaign().state, routine=False).play(lost).state)
    revision, button = t.campaign.revision, page.locator("#button-carry-on")
    button.hover()
    for count in (1, 2):  # the reply arrives between the two
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        expect(page.locator("[aria-current=step]")).to_have_text("Population")
        page.wait_for_load_state("networkidle")
    expect(page.locator(".sheet-body")).to_contain_text("Plague was there at the end.")
    button.click()
    expect(page.locator("[aria-current=step]")).to_have_text("Legacy deck")
    assert (t.view.game_end_step, t.campaign.revision) == (2, revision + 2)


def test_a_double_tap_on_an_action_does_not_choose_how_many_but_can_repeat_it(phone):
    t = sit_down(phone, table(supplies={"haven-north": 3}).state)

    def tap_twice(button, first_outcome, then=""):
        phone.locator(button).click()
        expect(phone.locator(".table-dock")).to_contain_text(first_outcome)
        phone.locator(then or button).first.hover()
        phone.mouse.down(click_count=2)
        phone.mouse.up(click_count=2)

    tap_twice("#action-make-supplies", "3 actions left")
    expect(phone.locator("#asked")).to_contain_text("2 actions left")
    tap_twice("#action-pick-up-supplies", "How many?", then=".choice")
    phone.locator("#cancel").click()
    expect(phone.locator(".chooser")).to_have_count(0)
    assert t.view.seats[0].cubes == 2


def test_a_suggested_step_is_played_once_it_is_confirmed(phone, monkeypatch):
    t = sit_down(phone, table(hand="produce").state)
    step = next(each for each in t.view.prompt.answers if each.pick == "system-wide")
    monkeypatch.setattr(advice, "plan_for", lambda *_: Plan((step,), TIDIES()))
    phone.get_by_role("button", name="Suggest a turn").click()
    phone.locator("#accept").click()
    expect(phone.get_by_role("dialog")).to_contain_text("box")
    assert not t.view.world.crossed
    phone.get_by_role("button", name="Yes, do it").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert t.view.world.crossed == {step.card: 1}


def test_a_slow_reply_shows_that_the_tap_was_taken(phone):
    sit_down(phone, table().state)
    held = []
    phone.route("**/play/move/", lambda route: held.append(route))  # noqa: PLW0108
    phone.locator("#action-make-supplies").dispatch_event("click")
    expect(phone.locator("#main[data-waiting]")).to_have_count(1)
    held[0].continue_()
    expect(phone.locator("#asked")).to_contain_text("3 actions left")
    expect(phone.locator("#main[data-waiting]")).to_have_count(0)
