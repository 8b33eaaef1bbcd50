"""Bots that think in a real process of their own."""

import multiprocessing

import pytest

from campaign.bots import thinking
from campaign.models import Thought
from campaign.season2 import starting
from campaign.timeline import reader, writer
from rules.bots import bot_for
from tests.campaign.bots.nudging import BOT_FIRST
from tests.campaign.classic.tables import started
from tests.samples import sample


@pytest.fixture(autouse=True)
def _real_worker(settings):
    settings.JOBS_INLINE = False


def december():
    starting.start_game(campaign := sample(before="december"), ("",) * 4, prologue=False)
    return campaign


def with_modules():
    return started(("",) * 3, modules=("mutation", "hinterlands", "quarantines"))


@pytest.mark.parametrize("begin", [pytest.param(december, marks=pytest.mark.sweep), with_modules])
def test_the_worker_makes_the_plan_that_the_server_would(db, begin):
    campaign = begin()
    seats = tuple(range(len(reader.seen_from(campaign).seats)))
    for _step in range(25):
        view = reader.seen_from(campaign, seats)
        plan = thinking.plan_for(campaign.title, "quick", view, seats)
        assert plan == bot_for(campaign.title, "quick").plan(view, seats)
        writer.play(campaign, plan.steps[0])


def test_a_failure_comes_back_with_its_cause():
    with pytest.raises(RuntimeError, match="AttributeError"):
        thinking.plan_for("classic", "quick", "no view", (0,))


def test_a_killed_worker_is_replaced_and_costs_the_bot_no_turn(at):
    t = at(bots=BOT_FIRST)
    thinking.plan_for("season2", "quick", t.view, (0,))
    for worker in multiprocessing.active_children():
        worker.kill()
        worker.join()
    revision = t.campaign.revision
    assert t.nudge() == 202
    Thought.objects.update(begun=None)  # as when its claim has lapsed
    assert t.nudge() == 200
    t.campaign.refresh_from_db()
    assert t.campaign.revision == revision + 1
