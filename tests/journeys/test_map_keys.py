"""The map by keyboard and on a phone, alone on a page."""

import pytest
from django.templatetags.static import static
from playwright.sync_api import expect

from campaign.maps import render
from tests.campaign.maps.classic import TEAM, board, lit
from tests.campaign.maps.scenes import changed

PAGE = f"""<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="{static("css/base.css")}">
<link rel="stylesheet" href="{static("css/map.css")}">
<script src="{static("js/map.js")}" defer></script>
<body style="height: 560px">"""
LISTEN = """window.chosen = [];
addEventListener("click", ({ target }) => chosen.push(target.closest("[data-place]").dataset.place))
"""
FOCUSED = "document.activeElement.dataset.place"


def show(page, scene):
    page.emulate_media(reduced_motion="reduce")
    page.route("**/alone", lambda r: r.fulfill(body=PAGE + render(scene), content_type="text/html"))
    page.goto("/alone")
    expect(page.locator(".chart[data-ready]")).to_be_visible()
    page.evaluate(f"() => {{ {LISTEN} }}")


def city(page, place):
    return page.locator(f"[data-place={place}] .m-target")


def view(page):
    return [float(n) for n in page.locator(".m-sheet").get_attribute("viewBox").split()]


def test_each_lit_place_is_chosen_by_tab_and_enter(phone):
    show(phone, lit(board(), "lima", "sydney", "moscow"))
    phone.keyboard.press("Tab")
    for _ in range(3):
        phone.keyboard.press("Tab")
        expect(city(phone, phone.evaluate(FOCUSED))).to_be_in_viewport()
        phone.keyboard.press("Enter")
    assert sorted(phone.evaluate("chosen")) == ["lima", "moscow", "sydney"]


def test_arrows_reach_every_city(page):
    show(page, board())
    reached = page.evaluate("""() => {
        const seen = new Set([document.querySelector("[data-place]")]);
        for (const place of seen) for (const way of ["Left", "Right", "Up", "Down"]) {
            place.focus();
            place.dispatchEvent(new KeyboardEvent("keydown", {key: `Arrow${way}`, bubbles: true}));
            seen.add(document.activeElement);
        }
        return seen.size;
    }""")
    assert reached == 48


def test_keys_zoom_and_pan_without_losing_the_place(page):
    show(page, lit(board(), "lima"))
    whole = view(page)
    for key in ("Tab", "Tab", "+", "+", "+"):
        page.keyboard.press(key)
    close = view(page)
    assert close[2] < whole[2] / 3
    expect(city(page, "lima")).to_be_in_viewport()
    page.keyboard.press("Shift+ArrowRight")
    assert view(page)[0] > close[0]
    assert page.evaluate(FOCUSED) == "lima"
    page.keyboard.press("0")
    assert view(page) == pytest.approx(whole)


def test_a_phone_opens_on_the_pawn_and_a_gate_leads_across_the_pacific(phone):
    show(phone, lit(changed(board(), "tokyo", pawns=TEAM[:1]), "san-francisco", "seoul"))
    expect(city(phone, "tokyo")).to_be_in_viewport()
    expect(city(phone, "paris")).not_to_be_in_viewport()
    gate = phone.locator("[data-gate][data-lit]").last
    expect(gate).to_be_in_viewport()
    gate.tap()
    assert phone.evaluate("chosen") == ["san-francisco"]


def test_without_a_pawn_a_phone_opens_on_the_lit_places(phone):
    show(phone, lit(board(), "lima", "santiago"))
    for place in ("lima", "santiago"):
        expect(city(phone, place)).to_be_in_viewport()
