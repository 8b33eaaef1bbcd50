"""Classic Pandemic by clicking: a base game to its win, and a Bio-Terrorist in another browser."""

import re
from itertools import count

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign import access
from campaign.models import Campaign
from campaign.people.joining import network
from campaign.ui.editing import OnceForm
from rules import classic
from rules.bots import bot_for
from rules.bots.classic_games import Match
from rules.kernel.prompts import Answer
from rules.kernel.verbs import CARRY_ON
from tests.campaign.classic.tables import state_of
from tests.campaign.classic.test_secrets import with_terrorist
from tests.journeys.clicking import Clicker
from tests.journeys.conftest import PHONE
from tests.journeys.test_remote_night import button

SHORT_GAME = 14  # turns
FIRST_SEED = 19  # which spares the search, until the bot changes


def short_win():
    """A secret, and the moves of a bot that passes what the page would pass."""
    bot = bot_for("classic", "quick")
    for seed in count(FIRST_SEED):
        table, moves = Match(f"win/{seed}", bot), []
        table.play(classic.StartGame(classic.Settings(base_only=True)))
        while not table.state.result and table.state.turn.number <= SHORT_GAME:
            move = classic.ask(table.state).routine
            if move is None:
                move = bot.plan(classic.view(table.state, (0, 1)), (0, 1)).steps[0]
                moves.append(move)
            table.play(move)
        if table.state.result and table.state.result.won:
            return table.secret, moves
    raise AssertionError


class Player(Clicker):
    """Waits until the page shows the position."""

    def go_past_a_moment(self):
        settled = f"#table[data-revision='{self.campaign.public_revision}']:not(.htmx-added)"
        self.page.wait_for_selector(settled)


def tile(page, name):
    page.locator("label.tile").filter(has=page.get_by_text(name, exact=True)).click()


@pytest.mark.sweep
def test_a_base_game_is_won_by_clicking(page, monkeypatch):
    secret, moves = short_win()
    monkeypatch.setattr(OnceForm, "campaign_secret", lambda _form: secret)
    page.goto("/")
    page.get_by_role("link", name="Play classic Pandemic").click()
    page.get_by_text("Roles, events and hands").click()
    tile(page, "Base game only")
    page.get_by_label("Player 1").fill("Ada")
    button(page, "Play on this screen").click()
    page.wait_for_selector("#table")

    campaign = Campaign.objects.get()
    clicker = Player(page, campaign, visible_seats=(0, 1))
    for move in moves:
        clicker.make(move)
    expect(page.get_by_role("heading", name="The team has won")).to_be_visible()
    expect(page.get_by_text("1 point each")).to_be_visible()
    clicker.make(CARRY_ON)

    expect(page.get_by_role("row", name="Ada")).to_contain_text("1 of 1")
    page.get_by_role("link", name="Game 1").click()
    page.get_by_role("link", name="Game report").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="PDF").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")


def gather(team, terrorist):
    team.goto(reverse("owner-link", args=(access.owner_key(),)))
    team.get_by_role("link", name="Play classic Pandemic").click()
    team.get_by_text("Challenges from the expansions").click()
    tile(team, "Bio-Terrorist")
    button(team, "Play on several devices").click()
    team.locator("#seat-1").get_by_role("button", name="Sit here").click()
    team.locator("#seat-1").get_by_text("(you)").wait_for()
    team.get_by_role("link", name="Invite").last.click()
    link = team.locator("#invitation-link").inner_text()
    terrorist.goto(link[link.index("/join/") :])
    terrorist.get_by_label("Your name").fill("Kim")
    button(terrorist, "Come aboard").click()
    terrorist.locator("#seat-2").get_by_role("button", name="Sit here").click()
    button(terrorist, "I am ready").click()
    button(terrorist, "I am not ready after all").wait_for()
    team.get_by_role("link", name="Go to the lobby").click()
    button(team, "Start the game").click()


@pytest.mark.sweep
def test_the_terrorist_moves_unseen_in_a_second_browser(page, open_device, settings, monkeypatch):
    settings.LAN = True
    monkeypatch.setattr(network, "addresses", lambda: ["127.0.0.1"])
    monkeypatch.setattr(OnceForm, "campaign_secret", lambda _form: "terror")
    team, terrorist, sent_to_team = page, open_device(**PHONE), []
    gather(team, terrorist)
    team.wait_for_selector("#table")
    team.on("requestfinished", lambda request: sent_to_team.append(request.response()))
    campaign = Campaign.objects.get()
    ours, theirs = Player(team, campaign, (0, 1)), Player(terrorist, campaign, (2,))

    def play_until_the_terrorist_acts():
        while not theirs.view.actions or theirs.view.active != 2:
            clicker = theirs if theirs.view.prompt.seat == 2 else ours
            answers = clicker.view.prompt.answers
            plain = (each for each in answers if each.by is None)
            clicker.make(next((a for a in answers if a.place == "santiago"), [*plain][-1]))

    for place, name in (("lima", "Lima"), ("bogota", "Bogotá")):
        play_until_the_terrorist_acts()
        theirs.make(Answer("secret-drive", place=place))
        theirs.make(Answer("draw-infection-card"))
        expect(terrorist.locator(".seat-2 .seat-name")).to_contain_text(name)
        theirs.make(theirs.view.prompt.answers[-1])
    expect(team.locator("#table")).to_have_attribute("data-revision", str(campaign.public_revision))

    secrets = [*state_of(campaign).seats[2].hand, "Bio-Terrorist travelled"]
    pages = [each.text() for each in sent_to_team if each.status == 200 and "/play/" in each.url]
    assert len(pages) > 3
    assert "Bio-Terrorist travelled" in terrorist.content()
    for html in pages:
        assert [secret for secret in secrets if secret in html] == []
        assert not re.search(r'aria-label="[^"]*, Bio-Terrorist', html)
    expect(team.locator(".seat-2 .seat-name")).to_contain_text("Whereabouts unknown")
    assert re.search(r'aria-label="Bogotá[^"]*, Bio-Terrorist', terrorist.content())

    team.get_by_role("button", name="Menu").click()
    team.on("dialog", lambda dialog: dialog.accept())
    ours.tap(button(team, "Give this game up"))
    button(terrorist, "Agree").click()
    expect(team.get_by_role("table", name="The secret log")).to_contain_text("Bogotá")

    button(terrorist, "Carry on").click()
    team.get_by_role("link", name="Carry on").wait_for()
    expect(team.get_by_text("The owner gave the game up. Agreed by Kim.").first).to_be_visible()
    team.get_by_role("link", name="Carry on").click()
    expect(team.get_by_role("heading", name="Our games")).to_be_visible()


def test_on_one_phone_nothing_shows_where_the_terrorist_was_looking(phone):
    campaign = with_terrorist("lima")
    terrorist, sheet = Clicker(phone, campaign), phone.locator("[data-ready] .m-sheet")
    phone.goto(reverse("table", args=(campaign.pk,)))
    terrorist.tap("#unveil")
    terrorist.tap(terrorist.place("santiago"))
    terrorist.tap(button(phone, "End the turn"))
    if phone.locator("#confirm-title").count():
        terrorist.tap(button(phone, "Yes, do it"))
    phone.locator("[data-zoom=in]").click()
    terrorist.tap("#veil")

    handed_back = sheet.get_attribute("viewBox")
    assert "Santiago" not in phone.locator("#announcer").text_content()
    phone.reload()
    assert handed_back == sheet.get_attribute("viewBox")
