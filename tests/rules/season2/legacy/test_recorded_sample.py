"""The scripted year, replayed under today's rules.

If a change to the rules makes it illegal, record it again, and redo the sum for its score:
python -m tests.rules.season2.legacy.recorded
"""

from functools import cache

import pytest

from rules import season2
from rules.kernel.prompts import Scratch
from rules.season2 import recording
from rules.season2.hooks import Feature
from rules.season2.invariants import broken_invariants
from tests.rules.season2.legacy.recorded import SAMPLE

RECORDING = recording.read(SAMPLE.read_bytes())


@cache
def steps():
    """For each input: what was asked, the input, and the state and facts that came of it."""
    state, found = season2.new_campaign(), []
    for move in RECORDING.moves:
        for given in (move.input, *move.reveals):
            prompt = season2.ask(state)
            state, facts, _reveals = season2.apply(state, given)
            found.append((prompt, given, state, facts))
    return found


def told(code):
    return [(state, f.params) for *_, state, facts in steps() for f in facts if f.code == code]


@pytest.fixture
def end():
    return steps()[-1][2]


def test_every_input_is_legal_and_breaks_no_invariant(end):
    for _prompt, given, state, _facts in steps():
        assert broken_invariants(state) == [], given
    assert end.world.month is None
    assert season2.ask(end) is None


def test_every_package_is_earned_and_none_forced():
    opened = {params["sealed"]: state.month for state, params in told("opened")}
    assert [opened.get(f"package-{number}") for number in range(1, 9)] == [
        *("january", "july", "september", "march"),
        *("february", "march", "may", "november"),
    ]
    assert told("forced") == []


def test_a_carrier_delivers_the_sample_in_december(end):
    (carrier,) = [each for each in end.world.characters if "carrier" in each.stickers]
    assert (end.month, end.result.won) == ("december", True)
    assert end.result.objectives == ("deliver-the-sample",)
    assert [seat.place for seat in end.seats if seat.character == carrier.id] == ["johannesburg"]
    assert carrier.fate == "lost"


def test_the_final_score(end):
    world = end.world
    won = [(game.month[:3], game.attempt) for game in world.calendar[1:] if game.won]
    assert won == [
        *(("jan", 1), ("feb", 1), ("mar", 2), ("apr", 1), ("jun", 1), ("jul", 1)),
        *(("aug", 1), ("sep", 2), ("oct", 2), ("nov", 1), ("dec", 1)),
    ]
    # 8 months at the first attempt: 8 × 50                                            400
    # March, September and October at the second: 3 × 30; May was lost twice            90
    # Population, with all 52 places on the grid                                       146
    #   Washington, São Paulo, Cairo 8 each; Lagos, Istanbul 4 each;
    #     New York, London, Jacksonville, Tripoli 3 each                        44
    #   North Atlantic, East Pacific, Indian Ocean havens 3; the other three 2  15
    #   North America: 6 cities of 2                                            12
    #   Buenos Aires 3, Bogotá 2, Lima 2, Santiago 0                             7
    #   Europe: 4 cities of 2                                                    8
    #   Africa: Johannesburg 8, and 4 cities of 2                               16
    #   Middle East: 6 cities of 2                                              12
    #   East Asia: Ho Chi Minh City 4, and 8 cities of 2                        20
    #   Utopia 8, Lake Baikal 2, Wellington 2                                   12
    # The sample                                                                       100
    # OPAL, JADE, TOPAZ and PEARL: 4 × 25                                              100
    # Santiago is forsaken                                                              -5
    #                                                                                  831
    points = [points for _line, points in world.in_force.gather(Feature.score, world)]
    assert points == [400, 90, 146, 100, 100, -5]
    assert sum(points) == 831
    (ending,) = [f for f in world.in_force.gather(Feature.status, world) if f.code == "ending-band"]
    assert ending.params["number"] == 4  # 701 to 850


def test_scratches_follow_the_tracks_of_the_recordings_secret():
    dealer = season2.Dealer(RECORDING.secret)
    scratches = [step for step in steps() if isinstance(step[0], Scratch)]
    assert {given.card for _prompt, given, *_ in scratches} == {"blank", "scar", "skull"}
    for prompt, given, state, _facts in scratches:
        assert given == dealer(state, prompt)


def test_the_year_is_worth_browsing(end):
    assert end.world.calendar[0].month == "prologue"
    assert end.world.calendar[-2].grid_cities >= 35
    assert {len(state.seats) for state, _params in told("game-began")} == {3, 4}
    assert len(told("scarred")) >= 4
    for code in ("died", "line-drawn", "lane-drawn", "tuned", "boxed", "made-permanent"):
        assert told(code), code


def test_a_moves_own_dealer_gives_the_same_campaign(end):
    state = season2.new_campaign()
    for move in RECORDING.moves:
        state, _facts, reveals = season2.apply(state, move.input, move.dealer())
        assert tuple(reveals) == move.reveals
    assert state == end == recording.replay(RECORDING)


@pytest.mark.parametrize(("month", "games"), [("january", 1), ("march", 3), ("june", 8)])
def test_replay_stops_before_a_months_first_game(month, games):
    state = recording.replay(RECORDING, before=month)
    assert (state.world.month, state.world.attempt) == (month, 1)
    assert len(state.world.calendar) == games
    assert season2.ask(state) is None
