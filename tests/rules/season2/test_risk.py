from fractions import Fraction
from random import Random

import pytest
from msgspec import structs

from rules import season2
from rules.kernel.prompts import Draw, revealed
from rules.season2.acting import END_ACTIONS
from rules.season2.risk import EpidemicRisk, Risk
from rules.season2.tracker.starting import StartTracking
from tests.rules.season2.enumeration import (
    check_against_the_engine,
    check_along_a_turn,
    enumerate_all,
    figures,
    lay_out,
)
from tests.rules.season2.positions import campaign, check_wording, table

SIX = "lagos lagos lagos london london cairo"
REST = "tripoli tripoli istanbul istanbul"
WELL_STOCKED = {"infection:lagos:1": "well-stocked"}


def risk(t, **options):
    return season2.risk(t.view(), **options)


def left_out(t, **options):
    return {fact.code for fact in risk(t, **options).leaves_out}


@pytest.mark.parametrize(
    ("cubes", "plague", "with_one_more"),
    [(0, Fraction(4, 5), Fraction(1, 5)), (1, Fraction(1, 5), 0), (2, 0, 0)],
)
def test_three_cards_among_six(cubes, plague, with_one_more):
    lagos = risk(lay_out(table(supplies={"lagos": cubes}), [SIX, REST])).cities["lagos"]
    assert lagos.phase.drawn == (Fraction(4, 5), Fraction(1, 5), 0)
    assert (lagos.phase.plague, lagos.phase.plague_with_one_more) == (plague, with_one_more)
    assert lagos.cubes_to_be_safe == 2 - cubes


def test_five_piles_of_nine():
    found = risk(lay_out(table(players=4), [SIX, REST], piles=[(8, 1)] * 4 + [(4, 1)]))
    assert found.epidemic_in_draw == EpidemicRisk(Fraction(2, 9), 0)
    assert found.epidemic_in_round == EpidemicRisk(Fraction(8, 9), 0)


def test_after_four_clean_turns_an_epidemic_is_certain():
    found = risk(lay_out(table(players=4), [SIX, REST], piles=[(0, 1)] + [(8, 1)] * 4))
    assert found.epidemic_in_draw == EpidemicRisk(1, Fraction(1, 9))
    assert found.turns_left == 22 - 4  # the 23rd draw loses


def test_turns_left_counts_a_draw_until_it_is_complete():
    t = lay_out(table(), [SIX, REST], piles=[(5, 0)])
    first, second, *_ = t.player_deck.cards
    assert risk(t).turns_left == 2
    assert risk(t.play(END_ACTIONS).reveal(first)).turns_left == 2
    assert risk(t.reveal(second)).turns_left == 1


def test_a_draw_that_loses_the_game_brings_no_infections():
    found = risk(lay_out(table(), [SIX, REST], piles=[(0, 1)]))
    assert (found.turns_left, found.epidemic_in_draw.one) == (0, 0)
    assert found.cities["lagos"].round.plague == 0


def test_no_number_of_cubes_is_safe_from_an_epidemic():
    t = lay_out(table(supplies={"lagos": 5}), ["london cairo", "lagos"], piles=[(3, 1)])
    lagos = risk(t).cities["lagos"]
    assert lagos.phase.struck == lagos.phase.plague == Fraction(1, 2)
    assert lagos.cubes_to_be_safe is None


def test_a_protected_copy_makes_a_second_cube_count_for_more():
    t = table(supplies={"lagos": 1}, stuck=WELL_STOCKED)
    lay_out(t, ["london cairo", "infection:lagos:1"], piles=[(3, 1)])
    assert risk(t).cities["lagos"].cubes_to_be_safe == 1


def test_a_quiet_night_spares_one_phase_of_the_round():
    t = lay_out(table(hand="one-quiet-night"), [SIX, REST]).do("one-quiet-night")
    lagos = risk(t).cities["lagos"]
    assert (lagos.phase.plague, lagos.round.plague) == (0, Fraction(4, 5))


def test_the_decks_are_enough():
    view = lay_out(table(players=3), [SIX, REST], piles=[(8, 1)]).view()
    unnamed = structs.replace(view.player_deck, pools={"ordinary": ("?",) * 8, "epidemic": ("!",)})
    bare = structs.replace(view, seats=(), supplies={}, player_deck=unnamed)
    lagos = season2.risk(bare, cubes_known=False, players=3).cities["lagos"]
    assert lagos.round.drawn == season2.risk(view).cities["lagos"].round.drawn
    assert lagos.phase.plague is lagos.round.plague is lagos.cubes_to_be_safe is None
    with pytest.raises(ValueError, match="1 to 4 players"):
        season2.risk(bare)


def tracked(depth):
    s = season2.apply(campaign().state, StartTracking(4, depth, prologue=True)).state
    while not s.turn.number:
        prompt = season2.ask(s)
        answer = revealed(min(prompt.outcomes())) if isinstance(prompt, Draw) else prompt.answers[0]
        s = season2.apply(s, answer).state
    return s


def test_a_new_box_at_a_real_table():
    s = tracked("decks")
    found = season2.risk(season2.view(s))
    assert (found.epidemic_in_draw.one, found.turns_left) == (Fraction(2, 9), 22)
    # Set-up drew all of Cairo's cards, so only an epidemic brings them back: 2 of 10 are drawn.
    assert found.cities["cairo"].phase.drawn[1] == Fraction(2, 9) * Fraction(3, 45)
    s = season2.apply(s, next(a for a in season2.ask(s).answers if a.count == 1)).state
    assert season2.risk(season2.view(s)).cities["cairo"].phase.drawn[1] == Fraction(3, 45)


def test_there_is_no_risk_without_decks():
    assert season2.risk(season2.view(tracked("result"))) == Risk()


def test_there_is_no_risk_between_games():
    assert season2.risk(season2.view(season2.new_campaign())) == Risk()


def test_it_says_only_what_applies():
    calm, dire = (lay_out(table(plague={"cairo": cubes}), [SIX, REST]) for cubes in (2, 3))
    always = {"risk-without-players", "risk-without-ending"}
    assert left_out(calm) == always
    assert left_out(dire) == always | {"risk-without-outbreaks"}
    assert left_out(dire, cubes_known=False) == always | {"risk-without-cubes"}
    for fact in risk(dire).leaves_out:
        check_wording(fact)


@pytest.mark.parametrize("piles", [[(1, 0), (0, 1), (3, 0)], [(0, 1), (1, 1), (1, 0)]])
def test_known_top_cards(piles):
    s = lay_out(table(), ["lagos london cairo", "lagos cairo"], "london", piles).state
    s.infection_deck = s.infection_deck.look(0, s.infection_deck.cards[0])
    s.player_deck = s.player_deck.look(0, next(iter(s.player_deck.draw().outcomes())))
    check_against_the_engine(s)


def test_one_more_cube_is_what_the_engine_gives_with_one_more():
    def position(cubes):
        t = table(supplies={"lagos": cubes}, stuck=WELL_STOCKED)
        return lay_out(t, ["lagos london", "lagos cairo"], "lagos", [(4, 1)])

    truth = figures(enumerate_all(position(2).state, 2)["lagos"])[-1]
    assert risk(position(1)).cities["lagos"].round.plague_with_one_more == truth > 0


@pytest.mark.parametrize("seed", range(8))
def test_small_decks_against_every_order(seed):
    random = Random(seed)
    cards = random.sample(SIX.split(), 5)
    a, b = sorted(random.choices(range(1, 6), k=2))
    t = table(
        hand="airlift resilient-population",  # so that the game waits in its windows
        supplies={city: random.randrange(4) for city in ("lagos", "london")},
        stuck=WELL_STOCKED,
        rate_step=random.randrange(3),
    )
    piles = random.choice([[(1, 1), (2, 1)], [(0, 1), (2, 1), (2, 0)], [(2, 1)], [(5, 1)]])
    lay_out(t, [layer for layer in (cards[:a], cards[a:b]) if layer], cards[b:], piles)
    t.state.lasting += ("one-quiet-night",) * (seed % 4 == 3)
    check_along_a_turn(t.state, random)
