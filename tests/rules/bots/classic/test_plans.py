"""What every plan has to be: legal, finite, the same each time, and blind to secrets."""

import os
import subprocess
import sys
from random import Random

import pytest

from rules import classic
from rules.bots.classic_games import simulate_classic
from rules.classic.acting import Actions
from rules.classic.leaks import _look_alikes, _move_hostile, _swap
from tests.rules.bots.classic.watching import (
    PLANNER,
    QUICK,
    ask_bot,
    finish_turn,
    play,
    refused_in,
    start,
    table,
)

TABLES = [
    (2, ()),
    (5, ("virulent-strain", "emergency-events")),
    (3, ("mutation", "hinterlands", "quarantines")),
    (3, ("bio-terrorist", "virulent-strain")),
    (4, ("bio-terrorist", "hinterlands", "emergency-events")),
    (2, ("quarantines", "superbug")),
]


@pytest.mark.parametrize(("players", "modules"), TABLES)
@pytest.mark.parametrize("apart", [False, True])
def test_a_game_is_played_to_its_end(players, modules, apart):
    secret = f"whole/{players}/{apart}"
    state = start(secret, players, modules=modules, open_hands=not apart, choose_roles=apart)
    *_, (last, _seats, _plan) = play(state, secret, apart=apart, step_by_step=apart)
    assert last.turn.number > 3


@pytest.mark.parametrize("bot", [QUICK, PLANNER])
def test_neither_the_seed_nor_any_hidden_card_changes_a_decision(bot):
    random, compared = Random(1), 0
    state = start("secrets", 4, modules=("bio-terrorist",), open_hands=False)
    for each, seats, plan in play(state, "secrets", bot=bot, apart=True, turns=5):
        if not isinstance(each.agenda[-1], Actions):
            continue
        twin = each.copy()
        twin.deal += 1  # which gives the dealer another seed
        for _swaps in range(6):
            secrets, others = random.choice(_look_alikes(twin, seats))
            _swap(twin, random.choice(secrets), random.choice(others))
        _move_hostile(twin, seats, random.choice)
        compared += twin.seats != each.seats
        assert ask_bot(twin, seats, bot) == plan
    assert compared >= 8


def test_another_process_plays_the_same_game():
    """Python orders sets of strings anew in each process."""
    script = (
        "from tests.rules.bots.classic.watching import *\n"
        "state = start('again', 3, modules=('mutation', 'quarantines'))\n"
        "print([plan for _, _, plan in play(state, 'again', turns=8)])"
    )
    games = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(games) == 1


@pytest.mark.parametrize(
    "seats",
    [
        ("medic paris paris", "scientist paris london essen milan"),
        ("scientist paris london essen milan", "researcher paris madrid chicago"),
        ("epidemiologist paris london essen milan madrid", "medic paris chicago"),
        ("scientist paris london essen milan airlift", "researcher santiago madrid", "milan:1"),
        ("scientist paris new-assignment", "gene-splicer sydney"),
        ("scientist lima special-orders", "containment-specialist seoul", "tokyo:3 osaka:3"),
        ("dispatcher lima", "medic sydney", "manila:3 taipei:3"),
    ],
)
def test_a_person_who_refuses_is_not_asked_the_like_again(seats):
    state = table(*seats[:2], cubes=" ".join(seats[2:]), next_up="tokyo osaka")
    _state, played = finish_turn(state, seats=(0,), reply="refuse")
    kinds = [step.verb for step in refused_in(played)]
    assert kinds
    assert len(kinds) == len(set(kinds))


def test_it_keeps_quiet_while_another_seat_acts():
    state = table("medic paris", "scientist lima airlift", cubes="tokyo:3")
    assert ask_bot(state, (1,)) is None
    assert ask_bot(state, ()) is None


def test_it_never_plays_the_event_of_a_seat_that_it_does_not_hold():
    state = table("medic paris", "scientist lima airlift", cubes="sydney:3", next_up="sydney")
    assert "airlift" in {step.verb for step in finish_turn(state)[1]}
    assert "airlift" not in {step.verb for step in finish_turn(state, seats=(0,))[1]}


def test_quick_wins_a_fair_share_of_games():
    settings = classic.Settings(2, 4, base_only=True)
    assert simulate_classic(settings, games=3, seed="fair", bot="quick").wins >= 2
