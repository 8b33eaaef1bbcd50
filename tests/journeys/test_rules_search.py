"""Looking up a rule on a phone, with and without a connection."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign.season2 import starting
from campaign.season2.storage import snapshots
from campaign.timeline import writer
from rules import season2
from rules.season2.characters import open_jobs


@pytest.fixture
def campaign(transactional_db):
    campaign = writer.create("Thursdays")
    for job in open_jobs(snapshots.world_of(campaign)):
        writer.play(campaign, season2.CreateCharacter(job, "haven-north"))
    starting.give_ready_made_names(campaign)
    starting.start_game(campaign, ("Alex", "Sam"), prologue=True)
    return campaign


def open_sheet(phone):
    phone.get_by_role("button", name="Look up a rule").click()
    return phone.get_by_role("dialog", name="Look up a rule")


def best_answer(sheet):
    return sheet.locator("[data-entry]").first


def test_a_question_is_answered_over_the_table_and_the_game_stays_put(phone, campaign):
    address = reverse("table", args=(campaign.pk,))
    phone.goto(address)
    sheet = open_sheet(phone)
    phone.keyboard.type("what does the helmsmen do")
    expect(best_answer(sheet)).to_contain_text("one Drive/Ferry for free")
    expect(best_answer(sheet)).to_be_in_viewport(ratio=1)
    expect(sheet.get_by_text("simple search").first).to_be_hidden()

    sheet.get_by_role("button", name="Close").click()
    expect(sheet).to_be_hidden()
    assert phone.url.endswith(address)

    open_sheet(phone)
    phone.keyboard.type("<b>zebra</b>")  # over the last question
    expect(sheet.locator(".empty")).to_contain_text("mentions “<b>zebra</b>”")
    phone.keyboard.press("Escape")
    expect(sheet).to_be_hidden()


def test_offline_the_simple_search_reads_the_kept_rules_page(phone, campaign):
    phone.goto(reverse("calendar", args=(campaign.pk,)))
    phone.context.set_offline(True)
    sheet = open_sheet(phone)
    phone.keyboard.type("farmer")
    expect(sheet.get_by_text("kept no copy")).to_be_visible()

    phone.context.set_offline(False)
    rules = reverse("rules", args=(campaign.pk,))
    phone.evaluate("async url => (await caches.open('kept')).add(url)", rules)
    phone.context.set_offline(True)
    sheet.get_by_role("searchbox").fill("what is the hand limit")
    expect(sheet.get_by_text("this is the simple search")).to_be_visible()
    expect(best_answer(sheet)).to_contain_text("7")

    sheet.get_by_role("searchbox").fill("zebra")
    expect(sheet.get_by_text("the simple search found nothing")).to_be_visible()
