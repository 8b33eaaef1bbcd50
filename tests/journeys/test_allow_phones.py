"""The button on the Invite page, in a real `havenlog start`. A loopback address is the Wi-Fi."""

import sys

import pytest
from playwright.sync_api import Error, expect

from tests.serving import fresh_site

WIFI = "127.0.0.2"
PROGRAM = f"""
from campaign import cli
from campaign.people.joining import network
network.addresses = lambda: ["{WIFI}"]
cli.main()
"""


@pytest.mark.sweep
def test_phones_are_allowed_and_shut_out(page, phone, open_device, tmp_path, faults):
    with fresh_site([sys.executable, "-c", PROGRAM], tmp_path) as (port, printed):
        here, wifi = f"http://127.0.0.1:{port}", f"http://{WIFI}:{port}"
        page.goto(here)
        page.get_by_role("button", name="Try the prologue").click()
        page.goto(f"{here}/campaigns/1/invite/")
        other = open_device()
        with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
            other.goto(wifi)

        # The first of two presses.
        page.evaluate("""() => {
            const form = document.querySelector("[name=allow]").form;
            const body = new URLSearchParams([...new FormData(form), ["allow", "on"]]);
            return fetch(form.action, {method: "POST", body, redirect: "manual"}).then(() => {});
        }""")
        page.get_by_role("button", name="Allow phones").click()
        invitation = page.locator("#invitation-link").inner_text()
        assert invitation.startswith(f"{wifi}/join/")
        other = open_device()
        assert [other.goto(site).status for site in (wifi, here)] == [403, 403]
        other.goto(next(line for line in printed if "/owner/" in line).split()[-1])
        expect(other.get_by_role("heading", name="You need an invitation")).to_be_hidden()

        phone.goto(invitation)
        phone.get_by_label("Your name").fill("Sam")
        phone.get_by_role("button", name="Come aboard").click()
        expect(phone.locator("#table")).to_be_visible()
        expect(page.get_by_role("button", name="Remove Sam")).to_be_visible()

        page.get_by_role("button", name="Close to phones").click()
        expect(phone.get_by_text("Offline. Trying again…")).to_be_visible()
        page.get_by_role("button", name="Allow phones").click()
        expect(phone.get_by_text("Offline. Trying again…")).to_be_hidden()
        assert phone.reload().status == 200

        # The owner's own phone could not undo it, so it cannot close the site.
        page.get_by_text("The owner’s link, for your own phone").click()
        phone.goto(page.locator("#owner-link").inner_text())
        phone.goto(f"{wifi}/campaigns/1/invite/")
        expect(phone.locator("#invitation-link")).to_have_text(invitation)
        expect(phone.get_by_role("button", name="Close to phones")).to_have_count(0)
    faults[:] = [fault for fault in faults if "htmx:sendError" not in fault]  # while it was closed
