"""The dealer against a real shuffle. Seeds are fixed; bounds are four standard errors."""

from collections import Counter
from itertools import permutations
from math import sqrt

from rules.kernel.dealer import Dealer
from rules.kernel.decks import LayeredDeck, PiledDeck

DEALS = 1200


def assert_frequencies(deal, chances):
    seen = Counter(deal(Dealer(str(seed))) for seed in range(DEALS))
    assert seen.keys() == chances.keys()
    for outcome, p in chances.items():
        assert abs(seen[outcome] / DEALS - p) < 4 * sqrt(p * (1 - p) / DEALS), outcome


def test_top_bottom_and_middle_of_a_layer_come_in_every_order_alike():
    def deal(dealer):
        deck, order = LayeredDeck("d").shuffle_on_top("abc"), []
        for bottom in (False, True, False):
            order.append(dealer.deal(deck.draw(bottom=bottom)))
            deck = deck.remove(order[-1])
        return tuple(order)

    assert_frequencies(deal, dict.fromkeys(permutations("abc"), 1 / 6))


def test_a_reshuffle_forgets_the_earlier_order():
    first = LayeredDeck("d").shuffle_on_top("abc")
    again = first.remove("a").remove("b").remove("c").shuffle_on_top("abc")
    assert_frequencies(
        lambda dealer: dealer.deal(first.draw()) == dealer.deal(again.draw()),
        {True: 1 / 3, False: 2 / 3},
    )


def test_a_piles_special_card_is_as_likely_in_each_of_its_nine_places():
    built = PiledDeck.shuffled("p", "plain", map(str, range(40))).split(5, {"x": tuple("ABCDE")})

    def deal(dealer):
        deck = built
        while (card := dealer.deal(deck.draw())).isdigit():
            deck = deck.remove(card)
        return built.size - deck.size

    assert_frequencies(deal, dict.fromkeys(range(9), 1 / 9))


def test_drawing_from_the_bottom_first_does_not_change_the_top():
    deck = LayeredDeck("d").shuffle_on_top("abcdefgh")
    for seed in "0123456789":
        rest = deck.remove(Dealer(seed).deal(deck.draw(bottom=True)))
        assert Dealer(seed).deal(rest.draw()) == Dealer(seed).deal(deck.draw())
