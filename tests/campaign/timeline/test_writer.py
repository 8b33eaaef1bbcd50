from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connections

from campaign.models import Campaign
from campaign.season2.storage import mapper, snapshots
from campaign.timeline import reader, writer
from rules import season2
from rules.kernel.errors import IllegalMoveError
from rules.kernel.prompts import Answer
from rules.season2 import records
from tests.campaign.timeline.playing import (
    all_rows,
    assert_rows_match_world,
    at_first_turn,
    offered,
    play_until,
    question,
    reloaded,
    state,
    with_crew,
)

pytestmark = pytest.mark.django_db


def codes(campaign, game):
    return [f.code for entry in reader.game_log(campaign, game) for f in reader.facts_of(entry)]


def test_a_double_tap_applies_once():
    campaign = at_first_turn()
    move, revision = offered(campaign, "make-supplies"), campaign.revision
    first = writer.play(campaign, move, revision=revision)
    rows = all_rows()

    assert writer.play(reloaded(campaign), move, revision=revision) == first
    assert all_rows() == rows
    assert state(campaign).turn.actions == 3


def test_a_stale_move_changes_nothing():
    campaign = at_first_turn()
    other, revision = offered(campaign, "sail"), campaign.revision
    writer.play(campaign, offered(campaign, "make-supplies"))
    rows = all_rows()

    for posted in (revision, campaign.revision + 1):
        with pytest.raises(writer.StaleError):
            writer.play(campaign, other, revision=posted)
    assert all_rows() == rows


@pytest.mark.parametrize(
    "move",
    [
        Answer("sail", place="nowhere"),
        season2.StartGame(2),
        records.ChangeRationing(11, "Too hard"),
    ],
)
def test_an_illegal_move_changes_nothing(move):
    campaign = at_first_turn()
    rows = all_rows()
    with pytest.raises(IllegalMoveError):
        writer.play(campaign, move, revision=campaign.revision)
    assert all_rows() == rows


def test_a_failure_while_storing_changes_nothing(monkeypatch):
    campaign = with_crew()
    rows = all_rows()
    with monkeypatch.context() as patch:
        patch.setattr(mapper, "_write_game", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            writer.play(campaign, season2.StartGame(2))
    assert all_rows() == rows
    writer.play(campaign, season2.StartGame(2))
    assert_rows_match_world(campaign)


def test_a_run_of_moves_is_stored_whole_or_not_at_all():
    campaign = with_crew()
    rows, revision = all_rows(), campaign.revision
    with pytest.raises(IllegalMoveError):
        writer.play_all(campaign, [records.ChangeRationing(6, "Too hard"), season2.StartGame(9)])
    assert all_rows() == rows

    writer.play_all(campaign, [records.ChangeRationing(6, "Too hard"), season2.StartGame(2)])
    assert (campaign.revision, campaign.games.get().rationing) == (revision + 2, 6)


def test_a_move_does_not_roll_back_an_edit_made_since_the_campaign_was_loaded():
    campaign = with_crew()
    Campaign.objects.filter(pk=campaign.pk).update(name="Renamed")
    writer.play(campaign, season2.StartGame(2))
    assert reloaded(campaign).name == "Renamed"


def test_the_game_end_steps_apply_once_across_restarts_and_retries():
    campaign = with_crew()
    before = snapshots.world_of(campaign).population
    result = season2.GameResult(won=False, plague=("london",), pieces={"centre": ("cairo",)})
    writer.play(campaign, season2.CloseGame(result))
    steps = set()
    while (campaign := reloaded(campaign)).under_way:
        steps.add(snapshots.view_of(campaign).game_end_step)
        move, revision = question(campaign).answers[-1], campaign.revision
        writer.play(campaign, move, revision=revision)
        writer.play(reloaded(campaign), move, revision=revision)

    assert steps >= {1, 2, 3, 4}
    after = dict(campaign.locations.values_list("key", "population"))
    assert after["london"] == before["london"] - 1
    assert after["cairo"] == before["cairo"] + 1
    assert (campaign.month, campaign.attempt, campaign.rationing) == ("january", 2, 6)
    assert [(game.month, game.won) for game in campaign.games.all()] == [("january", False)]
    assert codes(campaign, 1).count("units-earned") == 1
    assert_rows_match_world(campaign)


def test_a_closed_game_keeps_its_facts_and_only_its_last_position_whole():
    campaign = at_first_turn()
    play_until(campaign, lambda s: s.result)
    entries = campaign.entries.filter(game=1)
    assert not entries.filter(position="").exists()
    told, last = codes(campaign, 1), state(campaign)

    play_until(campaign, lambda s: not s.agenda)
    assert list(entries.exclude(position="")) == [campaign.head]
    assert codes(campaign, 1)[: len(told)] == told
    assert (state(campaign).plague, state(campaign).seats) == (last.plague, last.seats)


def test_a_prologue_that_was_left_leaves_no_calendar_row():
    campaign = at_first_turn(prologue=True)
    assert campaign.games.get().month == "prologue"

    writer.play(campaign, season2.LeavePrologue())
    assert not campaign.games.exists()
    assert not campaign.under_way

    writer.play(campaign, season2.StartGame(2))
    assert [(game.month, game.rationing) for game in campaign.games.all()] == [("january", 4)]


def at_once(campaign, tasks):
    start = Barrier(len(tasks))

    def run(task):
        try:
            own = Campaign.objects.get(pk=campaign.pk)
            start.wait()
            return task(own)
        except writer.StaleError:
            return None
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(tasks)) as pool:
        return list(pool.map(run, tasks))


@pytest.mark.django_db(transaction=True)
def test_writers_at_the_same_time_lose_nothing():
    campaign = with_crew()
    cities, revision = snapshots.world_of(campaign).grid_cities[:6], campaign.revision

    def count_up(city):
        return lambda own: [
            writer.play(own, records.SetPopulations({city: n})) for n in range(4, 9)
        ]

    at_once(campaign, [count_up(city) for city in cities])

    campaign = reloaded(campaign)
    assert {snapshots.world_of(campaign).population[city] for city in cities} == {8}
    chain = campaign.entries.filter(revision__gt=revision).values_list("previous", "revision")
    assert list(chain) == [(n, n + 1) for n in range(revision, revision + 30)]
    assert_rows_match_world(campaign)


@pytest.mark.django_db(transaction=True)
def test_of_moves_against_one_revision_only_one_applies():
    campaign = at_first_turn()
    moves, revision = [offered(campaign, v) for v in ("make-supplies", "sail")], campaign.revision

    def tap(move):
        return lambda own: writer.play(own, move, revision=revision)

    entries = at_once(campaign, [tap(move) for move in moves * 3])

    campaign = reloaded(campaign)
    assert entries in ([campaign.head, None] * 3, [None, campaign.head] * 3)
    assert (campaign.revision, state(campaign).turn.actions) == (revision + 1, 3)
