import pytest

from rules.season2 import (
    CloseGame,
    GameResult,
    SetOption,
    SetPrice,
    SetStockpile,
    SetUnits,
    StartGame,
    WaiveObjective,
    records,
)
from rules.season2.catalogue import Link
from rules.season2.phrases import PHRASES
from tests.rules.season2.positions import HOME, campaign, table

LONDON_LANE = Link("london", HOME, "lane")
NEW_LANE = Link("london", "haven-strait", "lane")


def spending():
    return campaign().play(CloseGame(GameResult(won=False)))


@pytest.mark.parametrize(
    "correction",
    [
        records.SetPopulations({"lagos": 8}),
        records.SetLink(NEW_LANE),
        SetStockpile(0),
        SetOption("no-haven-outbreaks", True),
    ],
)
def test_a_correction_is_marked_costs_no_action_and_waits_for_a_half_made_choice(correction):
    t = table().play(correction)
    assert [PHRASES[fact.code].tone for fact in t.facts] == ["correction"]
    assert (t.asking, t.actions) == ("actions", 4)
    assert table(hand="airlift").do("airlift").refuses(correction) == "not-here"


@pytest.mark.parametrize(
    ("start", "correction", "reason"),
    [
        (campaign, records.SetPopulations({"lagos": 9}), "out-of-range"),
        (campaign, records.SetPopulations({"lagos": -1}), "out-of-range"),
        (campaign, records.SetPopulations({"atlantis": 1}), "unknown"),
        (campaign, records.ChangeRationing(11, "Too hard"), "out-of-range"),
        (campaign, records.SetLink(Link("lagos", "lagos", "lane")), "unknown"),
        (campaign, SetOption("farmer", True), "unknown"),
        (campaign, SetStockpile(3), "not-here"),
        (campaign, SetUnits(3), "not-here"),
        (campaign, WaiveObjective("three-centres"), "not-here"),
        (table, records.ChangeRationing(2, "Too hard"), "hand-between-games"),
        (table, SetStockpile(37), "out-of-range"),
        (table, records.SetLink(LONDON_LANE, drawn=False), "cuts-grid"),
        (spending, SetUnits(-1), "out-of-range"),
        (spending, SetPrice("farmer", 1), "unknown"),
    ],
)
def test_a_wrong_correction_is_refused_with_its_reason(start, correction, reason):
    assert start().refuses(correction) == reason


def test_corrected_lanes_are_used_at_once():
    t = (
        table("london")
        .play(records.SetLink(NEW_LANE))
        .play(records.SetLink(LONDON_LANE, drawn=False))
    )
    assert t.offered("drive", "place") == {"haven-strait"}


def test_a_city_leaves_the_grid_with_its_last_lane_and_comes_back_with_its_cards():
    t = campaign()
    cards = set(t.world.cards)
    t.play(records.SetLink(LONDON_LANE, drawn=False))
    assert (len(t.world.grid_cities), len(cards - set(t.world.cards))) == (8, 7)
    t.play(records.SetLink(NEW_LANE))
    assert (len(t.world.grid_cities), set(t.world.cards)) == (9, cards)


def test_corrected_rationing_and_stockpile_shape_the_next_set_up():
    t = (
        campaign()
        .play(records.ChangeRationing(1, "Too hard"))
        .play(StartGame(2))
        .play(SetStockpile(30))
    )
    assert (t.prompt.form.total, t.reserve) == (30, 6)
    assert t.told("game-began", number=1)


def test_corrected_units_and_prices_rework_the_basket():
    t = spending().play(SetUnits(5)).play(SetPrice("architect", 1))
    t.do("architect", who="c1").do("courier", who="c1")
    assert t.view().shop.basket.left == 1
    t.play(SetUnits(2)).do("commit")
    assert t.world.character("c1").stickers[1:] == ("architect",)


def test_a_house_rule_can_be_dropped_again():
    t = campaign().play(SetOption("no-haven-outbreaks", True))
    assert t.play(SetOption("no-haven-outbreaks", False)).world.options == ()
