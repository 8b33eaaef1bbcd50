"""The Hollow Men: stickers C, D, G, P and S to W, and their two options."""

import pytest

from rules.season2.catalogue import CARDS
from tests.rules.season2.legacy.stages import (
    REGIONS,
    close,
    late,
    month_start,
    of_kind,
    open_now,
    settle,
    start,
)
from tests.rules.season2.positions import campaign, names, seat, table

EMPTY_LAGOS = {"lagos": 0}
MEN = "hollow-men"


def test_default_the_replacement_for_a_forsaken_card_takes_the_figure():
    t = late(population=EMPTY_LAGOS).end_turn(infect="gather lagos cairo")
    assert (t.pieces[MEN], t.plague) == (("cairo",), {})


def test_sticker_c_starts_the_gather_cards_in_the_discard():
    t = start(campaign(opened="package-2 package-3"))
    assert names(t.infection_discard).count("gather") == 8
    assert "gather" not in names(t.infection_deck.cards)


def test_sticker_d_turns_the_last_three_set_up_cards_into_hollow_men():
    t = month_start("september")
    drawn = [CARDS[card].place for card in of_kind(t.infection_discard, "infection")]
    assert list(t.pieces[MEN]) == drawn[6:]
    assert (len(drawn), len(t.told("supplies-lost") + t.told("incident"))) == (9, 6)


def test_sticker_g_exposes_once_on_leaving_and_only_where_a_voyage_starts():
    t = late("lagos", "london", pieces={MEN: "lagos lagos haven-equator haven-north"})
    assert t.do("sail", card="london").reveal("blank").at(0) == "london"
    assert t.character().scratched == ("blank",)


def test_default_death_on_leaving_is_recorded_at_the_place_left():
    t = late("lagos", pieces={MEN: "lagos"}).do("drive", place="sao-paulo").reveal("skull")
    assert t.world.character("c1").died_at == "lagos"
    assert t.choose(who="c3").at(0) == "haven-north"


@pytest.mark.parametrize(
    ("options", "asking"), [((), "scratch"), (("only-own-moves-expose",), "actions")]
)
def test_option_exposure_when_moved_by_others(options, asking):
    position = {"others": [seat("lagos")], "pieces": {MEN: "lagos"}, "options": options}
    assert late(job="administrator", **position).do("administrator", seat=1).asking == asking
    t = late(hand="airlift", **position).do("airlift").choose(seat=1, place="cairo")
    assert t.asking == asking
    assert late("lagos", **position).do("drive").asking == "scratch"


def test_sticker_p_moves_a_hollow_man_of_the_towers_colour_to_a_place_with_room():
    t = late("lagos", pieces={"tower": "lagos", MEN: "london sao-paulo " + "buenos-aires " * 3})
    assert t.offered("broadcast", "place") == {"sao-paulo", "buenos-aires"}
    assert t.offered("broadcast", "to", place="sao-paulo") == {"lagos", "haven-equator"}
    assert t.do("broadcast", to="haven-equator").count(MEN, "haven-equator") == 1


def test_sticker_s_places_one_figure_however_many_gather_cards_come():
    t = late(hand="airlift", supplies={"lagos": 2}, stuck={"infection:lagos:1": "well-stocked"})
    t.end_turn(infect="gather")
    t.routine = False  # no window for events may open on the way
    t.reveal("gather infection:lagos:1")
    assert (t.pieces[MEN], t.supplies, t.incidents) == (("lagos",), {"lagos": 2}, 0)


@pytest.mark.parametrize(
    ("options", "there", "population"), [((), 2, 3), ((), 3, 2), (("third-hollow-man",), 2, 2)]
)
def test_option_third_or_fourth_hollow_man(options, there, population):
    t = late(pieces={MEN: "lagos " * there}, options=options).end_turn(infect="gather lagos")
    assert (t.count(MEN, "lagos"), t.world.population["lagos"]) == (3, population)


def test_sticker_t_does_not_count_a_gather_card_against_the_rate():
    t = late().end_turn(infect="gather lagos cairo")
    assert (t.turn.seat, t.plague) == (1, {"cairo": 1})


def test_sticker_t_discards_a_gather_card_in_an_epidemic():
    t = late().end_turn("cairo epidemic", "gather")
    assert names(t.prompt.outcomes()) == ["gather"]
    assert t.told("intensified")


def test_sticker_u_loses_when_a_25th_hollow_man_is_due():
    pieces = {MEN: "london cairo tripoli istanbul paris chicago new-york washington " * 3}
    assert late(pieces=pieces).end_turn(infect="gather cairo").result is None
    assert table(opened="package-2", pieces=pieces).end_turn(infect="gather lagos").result is None
    assert late(pieces=pieces).end_turn(infect="gather lagos").result.won is False


def test_sticker_v_spares_sheltered_cities_at_game_end():
    pieces = {"shelter": ("lagos", "cairo"), MEN: ("lagos",), "centre": ("cairo",)}
    t = close(campaign(opened=REGIONS), plague=("lagos", "cairo"), pieces=pieces)
    assert (t.world.population["lagos"], t.world.population["cairo"]) == (3, 4)


def test_sticker_w_takes_one_population_in_all():
    pieces = {MEN: ("lagos", "lagos", "cairo", "haven-north")}
    t = close(campaign(opened="package-2"), plague=("lagos",), pieces=pieces)
    assert [t.world.population[place] for place in ("lagos", "cairo", "haven-north")] == [2, 2, 2]


def test_package_2s_stickers_are_live_mid_game():
    t = settle(open_now(table("lagos", others=[seat("baghdad")], opened="door-62"), "package-2"))
    t.end_turn("cairo epidemic", "london gather london")
    assert t.pieces[MEN] == ("london",)
    t.reveal("gather gather gather lagos")
    assert t.told("exposed", who="c2", cause="infested")
