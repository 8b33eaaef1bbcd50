"""The bots' own odds, against what the rulebook's shuffles imply."""

import pytest

from rules import classic
from rules.bots.classic.geography import INDEX
from rules.bots.classic.odds import Outlook, next_epidemic
from rules.classic.catalogue import CARDS
from tests.rules.bots.classic.watching import start, table


def odds(state, place, turns=8):
    return Outlook(classic.view(state)).odds(1.0, turns)[INDEX[place]]


def test_two_cards_are_drawn_from_the_top_layer_each_turn():
    state = table("medic lima", "scientist lima", next_up="paris tokyo cairo miami essen")
    assert odds(state, "paris").now == pytest.approx(2 / 5)
    assert odds(state, "paris").later == pytest.approx(3 / 5)
    assert odds(state, "lagos").now == 0


def test_a_discarded_city_comes_back_only_with_an_epidemic():
    # 45 cards in 4 piles put 12 and an epidemic on top. With it, 2 of 10 discards are drawn.
    state = start("odds", base_only=True)
    assert next_epidemic(classic.view(state))[0] == pytest.approx(2 / 13)
    place = CARDS[state.infection_discard[0]].place
    assert odds(state, place).now == pytest.approx(2 / 13 * 2 / 10)
