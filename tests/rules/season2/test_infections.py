from fractions import Fraction

import pytest

from rules.season2 import SetOption
from tests.rules.season2.positions import HOME, names, table


def test_the_rulebooks_infections_lagos_lagos_london():
    t = table(rate_step=3, supplies={"lagos": 2}, stockpile=0).end_turn(None, "lagos lagos london")
    assert (t.supplies, t.stockpile, t.plague, t.incidents) == ({}, 2, {"london": 1}, 1)
    assert (names(t.infection_discard), t.turn.seat) == (["lagos", "lagos", "london"], 1)


@pytest.mark.parametrize(("step", "rate"), list(enumerate((2, 2, 2, 3, 3, 4, 4, 5))))
def test_the_infection_rate_track(step, rate):
    cards = ["lagos", "cairo", "london", "tripoli", "istanbul"][:rate]
    t = table(rate_step=step).end_turn(None, cards)
    assert (t.incidents, t.asking) == (rate, "actions")


def test_a_supply_cube_beside_three_plague_cubes_prevents_the_outbreak():
    t = table(plague={"lagos": 3}, supplies={"lagos": 1}).end_turn(None, "lagos")
    assert (t.supplies, t.plague, t.incidents) == ({}, {"lagos": 3}, 3)


def test_an_outbreak_strikes_each_neighbour_and_is_no_incident_itself():
    t = table(plague={"lagos": 3}, supplies={"sao-paulo": 2}).end_turn(None, "lagos")
    assert t.supplies == {"sao-paulo": 1}
    assert (t.plague, t.incidents) == ({"lagos": 3, "haven-equator": 1}, 4)


def test_a_chain_breaks_out_once_in_each_place_and_may_strike_a_neighbour_twice():
    t = table(plague={"lagos": 3, "sao-paulo": 3}, supplies={"haven-equator": 3})
    t.end_turn(None, "lagos")
    assert [fact.params["place"] for fact in t.told("outbreak")] == ["lagos", "sao-paulo"]
    assert (t.supplies, t.incidents) == ({"haven-equator": 1}, 6)
    assert t.reveal("lagos").incidents == 7  # a new card starts a new chain


def test_the_last_incident_stops_a_chain_and_costs_no_further_population():
    t = table(plague={"new-york": 3}, incidents=7).end_turn(None, "new-york")
    assert (t.result.ending, t.incidents) == ("too-many-incidents", 8)
    assert len(t.plague) == len(t.told("population-shrank")) == 2
    assert not t.result.won


@pytest.mark.parametrize(("house_rule", "lost"), [(False, 1), (True, 0)])
def test_a_haven_breaks_out_unless_ruled_otherwise(house_rule, lost):
    supplies = dict.fromkeys(("new-york", "haven-strait", "haven-equator"), 2)
    t = table("cairo", plague={"london": 3, HOME: 3}, supplies=supplies)
    t.play(SetOption("no-haven-outbreaks", house_rule)).end_turn(None, "london")
    assert t.supplies == dict.fromkeys(supplies, 2 - lost)


def test_an_epidemic_increases_empties_the_bottom_city_and_intensifies():
    t = table(rate_step=2, supplies={"lagos": 5}, stockpile=0, infection_discards="cairo london")
    assert t.end_turn("epidemic tripoli").prompt.bottom
    t.reveal("lagos")
    assert (t.infection_rate, t.supplies, t.stockpile, t.incidents) == (3, {}, 5, 0)
    assert names(t.prompt.outcomes()) == ["cairo", "lagos", "london"]
    assert (t.hand(), t.player_discard, t.infection_discard) == (["tripoli"], ("epidemic:1",), ())


def test_an_epidemic_brings_no_plague_to_a_city_without_supplies():
    t = table(plague={"lagos": 3}).end_turn("cairo epidemic", "lagos")
    assert (t.plague, t.incidents) == ({"lagos": 3}, 3)


def test_the_infection_marker_stays_on_the_last_space():
    assert table(rate_step=7).end_turn("cairo epidemic", "lagos").infection_rate == 5


def test_two_epidemics_resolve_in_full_with_no_replacements_and_the_second_city_on_top():
    t = table(infection_discards="london").end_turn("epidemic epidemic", "lagos cairo")
    assert (t.rate_step, t.hand()) == (2, [])
    top = [names(layer.cards) for layer in t.infection_deck.layers[:2]]
    assert top == [["cairo"], ["lagos", "london"]]


def test_an_exhausted_deck_is_reshuffled_and_the_higher_rate_waits_for_the_next_phase():
    t = table(rate_step=2, infection_deck="lagos", infection_discards="cairo london tripoli")
    t.end_turn(None, "lagos")
    assert names(t.prompt.outcomes()) == ["cairo", "lagos", "london", "tripoli"]
    t.reveal("cairo")
    assert (t.infection_rate, t.incidents, t.turn.seat) == (3, 2, 1)


@pytest.mark.parametrize(("supplies", "chance"), [(0, "4/5"), (1, "1/5"), (2, "0")])
def test_the_odds_of_plague_from_a_known_top_layer(supplies, chance):
    top = "lagos lagos lagos london london cairo"
    total = 0
    for first, p in table(infection_deck=top).end_turn().prompt.outcomes().items():
        t = table(infection_deck=top, supplies={"lagos": supplies}).end_turn(None, first)
        before = t.state
        for second, q in t.prompt.outcomes().items():
            t.state = before
            total += p * q * ("lagos" in t.reveal(second).plague)
    assert total == Fraction(chance)


def test_the_last_two_player_cards_can_be_drawn_but_not_the_last_one():
    t = table(deck="cairo cairo").end_turn("cairo cairo", "lagos london")
    assert t.result is None
    t = table(deck="cairo").end_turn("")
    assert (t.result.ending, t.result.won, t.hand()) == ("out-of-cards", False, [])
