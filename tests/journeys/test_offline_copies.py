"""The service worker, with the site really out of reach."""

import re
import signal
import sys

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign.live import offline
from campaign.live.pulse import mark_changed
from tests.campaign.people.joining.joining import link_to
from tests.campaign.season2.browsing.conftest import crewed, empty  # noqa: F401
from tests.campaign.season2.browsing.visiting import picture, url
from tests.campaign.season2.tracker.phones import tracked_game

from .conftest import PHONE

AGE = "Offline copy, up to date"
EVERYTHING_STORED = """async () => {
  const texts = [];
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const key of await cache.keys()) {
      if (key.url.includes("/static/")) continue;
      texts.push(key.url, await (await cache.match(key))?.text());
    }
  }
  return texts.join();
}"""


def keep(page):
    """What a page does by itself a moment after it has loaded."""
    page.evaluate("offlineCopies.keep()")


def stored(page):
    return page.evaluate(EVERYTHING_STORED)


def wait_until_forgotten(page, campaign):
    for _try in range(100):
        if not (left := re.findall(rf".{{0,40}}(?:/campaigns/|{campaign.name})", stored(page))):
            break
        page.wait_for_timeout(200)
    assert left == []


@pytest.fixture
def device(open_device):
    return open_device(**PHONE, service_workers="allow")


@pytest.mark.sweep
def test_pages_that_were_never_opened_are_there_without_the_site(hosted, crewed, faults):  # noqa: F811
    photo = crewed.photos.create(jpeg=picture().read())
    crewed.notes.create(about="month", subject="january", text="Build early", photo=photo)
    phone = hosted.open_as_owner(crewed, **PHONE)
    phone.goto("/")
    keep(phone)
    hosted.disconnect()
    missing = []
    phone.on("requestfailed", lambda request: missing.append(request.url))

    phone.goto("/")
    expect(phone.get_by_role("heading", name="No connection")).to_be_visible()
    expect(phone.get_by_text("Offline. Trying again…")).to_be_visible()
    phone.get_by_role("link", name="Overview").click()
    expect(phone.get_by_text(f"{AGE} 1 minute ago")).to_be_visible()
    expect(phone.get_by_text("Build early")).to_be_visible()
    phone.get_by_alt_text("The note’s photo").scroll_into_view_if_needed()
    expect(phone.get_by_alt_text("The note’s photo")).to_have_js_property("naturalWidth", 90)
    for name, words in {
        "set-up": "Prepare the board",
        "characters": "Farmer",
        "box": "Your box",
        "rules": "Make Supplies",
    }.items():
        phone.goto(url(name, crewed))
        expect(phone.locator("#main")).to_contain_text(words)
        expect(phone.get_by_text(AGE)).to_be_visible()
    assert [each for each in missing if "/static/" in each] == []

    phone.goto(url("cities", crewed))
    expect(phone.get_by_role("heading", name="No connection")).to_be_visible()
    hosted.connect()
    expect(phone.get_by_role("rowheader", name="Istanbul")).to_be_visible()

    if sys.platform != "win32":  # A site that neither answers nor refuses, as on a dead Wi-Fi.
        hosted.server.process.send_signal(signal.SIGSTOP)
        phone.goto(url("characters", crewed), wait_until="domcontentloaded")
        expect(phone.get_by_text(AGE)).to_be_visible()
        hosted.server.process.send_signal(signal.SIGCONT)
        expect(phone.get_by_text(AGE)).to_be_hidden()

    # Only the proxy is left.
    hosted.server.kill()
    phone.clock.install()
    phone.clock.fast_forward(3 * 24 * 3600 * 1000)
    phone.goto(url("overview", crewed))
    expect(phone.get_by_text(f"{AGE} 3 days ago")).to_be_visible()
    phone.close()
    assert all(fault.startswith("502") for fault in faults)
    faults.clear()


@pytest.mark.sweep
def test_a_change_is_recorded_from_the_pad_without_the_site(hosted):
    campaign = tracked_game()
    phone = hosted.open_as_owner(campaign, **PHONE)
    phone.goto(url("table", campaign))
    keep(phone)
    hosted.disconnect()
    phone.get_by_role("button", name="Menu").click()
    phone.get_by_role("link", name="Record a change").click()
    phone.locator(".record-crew a").first.click()
    phone.get_by_role("radio", name="Scar").first.check()
    phone.locator(".pick", has_text="Insomniac").click()
    phone.get_by_role("button", name="Record", exact=True).click()
    expect(phone.locator("#outbox-status")).to_contain_text("1 waiting")
    expect(phone.get_by_text("Offline. Trying again…")).to_be_visible()
    phone.get_by_role("link", name="Done").click()
    expect(phone.get_by_role("heading", name="What changed for good?")).to_be_visible()
    phone.get_by_role("link", name="Done").click()
    expect(phone.locator("#pad #outbox-status")).to_contain_text("1 waiting")
    hosted.connect()
    expect(phone.locator("#pad-menu")).to_contain_text("has a new scar: Insomniac")


def test_signing_out_empties_the_device(hosted, crewed):  # noqa: F811
    phone = hosted.open_as_owner(crewed, **PHONE)
    phone.goto(reverse("account"))
    keep(phone)
    assert crewed.name in stored(phone)
    phone.get_by_role("button", name="Sign out").click()
    expect(phone.get_by_text("You are signed out on this device.")).to_be_visible()
    hosted.disconnect()  # at once, so that the worker cannot ask what to keep
    wait_until_forgotten(phone, crewed)
    phone.goto(url("overview", crewed))
    expect(phone.get_by_role("heading", name="No connection")).to_be_visible()
    expect(phone.locator("body")).not_to_contain_text("alex")


def test_a_guest_who_is_removed_keeps_nothing(device, crewed, settings):  # noqa: F811
    settings.LAN = True
    device.goto(link_to(crewed))
    device.get_by_label("Your name").fill("Sam")
    device.get_by_role("button", name="Come aboard").click()
    device.wait_for_url("**/campaigns/**")
    keep(device)
    assert crewed.name in stored(device)
    crewed.members.update(revoked=True)
    mark_changed(crewed.pk)
    expect(device.get_by_role("heading", name="You need an invitation")).to_be_visible()
    wait_until_forgotten(device, crewed)


def test_copies_follow_a_change_and_go_with_their_campaign(device, crewed):  # noqa: F811
    device.goto(url("overview", crewed))
    device.get_by_role("link", name="Add a note").click()
    keep(device)
    device.get_by_label("Note", exact=True).fill("Build early")
    device.get_by_role("button", name="Save").click()
    expect(device.locator(".slip")).to_contain_text("Build early")
    keep(device)
    assert "Build early" in stored(device)
    device.goto(url("delete-campaign", crewed))
    device.locator("#main form button").click()
    expect(device.get_by_text("was deleted")).to_be_visible()
    wait_until_forgotten(device, crewed)


def test_an_update_replaces_all_that_the_earlier_build_kept(device, crewed, monkeypatch):  # noqa: F811
    device.goto(url("overview", crewed))
    keep(device)
    earlier, script = offline.build(), offline._script()
    monkeypatch.setattr(offline, "build", lambda: "later")
    monkeypatch.setattr(offline, "_script", lambda: script.replace(earlier.encode(), b"later"))
    device.evaluate("""new Promise((resolve) => {
      const workers = navigator.serviceWorker;
      workers.oncontrollerchange = () => (workers.controller.onstatechange = resolve);
      offlineCopies.keep();
    })""")
    keep(device)
    names = device.evaluate("caches.keys()")
    assert len(names) == 2
    assert all(name.startswith("havenlog-later-") for name in names)
    assert "Prepare the board" in stored(device)
