"""A group with a real box and a phone makes mistakes, and puts them right in any order."""

import pytest
from django.test import Client
from playwright.sync_api import expect

from tests.campaign.season2.record.group import Group, caught_up
from tests.journeys.clicking import Clicker
from tests.journeys.conftest import PHONE
from tests.journeys.test_table_night import button, carry_on, fits, link, start

LONDON = "London: stick population 2 over 3."


@pytest.fixture
def group_after(phone):
    def group_after(wins):
        group = Group(Client(), caught_up(wins))
        phone.goto(group.campaign.get_absolute_url())
        return group

    return group_after


def home(page, group):
    page.goto(group.campaign.get_absolute_url())
    fits(page)


def close_as_won(page, group, plague):
    player = Clicker(page, group.campaign)
    start(page, "With our box: result only")
    button(page, "Set up the game").click()
    carry_on(player, until=page.locator(".chooser").count)
    while not player.view.turn:
        player.tap(page.locator(".chooser button").first)
    page.locator("#game-over").click()
    page.get_by_label("We won").click()
    page.locator(f"[name=plague][value={plague}]").click()
    page.locator("#finish").click()
    button(page, "Yes, record it").click()  # no objectives were ticked
    carry_on(player, until=lambda: player.view.shop)
    player.make(player.view.prompt.answers[-1])
    expect(page.get_by_role("link", name="Bring the box up to date")).to_be_visible()


def open_the_list(page, group):
    home(page, group)
    link(page, "Bring the box up to date").click()
    fits(page)
    return page.locator(".task button")


def record(page, group, choice):
    home(page, group)
    link(page, "Record a change").click()
    link(page, choice).click()
    fits(page)


def correct_a_population(page, group, city, number):
    record(page, group, "Populations")
    page.locator(f"[name={city}]").fill(str(number))
    button(page, "Record").click()
    fits(page)


def void_the_last_game(page, group):
    record(page, group, "Void")
    page.locator(".record-bar .primary").click()
    expect(page.locator(".record-bar")).to_contain_text("London has population 3, not 2.")
    fits(page)
    button(page, "Void this game").click()


def test_the_list_stays_until_it_is_done_and_every_phone_sees_the_ticks(
    phone, open_device, group_after
):
    group = group_after(2)
    group.play_on_screen()
    listed = len(group.to_do())
    home(phone, group)
    start(phone, "With our box: result only")
    expect(phone.locator("main")).to_contain_text(f"First make {listed} changes in your box.")
    button(phone, "Set up the game").click()
    expect(phone.locator("#table")).to_contain_text(f"First make {listed} changes in your box.")
    fits(phone)
    link(phone, "Bring the box up to date").click()
    other = open_device(**PHONE)
    theirs = open_the_list(other, group)
    phone.locator(".task button").first.click()
    expect(theirs.first).to_be_checked()
    expect(theirs).to_have_count(listed)
    button(phone, "The box matches").click()
    expect(other.locator("main")).to_contain_text("Your box is in step.")


@pytest.mark.sweep
def test_a_void_keeps_later_corrections_lists_what_to_take_off_and_is_undone(phone, group_after):
    group = group_after(2)
    close_as_won(phone, group, plague="london")
    expect(open_the_list(phone, group).filter(has_text=LONDON)).to_have_count(1)
    button(phone, "The box matches").click()
    correct_a_population(phone, group, "lagos", 2)
    record(phone, group, "Production boxes")
    phone.locator("[name='produce:8'][value='1']").click()
    button(phone, "Record").click()
    record(phone, group, "Rationing")
    phone.get_by_label("Rationing level").fill("5")
    phone.locator("[name=reason]").fill("A new player")
    button(phone, "Record").click()

    void_the_last_game(phone, group)
    expect(open_the_list(phone, group)).to_have_text(
        ["London: stick population 3 over 2.", "Strike out the result of March, attempt 1."]
    )
    world = group.world
    assert (world.month, world.rationing) == ("march", 5)
    assert (world.population["lagos"], world.crossed) == (2, {"produce:8": 1})
    button(phone, "More").click()
    link(phone, "History").click()
    expect(phone.locator("main")).to_contain_text("London has population 3, not 2.")
    fits(phone)

    home(phone, group)
    button(phone, "Undo the void").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("April")
    assert (group.world.population["lagos"], group.to_do()) == (2, [])


@pytest.mark.sweep
def test_a_mistake_that_is_corrected_before_sticking_is_never_stuck(phone, group_after):
    group = group_after(4)
    close_as_won(phone, group, plague="lima")
    expect(open_the_list(phone, group).filter(has_text="Lima")).to_have_count(3)

    correct_a_population(phone, group, "lima", 1)
    expect(phone.get_by_label("Lima is no longer marked: Infested.")).to_be_checked()
    button(phone, "Yes, record it").click()
    record(phone, group, "An older result")
    phone.locator("a[href*='/5/amend/']").click()
    phone.get_by_label("Lost").click()
    button(phone, "See what changes").click()
    fits(phone)
    button(phone, "No: record it, and list what to do").click()

    tasks = open_the_list(phone, group)
    expect(tasks.filter(has_text="May")).to_have_text(
        "Write in May, attempt 1: lost at rationing 4."
    )
    expect(tasks.filter(has_text="Lima")).to_have_count(0)
    assert not group.world.listed("infested")
