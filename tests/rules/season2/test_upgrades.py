import pytest

from rules.season2 import SetOption
from tests.rules.season2.positions import names, seat, table

LAGOS_1 = "infection:lagos:1"


@pytest.mark.parametrize(("upgrade", "cards"), [("foundations", 4), ("infrastructure", 3)])
def test_foundations_and_infrastructure_count_as_two_and_three_cards(upgrade, cards):
    stuck = {"city:lagos:1": upgrade}
    assert not table("lagos", "lagos " * (cards - 1), stuck=stuck).can("build-centre")
    assert table("lagos", "lagos " * cards, stuck=stuck).do("build-centre").hand() == []


def test_building_upgrades_count_as_one_card_for_a_recon():
    stuck = {"city:london:1": "infrastructure"}
    t = table("washington", "london london", stuck=stuck, pieces={"centre": "washington"})
    assert not t.can("recon")


def test_what_is_overpaid_is_lost():
    stuck = {f"city:lagos:{copy}": "foundations" for copy in (1, 2, 3)}
    assert table("lagos", "lagos lagos lagos", stuck=stuck).do("build-centre").hand() == []


@pytest.mark.parametrize(
    ("before", "after", "plague"), [(3, 3, 0), (2, 2, 0), (1, 0, 0), (0, 0, 1)]
)
def test_well_stocked_spares_a_city_with_two_cubes_and_is_named(before, after, plague):
    t = table(supplies={"lagos": before}, stuck={LAGOS_1: "well-stocked"}).end_turn(None, LAGOS_1)
    assert (t.supplies.get("lagos", 0), t.incidents) == (after, plague)
    assert bool(t.told("protected", cause="well-stocked", place="lagos")) == (before >= 2)


def test_well_stocked_changes_only_its_own_copy():
    t = table(supplies={"lagos": 3}, stuck={LAGOS_1: "well-stocked"})
    assert t.end_turn(None, "infection:lagos:2").supplies == {"lagos": 2}


@pytest.mark.parametrize(("house_rule", "left"), [(False, {"lagos": 3}), (True, {})])
def test_well_stocked_protects_against_an_epidemic_unless_ruled_otherwise(house_rule, left):
    t = table(supplies={"lagos": 3}, stuck={LAGOS_1: "well-stocked"})
    t.play(SetOption("well-stocked-yields", house_rule)).end_turn("cairo epidemic", LAGOS_1)
    assert t.supplies == left


def test_lockdown_lets_anyone_pay_a_card_to_destroy_it_from_the_discards():
    position = {"others": [seat(hand="produce")], "stuck": {LAGOS_1: "lockdown"}}
    assert not table(**position).can("lockdown")
    t = table(infection_discards="lagos lagos", **position)
    assert t.warning("lockdown") == "will-destroy"
    t.do("lockdown", by=1)
    assert (t.world.destroyed, t.infection_discard) == ((LAGOS_1,), ("infection:lagos:2",))
    assert (t.hand(1), t.player_discard, t.actions) == ([], ("produce:1",), 4)


def test_lockdown_works_between_an_epidemics_infect_and_intensify():
    t = table(stuck={LAGOS_1: "lockdown"}, infection_discards="cairo")
    t.end_turn("london epidemic", LAGOS_1).do("lockdown")
    assert names(t.infection_deck.layers[0].cards) == ["cairo"]
