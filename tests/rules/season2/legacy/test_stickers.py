"""The rule stickers, but for those of the Hollow Men and the Carrier."""

import pytest

from rules.season2 import records
from rules.season2.catalogue import CARDS, PLACES
from rules.season2.game_end import production_units
from rules.season2.hooks import FEATURES
from tests.rules.season2.legacy.stages import (
    EVERYWHERE,
    asks,
    close,
    late,
    linked,
    month_start,
    of_kind,
    open_now,
    settle,
    start,
)
from tests.rules.season2.positions import campaign, names, table

EMPTY_LAGOS = {"lagos": 0}
MEN = "hollow-men"


def test_sticker_a_allows_only_drive_and_events():
    t = late("lagos", "lagos airlift", stickers="helmsman", cubes=2, population=EMPTY_LAGOS)
    assert {answer.verb for answer in t.prompt.answers} == {"drive", "airlift", "end-actions"}


def test_sticker_a_replaces_the_infection_card():
    t = late(population=EMPTY_LAGOS).end_turn(infect="lagos london cairo")
    assert (names(t.game_end_area), t.plague) == (["lagos"], {"london": 1, "cairo": 1})


def test_sticker_a_takes_the_city_out_of_production_and_restores_it_for_two():
    grid = {"opened": "door-a package-1 package-5"}
    assert production_units(campaign(**grid).world, won=False) == 4
    t = close(campaign(population=EMPTY_LAGOS, **grid), until=asks("spend"))
    assert t.view().shop.units == 3
    assert t.do("population", place="lagos").view().shop.basket.left == 1


def test_sticker_a_never_forsakes_a_haven():
    assert late(population={"haven-north": 0}).can("make-supplies")


def test_default_a_city_emptied_mid_game_is_forsaken_only_once_a_is_open():
    for opened, infested in (("package-2", ()), ("package-2 door-a", ("lagos",))):
        t = table(opened=opened, pieces={MEN: "lagos " * 3}, population={"lagos": 1})
        t.end_turn(infect="gather lagos")
        assert (t.world.population["lagos"], t.world.listed("infested")) == (0, infested)


def test_default_an_epidemic_replaces_a_forsaken_card_from_the_same_place():
    t = late(population=EMPTY_LAGOS).end_turn("cairo epidemic", "lagos")
    assert t.prompt.bottom
    box = {"box-six": ("infection:lagos:1", "infection:cairo:1")}
    t = late(population=EMPTY_LAGOS, lists=box).end_turn("cairo epidemic", "lagos")
    assert list(t.prompt.outcomes()) == ["infection:cairo:1"]


@pytest.mark.parametrize(
    ("month", "opened", "cubes"),
    [
        ("june", "package-6", 21 + 15),
        ("june", "package-6 door-11", 21 + 30),
        ("march", "package-6 door-11", 51),
        ("march", "door-11", 36),
    ],
)
def test_sticker_b_adds_15_a_cache_up_to_the_cubes_owned(month, opened, cubes):
    assert month_start(month, asks("supply-grid"), opened=opened).stockpile == cubes


@pytest.mark.parametrize(
    ("cards", "epidemics"),
    [(36, 5), (37, 6), (44, 6), (45, 7), (51, 7), (52, 8), (57, 8), (58, 9), (62, 9), (63, 10)],
)
def test_sticker_e_table(cards, epidemics):
    assert FEATURES["more-epidemics"].epidemics(5, cards) == epidemics


def test_sticker_e_leaves_out_box_6_and_a_package_forced_at_set_up():
    # 36 starting cards and Chicago's 2; Buenos Aires is forced in April.
    for boxed, piles in (((), 6), (("city:lagos:1", "city:lagos:2"), 5)):
        t = month_start("april", opened="package-6", lists={"box-six": boxed})
        assert len(t.player_deck.piles) == len(of_kind(t.player_deck.cards, "epidemic")) == piles


def test_sticker_f_exposes_once_even_with_plague():
    for plague in ({}, {"kinshasa": 1}):
        assert late("kinshasa", plague=plague, begin=True).reveal("blank").asking == "actions"


def test_sticker_f_has_21_markers():
    cities = tuple(id for id, place in PLACES.items() if place.population == 3 and place.colour)
    cities += ("chicago", "denver", "atlanta", "paris", "frankfurt", "moscow", "lima")
    cities += ("bogota", "riyadh", "tehran", "seoul")
    t = late(lists={"infested": cities})
    for city in ("manila", "jakarta", "bangkok"):
        t.play(records.SetPopulations({city: 0}))
    assert t.world.listed("infested")[20:] == ("jakarta",)


def test_sticker_h_flies_between_havens_and_centres_on_the_grid():
    t = late(pieces={"centre": "cairo"}, also="door-65")
    assert t.offered("shuttle-flight", "place") == {"cairo", "haven-strait", "haven-equator"}
    assert not late("lagos").can("shuttle-flight")


@pytest.mark.parametrize(("options", "allowed"), [((), True), (("no-shuttle-to-forsaken",), False)])
def test_option_shuttle_flight_into_a_forsaken_city(options, allowed):
    t = late(pieces={"centre": "lagos"}, population=EMPTY_LAGOS, options=options)
    assert t.can("shuttle-flight", place="lagos") == allowed


def test_sticker_i_boxes_the_citys_discards_for_free():
    t = late("lagos", "lagos", discards="lagos cairo", infection_discards="lagos cairo gather")
    t.do("inoculate").do("inoculate")
    assert (names(t.world.stored_cards), t.actions) == (["lagos", "lagos"], 4)
    assert not t.can("inoculate")


def test_sticker_i_holds_30_of_each_kind():
    cards = [c for c in of_kind(campaign().world.cards, "city") if CARDS[c].place != "lagos"]
    t = late("lagos", discards="lagos lagos", infection_discards="lagos",
             lists={"box-six": tuple(cards[:29])})  # fmt: skip
    t.do("inoculate", card="city:lagos:1")
    assert t.offered("inoculate", "card") == {"infection:lagos:1"}


def test_sticker_i_keeps_cards_out_of_the_decks_and_the_shop():
    boxed = ("city:lagos:1", "infection:lagos:1")
    t = campaign(opened="package-6", lists={"box-six": boxed})
    game = start(t)
    assert not set(boxed) & {*game.player_deck.cards, *game.infection_deck.cards}
    close(t, until=asks("spend"))
    assert not set(boxed) & {answer.card for answer in t.prompt.answers}


def test_a_boxed_card_is_out_of_play_while_a_correction_keeps_its_city_off_the_grid():
    t = campaign(opened="package-1 package-6", lists={"box-six": ("infection:chicago:1",)})
    t.play(records.SetLink(t.world.links[-1], drawn=False))
    assert start(t).world.stored_cards == ()


def test_sticker_j_draws_a_line_for_two_cubes_and_brings_the_citys_cards():
    assert not late("chicago", cubes=1).can("supply-line")
    t = late("chicago", cubes=2, stockpile=0).do("supply-line", place="denver")
    assert (t.me.cubes, t.stockpile, t.actions) == (0, 2, 3)
    assert names(t.player_discard) == names(t.game_end_area) == ["denver", "denver"]
    assert t.can("drive", place="denver")


def test_sticker_j_lines_are_not_for_sail_or_charter():
    t = late("washington", "washington chicago")
    assert "chicago" not in t.offered("sail", "place") | t.offered("charter", "place")


def test_sticker_k_charts_a_lane_for_two_cubes():
    assert not late("london", cubes=1).can("sea-lane")
    t = late("london", "london", cubes=2).do("sea-lane", place="st-petersburg")
    assert (linked(t, "london", "st-petersburg", "lane"), t.me.cubes) == (True, 0)
    assert t.can("charter", place="st-petersburg")


def test_sticker_l_scratches_each_box_once_and_keeps_the_card():
    assert not late("baghdad", "city:baghdad:2").can("search")
    assert not late("cairo", "baghdad").can("search")
    t = late("los-angeles", "los-angeles").do("search", pick="sea-box")
    assert (t.hand(), t.actions) == (["los-angeles"], 3)
    assert t.offered("search", "pick") == {"land-box"}


def monitored(frequency):
    t = late("lagos", pieces={"tower": "lagos"}).do("monitor")
    t.reveal("epidemic london cairo airlift").choose()
    return t.choose(pick=f"frequency-{frequency}")


def test_sticker_m_discards_four_cards_and_scratches_a_frequency_once():
    t = monitored("9.2")
    assert names(t.player_discard) == ["airlift", "cairo", "epidemic", "london"]
    assert (t.rate_step, t.actions) == (0, 3)
    t.do("monitor").reveal("lagos lagos lagos lagos").choose()
    assert len(t.offered("choose", "pick") - {"frequency-9.2"}) == len(t.prompt.answers) == 9


def test_sticker_m_needs_a_tower_four_cards_and_a_frequency():
    tower, tried = {"tower": "lagos"}, {"frequencies": FEATURES["monitor"].includes}
    assert not late("lagos").can("monitor")
    assert not late("lagos", pieces=tower, deck="cairo cairo cairo").can("monitor")
    assert not late("lagos", pieces=tower, lists=tried).can("monitor")


@pytest.mark.parametrize(
    ("frequency", "hand", "doors"),
    [
        *((n, ["london"], []) for n in ("8.24", "8.81", "9.1", "9.58", "9.75", "10.31", "10.57")),
        ("9.31", ["cairo", "london"], []),
        ("9.2", [], ["door-52"]),
        ("11.88", [], ["door-43"]),
    ],
)
def test_frequency(frequency, hand, doors):
    t = monitored(frequency)
    assert (t.hand(), [fact.params["sealed"] for fact in t.told("opened")]) == (hand, doors)


def test_sticker_n_costs_a_card_of_the_citys_colour_and_moves_the_seventh():
    six = "london cairo tripoli istanbul paris chicago"
    t = late("lagos", "sao-paulo london", pieces={"shelter": six})
    assert names(t.offered("build-shelter", "card")) == ["sao-paulo"]
    t.do("build-shelter").choose(place="london")
    assert (t.count("shelter", "lagos"), len(t.pieces["shelter"])) == (1, 6)


def test_sticker_n_stops_every_exposure():
    pieces = {"shelter": "kinshasa", MEN: "kinshasa"}
    t = late("kinshasa", stickers="susceptible", plague={"kinshasa": 1}, pieces=pieces, begin=True)
    assert t.do("drive", place="lagos").at(0) == "lagos"


def test_sticker_n_stops_the_loss_from_a_fourth_hollow_man():
    t = late(pieces={"shelter": "lagos", MEN: "lagos " * 3}).end_turn(infect="gather lagos")
    assert t.world.population["lagos"] == 3


def test_sticker_o_builds_a_tower_for_two_cubes_and_moves_the_seventh():
    assert not late("lagos", cubes=1).can("build-tower")
    t = late("lagos", cubes=2, pieces={"tower": "london cairo tripoli istanbul paris chicago"})
    t.do("build-tower").choose(place="london")
    assert (t.count("tower", "lagos"), len(t.pieces["tower"]), t.me.cubes) == (1, 6, 0)


def test_sticker_o_transmits_a_card_of_the_towers_colour():
    t = late("lagos", "sao-paulo london airlift", pieces={"tower": "lagos"})
    assert len(t.answers("transmit")) == 1
    assert t.do("transmit", seat=1).hand(1) == ["sao-paulo"]


def test_default_towers_and_shelters_stand_in_cities_one_of_each():
    both = {"tower": "lagos", "shelter": "lagos"}
    for place in ("haven-north", "lagos"):
        t = late(place, "lagos", job="vector-control-expert", cubes=2, pieces=both)
        assert not any(map(t.can, ("build-tower", "build-shelter", "vector-control-expert")))


def test_sticker_r_draws_an_epidemics_card_from_box_6_for_good():
    t = late(supplies={"lagos": 3}, lists={"box-six": ("infection:lagos:1", "city:cairo:1")})
    assert list(t.end_turn("cairo epidemic").prompt.outcomes()) == ["infection:lagos:1"]
    t.reveal("lagos")
    assert (t.supplies, t.plague, t.world.stored_cards) == ({}, {}, ("city:cairo:1",))
    assert "infection:lagos:1" in t.infection_deck.cards


def test_sticker_r_falls_back_on_the_bottom_card():
    assert late().end_turn("cairo epidemic").prompt.bottom


@pytest.mark.parametrize(
    ("sealed", "action"),
    [
        ("package-4", "shuttle-flight"),
        ("package-6", "inoculate"),
        ("door-j", "supply-line"),
        ("door-k", "sea-lane"),
        ("door-l", "search"),
        ("door-m", "monitor"),
        ("package-3", "build-shelter"),
        ("package-7", "build-tower"),
        ("door-p", "broadcast"),
    ],
)
def test_a_new_action_is_live_mid_game(sealed, action):
    pieces = {"centre": "lima", MEN: "lagos", "tower": "" if sealed == "package-7" else "lima"}
    t = table("lima", "lima", cubes=2, opened="door-67", grid="lima", pieces=pieces,
              infection_discards="lima")  # fmt: skip
    assert not t.can(action)
    assert settle(open_now(t, sealed)).can(action)


def test_default_utopia_is_not_infested():
    assert table("utopia", opened=EVERYWHERE, begin=True).asking == "actions"
