"""A finished game is watched again, and tried again."""

import re

from django.urls import reverse
from playwright.sync_api import expect

from tests.campaign.classic.tables import play_at_random, started


def test_stepping_playing_and_trying_again(page):
    campaign = started()
    play_at_random(campaign)
    page.goto(reverse("classic", args=(campaign.pk,)))
    page.evaluate("localStorage.setItem('pace', 'slow')")
    page.get_by_role("link", name="Watch the replay").click()
    stage, tray = page.locator("#replay-stage"), page.locator("#cue-tray")
    play = page.get_by_role("button", name="Play or pause")
    expect(stage).to_contain_text("Turn 1")

    page.get_by_role("button", name="Next turn").click()
    expect(tray).to_be_visible()
    expect(stage).to_contain_text("Turn 1")  # until the cards have turned
    page.keyboard.press("Escape")
    expect(stage).to_contain_text("Turn 2")
    expect(page.locator(".seat-name")).to_have_count(2)
    expect(page).to_have_url(re.compile(r"\?turn=2$"))

    for key in ("ArrowDown", "ArrowDown", "ArrowUp"):  # quicker than the replies
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile(r"\?turn=3$"))
    page.evaluate("localStorage.setItem('pace', 'off')")
    page.reload()
    expect(stage).to_contain_text("Turn 3")

    slider = page.get_by_role("slider")
    slider.fill(str(int(slider.get_attribute("max")) - 1))
    play.click()
    expect(stage).to_contain_text("Lost")
    expect(play).to_have_attribute("aria-pressed", "false")

    page.keyboard.press("Home")
    expect(stage).to_contain_text("Turn 1")
    page.get_by_role("button", name="Try again from here").click()
    page.get_by_role("button", name="Start the practice game").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Practice")


def test_a_game_under_way_grows_while_it_is_watched(page):
    campaign = started()
    play_at_random(campaign, until=lambda s: s.turn.number == 2)
    page.goto(reverse("replay", args=(campaign.pk, 1)))
    stage, on = page.locator("#replay-stage"), page.get_by_role("button", name="Next turn")
    page.keyboard.press("End")
    expect(stage).to_contain_text("Turn 2")
    expect(on).to_have_attribute("aria-disabled", "true")

    play_at_random(campaign, until=lambda s: s.turn.number == 3)
    expect(on).to_have_attribute("aria-disabled", "false")
    expect(stage).to_contain_text("Turn 2")
    page.keyboard.press("End")
    expect(stage).to_contain_text("Turn 3")
