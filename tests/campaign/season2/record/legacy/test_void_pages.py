"""A void takes out one game and nothing else, says so, and can be undone."""

from datetime import date

import pytest

from campaign import backups
from campaign.models import Note
from campaign.season2.record import entered
from campaign.timeline import undo
from rules.season2 import catching_up
from rules.season2.catalogue import Link
from rules.season2.records import SetLink, Tick
from tests.campaign.season2.record.group import Group, caught_up
from tests.campaign.timeline.playing import assert_rows_match_world, state

pytestmark = pytest.mark.django_db


@pytest.fixture
def march(client):
    group = Group(client, caught_up(2, checked=False))
    group.close_at_the_table(plague=["london"])
    return group


def correct(group):
    group.record("record-populations", {"lagos": 2})
    group.record("record-production", {"produce:8": 1})
    group.record("record-rationing", {"level": 5, "reason": "A new player"})


def corrections(world):
    return world.population["lagos"], world.crossed, world.rationing


def test_corrections_made_after_the_game_stay(march):
    correct(march)
    march.void().confirm()
    world = march.world
    assert corrections(world) == (2, {"produce:8": 1}, 5)
    assert (world.month, world.population["london"], len(world.calendar)) == ("march", 3, 2)
    assert_rows_match_world(march.campaign)


def test_they_can_still_be_undone_one_by_one(march):
    march.record("record-populations", {"lagos": 2})
    lagos = entered.standing(march.campaign)[0]
    march.void().confirm()
    march.undo(lagos.revision)
    assert (march.world.population["lagos"], march.world.month) == (3, "march")


def test_catch_up_entries_made_after_the_game_stay(march):
    march.play(catching_up.TellHomes({"c1": "haven-north", "c2": "haven-strait"}))
    march.record("record-character", {"box-1": "scar", "add-hoarder": "on"}, "c3")
    march.play(catching_up.Check(("c3", "production")))
    before = march.world
    march.void(opened=None).confirm()
    after = march.world
    assert after.characters == before.characters
    assert catching_up.homes_to_tell(after) == catching_up.homes_to_tell(before)
    assert not {"c3", "production"} & set(catching_up.unknown(after))


def test_what_depends_on_the_game_is_listed_first_and_the_history_says_what_went(march):
    march.record("record-ledger", {"epidemic:6": "on"}, "destroyed")
    march.record("record-populations", {"lagos": 2})
    asked = march.void(opened=None)
    rests, reversed_ = asked.text.split("rests on that game")[1].split("This is reversed:")
    assert "Epidemic is destroyed." in rests
    assert "London has population 3, not 2." in reversed_
    assert "Lagos has population" not in asked.text
    assert len(march.world.calendar) == 3
    asked.confirm()
    history = march.open("history").text
    for told in ("March was voided", "London has population 3, not 2.", "Sealed again:"):
        assert told in history


def test_a_correction_made_during_the_game_can_be_kept_by_itself(client):
    group = Group(client, caught_up(2))
    group.begin_at_the_table()
    group.record("record-populations", {"lagos": 2})
    entry = entered.standing(group.campaign)[0]
    group.finish(plague=["london"])
    group.void(**{f"entry-{entry.revision}": "on"}).confirm()
    assert [group.world.population[id] for id in ("lagos", "london")] == [2, 3]


def test_a_void_is_undone_once_with_its_date_players_and_notes(march):
    march.campaign.games.filter(number=3).update(date=date(2026, 3, 5))
    march.campaign.notes.create(about=Note.About.GAME, subject="3", text="Close one")
    row, listed = march.campaign.games.values().get(number=3), march.to_do()
    march.void(opened=None).confirm()
    void = march.campaign.entries.last()
    assert "Undo the void" in march.open("overview").text
    march.record("record-populations", {"lagos": 2})
    for _tap in range(2):
        march.undo(void.revision)
    world = march.world
    assert (world.month, world.population["london"], world.population["lagos"]) == ("april", 2, 2)
    assert march.campaign.games.values().get(number=3) | {"id": row["id"]} == row
    assert "Close one" in march.open("game-log", 3).text
    assert "March counts again" in march.open("history").text
    assert march.to_do() == listed
    march.void().confirm()
    assert (march.world.month, march.world.population["lagos"]) == ("march", 2)


def test_a_running_game_comes_back_where_it_stood_even_from_a_backup(client):
    group = Group(client, caught_up(2))
    group.play_on_screen(until=lambda s: s.turn.number == 2)
    running = state(group.campaign)
    group.open("void-game", 3).send().confirm()
    assert "March was voided" in group.open("history").text
    group = Group(client, backups.restore(backups.export(group.campaign)))
    group.undo(group.campaign.revision)
    group.campaign.refresh_from_db()
    assert state(group.campaign) == running
    assert group.campaign.games.last().players == ["Alex", "Sam"]
    assert group.open("table").status == 200
    undo.undo(group.campaign, group.campaign.revision, confirmed=True)
    assert not group.campaign.under_way


def test_a_recruit_and_a_haven_keep_their_names_through_a_void(client):
    group = Group(client, caught_up(4))
    group.begin_at_the_table()
    group.play(SetLink(Link("buenos-aires", "sao-paulo", "line")))
    group.play(Tick("searched", "city:buenos-aires:1/land-box"))
    group.finish()
    assert group.campaign.characters.filter(key="c6").update(name="Zuri", preset="headwrap")
    assert group.campaign.locations.filter(key__contains="pacific").update(name="Farwater")
    group.void(opened=None, scratched=None).confirm()
    assert not group.campaign.characters.filter(key="c6").exists()
    group = Group(client, backups.restore(backups.export(group.campaign)))
    group.undo(group.campaign.revision)
    assert group.campaign.characters.get(key="c6").name == "Zuri"
    assert group.campaign.locations.filter(name="Farwater").exists()


def test_a_void_is_not_undone_over_a_later_result(march):
    march.void().confirm()
    void = march.campaign.entries.last()
    march.record("record-missing-game", {"result": "lost"})
    assert "has changed since that game was voided" in march.undo(void.revision).text
    assert [row.won for row in march.world.calendar] == [True, True, False]


def test_a_struck_game_comes_back_with_its_players(march):
    march.record("amend-game", {"result": "struck"}, 3)
    march.undo(entered.standing(march.campaign)[0].revision)
    assert march.campaign.games.get(number=3).players == ["Alex", "Sam"]


@pytest.mark.parametrize("corrected_while_voided", [False, True])
def test_undoing_a_correction_leaves_the_game_as_it_now_counts(march, corrected_while_voided):
    """London has 3 printed, and lost 1 in March."""
    if corrected_while_voided:
        march.void().confirm()
        void = march.campaign.entries.last()
    march.record("record-populations", {"london": 5})
    correction = march.campaign.entries.last()
    if corrected_while_voided:
        march.undo(void.revision)
    else:
        march.void().confirm()
    assert march.world.population["london"] == 5
    march.undo(correction.revision)
    assert march.world.population["london"] == (2 if corrected_while_voided else 3)


def test_the_overview_offers_to_undo_a_void_for_as_long_as_it_can_be(march):
    march.void().confirm()
    march.record("record-populations", {"lagos": 2})
    assert "Undo the void" in march.open("overview").text
    march.record("record-missing-game", {"result": "lost"})
    assert "Undo the void" not in march.open("overview").text


def test_a_void_says_what_stays_and_the_game_keeps_its_place_in_the_history(march):
    march.record("record-populations", {"lagos": 2})
    asked = march.void()
    assert "Opened: legacy card 03-01" in asked.text.split("This stays from the voided game:")[1]
    asked.confirm()
    history = march.open("history").text
    assert history.index("Lagos has") < history.index("Voided") < history.index("The beginning")
