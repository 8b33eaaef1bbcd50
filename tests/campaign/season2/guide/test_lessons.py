"""A lesson is offered when its cause first happens, and costs the table no query."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.season2.storage import snapshots
from rules.season2 import Played
from tests.campaign.table.tapping import Seated
from tests.rules.season2.positions import seat, table

pytestmark = pytest.mark.django_db

EARLIER = (Played(1, "january", 1, 4, won=False),)
# Every infection card is London's, which has no supplies.
TURN = {"actions": 0, "deck": "cairo " * 4, "infection_deck": "london " * 3}
SUPPLIED = TURN | {"supplies": {"london": 3}}
EPIDEMIC = SUPPLIED | {"deck": "epidemic cairo", "infection_discards": "lagos lagos lagos"}


def lessons(t):
    return re.findall(r'data-lesson="([\w-]+)"', t.html)


def after_a_turn(client, **position):
    return Seated(client, table(**position).state).tap("verb=end-actions")


@pytest.mark.parametrize(
    ("lesson", "position", "not_the_first"),
    [
        ("epidemic", EPIDEMIC, {"rate_step": 1}),
        ("epidemic", EPIDEMIC, {"calendar": EARLIER}),
        ("incident", TURN, {"incidents": 1}),
        ("outbreak", TURN | {"plague": {"london": 3}}, {"supplies": {"london": 2}}),
        (
            "exposure",
            SUPPLIED | {"plague": {"cairo": 1}, "others": [seat("cairo")]},
            {"scratched": "blank"},
        ),
        ("prologue-end", TURN | {"month": "prologue", "incidents": 7}, {"calendar": EARLIER}),
    ],
)
def test_a_lesson_comes_the_first_time_only(client, lesson, position, not_the_first):
    assert lesson in lessons(after_a_turn(client, **position))
    assert lesson not in lessons(after_a_turn(client, **position | not_the_first))


def test_the_game_end_steps_are_explained_once(client):
    for calendar, expected in (((), ["game-end"]), (EARLIER, [])):
        t = after_a_turn(client, **TURN, incidents=7, calendar=calendar)
        assert lessons(t.tap("verb=carry-on")) == expected


def test_recon_is_explained_before_it_is_made_and_not_in_the_prologue(client):
    ready = {"at": "washington", "hand": "london " * 3, "pieces": {"centre": "washington"}}
    assert lessons(Seated(client, table(**ready).state)) == ["recon"]
    assert lessons(Seated(client, table(**ready, month="prologue").state)) == []


def test_lessons_survive_a_reload_cost_no_query_and_can_be_switched_off(client):
    t, found = after_a_turn(client, **TURN), []
    for hints in ("on", "off"):
        t.post("play/switch/", hints=hints)
        with CaptureQueriesContext(connection) as queries:
            t.html = t.get("play/")
        found.append((lessons(t), len(queries)))
    assert found == [(["incident"], found[1][1]), ([], found[0][1])]


def test_a_tracked_game_has_no_lessons(client):
    for tracked, expected in (("", ["prologue-end"]), ("result", [])):
        ended = after_a_turn(client, **TURN, month="prologue", incidents=7).campaign
        ended.refresh_from_db()
        state = snapshots.state_at(ended.head).copy()
        state.tracked = tracked
        t = Seated(client, state)
        assert "You lost" in t.text
        assert lessons(t) == expected
