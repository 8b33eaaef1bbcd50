"""The list is the difference between the box and the record, whatever happened in between."""

import pytest
from django.test import Client

from campaign import backups
from campaign.season2 import starting
from campaign.season2.record import entered
from campaign.timeline import undo
from rules.season2.records import SetExposure, SetHome
from tests.campaign.season2.record.group import Group, caught_up
from tests.campaign.season2.reports.reading import words_of
from tests.campaign.timeline.playing import question

pytestmark = pytest.mark.django_db

LONDON = "London: stick population 2 over 3."
MARCH_WON = "Write in March, attempt 1: won at rationing 4."


@pytest.fixture
def march(client):
    group = Group(client, caught_up(2))
    group.close_at_the_table(plague=["london"])
    return group


@pytest.fixture
def may(client):
    group = Group(client, caught_up(4))
    group.close_at_the_table(plague=["lima"])
    return group


def test_the_list_of_a_game_on_screen_outlasts_the_next_game_and_comes_first_at_set_up(client):
    group = Group(client, caught_up(2))
    assert group.to_do() == []
    group.play_on_screen()
    listed = group.to_do()
    assert "Write in March, attempt 1: lost at rationing 4." in listed
    first = f"First make {len(listed)} changes in your box."
    assert first in group.open("start-game").text
    starting.start_game(group.campaign, ("", ""), prologue=False, depth="result")
    page = group.open("table").text
    assert page.index(first) < page.index("Prepare the board")
    assert group.to_do() == listed


def test_a_missing_game_leaves_the_list_as_it_is(march):
    listed = march.to_do()
    march.record("record-missing-game", {"result": "won"})
    assert march.world.month == "may"
    assert march.to_do() == listed != []


def test_what_was_read_and_entered_at_the_table_is_not_listed(client):
    group = Group(client, caught_up(2))
    group.begin_at_the_table()
    group.record("record-production", {"produce:8": 1})
    assert group.to_do() == []
    group.finish(plague=["london"])
    listed = group.to_do()
    assert {LONDON, MARCH_WON} <= set(listed)
    assert not [text for text in listed if text.startswith(("Read on", "Open", "Cross off"))]


def test_a_void_after_the_box_matched_lists_what_to_take_off(march):
    march.matches()
    march.void().confirm()
    assert march.to_do() == [
        "London: stick population 3 over 2.",
        "Strike out the result of March, attempt 1.",
    ]


def test_a_void_of_all_of_a_game_has_the_group_close_what_it_opened(march):
    march.matches()
    march.void(opened=None).confirm()
    assert {
        "Put legacy card 03-01 and all that followed back on the legacy deck.",
        "Put back what came out of door 24, and close it.",
        "Take out of the decks: Epidemic ×5.",
    } <= set(march.to_do())


def test_a_mistake_that_is_corrected_before_sticking_is_never_stuck(may):
    assert {"Lima: stick on Forsaken.", "Lima: stick on Infested."} <= set(may.to_do())
    asked = may.open("record-populations").send({"lima": 1})
    assert "Lima is no longer marked: Infested." in asked.text
    asked.confirm()
    amended = may.open("amend-game", 5).send({"result": "lost"})
    assert "Does your box show this already?" in amended.text
    amended.confirm(in_box=False)
    assert not may.world.listed("infested")
    assert [text for text in may.to_do() if "Lima" in text or "May" in text] == [
        "Write in May, attempt 1: lost at rationing 4."
    ]


def test_what_followed_from_a_mistake_can_be_kept(may):
    may.open("record-populations").send({"lima": 1}).confirm({"also": []})
    assert (may.world.population["lima"], may.world.listed("infested")) == (1, ("lima",))


def test_a_mistake_that_was_stuck_is_listed_to_be_taken_off(may):
    may.matches()
    may.record("record-populations", {"lima": 1}, in_box=False)
    assert may.to_do() == [
        "Lima: stick population 1 over 0.",
        "Lima: cover or peel off Forsaken.",
        "Lima: cover or peel off Infested.",
    ]


def test_a_correction_asks_about_the_box_only_where_the_list_said_otherwise(march):
    march.matches()
    assert not march.open("record-populations").send({"lagos": 2}).asks
    assert "Does your box show" in march.open("record-populations").send({"london": 3}).text
    assert march.to_do() == []


def test_ticks_are_shared_and_count_as_done_in_the_box(march):
    token, _done = march.tasks()[LONDON]
    for _tap in range(2):
        march.tick(token)
    other = Group(Client(), march.campaign)
    assert other.tasks()[LONDON] == (token, True)
    other.tick(token, "untick")
    assert LONDON in march.to_do()
    march.tick(token)
    march.void().confirm()
    assert "London: stick population 3 over 2." in march.to_do()
    assert not [text for text in march.to_do() if "March" in text]


def test_an_old_list_says_what_was_stuck_and_leaves_later_changes_to_do(march):
    old = march.open("box")
    march.record("record-populations", {"london": 1, "lagos": 4}, in_box=False)
    old.send({"do": "matches"})
    assert set(march.to_do()) == {
        "London: stick population 1 over 2.",
        "Lagos: stick population 4 over 3.",
    }
    march.matches()
    old.send({"do": "matches"})
    assert march.to_do() == []


def test_the_list_of_another_campaign_is_refused(march, client):
    other = Group(client, caught_up(2))
    assert other.tick(march.tasks()[LONDON][0]).status_code == 400


def test_an_entry_that_is_undone_was_never_in_the_box(march):
    march.matches()
    march.record("record-populations", {"lagos": 2})
    march.undo(entered.standing(march.campaign)[0].revision)
    assert (march.world.population["lagos"], march.to_do()) == (3, [])
    march.begin_at_the_table()
    march.play(SetExposure("c1", ("blank",)))
    undo.undo(march.campaign, march.campaign.revision, confirmed=True)
    assert (march.world.character("c1").scratched, march.to_do()) == ((), [])


def test_a_box_that_was_scratched_for_a_game_on_screen_is_not_listed(client):
    group = Group(client, caught_up(4))
    group.record("record-ledger", dict.fromkeys(("london", "cairo"), "on"), "infested")
    for who in group.world.characters:
        group.play(SetHome(who.id, "london"))
    group.play_on_screen(until=lambda s: any(c.scratched for c in s.world.characters))
    assert not [text for text in group.to_do() if "scratch" in text]


def test_a_backup_keeps_the_box_and_its_ticks(march, client):
    march.tick(march.tasks()[LONDON][0])
    copy = Group(client, backups.restore(backups.export(march.campaign)))
    assert (copy.to_do(), copy.tasks()[LONDON][1]) == (march.to_do(), True)


@pytest.fixture
def london_emptied(client):
    """March took London's last people, which set off the first turning point."""
    group = Group(client, caught_up(2))
    group.record("record-populations", {"london": 1})
    group.close_at_the_table(plague=["london"])
    return group


def test_doors_that_a_correction_seals_again_are_listed_to_be_closed(london_emptied):
    london_emptied.record("record-populations", {"london": 1})
    listed = london_emptied.to_do()
    assert "Put back what came out of door A, and close it." in listed
    assert not [text for text in listed if "London" in text]


def test_a_report_does_not_tell_what_a_correction_took_back(london_emptied):
    told = ("Turning point 1 was set off", "London got the sticker", "infested from now on")
    assert told[0] in words_of(london_emptied.campaign, "game")
    london_emptied.record("record-populations", {"london": 1})
    assert [each for each in told if each in words_of(london_emptied.campaign, "game")] == []


def test_a_game_is_not_closed_on_guessed_populations(client):
    group = Group(client, caught_up(2, checked=False))
    group.begin_at_the_table()
    result = {"ending": "out-of-cards", "plague": "cairo"}
    assert "Check the populations first." in group.open("tracker-close").send(result).text
    group.record("record-populations", {"cairo": 5})
    group.open("tracker-close").send(result | {"populations": "on"})
    while group.campaign.under_way and group.world:
        group.play(question(group.campaign).answers[-1])
    assert "Cairo: stick population 4 over 5." in group.to_do()
    group.void().confirm()
    assert group.world.population["cairo"] == 5
