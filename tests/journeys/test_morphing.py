"""A reply changes what differs, and leaves the rest of the page as it is."""

import pytest
from playwright.sync_api import expect

from campaign.season2 import starting
from campaign.season2.storage import snapshots
from campaign.timeline import writer
from rules.kernel.prompts import Answer
from tests.campaign.season2.browsing.visiting import url
from tests.journeys.clicking import Clicker

SHOWN = """() => ["#chart [data-place]", ".table-crew", ".table-dock", ".table-situation"]
    .flatMap((selector) => [...document.querySelectorAll(selector)])
    .map((element) => `${element.ariaLabel} ${element.textContent}`)"""


@pytest.fixture
def table(page):
    campaign = starting.try_the_prologue(secret="morph")
    page.goto(url("table", campaign))
    return Clicker(page, campaign)


def check_against_a_fresh_page(page):
    fresh = page.context.new_page()
    fresh.goto(page.url)
    assert page.evaluate(SHOWN) == fresh.evaluate(SHOWN)


def test_a_move_leaves_the_ground_and_the_zoom_alone(page, table):
    page.get_by_role("button", name="Zoom in").click()
    chart, land = page.locator(".chart"), page.locator(".m-land").element_handle()
    zoom = chart.get_attribute("style")
    with page.expect_response("**/play/move/") as reply:
        table.tap("#action-make-supplies")
    assert "m-land" not in reply.value.text()
    assert land.evaluate("element => element.isConnected")
    assert chart.get_attribute("style") == zoom
    table.tap("#undo-button")
    table.tap("#action-make-supplies")
    check_against_a_fresh_page(page)


def test_a_reply_that_counts_on_a_part_which_has_gone_is_fetched_again(page, table):
    def overtake(route):
        page.locator("#m-roster-0, #m-world").evaluate_all(
            "parts => parts.forEach((part) => (part.replaceChildren(), (part.dataset.part = 'x')))"
        )
        route.continue_()

    page.route("**/play/move/", overtake)
    table.tap("#action-make-supplies")
    expect(page.locator(".m-land")).to_have_count(1)
    check_against_a_fresh_page(page)


def test_an_open_menu_follows_anothers_move(page, table):
    page.get_by_role("button", name="Menu").click()
    form = page.locator("form.correction:has([value=stockpile])")
    expect(form).to_be_visible()
    writer.play(table.campaign, Answer("make-supplies"))
    expect(form.locator("[name=revision]")).to_have_value(str(table.campaign.revision))
    stockpile = snapshots.view_of(table.campaign).stockpile
    form.locator("[data-step='-1']").click()
    table.tap(form.get_by_role("button", name="Correct"))
    expect(page.locator("#table-menu")).to_be_hidden()
    assert table.view.stockpile == stockpile - 1


def test_a_refused_form_comes_back_with_its_scripts_at_work(page):
    campaign = writer.create("Ours")
    starting.give_ready_made_names(campaign)
    page.goto(url("edit-havens", campaign))
    page.evaluate("window.stayed = true")
    north, south = page.locator("[name^=haven-]").all()[:2]
    north.fill("Skerry")
    south.fill(" ")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("[aria-invalid=true]").first).to_be_focused()
    expect(north).to_have_value("Skerry")
    assert page.evaluate("window.stayed")
    south.fill("Holm")
    page.get_by_role("button", name="Save").click()
    page.wait_for_url(lambda address: "havens" not in address)
    assert {"Skerry", "Holm"} <= set(campaign.locations.values_list("name", flat=True))
