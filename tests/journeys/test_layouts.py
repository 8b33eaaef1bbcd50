"""One page, in German for its long words, is resized to each shape of screen."""

import pytest
from django.test import Client
from playwright.sync_api import expect

from campaign.season2 import starting
from tests.campaign.classic import tables
from tests.campaign.table.tapping import Seated
from tests.journeys.auditing import SMALL_TARGETS
from tests.journeys.clicking import Clicker
from tests.journeys.conftest import PHONE
from tests.journeys.tours import answer_until
from tests.rules.season2.positions import table
from tests.samples import sample

UPRIGHT, SIDEWAYS = (360, 740), (740, 360)
PHONES = (UPRIGHT, SIDEWAYS, (667, 375), (844, 390))
LARGER = ((768, 1024), (1024, 768), (1280, 720))
LABELS = ".action > span, .dock-hand .card-title"
SEVEN_CARDS = "london lagos cairo sao-paulo tripoli istanbul new-york"

# What is off the screen, scrolled out of view or covered, at the middle of any of its sides.
OUT_OF_SIGHT = """all => all.filter((each) => {
    const { x, y, width: w, height: h } = each.getBoundingClientRect();
    const sides = [[3, h / 2], [w - 3, h / 2], [w / 2, 3], [w / 2, h - 3]];
    return !sides.every(([dx, dy]) => each.contains(document.elementFromPoint(x + dx, y + dy)));
}).map((each) => each.textContent.trim())"""
# The words that are broken where they have no hyphen, or are wider than their card or button.
CRAMPED = """all => all.flatMap((each) => {
    const text = each.firstChild, room = each.closest(".card, .action").getBoundingClientRect().width;
    return [...text.data.matchAll(/\\p{L}+/gu)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index + 1);
        range.setEnd(text, index + word.length);
        const lines = range.getClientRects().length;
        range.setStart(text, index);
        return lines > 1 || [...range.getClientRects()].at(-1).width > room;
    }).map(([word]) => word);
})"""  # noqa: E501
BOXES = "all => all.map((each) => each.getBoundingClientRect().toJSON())"


@pytest.fixture
def page(open_device):
    return open_device(**PHONE, locale="de-DE")


def shapes(page, sizes=PHONES + LARGER):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        yield width, height


def assert_in_sight(page, *selectors):
    for selector in selectors:
        assert page.locator(selector).count(), selector
        assert page.locator(selector).evaluate_all(OUT_OF_SIGHT) == [], page.viewport_size


def map_share(page):
    box, screen = page.locator(".chart").bounding_box(), page.viewport_size
    return box["width"] * box["height"] / (screen["width"] * screen["height"])


def test_the_table_fits_each_shape_of_screen(page):
    december = sample(before="december")
    starting.start_game(december, [""] * 4, prologue=False)
    answer_until(december, lambda view: view.prompt.form)
    page.goto(f"/campaigns/{december.pk}/play/")
    for _size in shapes(page, (UPRIGHT, SIDEWAYS, LARGER[0])):
        assert_in_sight(page, "#submit-entry")
        assert page.locator(".sheet-body").bounding_box()["height"] > 240

    answer_until(december, lambda view: view.actions)
    for campaign, sizes in ((december, PHONES + LARGER), (tables.started(), (SIDEWAYS, *LARGER))):
        page.goto(f"/campaigns/{campaign.pk}/play/")
        for size in shapes(page, sizes):
            assert_in_sight(page, "#asked", ".gauge", ".dock-hand .pick", ".dock-end .button")
            assert map_share(page) > 1 / 3, size
            assert page.locator(LABELS).evaluate_all(CRAMPED) == [], size
            assert page.evaluate(SMALL_TARGETS) == [], size
            if page.locator(".all-actions").is_visible():
                page.locator(".all-actions").click()
                assert_in_sight(page, ".action")
                page.locator(".all-actions").click()
            else:
                assert_in_sight(page, ".action")


def test_long_english_names_stay_in_one_piece(phone):
    t = Seated(Client(), table(hand="washington jacksonville", job="administrator").state)
    phone.goto(f"/campaigns/{t.campaign.pk}/play/")
    expect(phone.locator(LABELS, has_text="Administrator")).to_have_count(1)
    for size in shapes(phone):
        assert phone.locator(LABELS).evaluate_all(CRAMPED) == [], size


def test_buttons_stay_put_and_a_full_hand_and_the_draw_are_in_sight(page):
    t = Seated(Client(), table("lagos", SEVEN_CARDS, deck="washington jacksonville").state)
    page.goto(f"/campaigns/{t.campaign.pk}/play/")
    player, buttons = Clicker(page, t.campaign), page.locator(".action, .dock-end .button")
    for _size in shapes(page, (UPRIGHT, SIDEWAYS, LARGER[-1])):
        assert_in_sight(page, ".dock-hand .pick")
        before = buttons.evaluate_all(BOXES)
        player.tap("#action-make-supplies")
        assert buttons.evaluate_all(BOXES) == before

    for _size in shapes(page, (UPRIGHT, SIDEWAYS)):
        page.locator("[data-tab=crew].panel-tab").click()
        crew, chart = (page.locator(each).bounding_box() for each in (".table-crew", ".chart"))
        assert crew["x"] >= chart["width"] or crew["y"] >= chart["y"] + chart["height"] > 300
        page.locator("[data-tab=crew].panel-tab").click()

    page.locator("[data-tab=crew].panel-tab").click()
    player.tap("#button-end-actions")
    expect(page.locator(".table-crew")).to_be_hidden()
    expect(page.locator(".chooser .pick")).to_have_count(9)
    for _size in shapes(page):
        assert_in_sight(page, ".chooser .pick")
