from random import Random

import pytest

from rules import season2
from rules.kernel.prompts import Draw, revealed
from rules.season2 import GameResult, tracker
from rules.season2.tracker.player_deck import after_drawing, unseen_deck
from tests.rules.season2.positions import campaign, names

NINE = "lagos lagos london london cairo cairo tripoli istanbul washington"


def piles(deck):
    return [(sum(pile.left.values()), pile.left["epidemic"]) for pile in deck.piles]


def tracked(depth="decks", *, cubes=True, players=4):
    t = campaign().play(tracker.StartTracking(players, depth)).do("carry-on")
    if depth == "decks":
        t.do("supply" if cubes else "no-cubes").reveal(NINE).choose(count=4)
    for _seat in range(players):
        t.choose()
    return t.choose(seat=0) if depth == "decks" else t


def test_set_up_is_worked_out():
    # Four players, rationing 4, a new box: 48 cards, 8 dealt, five piles of 8 and an epidemic.
    numbers = campaign().play(tracker.StartTracking(4, "result")).view().tracking.set_up
    assert (numbers.stockpile, numbers.events_allowed, numbers.hand) == (36, 4, 2)
    assert (numbers.infection_cards, numbers.city_cards) == (27, 36)
    assert numbers.piles == (8, 8, 8, 8, 8)


def test_uneven_piles_have_the_smaller_ones_below():
    numbers = campaign().play(tracker.StartTracking(3, "result")).view().tracking.set_up
    assert numbers.piles == (8, 8, 8, 8, 7)


def test_result_only_asks_for_nothing_until_the_end():
    t = tracked("result")
    assert t.prompt.answers == ()
    t.play(
        tracker.FinishTracking(GameResult(False, plague=("cairo",), pieces={"centre": ("lagos",)}))
    )
    assert (t.world.population["cairo"], t.world.population["lagos"]) == (2, 4)
    t.do("commit")
    assert (t.world.month, t.world.attempt, t.world.rationing) == ("january", 2, 6)
    assert t.world.calendar[-1].characters == ("c1", "c2", "c3", "c4")


def test_a_turn_is_one_tap_and_one_for_each_infection_card():
    t = tracked().do("cards-drawn", count=0).reveal("lagos new-york")
    assert (t.turn.number, t.turn.seat, t.player_deck.size) == (2, 1, 43)
    assert (t.supplies.get("lagos"), t.supplies["new-york"]) == (None, 2)


def test_an_epidemic_puts_the_discards_back_on_top():
    t = tracked().do("cards-drawn", count=1).reveal("sao-paulo")
    assert "sao-paulo" not in t.supplies
    assert sorted(names(t.prompt.outcomes())) == sorted([*NINE.split(), "sao-paulo"])
    assert piles(t.player_deck)[0] == (7, 0)


def test_without_cubes_no_plague_is_made_up():
    t = tracked(cubes=False).do("cards-drawn", count=0).reveal("lagos new-york")
    assert (t.plague, t.incidents, len(t.infection_discard)) == ({}, 0, 11)


def test_a_draw_that_a_well_built_deck_could_not_give_is_warned_about_and_accepted():
    t = tracked()
    assert t.warning("cards-drawn", count=2) == "unexpected-draw"
    t.do("cards-drawn", count=2)
    assert piles(t.player_deck)[:3] == [(7, 0), (9, 0), (9, 1)]


@pytest.mark.parametrize(
    ("before", "epidemics", "after", "as_built"),
    [
        ([(1, 1), (9, 1)], 1, [(8, 1)], True),
        ([(1, 1), (9, 1)], 2, [(8, 0)], True),
        ([(1, 0), (9, 1)], 1, [(8, 0)], True),
        ([(2, 1), (9, 1)], 0, [(9, 2)], False),
        ([(5, 0), (9, 1)], 1, [(3, 0), (9, 0)], False),
    ],
)
def test_two_cards_may_straddle_two_piles(before, epidemics, after, as_built):
    deck, possible = after_drawing(unseen_deck(before), 2, epidemics)
    assert (piles(deck), possible) == (after, as_built)


def test_the_real_deck_may_differ():
    t = tracked().do("cards-drawn", count=0)
    discarded = t.infection_discard[0]
    assert t.refuses(revealed(discarded))
    t.play(tracker.DrewAnother(discarded))
    assert t.told("deck-differs")
    assert (t.infection_discard.count(discarded), t.supplies.get("lagos")) == (1, None)


def test_cards_can_be_moved_and_destroyed():
    t = tracked()
    first, second = t.infection_discard[:2]
    t.play(tracker.MoveCard(first, "to-game-end-area")).play(
        tracker.MoveCard(second, "to-destroyed")
    )
    assert (t.game_end_area, t.world.destroyed) == ((first,), (second,))
    t.play(tracker.MoveCard(first, "to-deck-top")).do("cards-drawn", count=0)
    assert list(t.prompt.outcomes()) == [first]


def test_a_quiet_night_skips_one_phase():
    t = tracked().do("event-was-played", card="one-quiet-night").do("cards-drawn", count=0)
    assert (t.turn.number, len(t.infection_discard)) == (2, 9)


def test_infections_can_be_cut_short():
    t = tracked().do("cards-drawn", count=0).reveal("lagos").play(tracker.StopInfections())
    assert (t.turn.number, len(t.infection_discard)) == (2, 10)


def test_the_last_incident_is_pointed_out_but_the_table_decides():
    t = tracked().play(tracker.SetTracks(7, 0)).play(tracker.SetPlace("lagos", 0, 0))
    t.do("cards-drawn", count=0).reveal("lagos")
    assert t.told("seems-over", term="too-many-incidents")
    assert t.result is None


def test_tracking_can_drop_to_the_result_in_the_middle_of_infections():
    t = tracked().do("cards-drawn", count=0).play(tracker.FollowLess(decks=True))
    assert (t.tracked, t.prompt.answers) == ("result", ())
    t.play(tracker.FinishTracking(GameResult(True))).do("commit")
    assert t.world.month == "february"


def test_the_dealer_leaves_a_real_table_alone():
    t = campaign()
    t.dealer = season2.Dealer("secret")
    t.play(tracker.StartTracking(2, "decks")).do("carry-on").do("supply")
    assert isinstance(t.prompt, Draw)


def test_adjustments_are_refused_on_screen():
    t = campaign().play(season2.StartGame(2, prologue=True))
    assert t.refuses(tracker.SetPlace("lagos", 9, 0)) == "not-tracked"
    assert t.refuses(tracker.FinishTracking(GameResult(True))) == "not-tracked"


@pytest.mark.parametrize("seed", range(5))
def test_any_run_of_taps_conserves_the_infection_cards(seed):
    random, t = Random(seed), tracked(cubes=bool(seed % 2))
    for _tap in range(120):
        card = random.choice([card for card in t.world.cards if card.startswith("infection")])
        if isinstance(t.prompt, Draw):
            expected = revealed(random.choice(sorted(t.prompt.outcomes())))
            t.play(expected if random.random() < 0.9 else tracker.DrewAnother(card))
        elif random.random() < 0.2:
            t.play(tracker.MoveCard(card, random.choice(t.view().tracking.destinations)))
        else:
            t.play(random.choice(t.prompt.answers))
        season2.risk(t.view(), cubes_known=bool(seed % 2))
    assert t.turn.number > 5
