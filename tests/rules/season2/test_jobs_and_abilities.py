import pytest

from rules.kernel.prompts import Answer
from tests.rules.season2.positions import HOME, seat, table

SEVEN = "lagos lagos lagos lagos cairo cairo cairo"


def test_administrator_moves_any_pawn_to_another_once():
    t = table(job="administrator", others=[seat("cairo"), seat("lagos")])
    assert t.offered("administrator", "place", seat=0) == {"cairo", "lagos"}
    t.do("administrator", seat=1, place="lagos")
    assert (t.at(1), t.actions, t.asking) == ("lagos", 3, "actions")
    assert t.refuses(Answer("administrator", seat=0, place="lagos")) == "used-already"


def test_a_job_works_only_in_its_own_turn_and_comes_back_each_turn():
    t = table("cairo", job="administrator", supplies={"lagos": 9}).do("administrator", seat=0)
    t.do("drive", place="london").end_turn("cairo cairo", "lagos lagos")
    assert not t.can("administrator")
    t.end_turn("cairo cairo", "lagos cairo")
    assert t.can("administrator")


def test_instructor_gives_any_one_card_even_at_a_haven_and_never_takes():
    t = table(
        HOME, "produce airlift", job="instructor", others=[seat(HOME, "lagos"), seat("cairo")]
    )
    assert t.offered("instructor", "card") == {"produce:1", "airlift"}
    assert t.offered("instructor", "seat") == {1}
    t.do("instructor", card="produce")
    assert (t.hand(1), t.actions, t.can("instructor")) == (["lagos", "produce"], 3, False)


def test_farmer_delivers_for_free_once_straight_after_making_supplies():
    t = table("lagos", job="farmer", cubes=2)
    assert not t.can("farmer")
    t.do("make-supplies").do("farmer", count=3)
    assert (t.supplies, t.actions) == ({"lagos": 3}, 3)
    assert not t.do("make-supplies").can("farmer")


def test_farmer_may_not_move_first_but_may_deliver_after_the_fourth_action():
    assert not table(job="farmer").do("make-supplies").do("drive").can("farmer")
    assert table(job="farmer", actions=1).do("make-supplies").can("farmer")


def test_laborer_may_pay_two_cubes_for_one_card():
    hand = "lagos lagos lagos lagos"
    assert not table("lagos", hand, job="laborer", cubes=1).can("laborer")
    assert not table("lagos", "lagos lagos lagos", job="laborer", cubes=4).can("laborer")
    t = table("lagos", hand, job="laborer", cubes=3, stockpile=0).do("laborer")
    assert (t.pieces, t.me.cubes, t.stockpile, t.actions) == ({"centre": ("lagos",)}, 1, 2, 3)


def test_laborer_may_also_pay_in_full():
    t = table("lagos", "lagos lagos lagos lagos sao-paulo", job="laborer", cubes=2)
    assert t.do("build-centre").me.cubes == 2


def test_radio_operator_transfers_at_any_distance_with_consent_and_without_limit():
    t = table(job="radio-operator", others=[seat("cairo", cubes=2)], routine=False)
    t.do("transfer-supplies", pick="take", count=2).do("agree")
    t.do("transfer-supplies", pick="give", count=1).do("agree")
    assert (t.me.cubes, t.seats[1].cubes, t.actions) == (1, 1, 4)
    assert not table(cubes=1, others=[seat("cairo", job="radio-operator")]).can("transfer-supplies")


def test_architect_builds_for_one_card_fewer():
    assert not table("lagos", "lagos lagos lagos", stickers="architect").can("build-centre")
    assert table("lagos", "lagos " * 4, stickers="architect").do("build-centre").hand() == []


def test_card_modifiers_stack():
    t = table("lagos", "lagos " * 4, job="laborer", stickers="architect", cubes=2)
    assert t.do("laborer").hand() == ["lagos"]
    t = table("lagos", "lagos " * 4 + "sao-paulo", stickers="architect fastidious")
    assert t.do("build-centre").hand() == []


def test_helmsman_drives_once_for_free():
    t = table(stickers="helmsman", actions=0).do("helmsman", place="london")
    assert (t.me.place, t.actions, t.can("helmsman")) == ("london", 0, False)


def test_courier_delivers_to_one_adjacent_place_instead():
    t = table("cairo", stickers="courier", cubes=2)
    assert t.offered("deliver-supplies", "place") == {"cairo", "tripoli", "istanbul"}
    t.do("deliver-supplies", place="tripoli", count=2)
    assert (t.supplies, t.me.place, t.actions) == ({"tripoli": 2}, "cairo", 3)


def test_courier_works_with_the_farmers_free_delivery():
    t = table("cairo", job="farmer", stickers="courier").do("make-supplies")
    assert t.do("farmer", place="tripoli").supplies == {"tripoli": 1}


def test_supplier_sends_one_cube_once_and_keeps_the_card():
    assert not table(hand="cairo", stickers="supplier", stockpile=0).can("supplier")
    t = table(hand="cairo produce", stickers="supplier")
    assert t.offered("supplier", "place") == {"cairo"}
    t.do("supplier")
    assert (t.supplies, t.stockpile, t.actions) == ({"cairo": 1}, 35, 3)
    assert (t.hand(), t.can("supplier")) == (["cairo", "produce"], False)


def test_broker_swaps_a_city_card_for_a_discard_of_its_colour_but_not_for_itself():
    t = table(hand="cairo", stickers="broker", discards="tripoli lagos produce")
    assert t.offered("broker", "take") == {"city:tripoli:1"}
    assert (t.do("broker").hand(), t.actions) == (["tripoli"], 3)
    assert (t.do("broker").hand(), t.actions) == (["cairo"], 2)


def test_coordinator_pulls_adjacent_pawns_for_free():
    others = [seat("tripoli"), seat("istanbul"), seat("lagos")]
    t = table("cairo", stickers="coordinator", others=others)
    assert t.offered("coordinator", "seat") == {1, 2}
    t.do("coordinator", seat=1).do("coordinator", seat=2)
    assert (t.with_seat(0), t.actions) == ([1, 2], 4)


def test_record_keeper_keeps_eight_cards():
    t = table(hand=SEVEN, stickers="record-keeper").end_turn("london london").do("discard")
    assert (len(t.hand()), t.asking) == (8, "infection")


def test_runner_goes_anywhere_on_the_grid_from_a_haven_or_centre_for_any_city_card():
    assert not table("lagos", "cairo", stickers="runner").can("runner")
    assert not table(HOME, "produce", stickers="runner").can("runner")
    assert table("lagos", "cairo", stickers="runner", pieces={"centre": "lagos"}).can("runner")
    t = table(HOME, "cairo cairo", stickers="runner", opened=("package-1",))
    assert len(t.offered("runner", "place")) == 12  # 13 on the grid, less this one
    t.do("runner", place="haven-equator").do("runner", place="washington")
    assert (t.me.place, t.hand(), t.actions) == ("washington", [], 2)


@pytest.mark.parametrize(("sticker", "actions"), [("administrator", 3), ("coordinator", 4)])
def test_another_players_pawn_moves_only_if_they_agree(sticker, actions):
    t = table("cairo", stickers=sticker, others=[seat("tripoli")], routine=False)
    t.do(sticker, seat=1)
    assert (t.asking, t.prompt.seat, t.at(1)) == ("consent", 1, "tripoli")
    t.do("refuse")
    assert (t.at(1), t.actions) == ("tripoli", 4)
    t.do(sticker, seat=1).do("agree")
    assert (t.at(1), t.actions) == ("cairo", actions)


def test_administrator_asks_nobody_to_move_their_own_pawn():
    t = table(job="administrator", others=[seat("cairo")], routine=False)
    assert t.do("administrator", seat=0).asking == "actions"


def test_instructor_gives_only_to_a_player_who_agrees():
    t = table(hand="cairo", job="instructor", routine=False).do("instructor")
    assert (t.asking, t.prompt.seat) == ("consent", 1)
    assert (t.do("refuse").hand(1), t.actions) == ([], 4)
    assert t.do("instructor").do("agree").hand(1) == ["cairo"]
