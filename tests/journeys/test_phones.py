"""A laptop and a phone share one campaign, and the phone's network comes and goes."""

import errno
import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign import access
from campaign.live import pulse
from campaign.models import Note
from campaign.people.joining import network
from campaign.season2 import starting
from campaign.season2.storage import snapshots
from campaign.timeline import writer
from tests.campaign.people.joining.joining import join
from tests.campaign.season2.browsing.conftest import crewed, empty  # noqa: F401
from tests.campaign.season2.browsing.visiting import lose_a_game, url
from tests.samples import sample

OFFLINE = "Offline. Trying again…"
WAITING = "Offline. Stay here, and it will be sent."


def map_view(page):
    return [float(side) for side in page.locator(".m-sheet").get_attribute("viewBox").split()]


@pytest.fixture
def seat(settings, monkeypatch, page, phone):
    """The owner is at the laptop, and Sam takes up the invitation on the phone."""
    settings.LAN = True
    monkeypatch.setattr(network, "addresses", lambda: ["127.0.0.1"])

    def seat(campaign):
        page.goto(reverse("owner-link", args=(access.owner_key(),)))
        page.get_by_role("link", name=campaign.name).click()
        page.get_by_role("link", name="Invite").click()
        link = page.locator("#invitation-link").inner_text()
        phone.goto(link[link.index("/join/") :])
        phone.get_by_label("Your name").fill("Sam")
        phone.get_by_role("button", name="Come aboard").click()
        phone.wait_for_url("**/campaigns/**")
        expect(page.get_by_role("button", name="Remove Sam")).to_be_visible()
        return campaign

    return seat


@pytest.fixture
def seat_sam(settings, phone, live_server):
    """Only the phone, which has joined already."""
    settings.LAN = True

    def seat(campaign, page):
        session = join(campaign, "Sam").cookies[settings.SESSION_COOKIE_NAME]
        cookie = {"name": session.key, "value": session.value, "url": live_server.url}
        phone.context.add_cookies([cookie])
        phone.goto(url(page, campaign))
        return campaign

    return seat


@pytest.mark.sweep
def test_a_note_written_offline_arrives_once_and_disturbs_nobody(seat, page, phone, crewed):  # noqa: F811
    seat(crewed)
    page.goto(url("overview", crewed))
    page.get_by_role("button", name="Zoom in").click()
    page.wait_for_timeout(500)
    zoom = map_view(page)
    page.get_by_role("link", name="Add a note").focus()
    scrolled = page.evaluate("scrollY")
    assert scrolled

    phone.get_by_role("link", name="Add a note").click()
    phone.get_by_label("Note", exact=True).fill("Build early")
    phone.context.set_offline(True)
    expect(phone.get_by_text(OFFLINE)).to_be_visible()
    phone.get_by_role("link", name="Cancel").click()
    for _tap in range(2):
        phone.get_by_role("button", name="Save").click()
    expect(phone.get_by_text(WAITING)).to_be_visible()
    phone.wait_for_timeout(3000)
    expect(phone.get_by_label("Note", exact=True)).to_have_value("Build early")
    phone.context.set_offline(False)

    for device in (phone, page):
        expect(device.locator(".slip")).to_contain_text("Build early")
    assert [(note.subject, note.author) for note in crewed.notes.all()] == [("january", "Sam")]
    expect(page.get_by_role("link", name="Add a note")).to_be_focused()
    assert map_view(page) == pytest.approx(zoom)
    assert page.evaluate("scrollY") == scrolled


@pytest.mark.parametrize("lost", ["the form", "the reply"])
def test_a_form_survives_a_drop_on_its_way(seat_sam, phone, crewed, lost):  # noqa: F811
    def drop(route):
        if lost == "the reply":
            route.fetch()
        phone.context.set_offline(True)
        route.abort()

    seat_sam(crewed, "new-note")
    phone.get_by_role("button", name="Save").click()
    expect(phone.locator(".errorlist, [role=alert]").first).to_contain_text("Write")
    phone.get_by_label("Note", exact=True).fill("Build early")
    phone.route(lambda address: "/notes/new/" in address, drop, times=1)
    phone.get_by_role("button", name="Save").click()
    expect(phone.get_by_text(WAITING)).to_be_visible()
    expect(phone.get_by_label("Note", exact=True)).to_have_value("Build early")
    phone.context.set_offline(False)
    expect(phone.locator(".slip")).to_contain_text("Build early")
    assert phone.url.endswith(f"#note-{crewed.notes.get().pk}")


def test_a_full_disk_is_named_in_place(seat_sam, phone, monkeypatch, faults):
    def no_room(*_args, **_options):
        raise OSError(errno.ENOSPC, "No space left on device")

    campaign = seat_sam(starting.try_the_prologue(), "table")
    with monkeypatch.context() as patch:
        patch.setattr(writer, "append", no_room)
        patch.setattr(Note, "save", no_room)
        phone.locator("#action-make-supplies").click()
        expect(phone.locator("#request-failed")).to_contain_text("The disk is full")
        with phone.expect_response("**/play/follow/*"):  # a poll that works does not clear it
            pass
        expect(phone.locator("#request-failed")).to_be_visible()
        phone.goto(url("new-note", campaign))
        phone.get_by_label("Note", exact=True).fill("Build early")
        phone.get_by_role("button", name="Save").click()
        expect(phone.locator("#request-failed")).to_contain_text("The disk is full")
    phone.get_by_role("button", name="Save").click()
    expect(phone.locator(".slip")).to_contain_text("Build early")
    assert [fault[:3] for fault in faults] == ["507", "507"]
    faults.clear()


def test_a_half_filled_form_waits_and_a_removed_guest_is_shut_out(seat, page, phone, crewed):  # noqa: F811
    seat(crewed)
    page.get_by_label("Your own name").fill("Ale")
    page.get_by_role("heading", name="Guests").click()
    crewed.members.create(name="Kim")
    with page.expect_response(lambda reply: "/pulse/" in reply.url and reply.body()):
        phone.get_by_role("link", name="Add a note").click()
        phone.get_by_label("Note", exact=True).fill("Tea")
        phone.get_by_role("button", name="Save").click()
    page.wait_for_timeout(1500)
    expect(page.get_by_label("Your own name")).to_have_value("Ale")
    expect(page.get_by_text("Kim")).to_have_count(0)
    page.get_by_label("Your own name").fill("")
    page.get_by_role("heading", name="Guests").click()
    expect(page.get_by_role("button", name="Remove Kim")).to_be_visible()

    page.get_by_role("button", name="Remove Sam").click()
    expect(phone.get_by_role("heading", name="You need an invitation")).to_be_visible()


@pytest.mark.parametrize("lost", ["the tap", "the reply"])
def test_a_tap_at_the_table_applies_once(seat_sam, page, phone, lost, faults):
    campaign = seat_sam(starting.try_the_prologue(), "table")
    page.request.get(reverse("owner-link", args=(access.owner_key(),)), max_redirects=0)
    page.goto(url("table", campaign))
    stockpile, revision = snapshots.view_of(campaign).stockpile, campaign.revision
    phone.get_by_role("button", name="Menu").click()
    form = phone.locator("form.correction:has([value=stockpile])")
    form.locator("[data-step='-1']").click()

    def lose_the_reply(route):
        route.fetch()
        phone.context.set_offline(True)
        route.abort()

    if lost == "the tap":
        phone.context.set_offline(True)
    else:
        phone.route("**/play/correct/", lose_the_reply, times=1)
    form.locator("button.button:not([data-step])").click()
    expect(phone.get_by_text(WAITING)).to_be_visible()
    expect(phone.locator("#request-failed")).to_be_hidden()
    phone.context.set_offline(False)

    for device in (phone, page):
        expect(device.locator("#table")).to_have_attribute("data-revision", str(revision + 1))
    expect(phone.locator("#connection")).to_be_hidden()
    expect(phone.get_by_text("The game had moved on")).to_have_count(0)
    campaign.refresh_from_db()
    assert (campaign.revision, campaign.head.actor) == (revision + 1, "Sam")
    assert snapshots.view_of(campaign).stockpile == stockpile - 1
    # htmx logs each request that the missing network swallowed.
    faults[:] = [f for f in faults if "htmx:sendError" not in f]

    campaign.members.update(revoked=True)
    pulse.mark_changed(campaign.pk)
    expect(phone.get_by_role("heading", name="You need an invitation")).to_be_visible()


def test_the_map_slides_through_the_months(page, crewed):  # noqa: F811
    lose_a_game(crewed)
    page.goto(url("map", crewed))
    page.get_by_role("link", name="Earlier").click()
    expect(page.locator("#stop")).to_contain_text("After January")
    slider = page.get_by_role("slider")
    expect(slider).to_have_value("1")
    slider.press("ArrowLeft")
    expect(page.locator("#stop")).to_contain_text("The beginning")
    expect(slider).to_be_focused()
    assert page.url.endswith("?step=0")


def test_one_row_of_tabs_and_the_next_step_lie_under_the_thumb(phone):
    campaign = sample(before="march")
    campaign.notes.create(about="month", subject="march", text="A long note. " * 200)
    phone.goto(url("overview", campaign))
    tabs = phone.get_by_role("navigation", name="Campaign").bounding_box()
    assert tabs["height"] < 60
    assert tabs["y"] + tabs["height"] == 740
    button = phone.get_by_role("link", name="Begin March").bounding_box()
    assert 740 / 2 < button["y"] <= tabs["y"] - button["height"]
    phone.get_by_role("button", name="More").click()
    phone.get_by_role("link", name="History").click()
    expect(phone).to_have_url(re.compile("/history/$"))
