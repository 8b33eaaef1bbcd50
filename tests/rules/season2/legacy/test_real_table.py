"""Legacy cards and wins reported from a real table have the same effects as on screen."""

import pytest

from rules import season2
from rules.season2 import GameResult, WaiveObjective
from rules.season2.records import PARTS, AddResults, ChangeStickers, ReadUpTo, Result, VoidGame
from rules.season2.tracker import FinishTracking, StartTracking
from tests.rules.season2.legacy.stages import asks, close, settle, start
from tests.rules.season2.positions import Table, campaign
from tests.rules.season2.records.entering import tracked, warned

PENALTIES = [("october", "card-10-05", 1), ("november", "card-11-05", 2)]


def before(month):
    return campaign(month=month, read_up=True)


def scarred(t):
    return {fact.params["who"] for fact in t.told("scarred")}


def fresh(t):
    """The same position, with nothing told yet."""
    return Table(t.state)


@pytest.mark.parametrize(("month", "card", "scars"), PENALTIES)
def test_penalty_scars_read_by_hand_fall_at_the_months_set_up(month, card, scars):
    t = before(month).play(ReadUpTo(card))
    assert t.told("hand-waits", month=month)
    assert len(scarred(start(t))) == scars
    assert len(scarred(tracked(t, "result"))) == scars
    settle(t.play(FinishTracking(GameResult(won=False))))
    assert not scarred(tracked(fresh(t), "result"))


def test_augusts_free_units_read_by_hand_are_spent_at_its_set_up():
    t = before("august").play(ReadUpTo("card-08-04")).play(StartTracking(2, "result"))
    assert (t.asking, t.view().shop.units) == ("spend", 3)
    assert t.do("architect", who="c1").do("commit").asking == "lay-out"


def test_a_card_read_a_month_early_waits_for_its_own_month():
    t = before("july").play(ReadUpTo("card-08-04"))
    assert start(t, asks("spend")).asking == "actions"
    assert start(close(t, won=True), asks("spend")).view().shop.units == 3


def test_a_card_that_is_put_back_and_read_again_scars_once():
    t = before("october").play(ReadUpTo("card-10-05")).play(ReadUpTo("card-09-06"))
    assert len(start(t).told("scarred")) == 1


def test_a_choice_from_a_game_that_is_over_is_left_to_the_group():
    t = before("october").play(AddResults((Result(won=False),))).play(ReadUpTo("card-10-07"))
    assert t.told("record-the-choice", term="price-of-delay")
    assert warned(t, ChangeStickers("c1", ("hoarder",))) == []
    assert warned(t, ChangeStickers("c2", ("obsessed",))) == ["no-scar-box"]
    assert not scarred(start(t))


@pytest.mark.parametrize(("keep", "again"), [(("opened",), 1), (PARTS, 0)])
def test_a_voided_games_penalty_is_due_again_unless_its_scar_stays(keep, again):
    t = before("october")
    world = t.world
    tracked(t, "result").play(VoidGame(t.world.games_begun, world, keep))
    assert len(scarred(start(t))) == again


@pytest.mark.parametrize(("month", "_card", "scars"), PENALTIES)
def test_a_closed_game_gives_its_penalty_to_those_who_played(month, _card, scars):
    t = close(before(month), characters=("c3", "c4"))
    assert len(scarred(t)) == scars
    assert scarred(t) <= {"c3", "c4"}
    assert close(before(month)).told("record-the-choice")


def test_set_up_finishes_a_stretch_that_was_half_read_by_hand():
    t = start(before("february").play(ReadUpTo("card-02-02")))
    assert t.world.objectives == ("three-centres", "recon-a-region", "connect-two")
    assert not t.told("deck-overdue")


def test_set_up_says_when_whole_months_of_the_deck_are_unread():
    t = campaign().play(AddResults((Result(won=True),)))
    assert t.play(season2.StartGame(2)).told("deck-overdue")


@pytest.mark.parametrize(
    ("month", "package"),
    [("january", "package-1"), ("september", "package-3"), ("november", "package-8")],
)
def test_a_win_has_earned_the_package_of_its_mandatory_recon(month, package):
    at_table = settle(tracked(before(month), "result").play(FinishTracking(GameResult(won=True))))
    for t in (at_table, close(before(month), won=True)):
        assert package in t.world.opened
        assert not start(t).told("forced", sealed=package)


def test_a_recon_that_was_ruled_impossible_opens_nothing():
    t = tracked(before("september"), "result").play(WaiveObjective("recon-east-asia"))
    assert "package-3" not in settle(t.play(FinishTracking(GameResult(won=True)))).world.opened
