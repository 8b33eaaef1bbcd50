"""One step at a time, never twice, and with nothing locked while a bot thinks."""

from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from campaign.bots import thinking
from campaign.bots.watching import Watcher
from campaign.models import Campaign, Thought
from campaign.timeline import reader, writer
from rules.kernel.prompts import Answer
from tests.campaign.bots.nudging import BOT_FIRST, Partner, drive, plan_with
from tests.rules.season2.positions import HOME

THERE_AND_BACK = [drive("london"), drive(HOME)]


@pytest.fixture
def t(at):
    return at(bots=BOT_FIRST)


def test_a_plan_is_thought_out_once_and_played_a_step_at_a_time(t, monkeypatch):
    calls = plan_with(monkeypatch, lambda view, seats: THERE_AND_BACK)
    assert "data-bots-due" in t.html
    assert (t.nudge(), t.view.seats[0].place) == (200, "london")
    assert (t.nudge(), t.view.seats[0].place) == (200, HOME)
    assert calls == [(0,)]
    assert t.look().html.count('class="line-reason">This leaves us a little better placed') == 1


def test_two_pages_that_ask_for_the_same_step_get_one(t):
    revision = t.campaign.revision
    t.nudge(revision=revision)
    t.nudge(revision=revision)
    t.campaign.refresh_from_db()
    assert t.campaign.revision == revision + 1


def test_thinking_is_outside_any_transaction_and_is_dropped_if_the_game_moves_on(t, monkeypatch):
    depth, depths = len(connection.atomic_blocks), []

    def overtaken(view, seats):
        depths.append(len(connection.atomic_blocks))
        writer.play(Campaign.objects.get(), Answer("make-supplies"))
        return THERE_AND_BACK

    plan_with(monkeypatch, overtaken)
    t.nudge()
    assert depths == [depth]
    assert (t.view.seats[0].place, t.view.actions_left) == (HOME, 3)


def test_a_seat_taken_back_while_its_bot_thinks_is_not_moved(t, monkeypatch):
    plan_with(monkeypatch, lambda view, seats: t.arrange(seat=0, to="") and THERE_AND_BACK)
    t.nudge()
    assert t.view.actions_left == 4


def test_another_process_is_left_to_think_unless_it_has_been_stopped(t, monkeypatch):
    calls = plan_with(monkeypatch, lambda view, seats: THERE_AND_BACK)
    Thought.objects.create(campaign=t.campaign, revision=t.campaign.revision, begun=timezone.now())
    assert (t.nudge(), calls) == (202, [])
    Thought.objects.update(begun=timezone.now() - timedelta(minutes=1))
    assert (t.nudge(), t.view.actions_left) == (200, 3)


def test_no_request_queues_behind_a_thinking_bot(t):
    with thinking.thinking():
        assert t.nudge() == 202


def test_a_bot_that_fails_passes_its_turn(t, monkeypatch, caplog):
    plan_with(monkeypatch, lambda view, seats: 1 / 0)
    assert t.wait_for_bots().view.active == 1
    assert "A bot failed to plan" in caplog.text


def test_an_unchanged_poll_is_one_query(t, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert t.get(f"play/follow/?seen={t.campaign.stamp}") == ""


def _leave_alone(campaign):
    Campaign.objects.update(updated=timezone.now() - timedelta(seconds=30))
    watcher = Watcher()
    for _round in range(15):
        watcher.round()
    campaign.refresh_from_db()


def test_with_no_page_open_the_next_person_still_gets_their_turn(t, settings, request):
    settings.LAN = True
    t.client = request.getfixturevalue("owner")
    sam = Partner.joining(t.campaign, "Sam")
    t.arrange(seated="on")
    sam.arrange(take=1)
    Watcher().round()
    assert t.view.actions_left == 4  # an open page sets the pace
    _leave_alone(t.campaign)
    assert "Your turn" in sam.client.get("/").text


def test_a_game_on_one_screen_waits_to_be_watched(t):
    _leave_alone(t.campaign)
    assert (t.view.active, t.view.actions_left) == (0, 4)


def test_the_log_has_a_reason_once_however_often_the_bot_thinks(t, monkeypatch):
    def step(view, seats):
        return [Answer("make-supplies" if view.actions_left else "end-actions")]

    calls = plan_with(monkeypatch, step)
    assert [t.nudge() for _step in range(5)] == [200] * len(calls)
    entries = reader.game_log(t.campaign, t.campaign.head.game)
    assert [fact.code for each in entries for fact in reader.facts_of(each, ())].count(
        "why-tidies"
    ) == 1
