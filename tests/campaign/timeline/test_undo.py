import pytest

from campaign.timeline import reader, undo, writer
from rules import season2
from rules.bots.random_bot import RandomBot
from tests.campaign.timeline.playing import (
    all_rows,
    assert_rows_match_world,
    at_first_turn,
    offered,
    play_until,
    question,
    state,
    with_crew,
)

pytestmark = pytest.mark.django_db


def logged(campaign):
    return [f.code for entry in reader.game_log(campaign, 1) for f in reader.facts_of(entry)]


def play_to_a_reveal(campaign):
    """The state just before the move that revealed something, and that move."""
    while True:
        before, move = state(campaign), question(campaign).answers[-1]
        if writer.play(campaign, move).revealed:
            return before, move


def test_undo_is_free_back_to_the_last_reveal():
    campaign = at_first_turn()
    start, log = state(campaign), logged(campaign)
    for verb in ("make-supplies", "sail"):
        writer.play(campaign, offered(campaign, verb))
    revision = campaign.revision

    for _ in range(2):
        assert not undo.undo(campaign, campaign.revision).past_a_reveal
    assert state(campaign) == start
    assert logged(campaign) == log
    assert campaign.revision == revision + 2
    assert undo.plan(campaign).past_a_reveal


def test_undo_past_a_reveal_needs_confirming_and_is_logged():
    campaign = at_first_turn()
    play_to_a_reveal(campaign)
    rows, told = all_rows(), reader.facts_of(campaign.head)

    with pytest.raises(undo.ConfirmationNeededError):
        undo.undo(campaign, campaign.revision)
    assert all_rows() == rows

    undone = undo.undo(campaign, campaign.revision, confirmed=True, actor="Ada")
    assert undone.facts()[-len(told) :] == told
    assert logged(campaign)[-1] == "undone"
    assert reader.game_log(campaign, 1)[-1].actor == "Ada"


def test_undo_never_rolls_again():
    campaign = at_first_turn()
    before, move = play_to_a_reveal(campaign)
    after, told = state(campaign), reader.facts_of(campaign.head)

    undo.undo(campaign, campaign.revision, confirmed=True)
    assert state(campaign) == before
    assert reader.facts_of(writer.play(campaign, move)) == told
    assert state(campaign) == after


def test_undoing_a_games_start_removes_its_row_and_deals_the_same_again():
    campaign = at_first_turn()
    dealt = state(campaign)
    while undo.possible(campaign):
        undo.undo(campaign, campaign.revision, confirmed=True)
    assert not campaign.games.exists()
    assert_rows_match_world(campaign)

    writer.play(campaign, season2.StartGame(2))
    while not state(campaign).turn.number:
        writer.play(campaign, question(campaign).answers[0])
    assert state(campaign) == dealt


def test_undo_takes_back_all_stages_of_a_move():
    campaign, bot = at_first_turn(), RandomBot("stages")
    while True:
        if not campaign.under_way:
            writer.play(campaign, season2.StartGame(2))
        before, at_rest = state(campaign), not campaign.head.midway
        first = writer.play(campaign, bot.answer(question(campaign)))
        if at_rest and first.midway and not first.revealed:
            break
    second = writer.play(campaign, bot.answer(question(campaign)))

    assert undo.undo(campaign, campaign.revision, confirmed=True).taken_back == [second, first]
    assert state(campaign) == before


def test_a_double_tap_on_undo_takes_back_one_move():
    campaign = at_first_turn()
    for _ in range(2):
        writer.play(campaign, offered(campaign, "make-supplies"))
    revision = campaign.revision
    undo.undo(campaign, revision)
    with pytest.raises(writer.StaleError):
        undo.undo(campaign, revision)
    assert state(campaign).turn.actions == 3


def test_a_retry_of_a_move_that_was_undone_is_stale():
    campaign = at_first_turn()
    move, revision = offered(campaign, "make-supplies"), campaign.revision
    writer.play(campaign, move, revision=revision)
    undo.undo(campaign, campaign.revision)
    with pytest.raises(writer.StaleError):
        writer.play(campaign, move, revision=revision)


def test_undoing_the_losing_move_reopens_the_calendar_row():
    campaign = at_first_turn()
    play_until(campaign, lambda s: s.result)
    assert campaign.games.get().won is False
    undo.undo(campaign, campaign.revision, confirmed=True)
    assert list(campaign.games.values_list("won", "ending", "grid_cities")) == [(None, "", None)]


def test_undo_does_not_reach_outside_the_running_game():
    campaign = with_crew()
    assert undo.plan(campaign) is None
    writer.play(campaign, season2.StartGame(2))
    play_until(campaign, lambda s: not s.agenda)
    with pytest.raises(writer.StaleError):
        undo.undo(campaign, campaign.revision, confirmed=True)
