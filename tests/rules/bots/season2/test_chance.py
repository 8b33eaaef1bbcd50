"""Season 2's chance of winning. scripts/fit_chance.py reports how well it is calibrated."""

import pytest

from rules import season2
from rules.bots import win_chance
from rules.season2.tracker import StartTracking
from tests.rules.bots.season2.watching import begin, play, reshuffled
from tests.rules.season2.positions import campaign, seat, table

STOCKED = dict.fromkeys(season2.new_campaign().world.grid_cities, 3)
BLUES = "new-york new-york washington washington london"
LAST_CENTRE = {"month": "prologue", "tallies": {"centre": 2}}


def chance(t):
    return win_chance("season2", t.view())


def test_progress_and_supplies_raise_the_chance_and_incidents_lower_it():
    assert (
        chance(table(incidents=6))
        < chance(table(incidents=6, supplies=STOCKED))
        < chance(table(supplies=STOCKED))
        < chance(table(supplies=STOCKED, tallies={"centre": 2}))
    )


def test_a_draw_from_an_empty_deck_is_all_but_lost():
    assert chance(table(supplies=STOCKED, tallies={"centre": 2}, deck="lagos", actions=0)) < 0.01


def test_every_question_of_a_game_has_one_that_hidden_cards_do_not_change():
    start = begin(campaign().state, "a", 3, prologue=True)
    for state in [state for state, _plan in play(start, "a", turns=4) if state.turn.number]:
        seen, other = (win_chance("season2", season2.view(s)) for s in (state, reshuffled(state)))
        assert 0 < seen == other < 1


def test_a_tracked_game_has_none():
    t = campaign().play(StartTracking(4, "result", prologue=True))
    while not t.turn.number:
        t.play(t.prompt.answers[0])
    with pytest.raises(ValueError, match="tracked"):
        chance(t)


def test_a_win_that_is_one_action_away_is_all_but_certain():
    assert chance(table("london", BLUES, incidents=7, **LAST_CENTRE)) > 0.99


@pytest.mark.parametrize(
    ("mine", "theirs", "wins"), [(BLUES, "", True), (BLUES[9:], "", False), ("", BLUES, False)]
)
def test_the_last_turn_is_won_or_lost(mine, theirs, wins):
    partner = seat("london", theirs)
    t = table(hand=mine, others=[partner], supplies=STOCKED, deck="", **LAST_CENTRE)
    assert chance(t) == pytest.approx(float(wins), abs=0.01)
