"""Whatever a tracked game is asking, the group can still end it or correct it."""

import re

import pytest

from campaign.season2 import starting
from campaign.season2.box import box_sync
from campaign.season2.storage import snapshots
from campaign.season2.wording import Words
from campaign.table.taps import as_question
from campaign.timeline import writer
from rules.kernel.prompts import Answer
from rules.season2 import tracker
from rules.season2.records import SetFate, SetPopulations
from tests.campaign.season2.browsing.visiting import url, visit
from tests.campaign.season2.record.group import Group
from tests.campaign.season2.tracker.phones import Phone, tracked_game
from tests.campaign.timeline.playing import with_crew


@pytest.fixture
def tracked(db):
    return tracked_game()


def test_after_a_death_someone_plays_on_or_the_game_is_over(client, tracked):
    writer.play(tracked, SetFate("c1", "died"))
    page = visit(client, "table", tracked)
    assert "who=c3" in page.html
    assert url("tracker-close", tracked) in page.html

    form = visit(client, "tracker-close", tracked).values | {"ending": "out-of-cards"}
    client.post(url("tracker-close", tracked), form)
    tracked.refresh_from_db()
    assert snapshots.view_of(tracked).result.characters == ("c1", "c2")
    assert "choose a character" not in visit(client, "table", tracked).text


def test_in_the_middle_of_infections(client, tracked):
    writer.play(tracked, tracker.DrewInfection("lagos"))
    page = visit(client, "table", tracked)
    assert "Which is next?" in page.text
    assert page.html.count(url("tracker-close", tracked)) == 1
    assert "Space 1: rate 2" in page.text


def test_only_confirmed_plague_is_ticked_at_the_end(client, db):
    campaign = tracked_game(cubes=True)
    for city in ("new-york", "sao-paulo"):
        writer.play_all(campaign, [tracker.SetPlace(city, 0, 0), tracker.DrewInfection(city)])
    assert "Did São Paulo get plague?" in visit(client, "table", campaign).text
    writer.play(campaign, tracker.ConfirmPlague("new-york"))
    page = visit(client, "tracker-close", campaign)
    assert re.findall(r'value="([a-z-]+)"[^>]* checked', page.html) == ["plague", "new-york"]
    assert "so it is not ticked: São Paulo" in page.text


def test_the_pad_gives_the_odds_and_says_when_the_deck_has_run_out(client, tracked):
    writer.play_all(tracked, [tracker.DrewEpidemic(), tracker.DrewInfection("sao-paulo")])
    page = visit(client, "table", tracked)
    text = page.text
    assert "Cairo\N{NBSP}×2" in page.html
    # Two of the ten cards on top are drawn: 2/10 for one copy, and 1 - 8/10 * 7/9 for two.
    for expected in ("São Paulo 20%", "Lagos 38%", "New York 0%", "On top (10): Cairo ×2"):
        assert expected in text
    writer.play_all(tracked, [tracker.StopInfections()] * 22)
    assert "cannot give two cards, so the game is lost" in visit(client, "table", tracked).text


def test_the_menu_hides_the_odds_and_leaves_a_prologue(client, db):
    starting.start_game(campaign := with_crew(), ("", ""), prologue=True, depth="decks")
    while not (view := snapshots.view_of(campaign)).turn:
        writer.play(campaign, as_question(view).answers[0])
    page = visit(client, "table", campaign)
    assert ("22%" in page.text, "Exposed" in page.text) == (True, False)
    reply = client.post(url("table-switch", campaign), {"show_risk": "off"})
    assert reply.url == url("table", campaign)
    page = visit(client, "table", campaign)
    assert ("%" in page.text, "Turns left 22" in page.text) == (False, True)
    client.post(url("table-correct", campaign), page.values | {"what": "leave"})
    campaign.refresh_from_db()
    assert not campaign.under_way


def close_with_plague_in_london(client, campaign):
    form = visit(client, "tracker-close", campaign).values
    client.post(
        url("tracker-close", campaign), form | {"ending": "out-of-cards", "plague": "london"}
    )
    campaign.refresh_from_db()
    while not (view := snapshots.view_of(campaign)).shop:
        writer.play(campaign, view.prompt.answers[0])


def test_the_game_end_steps_leave_a_list_of_stickers_to_apply(client, tracked):
    writer.play(tracked, SetPopulations({"lagos": 5}))  # read off the real board, so no chore
    close_with_plague_in_london(client, tracked)
    writer.play(tracked, Answer("population", place="cairo"))
    assert "Population: Cairo, 3 → 4" in visit(client, "table", tracked).text
    writer.play(tracked, Answer("commit"))
    writer.play(tracked, SetPopulations({"tripoli": 2}))

    assert "Bring the box up to date" in visit(client, "overview", tracked).text
    assert [
        task.text for task in dict(box_sync.to_do(tracked, Words(tracked)))["On the board"]
    ] == [
        "London: stick population 2 over 3.",
        "Cairo: stick population 4 over 3.",
    ]
    Group(client, tracked).matches()
    assert "Bring the box up to date" not in visit(client, "overview", tracked).text


def test_a_late_entry_leaves_the_population_step_as_it_was(client, tracked):
    form = visit(client, "tracker-close", tracked).values
    client.post(url("tracker-close", tracked), form | {"ending": "out-of-cards", "plague": "cairo"})
    tracked.refresh_from_db()
    while snapshots.view_of(tracked).game_end_step != 1:
        writer.play(tracked, as_question(snapshots.view_of(tracked)).answers[0])
    said = re.search(r"Cairo[^.]*\.", visit(client, "table", tracked).html.split("lines roomy")[1])

    late = Phone(client, tracked).add("Blank", {"what": "exposed", "who": "c1", "symbol": "blank"})
    late.send().answer("keep")
    assert snapshots.world_of(tracked).character("c1").scratched == ("blank",)
    assert said[0] in visit(client, "table", tracked).html.split("lines roomy")[1].split("</ul>")[0]


def test_stickers_that_were_applied_midway_are_not_listed_again(client, tracked):
    close_with_plague_in_london(client, tracked)
    Group(client, tracked).matches()
    writer.play(tracked, Answer("population", place="cairo"))
    writer.play(tracked, Answer("commit"))
    text = visit(client, "box", tracked).text
    assert "Cairo: stick" in text
    assert "London: stick" not in text


def test_the_next_game_is_offered_as_the_last_was_played(client, tracked):
    close_with_plague_in_london(client, tracked)
    writer.play(tracked, Answer("commit"))
    assert re.search(r'value="decks"[^>]* checked', visit(client, "start-game", tracked).html)


def test_set_up_names_the_real_cards_and_the_players_and_keeps_its_buttons_in_place(client, db):
    campaign = with_crew()
    starting.start_game(campaign, ("Alex", ""), prologue=False, depth="decks")
    pages, orders = [], []
    while not (view := snapshots.view_of(campaign)).turn:
        pages.append(page := visit(client, "table", campaign))
        if "Which is next?" in page.text:
            orders.append(re.findall(r'id="key-([a-z-]+)', page.html))
        writer.play(campaign, as_question(view).answers[0])

    assert len(orders[0]) == 9
    assert orders[0] == orders[1] == orders[2]
    text = " ".join(page.text for page in pages)
    assert "read them first. Legacy cards: 01-01" in text
    assert "Alex, choose a character." in text
    assert "Player 2: choose a character." in text
