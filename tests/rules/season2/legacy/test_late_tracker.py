"""Later rules at a real table: the same taps do, and nothing permanent is inferred."""

from rules.season2 import tracker
from rules.season2.catalogue import CARDS
from tests.rules.season2.positions import campaign, names
from tests.rules.season2.test_tracker import tap, top, tracked


def with_card(feature):
    card = next(id for id, card in CARDS.items() if card.feature == feature)
    t = campaign()
    t.state.world = t.world.change(cards=(*t.world.cards, card))
    return t, card


def test_a_forecast_is_one_tap_for_each_card_as_it_lies():
    t, card = with_card("extended-forecast")
    t = tap(tracked(t=t), "epidemic sao-paulo lagos lagos london london cairo cairo")
    order = "new-york tripoli lagos istanbul new-york washington sao-paulo tripoli"
    tap(t.play(tracker.PlayedEvent(card)), order)
    assert [tracker.kind_of(card) for card in t.infection_deck.cards[:8]] == order.split()
    assert (t.turn.number, t.told("deck-differs")) == (4, [])


def test_a_stopped_epidemic_leaves_the_deck_and_does_nothing():
    t, card = with_card("experimental-vaccine")
    t = tap(tracked(t=t).play(tracker.DrewEpidemic(card)), "lagos new-york")
    assert (t.turn.number, t.rate_step, t.world.destroyed) == (2, 0, (card,))
    assert t.player_deck.piles[0].left["epidemic"] == 0


def test_a_gather_card_calls_for_another_and_costs_no_population():
    t, _card = with_card("gather")
    t.state.world = t.world.change(rules=(*t.world.rules, "gathering", "hollow-men-exposure"))
    t.state.world = t.world.discover("hollow-men")
    t = tracked(t=t, cubes=True).play(tracker.SetPlace("new-york", 3, 0, {"hollow-men": 3}))
    world = t.world
    assert tap(t, "gather new-york").turn.number == 1
    assert (tap(t, "lagos").turn.number, t.world, t.supplies["new-york"]) == (2, world, 3)


def test_a_forsaken_citys_card_is_replaced():
    t = tracked(t=campaign(population={"new-york": 0}, rules=("forsaken-cities",)))
    assert tap(t, "new-york lagos").turn.number == 1
    assert names(t.game_end_area) == ["new-york"]
    assert "new-york" in top(t)
