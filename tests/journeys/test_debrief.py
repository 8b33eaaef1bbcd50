"""A game ends on its debrief, which leads to the replay and asks for a line for the chronicle."""

import re

from django.test import Client
from playwright.sync_api import expect

from campaign.jobs.views import queue
from tests.campaign.debrief.playing import SIX_CARDS, end_turn, last_turns


def test_everyone_gets_it_and_nobody_waits_for_it(page, phone, monkeypatch):
    t = last_turns(Client(), supplies=dict.fromkeys(SIX_CARDS.split(), 1))
    t.tap("verb=make-supplies")
    end_turn(t.campaign, "london cairo lagos lagos")
    waiting = []
    monkeypatch.setattr(queue, "add", waiting.append)
    for device in (page, phone):
        device.goto(f"/campaigns/{t.campaign.pk}/play/")
    page.locator("#button-end-actions").click()
    page.get_by_role("button", name="Yes, do it").click()
    for device in (page, phone):
        expect(device.get_by_role("heading", name="You lost")).to_be_visible()
        expect(device.locator(".debrief-honours")).to_contain_text("Made 1 supply cube")
        expect(device.get_by_role("progressbar")).to_be_attached()
    assert len(waiting) == 1

    page.locator("#button-carry-on").click()
    expect(page.locator("[aria-current=step]")).to_have_text("Population")
    waiting[0].work()
    expect(phone.get_by_role("img", name="The chance of winning went from")).to_be_visible()
    expect(phone.locator(".debrief-luck")).to_contain_text(
        "Lagos came up twice. The chance was 7%."
    )
    expect(phone.get_by_role("progressbar")).to_have_count(0)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360

    phone.get_by_role("link", name="Add a line and a photo").click()
    phone.get_by_label("Note", exact=True).fill("Lagos again!")
    phone.get_by_role("button", name="Save").click()
    expect(phone.locator("[aria-current=step]")).to_have_text("Population")

    page.goto(f"/campaigns/{t.campaign.pk}/debrief/1/")
    expect(page.locator(".debrief-line")).to_contain_text("Lagos again!")
    page.get_by_role("link", name="Watch it, or try it again").last.click()
    expect(page).to_have_url(re.compile(r"replay.*turn=2"))
