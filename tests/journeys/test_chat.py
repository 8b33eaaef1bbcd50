"""A laptop and a phone talk, point and suggest at one table."""

import re

import pytest
from django.test import Client
from django.urls import reverse
from playwright.sync_api import expect

from campaign import access
from campaign.live.pulse import mark_changed
from campaign.season2.storage import snapshots
from tests.campaign.chat.chatting import seat_them
from tests.campaign.people.joining.joining import link_to
from tests.campaign.season2.browsing.conftest import crewed, empty  # noqa: F401
from tests.campaign.table.tapping import Seated
from tests.rules.season2.positions import table


@pytest.fixture
def arrive(settings, page, phone):
    """Alex owns the campaign and is at the laptop. Sam joins on the phone."""
    settings.LAN = True

    def arrive(campaign, route):
        address = reverse(route, args=(campaign.pk,))
        page.goto(reverse("owner-link", args=(access.owner_key(),)))
        page.goto(address)
        expect(page.locator("#chat")).to_be_hidden()
        phone.goto(link_to(campaign))
        phone.get_by_label("Your name").fill("Sam")
        phone.get_by_role("button", name="Come aboard").click()
        phone.wait_for_url("**/campaigns/**")
        phone.goto(address)
        expect(page.locator("#chat")).to_be_visible()

    return arrive


@pytest.fixture
def sit(arrive):
    def sit(*args, **position):
        campaign = Seated(Client(), table(*args, **position).state, owner_name="Alex").campaign
        seat_them(campaign, None)
        arrive(campaign, "table")
        return campaign

    return sit


def forgive_lost_polls(faults):
    """htmx logs each poll that a missing network swallowed, or that a tap cut short."""
    lost = ("htmx:sendError", "htmx:sendAbort", "htmx:afterRequest")
    faults[:] = [fault for fault in faults if not any(name in fault for name in lost)]


def say(device, text):
    device.get_by_label("Message", exact=True).fill(text)
    device.get_by_role("button", name="Send").click()


def tap_place(device, place):
    device.locator("[data-zoom=fit]").click(force=True)
    device.locator(f"[data-place={place}] .m-target").click()


def suggest(device, place, action="Move", pawn=0):
    device.get_by_role("button", name="Suggest", exact=True).click()
    device.locator(f"#chat-picker [name=seat][value='{pawn}']").check()
    device.get_by_role("radio", name=re.compile(f"^{action}$", re.IGNORECASE)).check()
    tap_place(device, place)


@pytest.mark.sweep
def test_talk_survives_moves_and_a_lost_network_and_disturbs_no_move(sit, page, phone, faults):
    campaign = sit("lagos", cubes=3)
    phone.locator("#chat-toggle").click()
    box = phone.get_by_label("Message", exact=True)
    box.fill("Two <b>cubes</b>")
    phone.reload()
    phone.locator("#chat-toggle").click()
    box.focus()
    page.locator("#action-make-supplies").click()
    phone.locator(f"#table[data-revision='{campaign.revision + 1}']").wait_for()
    expect(box).to_be_focused()
    expect(box).to_have_value("Two <b>cubes</b>")

    page.locator("#action-deliver-supplies").click()
    expect(page.get_by_text("How many?", exact=True)).to_be_visible()

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    phone.route("**/chat/say/", lose_the_reply, times=1)
    phone.context.set_offline(True)
    phone.get_by_role("button", name="Send").dblclick()
    expect(phone.locator("#chat-pending")).to_contain_text("Two <b>cubes</b>")
    phone.context.set_offline(False)
    say(phone, "/dance")
    expect(phone.locator("#chat-reply")).to_contain_text("Type /join")
    say(phone, "x" * 501)
    expect(phone.locator("#chat-reply")).to_contain_text("up to 500 letters")
    expect(box).to_have_value("x" * 501)

    expect(page.locator("#chat-unread b")).to_have_text("1")
    expect(page.get_by_text("How many?", exact=True)).to_be_visible()
    page.locator("#chat-toggle").click()
    expect(page.locator("#chat-lines p")).to_have_text(["Sam Two <b>cubes</b>"])
    panel = page.locator("#chat").bounding_box()
    for selector in (".chart", ".table-crew", ".table-dock"):
        other = page.locator(selector).bounding_box()
        assert any(
            a[at] + a[size] <= b[at] + 1
            for a, b in ((panel, other), (other, panel))
            for at, size in (("x", "width"), ("y", "height"))
        ), selector
    page.locator("#chat-close").click()
    expect(page.locator("#chat-unread")).to_be_hidden()
    forgive_lost_polls(faults)


@pytest.mark.sweep
def test_a_suggestion_is_drawn_and_accepted_and_a_place_is_pointed_at(sit, page, phone, faults):
    campaign = sit("lagos", cubes=3)
    phone.locator("#chat-toggle").click()
    suggest(phone, "sao-paulo", "Deliver supplies")
    expect(page.locator(".chat-plan")).to_contain_text("It cannot be played now.")
    for device in (page, phone):
        expect(device.locator(".c-plan.seat-0 .c-shaft")).to_have_count(1)

    page.locator("[data-place=sao-paulo] .m-target").click()
    accept = page.get_by_role("button", name="Accept")
    expect(accept).to_be_visible()
    expect(phone.get_by_role("button", name="Accept")).to_have_count(0)
    accept.dblclick()
    page.locator(".chooser-count").get_by_role("button", name="2").click()
    for device in (page, phone):
        expect(device.locator(".c-plan, .chat-plan")).to_have_count(0)

    # A glowing place is pointed at, not gone to, even by a double tap.
    page.locator("#chat-toggle").click()
    for _closer in range(4):
        phone.get_by_role("button", name="Zoom in").click(force=True)
    page.get_by_role("button", name="Point", exact=True).click()
    page.locator("[data-place=lagos][data-lit] .m-target").dblclick()
    tag = phone.locator(".c-tag")
    expect(tag).to_have_text("Alex")
    expect(phone.locator("[data-place=lagos] .m-target")).to_be_in_viewport()
    expect(tag).to_have_count(0, timeout=10_000)
    phone.get_by_role("button", name="Alex points at Lagos.").click()
    expect(tag).to_have_text("Alex")
    campaign.refresh_from_db()
    ada = snapshots.view_of(campaign).seats[0]
    assert (ada.place, ada.cubes) == ("sao-paulo", 1)
    forgive_lost_polls(faults)


@pytest.mark.sweep
def test_the_lobby_is_run_from_the_chat_and_a_half_typed_line_comes_along(
    arrive,
    page,
    phone,
    crewed,  # noqa: F811
):
    arrive(crewed, "lobby")
    expect(page.locator("#chat-standing")).to_be_hidden()  # or it takes a third of the width
    say(page, "/join")
    phone.locator("#chat-toggle").click()
    say(phone, "/join")
    expect(page.locator("#main")).to_contain_text("Not ready yet: Sam.")
    phone.get_by_role("button", name="I am ready").click()
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()
    phone.locator("#chat-toggle").click()
    phone.get_by_label("Message", exact=True).fill("Who wants")
    say(page, "/start")
    for device in (page, phone):
        device.wait_for_url("**/play/")
    expect(phone.locator("#chat-text")).to_have_value("Who wants")
    expect(phone.locator("#chat-lines")).to_contain_text("Host starts the game.")


def test_the_table_and_its_chat_follow_a_language_chosen_in_another_tab(sit, page, settings):
    campaign = sit("lagos")
    page.context.add_cookies(
        [{"name": settings.LANGUAGE_COOKIE_NAME, "value": "de", "url": page.url}]
    )
    mark_changed(campaign.pk)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#chat-text")).to_have_attribute("placeholder", "Nachricht")
