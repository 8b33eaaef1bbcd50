import pytest

from tests.rules.season2.positions import HOME, seat, table


def test_fastidious_pays_six_cards_for_a_centre():
    five = "lagos lagos lagos lagos sao-paulo"
    assert not table("lagos", five, stickers="fastidious").can("build-centre")
    t = table("lagos", five + " sao-paulo", stickers="fastidious").do("build-centre")
    assert t.hand() == []


def test_xenophobia_pays_one_more_card_for_a_recon():
    position = {"stickers": "xenophobia", "pieces": {"centre": "washington"}}
    assert not table("washington", "london " * 3 + "lagos", **position).can("recon")
    assert table("washington", "london " * 4, **position).do("recon").hand() == []


def test_xenophobias_extra_card_may_be_a_duplicate():
    position = {"stickers": "xenophobia", "pieces": {"centre": "london"}, "opened": ("package-1",)}
    four = ["london", "new-york", "washington", table(**position).world.grid[-1]]
    assert not table("london", four, **position).can("recon")
    assert table("london", [*four, "london"], **position).can("recon")


@pytest.mark.parametrize(
    ("at", "cubes", "there", "may_leave"),
    [(HOME, 1, 0, False), (HOME, 0, 0, True), (HOME, 1, 1, True), ("lagos", 1, 0, True)],
)
def test_overcautious_cannot_carry_cubes_out_of_an_empty_haven(at, cubes, there, may_leave):
    t = table(at, "cairo", stickers="overcautious", cubes=cubes, supplies={at: there})
    assert t.can("drive") == t.can("sail") == may_leave


def test_overcautious_cannot_be_moved_by_others_either():
    stuck = seat(HOME, stickers="overcautious", cubes=1)
    t = table("london", "airlift", job="administrator", stickers="coordinator", others=[stuck])
    assert not t.can("administrator", seat=1)
    assert not t.can("coordinator")
    assert t.do("airlift").offered("choose", "seat") == {0}


def test_regretful_discards_on_each_exit_from_a_city_without_supplies():
    t = table("cairo", "lagos london", stickers="regretful", supplies={"tripoli": 1})
    t.do("drive", place="tripoli").do("discard", card="london")
    t.do("drive", place="haven-strait").do("drive", place="istanbul")
    assert (t.hand(), t.me.place) == (["lagos"], "istanbul")


def test_regretful_moves_on_with_an_empty_hand():
    assert table("cairo", "lagos", stickers="regretful").do("sail").me.place == "lagos"


def test_regretful_discards_when_moved_by_others():
    t = table(job="administrator", others=[seat("cairo", "lagos", stickers="regretful")])
    assert t.do("administrator", seat=1).prompt.seat == 1
    assert (t.do("discard").hand(1), t.at(1)) == ([], HOME)


def test_bacillophobic_loses_an_action_in_a_turn_begun_on_plague():
    t = table("lagos", stickers="bacillophobic", plague={"lagos": 2}, begin=True).reveal("blank")
    assert t.actions == 3
    assert t.told("slowed", cause="bacillophobic")
    assert table("cairo", stickers="bacillophobic", plague={"lagos": 2}, begin=True).actions == 4


def test_hoarder_never_delivers_the_last_two_cubes_but_may_hand_them_over():
    assert table(stickers="hoarder", cubes=4).offered("deliver-supplies", "count") == {1, 2}
    t = table(job="farmer", stickers="hoarder", cubes=1).do("make-supplies")
    assert not t.can("deliver-supplies")
    assert not t.can("farmer")
    assert t.can("transfer-supplies", count=2)


def test_obsessed_discards_from_an_even_hand_after_the_infections():
    t = table(stickers="obsessed").end_turn("cairo cairo", "lagos london")
    assert (t.asking, t.incidents) == ("must-discard", 2)
    assert (t.do("discard").hand(), t.turn.seat) == (["cairo"], 1)


def test_obsessed_spares_an_odd_hand_and_an_empty_one():
    t = table(hand="lagos", stickers="obsessed").end_turn("cairo cairo", "lagos london")
    assert (len(t.hand()), t.turn.seat) == (3, 1)
    t = table(stickers="obsessed").end_turn("epidemic epidemic", "lagos cairo cairo lagos")
    assert (t.hand(), t.turn.seat) == ([], 1)


def test_demoralized_loses_all_cubes_to_anyones_epidemic():
    t = table(cubes=2, others=[seat(stickers="demoralized", cubes=3)], stockpile=0)
    t.end_turn("cairo epidemic")
    assert (t.me.cubes, t.seats[1].cubes, t.stockpile) == (2, 0, 3)


def test_insomniac_keeps_six_cards_from_the_moment_of_the_scar():
    t = table("lagos", "lagos " * 4 + "cairo " * 3, plague={"lagos": 1}, begin=True)
    t.reveal("scar").choose(pick="insomniac").choose(pick="free-slot").do("discard")
    assert (len(t.hand()), t.asking) == (6, "actions")
