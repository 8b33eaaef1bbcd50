"""An evening with a real box and one phone, on a hosted site whose network comes and goes."""

import pytest
from playwright.sync_api import expect

from campaign.season2.storage import snapshots
from campaign.timeline import reader
from tests.campaign.season2.browsing.visiting import url
from tests.campaign.season2.tracker.phones import tracked_game
from tests.journeys.clicking import Clicker, Pad
from tests.journeys.conftest import PHONE

# A well-built deck has an epidemic in each nine cards. The third raises the rate to 3.
TURNS = (
    "new-york jacksonville",
    "sao-paulo lagos",
    "epidemic tripoli london cairo",
    "lagos washington",
    "new-york tripoli",
    "lagos cairo",
    "epidemic istanbul lagos london",
    "cairo cairo",
    "washington istanbul",
    "tripoli new-york",
    "epidemic sao-paulo cairo sao-paulo london",
    "lagos istanbul washington",
)
INFECTION_CARDS, EPIDEMICS = 10 * 2 + 2 * 3, 3


class Evening:
    def __init__(self, hosted):
        self.campaign = tracked_game()
        self.page = hosted.open_as_owner(self.campaign, **PHONE)
        self.page.goto(url("table", self.campaign))
        self.pad, self.player = Pad(self.page), Clicker(self.page, self.campaign)

    def play(self, first, last):
        for turn in TURNS[first - 1 : last]:
            self.pad.tap(turn)
        assert self.page.evaluate("document.documentElement.scrollWidth") == 360

    def expose(self):
        pad = Pad(self.page).press("[data-opens=pad-exposed]", "#pad-exposed summary")
        assert pad.press("#pad-exposed [value=insomniac]").taps == 3

    def buttons(self):
        return [key.bounding_box() for key in self.page.locator(".key, .pad-foot button").all()]

    def close(self):
        page, player = self.page, self.player
        player.press("#game-over")
        expect(page.locator("[name=plague]:checked")).to_have_count(0)
        player.press(page.get_by_label("The incident track ran out"))
        player.press("[name=plague][value=cairo]")
        player.press("#finish")
        expect(page.locator("#table")).to_be_visible()
        while not player.view.shop:
            player.tap(".sheet-foot .button.primary")
        player.tap("#button-commit")
        player.press(page.get_by_role("button", name="Yes, do it"))
        expect(page.locator("main")).to_contain_text("January, second attempt")

    def outcome(self):
        self.campaign.refresh_from_db()
        log = [reader.facts_of(entry) for entry in reader.game_log(self.campaign, 1)]
        return log, snapshots.world_of(self.campaign)


@pytest.mark.sweep
def test_an_evening_that_loses_the_network_ends_as_one_that_keeps_it(hosted):
    online = Evening(hosted)
    online.play(1, 6)
    online.expose()
    online.play(7, 12)
    online.pad.settle()
    position = online.player.view
    online.close()
    online.page.close()

    night = Evening(hosted)
    page, pad, buttons = night.page, night.pad, night.buttons()
    night.play(1, 4)
    pad.settle()
    page.evaluate("offlineCopies.keep()")  # as the page does by itself, a moment later

    hosted.disconnect()
    night.play(5, 6)
    night.expose()
    pad.waits(5)
    page.reload()
    expect(page.locator(".copy-age")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("Turn 5")
    pad.waits(5)
    night.play(7, 8)
    pad.waits(11)
    assert (night.player.view.turn, night.buttons()) == (5, buttons)

    page.get_by_role("button", name="Look up a rule").click()
    sheet = page.get_by_role("dialog", name="Look up a rule")
    page.keyboard.type("hand limit")
    expect(sheet.locator("[data-entry]").first).to_contain_text("7")
    sheet.get_by_role("button", name="Close").click()

    hosted.connect()
    pad.settle()
    expect(page.get_by_role("heading", level=1)).to_have_text("Turn 9")
    expect(page.locator(".copy-age")).to_have_count(0)
    night.play(9, 12)
    pad.settle()
    expect(page.locator("#turns-left")).to_have_text("10")
    assert pad.taps <= INFECTION_CARDS + 2 * EPIDEMICS
    assert (night.player.view, night.buttons()) == (position, buttons)
    assert (position.turn, position.rate) == (13, 3)

    night.close()
    log, world = night.outcome()
    assert (log, world) == online.outcome()
    assert not {fact.code for told in log for fact in told} & {"deck-differs", "unexpected-draw"}
    assert (world.population["cairo"], world.character("c1").scratched) == (2, ("scar",))
