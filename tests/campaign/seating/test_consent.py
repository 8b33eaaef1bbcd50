"""Jobs that use another player's pawn or hand wait for them, and say what is proposed."""

import pytest

from tests.rules.season2.positions import seat


@pytest.mark.parametrize(
    ("job", "place", "tap", "proposal"),
    [
        ("administrator", "cairo", "seat=1&verb=administrator", "Alex wants to move"),
        ("instructor", "lagos", "verb=instructor", "Alex wants to give the London card to"),
    ],
)
def test_a_job_waits_for_the_other_player(at, job, place, tap, proposal):
    g = at("lagos", "london", job=job, others=[seat(place)])
    assert "Waiting for Sam" in g.alex.tap(tap).text
    assert proposal in g.sam.look().text
    assert g.sam.tap("verb=agree").view.actions_left == 3
