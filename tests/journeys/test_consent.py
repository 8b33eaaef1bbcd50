"""Three players and a spectator: a phone is replaced, and the table is asked what affects it."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign import access
from campaign.models import Role
from tests.campaign.classic.tables import seated
from tests.campaign.classic.test_consent import named
from tests.campaign.classic.test_secrets import with_terrorist
from tests.campaign.people.joining.joining import link_to
from tests.campaign.season2.browsing.visiting import url
from tests.campaign.seating.sitting import Person
from tests.journeys.conftest import PHONE


def press(device, name):
    device.get_by_role("button", name=name, exact=True).click()


def close(dialog):
    dialog.press("Escape")


@pytest.mark.sweep
def test_a_new_phone_gets_its_seat_and_the_table_decides(
    page, phone, open_device, settings, live_server
):
    settings.LAN = True
    campaign = named(with_terrorist("lima"))
    _ada, _ben, cy = seated(campaign, None, "Ben", "Cy")
    lee = Person.joining(campaign, "Lee", Role.SPECTATOR)
    terrorist, spectator = open_device(**PHONE), open_device(**PHONE)
    for device, person in ((terrorist, cy), (spectator, lee)):
        session = person.client.cookies[settings.SESSION_COOKIE_NAME]
        cookie = {"name": session.key, "value": session.value, "url": live_server.url}
        device.context.add_cookies([cookie])
    for device in (page, phone, terrorist, spectator):
        device.add_locator_handler(device.locator("#missed[open]"), close)
    page.goto(reverse("owner-link", args=(access.owner_key(),)))
    for device in (page, terrorist, spectator):
        device.goto(url("table", campaign))

    phone.goto(link_to(campaign))
    phone.get_by_label("Your name").fill("ben")
    press(phone, "Come aboard")
    expect(phone.get_by_role("heading", name="Is that you?")).to_be_visible()
    press(phone, "Yes, that is me")
    code = page.locator("#claim b").inner_text()
    expect(phone.get_by_text(code)).to_be_visible()
    press(page, "Yes, let them in")
    expect(phone.locator("#table")).to_be_visible()
    assert campaign.members.count() == 3

    page.goto(url("seats", campaign))
    press(page, "Play all on one screen instead")
    expect(terrorist.locator("#table-request")).to_contain_text("can then show every secret")
    press(terrorist, "Refuse")
    expect(page.locator("#table-request")).to_contain_text("Cy said no.")

    phone.on("dialog", lambda dialog: dialog.accept())
    expect(phone.locator("#table-request")).to_have_count(0)
    press(phone, "Menu")
    press(phone, "Give this game up")
    expect(page.locator("#table-request")).to_contain_text("Give this game up")
    press(page, "Agree")
    expect(spectator.locator("#table-request")).to_contain_text("Waiting for Cy")
    expect(spectator.get_by_role("button", name="Agree")).to_have_count(0)
    press(terrorist, "Agree")
    named_in_the_result = "Ben gave the game up."
    for device in (page, phone, spectator):
        expect(device.locator("#table")).to_contain_text(named_in_the_result)

    press(phone, "Carry on")
    expect(phone.locator("#table")).to_have_count(0)
    expect(page.locator("#follow-on")).to_be_visible()
    expect(page.locator("#table")).to_contain_text(named_in_the_result)
