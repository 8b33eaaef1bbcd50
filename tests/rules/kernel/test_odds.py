from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from random import Random

import pytest

from rules.kernel.odds import Beat, Hit, Stack, arrivals, prospects

EPIDEMIC = (Beat.RISE, Beat.BOTTOM, Beat.RENEW, Beat.RESTACK)
TOP, BOTTOM = Hit("", bottom=False), Hit("", bottom=True)


def chances(stack, beats, cards):
    total, drawn, fates = prospects(stack, {beats: Fraction(1)}, {"group": cards})["group"]
    return [{key: Fraction(n, total) for key, n in each.items() if n} for each in (drawn, fates)]


def test_a_special_card_is_anywhere_in_its_pile():
    assert arrivals([(9, 1), (9, 1)], [2]) == {(1,): Fraction(2, 9), (0,): Fraction(7, 9)}
    assert arrivals([(1, 1), (9, 1)], [2]) == {(2,): Fraction(1, 9), (1,): Fraction(8, 9)}


def test_arrivals_against_every_order():
    piles = [(1, 0), (0, 1, 1), (0, 0, 0, 1)]
    decks = [sum(order, ()) for order in product(*map(permutations, piles))]
    seen = Counter((deck[0], sum(deck[1:3]), sum(deck[3:6])) for deck in decks)
    truth = {counts: Fraction(ways, len(decks)) for counts, ways in seen.items()}
    assert arrivals([(len(pile), sum(pile)) for pile in piles], [1, 2, 3]) == truth


def test_two_cards_from_a_layer_of_six():
    stack = Stack((tuple("abcdef"), ("g",)), (), rates=(2,))
    drawn, _ = chances(stack, (Beat.PHASE,), dict.fromkeys("abc", ""))
    assert drawn == {0: Fraction(1, 5), 1: Fraction(3, 5), 2: Fraction(1, 5)}


def test_the_bottom_card_goes_on_top_with_the_discards():
    stack = Stack((("a", "b"), ("c",)), ("d", "e"), rates=(1, 2))
    _, fates = chances(stack, (*EPIDEMIC, Beat.PHASE), {"c": ""})
    assert fates == {(BOTTOM, TOP): Fraction(2, 3), (BOTTOM,): Fraction(1, 3)}


def test_a_diverter_at_the_foot_of_a_layer_reaches_into_the_next():
    stack = Stack((("a", "x"), ("b", "c")), (), rates=(2,), diverters=frozenset("x"))
    drawn, fates = chances(stack, (Beat.PHASE,), {"b": ""})
    assert (drawn[1], fates[(TOP,)]) == (Fraction(1, 2), Fraction(1, 4))


def test_a_deck_with_nothing_in_it_gives_nothing():
    assert chances(Stack((), (), (2,)), (*EPIDEMIC, Beat.PHASE), {"a": ""}) == [{0: 1}, {(): 1}]


def shuffles(cards):
    orders = list(permutations(cards))
    return [(order, Fraction(1, len(orders))) for order in orders]


def deal(deck, discards, rate, beats):
    """Every way that a real deck plays out: cards drawn, each with how, and the chance."""
    if not beats:
        return [((), 1)]
    beat, *rest = beats
    if beat is Beat.RISE:
        return deal(deck, discards, rate + 1, rest)
    if beat is Beat.PHASE:
        return deal(deck, discards, rate, [Beat.CARD, Beat.RENEW] * rate + rest)
    if beat is Beat.RESTACK:
        return [
            (drawn, p * q)
            for order, p in shuffles(discards)
            for drawn, q in deal(order + deck, (), rate, rest)
        ]
    if not deck:
        return deal(deck, discards, rate + 1, [Beat.RESTACK, *beats])
    if beat is Beat.RENEW:
        return deal(deck, discards, rate, rest)
    card, deck = (deck[-1], deck[:-1]) if beat is Beat.BOTTOM else (deck[0], deck[1:])
    if card == "z":
        return deal(deck, discards, rate, beats)
    if card in "xy" and beat is not Beat.BOTTOM:
        rest = [Beat.DIVERTED, *rest]
    return [(((card, beat), *more), p) for more, p in deal(deck, (*discards, card), rate, rest)]


@pytest.mark.parametrize("seed", range(20))
def test_prospects_against_every_order(seed):
    random = Random(seed)
    cards = tuple(random.sample(["a", "b", "c", *random.sample("dxyz", 2)], 5))
    first, second = sorted(random.sample(range(1, 6), 2))
    layers, discards = (cards[:first], cards[first:second]), cards[second:]
    discards = tuple(card for card in discards if card != "z")
    beats = (Beat.PHASE, *EPIDEMIC * random.randrange(2), Beat.PHASE)
    group = {"a": "plain", "b": "marked"}
    drawn, fates = Counter(), Counter()
    for (top, p), (bottom, q) in product(*map(shuffles, layers)):
        for draws, r in deal(top + bottom, discards, 1, beats):
            ours = [(group[card], how) for card, how in draws if card in group]
            drawn[sum(how is not Beat.BOTTOM for _, how in ours)] += p * q * r
            hits = (Hit(kind, how is Beat.BOTTOM) for kind, how in ours if how is not Beat.DIVERTED)
            fates[tuple(hits)] += p * q * r
    stack = Stack(layers, discards, tuple(range(1, 9)), (), frozenset("xy"), frozenset("z"))
    assert chances(stack, beats, group) == [drawn, fates]
