"""The site as a group hosts it: behind Caddy, over HTTPS."""

import os
import sys
from itertools import takewhile

import pytest
from playwright.sync_api import Error, expect

from campaign.season2 import starting
from tests.proxying import Proxy
from tests.serving import MANAGE, fresh_site

from .conftest import PHONE
from .test_accounts import choose_password


def links_in(printed):
    lines = takewhile(lambda line: "Ctrl-C" not in line, printed)
    return [line.strip() for line in lines if line.startswith("https:")]


@pytest.mark.sweep
def test_a_new_site(open_device, tmp_path, faults):
    """As compose.yaml runs it. CI names the installed wheel's program in HAVENLOG_PROGRAM."""
    installed = os.environ.get("HAVENLOG_PROGRAM")
    program = [installed] if installed else [sys.executable, MANAGE]
    with Proxy() as proxy:
        variables = {
            "HAVENLOG_URL": proxy.url,
            "HAVENLOG_SECRET_KEY_FILE": f"{tmp_path}/secret_key",
        }
        owner, guest = (open_device(base_url=proxy.url, **PHONE) for _person in range(2))
        with fresh_site(program, tmp_path, **variables) as (port, printed):
            (link,) = links_in(printed)
            proxy.start(port)
            assert guest.goto("/").status == 403

            owner.goto(link)
            owner.get_by_label("Account name").fill("Alex")
            choose_password(owner)
            owner.get_by_role("button", name="Make my account").click()
            owner.get_by_role("button", name="Try the prologue").click()
            expect(owner.locator("#table")).to_be_visible()
            assert guest.goto(link).status == 404

            owner.goto("/campaigns/1/invite/")
            guest.goto(owner.locator("#invitation-link").inner_text())
            guest.get_by_label("Your name").fill("Sam")
            guest.get_by_role("button", name="Come aboard").click()
            expect(guest.locator("#table")).to_be_visible()
            assert all(cookie["secure"] for cookie in guest.context.cookies())
            proxy.stop()

        with fresh_site(program, tmp_path, **variables) as (port, printed):
            assert links_in(printed) == []
            proxy.start(port)
            assert [each.reload().status for each in (owner, guest)] == [200, 200]
            for each in (owner, guest):
                each.close()
    faults[:] = [fault for fault in faults if "htmx:sendError" not in fault]  # during the restart


def test_a_phone_plays_over_https_and_may_have_a_service_worker(hosted):
    campaign = starting.try_the_prologue(secret="hosted")
    phone = hosted.open_as_owner(campaign, **PHONE)
    phone.goto(f"{campaign.get_absolute_url()}play/")
    phone.locator("#action-make-supplies").click()
    expect(phone.locator("#table")).to_have_attribute("data-revision", str(campaign.revision + 1))
    # Any script will do that fails only once it runs: a browser fetches none from a doubtful site.
    with pytest.raises(Error, match="script evaluation failed"):
        phone.evaluate("navigator.serviceWorker.register(document.scripts[0].src)")


def test_the_site_can_be_cut_off_and_brought_back(hosted):
    page = hosted.open_device()
    hosted.disconnect()
    with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
        page.goto("/health/")
    hosted.connect()
    assert page.request.get("/health/").status == 204
