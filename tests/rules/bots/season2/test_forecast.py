import pytest

from rules import season2
from rules.bots.season2.forecast import Forecast
from rules.season2.imagining import imagine
from tests.rules.season2.positions import table

CITIES = "lagos lagos cairo cairo tripoli tripoli"


def threats(t):
    s = imagine(t.view())
    return Forecast(t.view(), s, 3).threats(s)


def test_two_cards_from_four_hit_a_city_with_one_of_them_half_the_time():
    t = table(deck=CITIES, infection_deck="london lagos cairo tripoli")
    assert threats(t)["london"].next[:2] == pytest.approx([0.5, 0])
    assert season2.risk(t.view()).cities["london"].phase.plague == 0.5


def test_a_discard_is_safe_until_an_epidemic_is_due():
    cards = {"infection_deck": "lagos cairo tripoli istanbul", "infection_discards": "london"}
    assert threats(table(deck=CITIES, **cards))["london"].next[0] == 0
    assert threats(table(deck="lagos epidemic", **cards))["london"].next[0] == pytest.approx(1)
