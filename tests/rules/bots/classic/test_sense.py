"""Positions in which any player would know what to do."""

import pytest

from rules import classic
from rules.kernel.prompts import Answer
from tests.rules.bots.classic.watching import (
    PLANNER,
    QUICK,
    ask_bot,
    end_actions,
    finish_turn,
    start,
    table,
    verbs,
)

BLUE = "london essen milan madrid"
both = pytest.mark.parametrize("bot", [QUICK, PLANNER], ids=["quick", "planner"])


@both
def test_it_takes_a_full_set_to_a_station_and_wins(bot):
    state = table(
        f"scientist bogota {BLUE}", "medic lima", cured="red black yellow", cubes="lima:3"
    )
    assert ask_bot(state, bot=bot).reason.code == "why-wins"
    assert finish_turn(state, bot=bot)[0].result.won


@both
def test_it_builds_a_station_to_cure_at(bot):
    state = table(f"scientist sydney sydney {BLUE}", "medic lima")
    assert "blue" in finish_turn(state, bot=bot)[0].cures


@both
def test_it_treats_the_city_that_is_about_to_break_out(bot):
    state = table(
        "scientist atlanta", "researcher lima", cubes="madrid:3 manila:3", next_up="manila lagos"
    )
    plan = ask_bot(state, bot=bot)
    assert (plan.reason.code, plan.reason.params) == ("why-averts", {"places": ("manila",)})
    assert finish_turn(state, bot=bot)[0].count("manila", "red") == 2


@both
def test_it_hands_over_the_card_that_completes_a_set(bot):
    state = table("medic london paris", "scientist paris essen milan madrid")
    assert "city:paris" in finish_turn(state, bot=bot)[0].seats[1].hand


def test_the_planner_waits_where_its_partner_can_fetch_a_card():
    state = table("medic cairo paris", "scientist new-york essen milan madrid")
    after, _played = finish_turn(state, bot=PLANNER)
    assert after.at(0) == "paris"
    assert ask_bot(state, bot=PLANNER).reason.code == "why-meets"


@both
def test_a_player_s_last_turn_is_used_to_win(bot):
    seats = "medic madrid bogota kinshasa lima los-angeles miami", "scientist tokyo"
    state = table(*seats, cured="red black blue", cubes="lagos:2 bogota:2 algiers:2 paris:2")
    for card in state.player_deck.cards[3:]:
        state.player_deck = state.player_deck.remove(card)
    assert finish_turn(state, bot=bot)[0].result.won


def test_it_discards_the_card_of_a_cured_disease():
    state = table(f"medic lima {BLUE} bogota miami tokyo", "scientist lima", cured="red")
    assert ask_bot(end_actions(state)).steps == (Answer("discard", card="city:tokyo"),)


def test_the_quarantine_specialist_stands_guard():
    cubes, top = "baghdad:3 tehran:3 delhi:3 mumbai:3", "baghdad tehran delhi mumbai"
    state = table("quarantine-specialist algiers", "scientist lima", cubes=cubes, next_up=top)
    after, _played = finish_turn(state)
    assert classic.apply(after, Answer("end-actions"), classic.Dealer("x")).state.outbreaks == 0


@pytest.mark.parametrize(
    ("seats", "position", "verb"),
    [
        (("dispatcher sydney", "medic lima"), {"cubes": "lima:3 bogota:3"}, "dispatch"),
        (
            ("operations-expert atlanta lima", "medic lima"),
            {"cubes": "delhi:3"},
            "operations-flight",
        ),
        (("pharmacist lima delhi", "medic lima"), {"cubes": "delhi:3"}, "treat-from-afar"),
        (("epidemiologist lima " + BLUE, "medic lima paris"), {}, "collect-card"),
        (("gene-splicer atlanta paris essen lima cairo tokyo", "medic lima"), {}, "splice"),
        (("field-operative lima", "medic tokyo"), {"cubes": "lima:2"}, "take-sample"),
        (("first-responder delhi " + BLUE + " paris", "medic lima"), {}, "go-to-station"),
        (
            ("colonel lima tokyo", "medic lima"),
            {"cubes": "delhi:3 tehran:3", "modules": ("quarantines",)},
            "remote-quarantine",
        ),
    ],
)
def test_roles_use_their_abilities(seats, position, verb):
    assert verb in verbs(finish_turn(table(*seats, next_up="delhi lima bogota", **position))[1])


def test_the_last_purple_cube_is_treated_to_win():
    state = table(
        "scientist atlanta",
        "researcher tokyo",
        cured="blue yellow black red",
        cubes="lima:1:purple",
        modules=("mutation",),
    )
    assert finish_turn(state)[0].result.won


def test_the_superbug_is_cured_and_vaccinated_against():
    state = table(
        "scientist atlanta miami lima tokyo cairo",
        "medic sydney",
        cubes="miami:3:purple lima:1:purple",
        next_up="miami lima",
        modules=("quarantines", "superbug"),
    )
    after, _played = finish_turn(state)
    assert "purple" in after.cures
    assert after.count("miami", "purple") == 0


def test_it_agrees_to_a_person_and_gives_from_a_hidden_hand():
    state = table("scientist paris " + BLUE, "medic paris paris", open_hands=False)
    asked = classic.apply(state, Answer("share-knowledge", pick="take", seat=1)).state
    assert ask_bot(asked, (1,)).steps == (Answer("give", card="city:paris"),)
    state = table("dispatcher paris", "medic lima")
    asked = classic.apply(state, Answer("drive", place="bogota", seat=1)).state
    assert ask_bot(asked, (1,)).steps == (Answer("agree"),)


def test_it_chooses_a_role():
    plan = ask_bot(start("roles", choose_roles=True), (0,))
    assert (plan.steps[0].pick, plan.reason.code) == ("medic", "why-casts")


def against(terrorist, **position):
    seats = "medic lima", "scientist santiago", f"bio-terrorist-role {terrorist}"
    return table(*seats, modules=("bio-terrorist",), **position)


def test_the_team_captures_the_terrorist():
    assert "capture" in verbs(finish_turn(against("lima tokyo cairo"))[1])


def test_the_terrorist_wrecks_a_station():
    after, _played = finish_turn(end_actions(against("chicago paris")), (2,))
    assert not after.placed("station")


def test_the_terrorist_sets_off_an_outbreak():
    state = end_actions(against("delhi", cubes="tehran:3:purple", next_up="lagos miami"))
    assert finish_turn(state, (2,))[0].outbreaks == 1


def test_the_terrorist_escapes():
    caught = classic.apply(against("lima tokyo"), Answer("capture")).state
    assert "escape" in verbs(finish_turn(end_actions(caught), (2,))[1])
