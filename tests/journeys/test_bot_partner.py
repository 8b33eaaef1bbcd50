"""One person plays with bots: from the start form, by suggestions, to the bots' own turns."""

import re

import pytest
from playwright.sync_api import expect

from campaign.models import Campaign
from campaign.timeline import reader
from tests.campaign.classic.tables import state_of
from tests.campaign.season2.browsing.conftest import crewed, empty  # noqa: F401
from tests.journeys.clicking import Clicker

MOMENT = "dialog.moment[open] button"
# Whatever the table wants of this person, the likeliest first.
WANTED = ("#accept", "#button-agree", "#suggest-button", "#button-end-actions", "#button-carry-on")


class Player(Clicker):
    @property
    def view(self):
        self.campaign.refresh_from_db()
        return reader.seen_from(self.campaign)

    def follow_advice(self, until):
        for _tap in range(400):
            if until(self.view):
                return
            if self.page.locator(MOMENT).count():
                self.press(MOMENT)
            elif self.page.locator("#table[data-bots-due]").count() and not self.view.actions:
                self.page.wait_for_timeout(200)
            elif wanted := next((each for each in WANTED if self.page.locator(each).count()), None):
                self.tap(wanted)
            else:
                self.page.wait_for_timeout(200)
        raise AssertionError(f"The game is stuck at {self.view.prompt}.")


def bots_moves(campaign):
    return campaign.entries.filter(by_bot=True, undone=False).count()


@pytest.mark.sweep
def test_a_prologue_with_a_bot_and_the_advisor_on_a_phone(phone, crewed):  # noqa: F811
    Campaign.objects.update(secret="partner")
    phone.goto(f"/campaigns/{crewed.pk}/start/")
    phone.get_by_label("Player 1").fill("Ada")
    phone.get_by_label("Who plays seat 2?").select_option(label="Quick bot")
    phone.get_by_role("button", name="Start the prologue").click()
    ada = Player(phone, crewed)

    ada.tap(phone.get_by_role("button", name="Suggest where the supplies go"))
    expect(phone.locator("#advice")).to_contain_text("how likely they are to be infected")
    expect(phone.locator("#cubes-left")).to_have_text("All placed")
    ada.tap("#submit-entry")
    ada.follow_advice(until=lambda view: view.actions and view.active == 0)
    assert ada.view.seats[1].character  # the bot has chosen its own

    phone.reload()
    ada.tap(phone.get_by_role("button", name="Suggest a turn"))
    expect(phone.locator(".advice-reason")).to_have_text(re.compile(r"\w+ .+\."))
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    turn, moves = ada.view.turn, bots_moves(crewed)
    ada.follow_advice(until=lambda view: view.turn > turn and bots_moves(crewed) > moves)

    # The bot's turn goes on after a reload, with no tap but a consent.
    phone.reload()
    ada.follow_advice(until=lambda view: view.turn == turn + 2)
    assert bots_moves(crewed) >= moves + 2
    phone.reload()
    expect(phone.locator(".table-crew")).to_contain_text("Quick bot")
    expect(phone.locator(".table-log .line-reason").first).to_be_attached()

    # Undo takes back the bot's turn with her own last move, and leaves the move to her.
    ada.tap("#undo-button")
    ada.tap(phone.get_by_role("button", name="Take it back"))
    assert ada.view.turn < turn + 2
    expect(phone.locator("#table[data-bots-due]")).to_have_count(0)


def test_a_stand_in_against_a_bio_terrorist_bot(page):
    page.goto("/classic/")
    page.get_by_text("Challenges from the expansions").click()
    page.locator("[value=bio-terrorist]").check(force=True)
    page.locator("[name=seats][value='3']").check(force=True)
    page.get_by_label("Player 1").fill("Ada")
    page.get_by_label("Who plays seat 2?").select_option(label="Planner bot")
    page.get_by_label("Who plays seat 3?").select_option(label="Quick bot")
    page.get_by_role("button", name="Play on this screen").click()
    page.wait_for_selector("#table")
    campaign = Campaign.objects.get()

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Seats and bots").click()
    page.get_by_role("button", name="Bot or player for seat 1").click()
    page.get_by_role("button", name="Quick bot").click()
    page.get_by_role("link", name="Back to the table").click()
    expect(page.locator(".table-crew")).to_contain_text("Quick bot for Ada")
    Player(page, campaign).follow_advice(until=lambda view: bots_moves(campaign) >= 3)
    assert state_of(campaign).seats[2].place
    expect(page.get_by_role("button", name="Show my secrets")).to_have_count(0)

    page.goto(f"/campaigns/{campaign.pk}/seats/")
    page.locator("#seat-0").get_by_role("button", name="Take over").click()
    expect(page.locator("#seat-0 b").first).to_have_text("Ada")
    assert campaign.games.get().bots == ["", "planner", "quick"]
