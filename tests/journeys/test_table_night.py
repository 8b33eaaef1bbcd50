"""A group with a real box and a phone: catching up to May, a tracked game, then one on screen."""

import re

import pytest
from playwright.sync_api import expect

from campaign.models import Campaign
from campaign.timeline import writer
from rules.bots.random_bot import RandomBot
from rules.kernel.prompts import Scratch, revealed
from tests.campaign.season2.tracker.phones import NINE
from tests.journeys.clicking import Clicker, Pad

HAVENS = {"haven-north": "Kittiwake", "haven-strait": "Tern", "haven-equator": "Petrel"}
CREW = {"Ada": "Kittiwake", "Bram": "Tern", "Cleo": "Petrel", "Dev": "Tern", "Élodie": "Petrel"}
KEPT = "permanent-centre"
# With the rationing that follows each, by the rulebook: 2 down for a win, 2 up for a loss.
SO_FAR = (
    ("Won", "February", 2),
    ("Lost", "February, second attempt", 4),
    ("Won", "March", 2),
    ("Lost", "March, second attempt", 4),
    ("Lost", "April", 6),
    ("Won", "May", 4),
)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name)


def fits(page):
    assert page.evaluate("document.documentElement.scrollWidth") == 360, page.url


def enter_the_calendar(page):
    page.goto("/")
    fits(page)
    link(page, "We already own the box").click()
    page.get_by_label("Name of the campaign").fill("Thursdays")
    for haven, name in HAVENS.items():
        page.locator(f"[name={haven}]").fill(name)
    fits(page)
    button(page, "Next: the calendar").click()
    button(page, "Prologue lost").click()
    expect(page.locator(".entered li")).to_have_count(1)
    fits(page)
    for result, following, rationing in SO_FAR:
        button(page, result).click()
        expect(page.locator(".asked")).to_have_text(f"{following}Rationing {rationing}")
    fits(page)
    link(page, "go on").click()


def say_what_is_open(page):
    page.get_by_role("checkbox", name="1", exact=True).check()
    fits(page)
    button(page, "Work out the rest").click()
    expect(page.locator(".facts")).to_contain_text("read up to 04-03")
    forced = page.get_by_role("group", name="Package 5").get_by_label("Not earned")
    expect(forced).to_be_checked()
    page.get_by_role("group", name="Package 1").get_by_label("have used").check()
    fits(page)
    button(page, "Yes, that is right").click()


def name_the_crew(page):
    for at, (name, home) in enumerate(CREW.items()):
        member = page.locator(".member").nth(at)
        member.get_by_label("Name").fill(name)
        member.get_by_label(home).check()
    fits(page)
    button(page, "Next: the board").click()


def match_the_board(page):
    expect(page.get_by_role("checkbox", name="Names and homes")).to_be_checked()
    link(page, "Populations").click()
    page.locator("[name=lagos]").fill("5")
    page.locator("[name=cairo]").fill("2")
    button(page, "Record").click()
    expect(page.get_by_role("checkbox", name="Populations")).to_be_checked()
    link(page, "Bram").click()
    page.locator("[name=box-1][value=blank]").check()
    button(page, "Record").click()
    expect(page.get_by_role("checkbox", name="Bram")).to_be_checked()
    page.get_by_role("checkbox", name="Production boxes").click()
    expect(page.get_by_role("checkbox", name="Production boxes")).to_be_checked()
    fits(page)
    link(page, "Leave the rest for later").click()


def start(page, where):
    page.locator(".panel.featured a[href*='/start/']").click()  # second, while the box is behind
    page.get_by_label(where).check()
    page.locator("[name=seats][value='2']").check()
    page.get_by_label("Player 1").fill("Alex")


def carry_on(player, until):
    """The page's one obvious button, again and again."""
    while not until():
        fits(player.page)
        player.tap(".sheet-foot .button.primary")


def track_the_decks(player):
    page = player.page
    start(page, "With our box: track the decks")
    fits(page)
    button(page, "Set up the game").click()
    carry_on(player, until=page.locator(".table-sheet .set-up").count)
    expect(page.locator(".table-sheet .set-up")).to_contain_text("24 cubes")
    player.tap(".sheet-foot .button.primary")
    for choice in ("4", "Ada", "Bram"):  # events, and two characters
        fits(page)
        player.tap(page.locator(".chooser button", has_text=choice))
    page.locator(".chooser button", has_text="Ada").click()  # who starts
    pad = Pad(page).tap(NINE).settle()
    assert (player.view.turn, len(player.view.infection_discard)) == (1, 9)
    fits(page)
    pad.tap("lagos tripoli epidemic new-york cairo london").settle()
    assert (player.view.turn, player.view.rate_step) == (3, 1)
    assert len(player.view.infection_discard) == 2


def close_the_game(player):
    """A win with an exposure, three plagued cities and three centres, and all 5 units spent."""
    page, before = player.page, player.taps
    player.press("#game-over")
    fits(page)
    player.press(page.get_by_label("We won"))
    player.press(page.get_by_label("Connect 2 cities"))
    player.press(page.get_by_label("Make 2 searches"))
    expect(page.locator("[name=plague]:checked")).to_have_count(0)  # nobody has seen any
    for kind, places in (("plague", "london cairo new-york"), ("centre", "lagos tripoli istanbul")):
        for place in places.split():
            player.press(f"[name={kind}][value={place}]")
    player.press(page.locator(".record-crew a", has_text="Ada"))
    player.press("[name=box-1][value=blank]")
    player.press(button(page, "Record"))
    expect(page.get_by_label("We won")).to_be_checked()  # the ticks outlast that detour
    expect(page.locator("[name=centre]:checked")).to_have_count(3)
    expect(page.locator("#closing-map [data-place=lagos] .m-house")).to_have_count(1)
    fits(page)
    player.press("#finish")
    expect(page.locator("#table")).to_be_visible()
    carry_on(player, until=lambda: player.view.shop)
    player.press("[data-zoom=fit]")
    for bought, place in (("population", "cairo"), ("population", "london"), (KEPT, "lagos")):
        fits(page)
        player.tap(f"button[value='verb={bought}']")
        fits(page)
        player.tap(player.place(place))
    fits(page)
    player.tap("#button-commit")
    expect(page).to_have_url(re.compile(f"{player.campaign.get_absolute_url()}$"))
    return player.taps - before


@pytest.mark.sweep
def test_from_a_paper_calendar_to_june_on_screen(phone):
    enter_the_calendar(phone)
    say_what_is_open(phone)
    name_the_crew(phone)
    match_the_board(phone)
    expect(phone.get_by_role("heading", level=1)).to_have_text("May")
    fits(phone)
    campaign = Campaign.objects.get()
    Campaign.objects.update(secret="table night")  # the same shuffles on every run
    player = Clicker(phone, campaign)
    # The nine of a new box, and the one that each of the two packages connects.
    assert len(player.view.world.grid_cities) == 11
    assert campaign.has_box
    assert {game.played for game in campaign.games.all()} == {"entered"}

    track_the_decks(player)
    taps = close_the_game(player)
    fits(phone)
    assert taps <= 25
    expect(phone.get_by_role("heading", level=1)).to_have_text("June")
    may, world = campaign.games.last(), player.view.world
    assert (may.month, may.won, may.played, world.rationing) == ("may", True, "table", 2)
    assert (world.population["lagos"], world.population["cairo"]) == (6, 2)

    start(phone, "Haven Log deals")
    button(phone, "Set up the game").click()
    expect(phone.locator("main")).to_contain_text("needs what is still unknown")
    expect(phone.locator(".still-unknown")).not_to_contain_text("Populations")
    phone.get_by_label("Assume that they are as printed").check()
    fits(phone)
    button(phone, "Set up the game").click()
    expect(phone.locator("#table")).to_be_visible()
    while player.view.turn < 2:
        fits(phone)
        answers = player.view.prompt.answers
        player.make(next((each for each in answers if each.verb == "end-actions"), answers[0]))
    june, view = campaign.games.last(), player.view
    assert (june.month, june.played, june.rationing) == ("june", "screen", 2)
    assert (view.world.population["lagos"], view.pieces["centre"]) == (6, ("lagos",))
    assert [each.scratched[:1] for each in view.world.characters[:2]] == [("blank",), ("blank",)]

    phone.goto("about:blank")  # or the table would leave for the overview in the middle of it
    bot = RandomBot("june")  # plays the rest, as the taps of a whole game are another journey's
    while prompt := player.view.prompt:
        writer.play(
            campaign, revealed("blank") if isinstance(prompt, Scratch) else bot.answer(prompt)
        )
    phone.goto(f"{campaign.get_absolute_url()}calendar/")
    expect(phone.locator(".month-game .stamp")).to_have_count(9)
    expect(phone.locator("main")).not_to_contain_text("Under way")
    fits(phone)
