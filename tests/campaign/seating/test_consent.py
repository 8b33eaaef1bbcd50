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


def test_leaving_the_prologue_unfinished_needs_the_table(group):
    alex, sam = group.alex, group.sam
    sam.arrange(take=1).arrange(ready="on")
    alex.arrange(take=0).arrange(start="prologue")
    assert "Waiting for Alex" in sam.post("play/correct/", what="leave").text
    assert alex.vote(True).reply["HX-Redirect"] == group.campaign.get_absolute_url()
    assert not group.campaign.games.exists()


def test_nobody_is_asked_to_give_up_a_game_that_counts(at):
    g = at("lagos")
    assert g.sam.post("play/correct/", what="leave").status == 422
    assert "asks the table" not in g.alex.look().text
