from collections import Counter

import pytest
from msgspec import structs

from rules import classic
from rules.classic import Abandon, Settings, StartGame
from rules.classic.catalogue import CARDS, CITIES, PLACES, PRINTED_LINKS
from rules.classic.hooks import FEATURES
from rules.classic.setup import ChooseFirst
from rules.kernel.errors import MalformedError
from rules.kernel.prompts import Answer
from tests.rules.classic.positions import Table, check_wording, seat, table

BLUES = "paris london essen milan madrid"


def started(players=2, secret="", state=None, rematch=False, **settings):
    start = StartGame(Settings(players, **settings), rematch)
    return classic.apply(state or classic.new_table(), start, classic.Dealer(secret)).state


def kinds(s):
    held = [card for player in s.seats for card in player.hand]
    return Counter(CARDS[card].kind for card in (*s.player_deck.cards, *held))


def test_the_board():
    assert (len(CITIES), len(set(map(frozenset, PRINTED_LINKS)))) == (48, 93)
    assert set(Counter(PLACES[city].colour for city in CITIES).values()) == {12}


def test_the_boxes_hold_what_the_books_list():
    count = Counter(each.kind for each in FEATURES.values())
    assert [count[kind] for kind in ("role", "event", "module", "emergency")] == [19, 20, 7, 10]
    assert count["epidemic"] == 1 + 8


@pytest.mark.parametrize(("players", "cards"), [(2, 4), (3, 3), (4, 2), (5, 2)])
def test_set_up(players, cards):
    s = started(players, epidemics=5)
    assert [(len(p.hand), p.place) for p in s.seats] == [(cards, "atlanta")] * players
    placed = [s.count(CARDS[card].place, CARDS[card].colour) for card in s.infection_discard]
    assert (placed, sum(s.supply.values())) == ([3, 3, 3, 2, 2, 2, 1, 1, 1], 96 - 18)
    assert kinds(s) == {"city": 48, "event": 2 * players, "epidemic": 5}
    assert s.pieces == {"station": ("atlanta",)}


def test_the_base_game_has_its_five_events_and_smaller_piles_below():
    s = started(base_only=True, epidemics=6)
    assert kinds(s)["event"] == 5
    assert [sum(pile.slots.values()) for pile in s.player_deck.piles] == [9, 9, 9, 8, 8, 8]
    assert len(classic.team_roles(s.settings)) == 7


@pytest.mark.parametrize(
    ("hands", "first"),
    [(("essen", "tokyo"), 1), (("lima", "chicago"), 0), (("airlift", "forecast"), 0)],
)
def test_the_most_people_start_and_a_tie_goes_to_the_earlier_seat(hands, first):
    t = table(hand=hands[0], others=[seat(hand=hands[1])])
    assert t.play(ChooseFirst()).turn.seat == first


def test_roles_are_given_chosen_or_drawn():
    t = Table(started(3, roles=("", "medic"), choose_roles=True, base_only=True))
    assert (t.prompt.seat, len(t.prompt.answers), t.can("choose", pick="medic")) == (0, 6, False)
    assert t.choose(pick="scientist").choose(pick="researcher").roles == (
        "scientist",
        "medic",
        "researcher",
    )
    assert len({started(secret=str(n)).roles for n in range(10)}) > 5


def test_a_rematch_has_the_same_deal_and_a_new_game_has_not():
    first = started(secret="a")
    over = Table(first).play(Abandon()).do("carry-on")
    assert (over.result.ending, over.result.points, over.prompt, over.cubes) == (
        "abandoned",
        0,
        None,
        first.cubes,
    )
    again = started(secret="a", state=over.state, rematch=True)
    assert again == structs.replace(first, games_begun=2)
    assert started(secret="a", state=over.state).cubes != first.cubes


def test_commands_keep_to_their_time():
    assert table().refuses(StartGame(Settings())) == "not-now"
    assert Table(classic.new_table()).refuses(Abandon()) == "not-now"
    assert Table(classic.new_table()).refuses(StartGame(Settings(), rematch=True)) == "no-rematch"
    assert classic.view(classic.new_table()).seats == ()


@pytest.mark.parametrize(
    ("chosen", "code"),
    [
        (Settings(1), "bad-players"),
        (Settings(6), "bad-players"),
        (Settings(epidemics=8), "bad-epidemics"),
        (Settings(modules=("medic",)), "bad-modules"),
        (Settings(modules=("mutation", "mutation")), "bad-modules"),
        (Settings(modules=("superbug",)), "needs-module"),
        (Settings(modules=("superbug", "quarantines", "mutation")), "excluded"),
        (Settings(3, modules=("bio-terrorist", "mutation")), "excluded"),
        (Settings(3, modules=("bio-terrorist", "quarantines")), "excluded"),
        (Settings(2, modules=("bio-terrorist",)), "terrorist-too-few"),
        (Settings(3, modules=("bio-terrorist",), roles=("", "", "medic")), "wrong-seat"),
        (Settings(3, modules=("bio-terrorist",), roles=("bio-terrorist-role",)), "wrong-seat"),
        (Settings(roles=("bio-terrorist-role",)), "needs-module"),
        (Settings(roles=("colonel",)), "needs-module"),
        (Settings(roles=("veterinarian",)), "needs-module"),
        (Settings(roles=("medic", "medic")), "role-twice"),
        (Settings(roles=("nobody",)), "bad-roles"),
        (Settings(roles=("", "", "")), "bad-roles"),
        (Settings(roles=("archivist",), base_only=True), "not-in-base"),
        (Settings(modules=("hinterlands",), hinterlands_links=("paris",)), "bad-hinterlands"),
    ],
)
def test_what_the_books_forbid(chosen, code):
    assert [problem.code for problem in classic.problems(chosen)] == [code]
    assert Table(classic.new_table()).refuses(StartGame(chosen)) == code


def test_the_allowed_combinations_and_their_cautions():
    # Three modules go with anything. The other four combine in 5 ways, or 6 with a third player.
    assert [len(classic.module_combinations(n)) for n in (2, 3, 4, 5)] == [40, 48, 48, 48]
    assert classic.cautions(Settings(4, modules=("bio-terrorist",))) == []
    (caution,) = classic.cautions(Settings(5, modules=("bio-terrorist",)))
    check_wording(caution)


def test_flights():
    t = table(hand="paris atlanta airlift", pieces={"station": "atlanta cairo"})
    assert t.offered("direct-flight", "place") == {"paris"}
    assert len(t.offered("charter-flight", "place")) == 47
    t.do("shuttle-flight", place="cairo").do("direct-flight", place="paris")
    assert (t.at(0), t.hand(), t.actions) == ("paris", ["airlift", "atlanta"], 2)
    assert not t.can("charter-flight")
    assert not t.can("shuttle-flight")


def test_the_seventh_station_moves_another():
    t = table("paris", "paris", pieces={"station": "atlanta cairo lima tokyo delhi lagos"})
    t.do("build-station").choose(place="lima")
    assert sorted(t.placed("station")) == ["atlanta", "cairo", "delhi", "lagos", "paris", "tokyo"]
    assert not table(hand="atlanta").can("build-station")


def test_treating_clears_one_cured_colour_and_an_uncured_one_is_not_eradicated():
    t = table(cubes="atlanta:3 atlanta:1:red paris:1", cured="blue").do("treat", pick="blue")
    assert t.on("atlanta") == {"red": 1}
    assert t.do("treat").cures == {"blue": "cured"}


def test_sharing_needs_consent_and_the_hand_limit_applies_at_once():
    t = table(hand="atlanta", others=[seat("atlanta", f"{BLUES} lima airlift")], routine=False)
    assert t.do("share-knowledge").prompt.seat == 1
    assert (t.do("refuse").hand(), t.actions) == (["atlanta"], 4)
    t.do("share-knowledge").do("agree")
    assert (t.asking, t.prompt.seat, t.can("airlift")) == ("over-limit", 1, True)


def test_a_cure_takes_five_of_a_colour_at_any_station():
    assert not table("paris", BLUES).can("discover-cure")
    assert not table(hand="paris london essen milan lima").can("discover-cure")
    t = table("lima", f"{BLUES} chicago", pieces={"station": "lima"})
    assert len(t.answers("discover-cure")) == 6
    assert (t.do("discover-cure", cards=BLUES).hand(), t.cures) == (
        ["chicago"],
        {"blue": "eradicated"},
    )


@pytest.mark.parametrize(("epidemics", "points"), [(4, 1), (5, 4), (6, 16), (7, 64)])
def test_the_fourth_cure_wins_at_once(epidemics, points):
    t = table(hand=BLUES, eradicated="red black yellow", cubes="paris:3", epidemics=epidemics)
    assert (t.do("discover-cure").result.won, t.result.points) == (True, points)
    assert (t.prompt.seat, t.prompt.answers) == (None, (Answer("carry-on"),))


def test_an_epidemic_fills_a_city_to_three_and_breaks_out():
    t = table(cubes="santiago:1", supply={"yellow": 3}, infection_discards="paris")
    t.end_turn(draw="epidemic lima", infect="santiago")
    assert (t.spread("yellow"), t.outbreaks, t.result) == ({"santiago": 3, "lima": 1}, 1, None)
    assert set(t.prompt.outcomes()) == {"infection:paris", "infection:santiago"}
    assert t.reveal("santiago").result.ending == "out-of-cubes"


def test_an_epidemic_of_an_eradicated_disease_still_increases_and_intensifies():
    t = table(eradicated="red").end_turn(draw="epidemic lima", infect="tokyo")
    assert (t.cubes, t.rate_step, list(t.prompt.outcomes())) == ({}, 1, ["infection:tokyo"])


def test_the_rate_stays_at_four():
    t = table(rate_step=6).end_turn(draw="epidemic lima", infect="tokyo")
    assert (t.rate_step, t.view().rate) == (6, 4)


def test_a_city_can_break_out_again_on_the_next_card():
    t = table(cubes="santiago:3 lima:3").end_turn(infect="santiago lima")
    assert t.outbreaks == 4


def test_the_game_is_lost_at_a_draw_that_cannot_be_served():
    t = table(deck="paris lima").end_turn(infect="tokyo cairo")
    assert t.result is None
    assert t.end_turn(draw="").result.ending == "out-of-cards"
    assert table(deck="paris").end_turn(draw="").hand() == []


def test_an_empty_infection_deck_is_made_anew():
    t = table(infection_discards=[city for city in CITIES if city != "paris"])
    assert len(t.end_turn(infect="paris").prompt.outcomes()) == 48


def test_a_refusal_says_why():
    t = table(cubes="atlanta:1")
    assert t.refuses(Answer("drive", place="tokyo")) == "not-possible"
    assert t.refuses(Answer("no-such-verb")) == "not-now"
    assert t.view().warnings[Answer("end-actions")].code == "actions-unused"
    for _action in range(4):
        t.do("drive")
    assert t.refuses(Answer("treat", pick="blue")) == "no-actions"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"city:paris", b"city:nowhere"),
        (b'"santiago"', b'"nowhere"'),
        (b'"epidemiologist"', b'"nobody"'),
        (b'"end-turn"', b'"no-step"'),
        (b'"settings":{', b'"settings":{"players":3,'),
        (b"{", b"["),
    ],
)
def test_a_damaged_save_is_malformed(old, new):
    saved = classic.dump(table().state)
    assert old in saved
    with pytest.raises(MalformedError):
        classic.load(saved.replace(old, new))
