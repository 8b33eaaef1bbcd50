from contextlib import suppress
from random import Random

import pytest

from rules import season2
from rules.kernel.errors import IllegalMoveError
from rules.kernel.prompts import Draw
from rules.season2 import GameResult, tracker
from rules.season2.tracker.player_deck import after_drawing, unseen_deck
from tests.rules.season2.positions import campaign, names

NINE = "lagos lagos london london cairo cairo tripoli istanbul washington"


def piles(deck):
    return [(sum(pile.left.values()), pile.left["epidemic"]) for pile in deck.piles]


def tracked(depth="decks", *, cubes=False, players=4, t=None, nine=NINE):
    t = (t or campaign()).play(tracker.StartTracking(players, depth))
    if cubes:  # three on each place
        t.choose(pick="track-cubes").do("supply")
    else:
        t.do("carry-on")
    if depth == "decks":
        t.choose(count=4)
    for _seat in range(players):
        t.choose()
    return tap(t.choose(seat=0), nine) if depth == "decks" else t


def tap(t, seen):
    for name in seen.split():
        t.play(tracker.DrewEpidemic() if name == "epidemic" else tracker.DrewInfection(name))
    return t


def top(t):
    return names(t.infection_deck.layers[0].cards)


def without_supplies(place, plague=0):
    return tracked(cubes=True).play(tracker.SetPlace(place, 0, plague))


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


def test_a_turn_is_one_tap_for_each_infection_card():
    t = tap(tracked(), "lagos new-york")
    assert (t.turn.number, t.turn.seat, t.player_deck.size) == (2, 1, 43)
    assert len(t.infection_discard) == 11
    assert not t.told("deck-differs")


def test_an_epidemic_is_two_more_and_puts_the_discards_back_on_top():
    t = tap(tracked(), "epidemic sao-paulo")
    assert top(t) == sorted([*NINE.split(), "sao-paulo"])
    assert piles(t.player_deck)[0] == (7, 0)
    tap(t, "cairo cairo")
    assert (t.turn.number, t.rate_step, t.player_deck.size) == (2, 1, 43)
    assert not t.told("unexpected-draw")


@pytest.mark.parametrize(
    "seen", ["epidemic tripoli epidemic istanbul", "epidemic epidemic tripoli istanbul"]
)
def test_two_epidemics_in_either_order_of_taps(seen):
    t = tap(tracked(), "new-york " * 3 + "sao-paulo " * 3 + "washington washington")
    tap(t, seen)  # the last card of the first pile, and the first of the second
    assert (t.turn.number, t.rate_step, top(t)) == (5, 2, ["istanbul"])
    assert piles(t.player_deck)[:2] == [(8, 0), (9, 1)]
    assert not t.told("unexpected-draw")
    assert t.refuses(tracker.DrewEpidemic()) == "third-epidemic"


def test_an_epidemic_before_the_ninth_card_is_refused_with_the_reason():
    assert tracked(nine="lagos lagos").refuses(tracker.DrewEpidemic()) == "still-setting-up"


def test_a_draw_that_a_well_built_deck_could_not_give_is_pointed_out_and_accepted():
    t = tap(tracked(), "epidemic tripoli epidemic istanbul")
    assert len(t.told("unexpected-draw")) == 1
    assert piles(t.player_deck)[:3] == [(7, 0), (9, 0), (9, 1)]


def test_an_epidemic_in_the_middle_of_infections_begins_the_next_turn():
    t = tap(tracked(), "lagos epidemic sao-paulo")
    assert t.told("infections-stopped")
    assert (t.turn.number, t.player_deck.size, len(top(t))) == (2, 41, 11)


def test_cubes_are_not_tracked_unless_asked_for():
    t = campaign().play(tracker.StartTracking(2, "decks"))
    assert not t.play(t.prompt.answers[0]).view().tracking.cubes_known
    t = tap(tracked(), "epidemic lagos lagos lagos")
    assert (t.plague, t.incidents, t.unconfirmed) == ({}, 0, ())


def test_with_cubes_a_card_takes_one_and_an_epidemic_all():
    t = tap(tracked(cubes=True), "epidemic sao-paulo lagos tripoli")
    assert [t.supplies.get(city) for city in ("sao-paulo", "lagos", "tripoli")] == [None, None, 1]


def test_an_incident_counts_only_once_it_is_confirmed():
    t = tap(without_supplies("new-york"), "new-york new-york")
    assert (t.plague, t.incidents, t.turn.number) == ({}, 0, 2)
    assert t.view().tracking.unconfirmed == ("new-york", "new-york")
    t.play(tracker.ConfirmPlague("new-york"))
    assert (t.plague, t.incidents, t.view().tracking.plague) == ({"new-york": 1}, 1, ("new-york",))


def test_denying_an_incident_corrects_the_cubes():
    t = tap(without_supplies("new-york"), "new-york").play(tracker.DenyPlague("new-york", 2))
    assert (t.plague, t.incidents, t.supplies["new-york"]) == ({}, 0, 2)
    assert t.refuses(tracker.ConfirmPlague("new-york")) == "plague-answered"


def test_plague_that_is_set_by_hand_answers_the_question():
    t = tap(without_supplies("new-york"), "new-york").play(tracker.SetPlace("new-york", 0, 1))
    assert (t.incidents, t.unconfirmed) == (1, ())


def test_an_outbreak_asks_about_each_bare_neighbour_and_never_comes_back():
    t = without_supplies("new-york", plague=3).play(tracker.SetPlace("washington", 0, 3))
    before = t.supplies["haven-north"]
    tap(t, "new-york").play(tracker.ConfirmPlague("new-york"))
    assert (t.view().tracking.unconfirmed, t.incidents) == (("washington",), 6)
    assert t.supplies["haven-north"] == before - 1
    t.play(tracker.ConfirmPlague("washington"))
    assert (len(t.told("outbreak")), t.unconfirmed) == (2, ())


def test_the_buttons_are_the_same_whatever_becomes_of_the_cards():
    t = tracked()
    kinds = t.view().tracking.kinds
    for card in [card for card in t.world.cards if card.startswith("infection:lagos")]:
        t.play(tracker.MoveCard(card, "to-destroyed"))
    assert (len(kinds), t.view().tracking.kinds) == (9, kinds)
    assert t.refuses(tracker.DrewInfection("lagos")) == "no-such-infection"


def test_the_23rd_draw_loses():
    t = tracked()
    for _turn in range(22):
        assert not t.view().tracking.lost
        t.play(tracker.StopInfections())
    assert (t.turn.number, t.view().tracking.lost) == (23, "out-of-cards")
    assert tap(t, "lagos").view().tracking.lost == "out-of-cards"
    assert t.told("seems-over", term="out-of-cards")


def test_taps_go_on_while_a_dead_characters_seat_is_empty():
    t = tracked()
    tap(t.play(tracker.exposed(t.world, "c1", "skull")), "lagos new-york")
    assert (t.turn.number, t.character(0).fate) == (2, "died")
    assert t.refuses(tracker.ChangeSeat(0, "c2"))
    assert t.play(tracker.ChangeSeat(0, "c5")).cast == ("c1", "c2", "c3", "c4", "c5")


def test_an_exposure_scratches_the_next_box():
    t = tracked()
    t.play(tracker.exposed(t.world, "c1", "blank"))
    t.play(tracker.exposed(t.world, "c1", "scar", "insomniac"))
    assert (t.character().scratched, t.character().stickers[-1]) == (("blank", "scar"), "insomniac")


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
    t = tap(tracked(), "lagos lagos")  # all three were on the discards by then
    assert len(t.told("deck-differs")) == 1
    assert (t.turn.number, names(t.infection_discard).count("lagos")) == (2, 3)


def test_cards_can_be_moved_and_destroyed():
    t = tracked()
    first, second = t.infection_discard[:2]
    t.play(tracker.MoveCard(first, "to-game-end-area"))
    t.play(tracker.MoveCard(second, "to-destroyed"))
    assert (t.game_end_area, t.world.destroyed) == ((first,), (second,))
    assert top(t.play(tracker.MoveCard(first, "to-deck-top"))) == ["lagos"]


def test_a_discard_can_be_set_aside_inside_an_epidemic():
    t = tap(tracked(), "epidemic sao-paulo")
    t.play(tracker.MoveCard("infection:lagos:3", "to-game-end-area", "discards"))
    assert (top(t).count("lagos"), len(top(t)), names(t.game_end_area)) == (1, 9, ["lagos"])


def test_the_copy_with_a_sticker_can_be_moved_wherever_it_was_guessed_to_be():
    card = "infection:lagos:1"
    t = tracked(t=campaign(stuck={card: "lockdown"}))
    assert card not in t.infection_discard
    t.play(tracker.MoveCard(card, "to-destroyed", "discards"))
    assert (t.world.destroyed, names(t.infection_discard).count("lagos")) == ((card,), 1)
    assert t.refuses(tracker.MoveCard("infection:new-york:1", "to-destroyed", "discards"))


@pytest.mark.parametrize(("before", "discards"), [("", 9), ("epidemic sao-paulo", 0)])
def test_a_quiet_night_ends_the_turn_without_infections(before, discards):
    t = tap(tracked(), before).play(tracker.PlayedEvent("one-quiet-night"))
    assert (t.turn.number, t.player_deck.size, len(t.infection_discard)) == (2, 43, discards)
    assert tap(t, "lagos tripoli").turn.number == 3


def test_infections_can_be_cut_short():
    t = tap(tracked(), "lagos").play(tracker.StopInfections())
    assert (t.turn.number, len(t.infection_discard)) == (2, 10)


def test_the_last_incident_is_pointed_out_but_the_table_decides():
    t = tap(without_supplies("new-york").play(tracker.SetTracks(7, 0)), "new-york new-york")
    assert not t.view().tracking.lost
    t.play(tracker.ConfirmPlague("new-york")).play(tracker.ConfirmPlague("new-york"))
    assert (t.incidents, t.view().tracking.lost, t.result) == (8, "too-many-incidents", None)


def test_tracking_can_drop_to_the_result_in_the_middle_of_infections():
    t = tap(tracked(), "lagos").play(tracker.FollowLess(decks=True))
    assert (t.tracked, t.prompt.answers) == ("result", ())
    t.play(tracker.FinishTracking(GameResult(True))).do("commit")
    assert t.world.month == "february"


def test_the_dealer_leaves_a_real_table_alone():
    t = campaign()
    t.dealer = season2.Dealer("secret")
    t.play(tracker.StartTracking(2, "decks")).do("carry-on").choose().choose().choose().choose()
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
        moves = [
            tracker.MoveCard(card, random.choice(t.view().tracking.destinations[:-1]), "discards"),
            tracker.DrewEpidemic(),
            tracker.StopInfections(),
            tracker.PlayedEvent("one-quiet-night"),
            tracker.ConfirmPlague(tracker.kind_of(card)),
            *[tracker.DrewInfection(tracker.kind_of(card))] * 8,
        ]
        with suppress(IllegalMoveError):
            t.play(random.choice(moves))
        assert t.view().tracking.observing
        season2.risk(t.view(), cubes_known=bool(seed % 2))
    assert t.turn.number > 5
