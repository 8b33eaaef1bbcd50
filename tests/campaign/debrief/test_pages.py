"""The debrief's pages, also after an undo, a void, a failure and for games with no positions."""

import pytest

from campaign.debrief import analysis, wording
from campaign.jobs import views as jobs
from campaign.jobs.queue import QueueFullError
from campaign.jobs.work import JobError
from campaign.models import Debrief, Job
from campaign.timeline import undo, writer
from campaign.wording import words_for
from rules import classic
from rules.kernel.verbs import CARRY_ON
from rules.season2 import GameResult, tracker
from tests.campaign.classic.tables import play_at_random, started
from tests.campaign.debrief.playing import end_turn, lost_after_lagos_twice
from tests.campaign.season2.browsing.visiting import url
from tests.campaign.season2.record.group import Group
from tests.campaign.season2.tracker.phones import tracked_game


@pytest.fixture
def t(client, db):
    return lost_after_lagos_twice(client)


def part(t, query=""):
    t.html = t.get(f"debrief/1/part/{query}")
    return t.text


def test_the_result_asks_for_it_and_it_tells_the_game(t):
    assert url("debrief-part", t.campaign, 1) in t.get("play/")
    text = part(t, "?at-the-table")
    assert "Turn 1: Lagos came up twice. The chance was 7%." in text
    assert "Plague from infection cards: 1. With average luck: 0.1." in text
    assert "Provider Ines Made 2 supply cubes" in text
    assert "Farthest travelled Tomas Made 1 journey and played 1 turn." in text
    assert f"subject=1&amp;next={url('table', t.campaign)}" in t.html
    assert "debrief-progress" not in t.html


def test_it_is_worked_out_once_for_everyone_and_every_language(t, monkeypatch):
    part(t)
    monkeypatch.setattr(analysis, "of_game", pytest.fail)
    page = t.client.get(url("debrief", t.campaign, 1), headers={"Accept-Language": "de"})
    assert "Lagos kam zweimal" in page.text
    assert Job.objects.count() == 1


def test_an_end_that_is_taken_back_takes_its_debrief_along(t):
    part(t)
    undo.undo(t.campaign, t.campaign.revision, confirmed=True)
    assert not part(t)
    assert t.client.get(url("debrief", t.campaign, 1)).url == url("table", t.campaign)
    t.tap("verb=make-supplies")
    end_turn(t.campaign, "")
    assert analysis.stored(t.campaign, 1) is None
    part(t)
    assert Debrief.objects.get().revision == t.campaign.revision


def test_giving_up_is_no_defeat_and_no_fall_of_the_curve(client, db):
    campaign = started()
    play_at_random(campaign, until=lambda s: s.turn.number == 2)
    writer.play(campaign, classic.Abandon())
    page = client.get(url("debrief", campaign, 1)).text
    assert "Given up" in page
    assert "The chance of winning went from" in page
    for wrong in ("Lost", "to 0%", "Changes by hand", "Send a picture"):
        assert wrong not in page


def test_the_planners_turn_is_not_set_against_the_opponents_move(t):
    swing = analysis.Swing(1, "hostile", "c1", 60, 40, (), 0, 0)
    opinion = analysis.of_game(t.campaign, 1, opinions=True).opinions[1]
    found = analysis.Analysis((swing,), opinions={1: opinion})
    (moment,) = wording.moments(t.campaign, 1, found, words_for(t.campaign))
    assert not moment["opinion"]


def test_a_tracked_game_says_why_there_is_little_to_tell(client, db):
    campaign = tracked_game()
    writer.play(campaign, tracker.FinishTracking(GameResult(False)))
    assert "No unlikely draw was tracked" in client.get(url("debrief", campaign, 1)).text


def test_a_voided_game_has_no_debrief(t):
    part(t)
    writer.play(t.campaign, CARRY_ON)
    Group(t.client, t.campaign).void().confirm()
    assert t.client.get(url("debrief", t.campaign, 1)).status_code == 404
    assert not part(t)


def test_a_failure_is_told_and_tried_again_only_when_asked(t, monkeypatch):
    def fail(*_args, **_options):
        raise JobError("No room.")

    with monkeypatch.context() as patch:
        patch.setattr(analysis, "of_game", fail)
        assert "No room." in part(t)
    assert "No room." in part(t)
    assert "Provider" in t.text
    assert "Lagos came up twice" in part(t, "?again")


def test_it_waits_while_the_queue_is_full(t, monkeypatch):
    def refuse(_task):
        raise QueueFullError

    with monkeypatch.context() as patch:
        patch.setattr(jobs.queue, "add", refuse)
        assert "Waiting for 5 other jobs" in part(t)
    assert "Lagos came up twice" in part(t)
