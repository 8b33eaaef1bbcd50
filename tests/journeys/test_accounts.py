"""A hosted site in a browser: an owner from the command line, and a guest who makes an account."""

import re
from io import StringIO

import pytest
from django.core.management import call_command
from playwright.sync_api import expect

from campaign.models import Campaign
from campaign.season2 import starting

PASSWORD = "tide rope lantern"


def choose_password(page):
    page.locator("[name$=password1]").fill(PASSWORD)
    page.get_by_label("The same password again").fill(PASSWORD)


@pytest.mark.sweep
def test_an_owner_invites_a_guest_who_carries_on_at_another_device(
    page, phone, open_device, settings, live_server
):
    settings.LAN = settings.HOSTED = True
    settings.SITE_URL = live_server.url
    printed = StringIO()
    call_command("create_account", "Alex", stdout=printed)
    page.goto(printed.getvalue().split()[-1])
    choose_password(page)
    page.get_by_role("button", name="Save the password").click()
    page.get_by_role("button", name="Try the prologue").click()
    expect(page.locator("#table")).to_be_visible()
    overview = Campaign.objects.get().get_absolute_url()
    page.goto(f"{overview}invite/")

    phone.goto(page.locator("#invitation-link").inner_text())
    phone.get_by_label("Your name").fill("Sam")
    phone.get_by_role("button", name="Come aboard").click()
    expect(phone.locator("#table")).to_be_visible()
    phone.goto("/")
    phone.get_by_role("link", name="Keep your place with an account").click()
    phone.get_by_label("Account name").fill("Sam")
    choose_password(phone)
    phone.get_by_role("button", name="Make my account").click()
    expect(phone.get_by_text("Your account is ready.")).to_be_visible()

    laptop = open_device()
    laptop.goto(overview)
    laptop.get_by_role("link", name="Sign in").click()
    laptop.get_by_label("Account name").fill("sam")
    laptop.get_by_label("Password").fill(PASSWORD)
    laptop.get_by_role("button", name="Sign in").click()
    expect(laptop).to_have_url(live_server.url + overview)
    laptop.get_by_role("link", name="Your account: sam").click()
    laptop.get_by_role("button", name="Sign out").click()
    expect(laptop.get_by_text("You are signed out on this device.")).to_be_visible()

    # The paper map's styles are inline, and a violation of the policy would fail this test.
    page.goto(f"{overview}reports/preview/?kind=poster")
    expect(page.locator(".m-sheet").first).to_have_css("font-family", re.compile("Alegreya Sans"))


def test_a_tap_that_a_proxy_turns_away_is_sent_once_the_site_is_back(page, faults):
    campaign = starting.try_the_prologue(secret="proxy")
    page.goto(f"{campaign.get_absolute_url()}play/")
    page.route("**/play/**", lambda route: route.fulfill(status=502))
    page.locator("#action-make-supplies").click()
    expect(page.get_by_text("Offline. Stay here, and it will be sent.")).to_be_visible()
    expect(page.locator("#request-failed")).to_be_hidden()
    page.unroute_all(behavior="wait")
    expect(page.locator("#table")).to_have_attribute("data-revision", str(campaign.revision + 1))
    assert all(fault.startswith("502") for fault in faults)
    faults.clear()
