from collections import Counter
from fractions import Fraction

import pytest

from rules import season2
from rules.kernel.prompts import Answer
from rules.season2 import CreateCharacter, Dealer, LeavePrologue, StartGame
from rules.season2.acting import END_ACTIONS
from rules.season2.catalogue import CARDS, MONTHS
from rules.season2.verbs import CARRY_ON
from tests.rules.season2.positions import HOME, Table, campaign, table

NINE = "lagos lagos lagos cairo cairo london tripoli istanbul washington"


def set_up(players=4, *, prologue=False, secret="a", t=None, **world):
    t = t or campaign(**world)
    t.dealer = Dealer(secret)
    t.play(StartGame(players, prologue))
    while t.asking != "actions":
        t.play(t.prompt.answers[0])
    return t


def test_an_unopened_box():
    world = season2.new_campaign().world
    kinds = Counter(CARDS[card].kind for card in world.cards)
    assert kinds == {"city": 36, "infection": 27, "epidemic": 5, "rationed": 4, "produce": 8}
    assert (len(world.grid_cities), len(world.grid_havens), len(world.links)) == (9, 3, 16)
    assert (set(world.population.values()), world.cubes, world.rationing) == ({3}, 36, 4)


def test_the_months_as_the_board_prints_them():
    stockpiles = [36, 36, 33, 30, 27, 24, 21, 18, 15, 12, 8, 4, 0]
    assert [month.stockpile for month in MONTHS.values()] == stockpiles
    assert [month.objectives for month in MONTHS.values()] == [1, 2, 2, *[3] * 7, 2, 1, 1]


def test_five_characters_with_a_job_each_come_before_any_game():
    t = Table(season2.new_campaign()).play(CreateCharacter("farmer", "haven-strait"))
    assert t.refuses(CreateCharacter("farmer", HOME)) == "job-taken"
    assert t.refuses(CreateCharacter("architect", HOME)) == "job-taken"
    assert t.refuses(CreateCharacter("laborer", "lagos")) == "no-such-home"
    assert t.refuses(StartGame(2, prologue=True)) == "crew-first"


def test_a_game_cannot_always_be_started():
    assert campaign().refuses(StartGame(1)) == campaign().refuses(StartGame(5)) == "two-to-four"
    assert table().refuses(StartGame(2)) == "under-way"
    assert campaign(month=None).refuses(StartGame(2)) == "campaign-over"
    assert Table(season2.State(world=table().world)).refuses(StartGame(2, True)) == "no-way-back"


def test_step_1_fills_the_stockpile_for_the_month_and_leaves_the_rest_in_the_reserve():
    t = campaign(month="march").play(StartGame(2))
    assert (t.stockpile, t.reserve, t.incidents, t.infection_rate) == (30, 6, 0, 2)


def test_step_2_reads_six_cards_in_january_and_none_in_the_prologue():
    t = campaign().play(StartGame(2))
    assert t.world.legacy_cards_read == 6
    assert [each.mandatory for each in t.view().objectives] == [True, True]
    t = campaign().play(StartGame(2, prologue=True))
    assert (t.world.opened, t.view().objectives_needed) == (("box",), 1)


def test_step_3_places_all_cubes_on_the_grid_in_any_way():
    t = campaign().play(StartGame(2))
    assert dict(t.prompt.answers[0].cubes) == dict.fromkeys(t.world.grid, 3)
    for wrong in (
        [("lagos", 35)],
        [("lagos", 37), ("cairo", -1)],
        [("atlantis", 36)],
        [("lagos", 36), ("lagos", 36)],
    ):
        assert t.refuses(Answer("supply", cubes=tuple(wrong))) == "all-cubes"
    assert t.play(Answer("supply", cubes=(("lagos", 36),))).stockpile == 0


def test_step_4_infects_nine_cards_with_upgrades_in_force():
    t = campaign(stuck={"infection:cairo:1": "well-stocked"}).play(StartGame(2))
    t.play(Answer("supply", cubes=(("lagos", 2), ("cairo", 34)))).reveal(NINE)
    assert (t.supplies, t.stockpile, t.incidents) == ({"cairo": 33}, 3, 5)
    assert (len(t.infection_discard), t.asking) == (9, "which-events")


def test_a_game_can_be_lost_during_set_up():
    t = campaign().play(StartGame(2)).play(Answer("supply", cubes=((HOME, 36),)))
    t.reveal(NINE.split()[:8]).do("commit")
    assert (t.world.attempt, t.world.population["lagos"]) == (2, 2)


def test_step_6_takes_no_more_rationed_events_than_the_level_allows():
    t = campaign(rationing=2).play(StartGame(2))
    t.do("supply").reveal(NINE)
    three = ("airlift", "team-bravo", "one-quiet-night")
    assert t.refuses(Answer("choose", cards=three)) == "too-many-events"
    t.play(Answer("choose", cards=three[1:]))
    assert (t.player_deck.size, "airlift" in t.player_deck.cards) == (46, False)
    assert campaign(rationing=0).play(StartGame(2)).do("supply").reveal(NINE).asking == "draw"


@pytest.mark.parametrize(
    ("players", "hand", "piles"), [(2, 4, [9] * 5), (3, 3, [9, 9, 9, 9, 8]), (4, 2, [9] * 5)]
)
def test_steps_6_and_7_deal_hands_and_build_five_piles_with_the_smaller_below(players, hand, piles):
    t = set_up(players)
    assert [len(seat.hand) for seat in t.seats] == [hand] * players
    assert [sum(pile.values()) for pile in t.view().player_deck.piles] == piles
    assert [pile["epidemic"] for pile in t.view().player_deck.piles] == [1] * 5


def test_steps_8_and_9_seat_characters_at_home_and_pick_the_first_player_by_lot():
    t = campaign()
    t.state.world = t.world.change_character("c3", home="haven-equator")
    t.play(StartGame(2)).do("supply").reveal(NINE).choose().reveal("lagos " * 4 + "cairo " * 4)
    assert not t.choose(who="c3").can("choose", who="c3")
    assert t.choose(who="c1").prompt.outcomes() == {"0": Fraction(1, 2), "1": Fraction(1, 2)}
    t.reveal("1")
    assert (t.at(0), t.at(1), t.turn.seat, t.actions) == ("haven-equator", HOME, 1, 4)


def chance_of_epidemic(deck, draws):
    """That one of the next cards is an epidemic; and the deck once they were not."""
    clean = Fraction(1)
    for _draw in range(draws):
        ordinary = {c: p for c, p in deck.draw().outcomes().items() if "epidemic" not in c}
        clean *= sum(ordinary.values())
        deck = deck.remove(next(iter(ordinary))) if ordinary else deck
    return 1 - clean, deck


def test_the_odds_of_epidemics_in_a_new_box():
    deck = set_up().player_deck
    assert chance_of_epidemic(deck, 2)[0] == Fraction(2, 9)
    deck = chance_of_epidemic(deck, 8)[1]
    assert chance_of_epidemic(deck, 1)[0] == 1
    assert chance_of_epidemic(deck.remove("epidemic:1"), 1)[0] == Fraction(1, 9)


def test_the_23rd_draw_loses():
    s, dealer = set_up(prologue=True).state, Dealer("a")
    for _move in range(300):
        s = s.copy()
        s.supplies = dict.fromkeys(s.world.grid, 20)  # so that the deck runs out first
        answers = season2.ask(s).answers
        idle = [answer for answer in answers if answer in (END_ACTIONS, CARRY_ON)]
        s = season2.apply(s, (idle or answers)[0], dealer).state
        if s.result:
            break
    assert (s.result.ending, s.turn.number) == ("out-of-cards", 23)


def test_only_a_prologue_can_be_left_unfinished():
    assert table().refuses(LeavePrologue()) == "only-prologue"
    t = set_up(prologue=True).play(LeavePrologue())
    assert (t.asking, t.seats, t.world.calendar) == (None, [], ())
    assert set_up(t=t).month == "january"
