import pytest

from rules.kernel.prompts import Answer
from tests.rules.season2.positions import HOME, seat, table

BLUES = "london london london new-york washington"
HAVENS = {"haven-north", "haven-strait", "haven-equator"}


def test_annas_turn_from_the_rulebook():
    t = table("haven-equator", "produce london", others=[seat("london")])
    t.do("produce-supplies", pick="local")
    assert (t.supplies, t.world.crossed) == ({"haven-equator": 3}, {})
    t.do("pick-up-supplies", count=3).do("drive", place="lagos")
    t.do("deliver-supplies", count=2).do("sail", place="london")
    assert t.actions == 0
    t.do("transfer-supplies", pick="give", count=1)
    assert (t.supplies, t.me.cubes, t.seats[1].cubes, t.hand()) == ({"lagos": 2}, 0, 1, [])


@pytest.mark.parametrize(
    ("place", "neighbours"),
    [
        ("haven-north", "new-york london haven-strait haven-equator"),
        ("haven-strait", "haven-north tripoli istanbul haven-equator"),
        ("haven-equator", "haven-north haven-strait jacksonville sao-paulo lagos"),
        ("washington", "new-york jacksonville"),
        ("new-york", "haven-north washington jacksonville"),
        ("cairo", "tripoli istanbul"),
        ("lagos", "haven-equator sao-paulo"),
        ("london", "haven-north"),
    ],
)
def test_drive_follows_the_printed_lanes(place, neighbours):
    assert table(place).offered("drive", "place") == set(neighbours.split())


def test_sail_discards_the_destinations_card_and_touches_no_port_on_the_way():
    t = table("london", "cairo london airlift", supplies={"haven-strait": 2})
    assert t.offered("sail", "place") == {"cairo"}
    t.do("sail")
    assert (t.me.place, t.hand(), t.actions) == ("cairo", ["airlift", "london"], 3)
    assert t.player_discard == ("city:cairo:1",)
    assert len(t.told("travelled")) == 1


def test_charter_discards_this_citys_card_and_reaches_every_other_port():
    assert not table("lagos", "london").can("charter")
    t = table("lagos", "lagos")
    assert len(t.offered("charter", "place")) == 11
    t.do("charter", place=HOME)
    assert (t.me.place, t.hand(), t.actions) == (HOME, [], 3)


def test_make_supplies_takes_one_cube_and_needs_one_in_the_stockpile():
    t = table(stockpile=1, cubes=9).do("make-supplies")
    assert (t.me.cubes, t.stockpile, t.actions) == (10, 0, 3)
    assert not t.can("make-supplies")


def test_deliver_supplies_puts_down_any_number_whatever_the_population():
    t = table("lagos", cubes=5, supplies={"lagos": 3}, plague={"lagos": 1})
    assert t.offered("deliver-supplies", "count") == {1, 2, 3, 4, 5}
    t.do("deliver-supplies", count=4)
    assert (t.supplies, t.plague, t.me.cubes, t.actions) == ({"lagos": 7}, {"lagos": 1}, 1, 3)


def test_pick_up_supplies_is_free_even_after_the_last_action():
    t = table(supplies={HOME: 3}, actions=0).do("pick-up-supplies", count=2)
    assert (t.supplies, t.me.cubes) == ({HOME: 1}, 2)
    assert t.refuses(Answer("drive", place="london")) == "no-actions"


def test_transfer_supplies_is_free_both_ways_in_one_place():
    t = table(cubes=1, others=[seat(cubes=2), seat("cairo", cubes=2)])
    assert t.offered("transfer-supplies", "seat") == {1}
    t.do("transfer-supplies", pick="take", count=2).do("transfer-supplies", pick="give", count=1)
    assert (t.me.cubes, t.seats[1].cubes, t.actions) == (2, 1, 4)


def test_share_knowledge_gives_or_takes_only_this_citys_card():
    t = table("lagos", "lagos cairo", others=[seat("lagos", "lagos london")])
    assert t.offered("share-knowledge", "card") == {"city:lagos:1", "city:lagos:2"}
    t.do("share-knowledge", pick="take")
    assert (t.hand(), t.hand(1), t.actions) == (["cairo", "lagos", "lagos"], ["london"], 3)
    assert not table("lagos", "lagos", others=[seat("cairo")]).can("share-knowledge")
    assert not table(HOME, "lagos").can("share-knowledge")


@pytest.mark.parametrize("verb", ["share-knowledge", "transfer-supplies"])
def test_a_refused_exchange_costs_nothing(verb):
    t = table("lagos", "lagos", cubes=1, others=[seat("lagos")], routine=False).do(verb)
    assert t.prompt.seat == 1
    t.do("refuse")
    assert (t.hand(), t.me.cubes, t.actions, t.asking) == (["lagos"], 1, 4, "actions")


def test_build_centre_takes_five_cards_of_the_citys_colour():
    t = table("london", BLUES + " lagos").do("build-centre")
    assert (t.pieces, t.hand(), t.actions) == ({"centre": ("london",)}, ["lagos"], 3)


@pytest.mark.parametrize(
    "position",
    [
        {"at": "london", "hand": "london london london new-york lagos produce"},
        {"at": "lagos", "hand": BLUES},
        {"at": HOME, "hand": BLUES},
        {"at": "london", "hand": BLUES, "pieces": {"centre": "london"}},
    ],
)
def test_build_centre_is_refused(position):
    assert table(**position).refuses(Answer("build-centre")) == "not-possible"


def test_build_centre_asks_which_cards_when_there_is_a_choice():
    t = table("london", BLUES + " washington").do("build-centre")
    t.do("discard", cards="london london new-york washington washington")
    assert t.hand() == ["london"]


def test_a_tenth_centre_moves_one_of_the_nine():
    cities = table(opened=("package-1",)).world.grid_cities
    others = [city for city in cities if city != "cairo"]
    hand = "cairo cairo cairo cairo tripoli"
    t = table("cairo", hand, pieces={"centre": others}, opened=("package-1",))
    t.do("build-centre").choose(place="lagos")
    assert set(t.pieces["centre"]) == set(cities) - {"lagos"}


def test_produce_supplies_fills_this_haven_or_centre_to_its_population():
    t = table(
        "lagos",
        "produce",
        pieces={"centre": "lagos"},
        population={"lagos": 5},
        supplies={"lagos": 1},
    ).do("produce-supplies", pick="local")
    assert (t.supplies, t.stockpile, t.actions) == ({"lagos": 5}, 31, 3)
    assert t.player_discard == ("produce:1",)


def test_produce_supplies_needs_a_depot_a_stockpile_and_room():
    assert not table("lagos", "produce").can("produce-supplies")
    assert not table(HOME, "produce", stockpile=0).can("produce-supplies")
    full = table(HOME, "produce", supplies={HOME: 4})
    assert full.offered("produce-supplies", "pick") == {"system-wide"}


def test_system_wide_production_fills_every_depot_and_crosses_a_box():
    t = table(HOME, "produce:4", pieces={"centre": "cairo"}, supplies={HOME: 5, "cairo": 1})
    assert t.warning("produce-supplies", pick="system-wide") == "will-cross"
    t.do("produce-supplies", pick="system-wide")
    assert t.supplies == {HOME: 5, "cairo": 3, "haven-strait": 3, "haven-equator": 3}
    assert (t.world.crossed, t.player_discard) == ({"produce:4": 1}, ("produce:4",))


@pytest.mark.parametrize(("card", "used"), [("produce:3", 0), ("produce:6", 1), ("produce:7", 2)])
def test_the_last_box_destroys_a_produce_card(card, used):
    t = table(HOME, card, crossed={card: used})
    assert t.warning("produce-supplies", pick="system-wide") == "last-box"
    t.do("produce-supplies", pick="system-wide")
    assert (t.world.destroyed, t.player_discard) == ((card,), ())
    assert t.supplies == dict.fromkeys(HAVENS, 3)


def test_a_short_stockpile_is_shared_out_as_the_player_likes():
    t = table(HOME, "produce", stockpile=4).do("produce-supplies", pick="system-wide")
    for wrong in ({HOME: 4}, {HOME: 3}, {HOME: 3, "lagos": 1}):
        assert t.refuses(Answer("supply", cubes=tuple(wrong.items()))) == "all-cubes"
    t.play(Answer("supply", cubes=((HOME, 1), ("haven-strait", 3))))
    assert (t.supplies, t.stockpile) == ({HOME: 1, "haven-strait": 3}, 0)


def test_local_production_takes_what_a_short_stockpile_has():
    t = table(HOME, "produce", stockpile=2).do("produce-supplies", pick="local")
    assert (t.supplies, t.stockpile) == ({HOME: 2}, 0)


def test_the_prologue_has_no_system_wide_production_and_no_recon():
    t = table("washington", "produce " + BLUES, pieces={"centre": "washington"}, month="prologue")
    assert t.offered("produce-supplies", "pick") == {"local"}
    assert not t.can("recon")


@pytest.mark.parametrize(
    ("place", "hand", "package"),
    [
        ("washington", "london london london", "package-1"),
        ("sao-paulo", "lagos lagos lagos lagos", "package-5"),
    ],
)
def test_recon_needs_a_centre_and_the_printed_cards_objective_or_not(place, hand, package):
    assert not table(place, hand).can("recon")
    assert not table(place, hand.split()[1:], pieces={"centre": place}).can("recon")
    t = table(place, hand, pieces={"centre": place}).do("recon")
    assert t.told("discarded")[0].params["cards"] == t.player_discard[: len(hand.split())]
    assert package in t.world.opened
    assert (len(t.world.regions), len(t.world.grid_cities), t.actions) == (2, 10, 3)


def test_a_recon_is_made_only_once():
    t = table("washington", BLUES, pieces={"centre": "washington"}, opened=("package-1",))
    assert not t.can("recon")


@pytest.mark.parametrize(
    ("place", "hand"),
    [
        ("london", BLUES),
        ("cairo", "cairo cairo tripoli istanbul"),
        ("lagos", "lagos lagos sao-paulo sao-paulo jacksonville"),
    ],
)
def test_a_recon_for_different_cards_takes_no_duplicates(place, hand):
    assert not table(place, hand, pieces={"centre": place}).can("recon")
