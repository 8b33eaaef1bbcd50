"""The pad late in the year: every city on one screen, and what can be recorded beside them."""

import pytest
from playwright.sync_api import expect

from campaign.season2.sample import add_sample
from tests.campaign.season2.tracker.phones import tracked_game
from tests.journeys.test_pad import pad_of, view


@pytest.mark.sweep
def test_every_city_is_in_reach_and_each_record_takes_three_taps_offline(phone):
    campaign = tracked_game(add_sample(before="december"), nine="")
    before, pad = view(campaign).world, pad_of(phone, campaign)
    keys = phone.locator(".key").all()
    assert len(keys) > 40
    for each in (
        *keys,
        *map(phone.locator, ("#epidemic", "#undo", "#turns-left", ".pad-objectives")),
    ):
        expect(each).to_be_in_viewport(ratio=1)
    assert min(min(key.bounding_box()[side] for side in ("width", "height")) for key in keys) >= 44

    phone.context.set_offline(True)
    for sheet in ("searched", "linked"):
        pad.press(f"[data-opens=pad-{sheet}]", f"#pad-{sheet} summary", f"#pad-{sheet} [data-tap]")
    pad.waits(2)
    phone.context.set_offline(False)
    pad.settle()
    after = view(campaign).world
    assert len(after.links) == len(before.links) + 1
    assert len(after.listed("searched")) == len(before.listed("searched")) + 1


def test_a_recon_leads_to_what_it_opened_and_moves_no_button(phone):
    campaign = tracked_game()
    pad, place = pad_of(phone, campaign), phone.locator("#key-lagos").bounding_box()
    pad.press("[data-opens=pad-recon]", "#pad-recon summary:has-text('Washington')")
    pad.press("#pad-recon [open] [data-tap]").settle()
    expect(phone.locator("[data-opens=pad-linked]")).to_be_visible()
    assert phone.locator("#key-lagos").bounding_box() == place
    phone.get_by_role("link", name="See what was opened").click()
    expect(phone.locator("main")).to_contain_text("Chicago")
