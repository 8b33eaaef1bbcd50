from collections import Counter, defaultdict
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from rules import season2
from rules.season2.legacy import hollow_men
from tests.rules.season2.enumeration import (
    NOTHING,
    advance,
    branches,
    check_along_a_turn,
    claimed,
    endless,
    figures,
    lay_out,
)
from tests.rules.season2.legacy.december import GATHERS, INFECTIONS, december, late_table


@pytest.fixture(autouse=True)
def no_city_is_sacked(monkeypatch):
    """The risk says that it keeps populations as they are."""
    monkeypatch.setattr(hollow_men, "MOST_IN_A_PLACE", 99)


def risk_of(t, city):
    return season2.risk(t.view()).cities[city]


def test_a_gather_card_diverts_the_city_after_it():
    lagos = risk_of(lay_out(late_table(), ["gather lagos london", "cairo cairo"]), "lagos")
    assert lagos.phase.drawn[0] == 1
    assert lagos.phase.infected[0] == lagos.phase.plague == Fraction(2, 3)


def test_a_forsaken_citys_card_is_replaced():
    t = lay_out(late_table(population={"cairo": 0}), ["cairo cairo lagos", "london london"])
    assert risk_of(t, "london").phase.drawn == (1, 0, 0)
    assert risk_of(t, "cairo").round.plague == 0


def test_an_epidemic_draws_from_box_six():
    t = late_table(boxed=["infection:lagos:1", "infection:cairo:1"])
    lay_out(t, ["london london", "tripoli"], piles=[(1, 1)])
    assert risk_of(t, "lagos").phase.struck == Fraction(1, 2)
    assert risk_of(t, "tripoli").phase.struck == 0


def test_with_jade_enough_cubes_outlast_an_epidemic():
    t = late_table(supplies={"lagos": 1})
    t.state.lasting += ("jade-lab",)
    lay_out(t, ["london cairo", "lagos"], piles=[(1, 1)])
    assert risk_of(t, "lagos").cubes_to_be_safe == 1


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(12))
def test_small_decks_against_every_order(seed):
    random = Random(seed)
    odd = random.sample(["gather", "gather", "cairo", "cairo"], 2)
    cards = random.sample(["lagos", "lagos", "london", *odd], 5)
    a, b = sorted(random.choices(range(1, 6), k=2))
    t = late_table(
        boxed=random.choice([[], [], ["infection:lagos:3"], ["infection:cairo:3"]]),
        hand="airlift resilient-population lagos",  # so that the game waits wherever it can
        population={"cairo": 0, "london": random.choice([5, 6])},
        supplies={"lagos": random.randrange(4)},
        stuck={"infection:lagos:1": "well-stocked", "infection:london:1": "rebirth"},
    )
    t.state.lasting += random.choice([(), ("jade-lab",), ("topaz-lab",)])
    piles = random.choice([[(1, 1), (2, 1)], [(0, 1), (2, 1), (2, 0)], [(5, 1)]])
    lay_out(t, [layer for layer in (cards[:a], cards[a:b]) if layer], cards[b:], piles)
    check_along_a_turn(t.state, random)


def test_december_against_sampling():
    start, random, rounds = december(seed=1), Random(1), 400
    assert (len(INFECTIONS), len(GATHERS)) == (82, 12)
    seen = defaultdict(Counter)
    for _ in range(rounds):
        s, tallies = start, {}
        while s.turn.number <= 4:
            answers, chances = zip(*branches(s), strict=True)
            with endless():
                s, city, tally = advance(s, random.choices(answers, list(map(float, chances)))[0])
            tallies[city] = tuple(map(sum, zip(tally, tallies.get(city, NOTHING), strict=True)))
        for city, tally in tallies.items():
            seen[city][tally] += 1
    for city, each in season2.risk(season2.view(start)).cities.items():
        for chance, count in zip(claimed(each.round), figures(seen[city]), strict=True):
            spread = sqrt(rounds * chance * (1 - chance))
            assert abs(count - rounds * chance) <= 4 * spread + bool(spread), city
