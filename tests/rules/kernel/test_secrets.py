import pytest

from rules.kernel.decks import LayeredDeck, PiledDeck, Seen
from rules.kernel.facts import Fact, seen_by

DECKS = [
    LayeredDeck("d").shuffle_on_top("xy").shuffle_on_top("abc"),
    PiledDeck.shuffled("p", "plain", "abcdef").split(2, {"special": ("X", "Y")}),
]


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("cards", ["ba", "ac"])
def test_cards_seen_in_private_look_the_same_to_others_whatever_they_were(deck, cards):
    one = deck.look(0, "a", (1,)).look(1, "b", (1,))
    other = deck.look(0, cards[0], (1,)).look(1, cards[1], (1,))
    assert one.as_seen_by(0) == other.as_seen_by(0)
    assert one.as_seen_by(None) == other.as_seen_by(None)
    assert one.as_seen_by(1) != other.as_seen_by(1)


def test_others_cannot_tell_whether_a_private_card_is_special():
    plain, special = (DECKS[1].look(0, card, (1,)) for card in "aX")
    assert plain.as_seen_by(0) == special.as_seen_by(0)
    assert special.as_seen_by(1).top == ("X",)


@pytest.mark.parametrize("deck", DECKS)
def test_a_second_look_shares_the_card_and_it_is_the_next_drawn(deck):
    shared = deck.look(0, "b", (1,)).look(0, "b", (0,))
    assert shared.as_seen_by(0) == shared.as_seen_by(1) != shared.as_seen_by(2)
    assert shared.draw().outcomes() == {"b": 1}


def test_a_private_fact_reaches_its_seats_alone():
    public, private = Fact("moved"), Fact("saw", {"card": "a"}).only_for(0)
    assert seen_by([public, private], 0) == [public, private]
    assert seen_by([public, private], 1) == seen_by([public, private], None) == [public]


def test_a_person_sees_what_any_of_their_seats_does():
    private = Fact("private").only_for(1)
    assert (seen_by([private], (0, 1)), seen_by([private], (0, 2)), seen_by([private], ())) == (
        [private],
        [],
        [],
    )


def test_a_secret_reordering_across_two_shuffles_does_not_show():
    deck = LayeredDeck("d").shuffle_on_top("xyz").shuffle_on_top("a")
    looked = deck.look(0, "a", (1,)).look(1, "x", (1,))
    assert looked.reorder(("x", "a")).as_seen_by(0) == looked.as_seen_by(0)


def test_a_card_drawn_face_down_cannot_be_found_by_subtraction():
    def drawn(card, seat):
        return DECKS[0].remove(card).as_seen_by(seat, [Seen(card, "d/1", (1,))])

    assert drawn("a", 0) == drawn("b", 0)
    assert drawn("a", 1)[0].candidates == ("b", "c")
