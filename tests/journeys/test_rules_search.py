"""Looking up a rule on a phone, with and without a connection."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign.season2 import starting
from campaign.season2.storage import snapshots
from campaign.timeline import writer
from rules import season2
from rules.season2.characters import open_jobs

from .conftest import PHONE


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


def test_the_simple_search_reads_the_page_that_the_service_worker_kept(hosted, campaign):
    phone = hosted.open_as_owner(campaign, **PHONE)
    phone.goto(campaign.get_absolute_url())
    phone.evaluate("offlineCopies.keep()")
    hosted.disconnect()
    phone.reload()

    sheet = open_sheet(phone)
    phone.keyboard.type("can a haven get plague")
    expect(sheet.get_by_text("this is the simple search")).to_be_visible()
    expect(best_answer(sheet).get_by_text("only through an outbreak")).to_be_visible()
    sheet.get_by_role("searchbox").fill("zebra")
    expect(sheet.get_by_text("the simple search found nothing")).to_be_visible()


def test_without_a_kept_page_the_sheet_says_so_and_then_keeps_one_itself(phone, campaign):
    phone.goto(reverse("calendar", args=(campaign.pk,)))
    phone.context.set_offline(True)
    sheet = open_sheet(phone)
    phone.keyboard.type("farmer")
    expect(sheet.get_by_text("kept no copy")).to_be_visible()
    sheet.get_by_role("button", name="Close").click()

    phone.context.set_offline(False)
    with phone.expect_request_finished(lambda request: request.url.endswith("/rules/")):
        open_sheet(phone)
    expect(best_answer(sheet)).to_contain_text("Farmer")
    phone.context.set_offline(True)
    sheet.get_by_role("searchbox").fill("what is the hand limit")
    expect(sheet.get_by_text("this is the simple search")).to_be_visible()
    expect(best_answer(sheet)).to_contain_text("7")
