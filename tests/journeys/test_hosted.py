"""The site as a group hosts it: behind Caddy, over HTTPS."""

import pytest
from playwright.sync_api import Error, expect

from campaign.season2 import starting

from .conftest import PHONE


def test_a_phone_plays_over_https_and_may_have_a_service_worker(hosted):
    campaign = starting.try_the_prologue(secret="hosted")
    phone = hosted.open_as_owner(campaign, **PHONE)
    phone.goto(f"{campaign.get_absolute_url()}play/")
    phone.locator("#action-make-supplies").click()
    expect(phone.locator("#table")).to_have_attribute("data-revision", str(campaign.revision + 1))
    # Any script will do that fails only once it runs: a browser fetches none from a doubtful site.
    with pytest.raises(Error, match="script evaluation failed"):
        phone.evaluate("navigator.serviceWorker.register('/static/js/theme.js')")


def test_the_site_can_be_cut_off_and_brought_back(hosted):
    page = hosted.open_device()
    hosted.disconnect()
    with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
        page.goto("/health/")
    hosted.connect()
    assert page.request.get("/health/").status == 204
