"""A year of 24 defeats, by a crew that never leaves home, meets every forced opening."""

from functools import cache
from typing import NamedTuple

import pytest

from rules import season2
from rules.kernel.facts import Fact
from rules.season2.acting import END_ACTIONS
from rules.season2.calendar import YEAR
from rules.season2.characters import open_jobs
from rules.season2.hooks import Feature
from rules.season2.invariants import broken_invariants
from rules.season2.spending import COMMIT
from rules.season2.verbs import CARRY_ON


class Game(NamedTuple):
    facts: list[Fact]
    world: season2.World  # after the game-end steps

    def told(self, code, name):
        return [fact.params[name] for fact in self.facts if fact.code == code]

    def at_set_up(self):
        codes = [fact.code for fact in self.facts]
        return Game(self.facts[: codes.index("turn-began")], self.world)


@cache
def year():
    """Each game, by month and attempt."""
    state, dealer, games = season2.new_campaign(), season2.Dealer("defeats"), {}
    for job in open_jobs(state.world):
        state = season2.apply(state, season2.CreateCharacter(job, "haven-north")).state
    while state.world.month:
        when = state.world.month, state.world.attempt
        state, facts, _reveals = season2.apply(state, season2.StartGame(4), dealer)
        while question := season2.ask(state):
            idle = [each for each in question.answers if each in (END_ACTIONS, CARRY_ON, COMMIT)]
            state, more, _reveals = season2.apply(state, (idle or question.answers)[0], dealer)
            assert broken_invariants(state) == []
            facts += more
        games[when] = Game(facts, state.world)
    return games


def games_that_tell(code, name, value):
    return [when for when, game in year().items() if value in game.told(code, name)]


def test_all_24_games_are_lost():
    calendar = year()["december", 2].world.calendar
    assert [(game.month, game.attempt, game.won) for game in calendar] == [
        (month, attempt, False) for month in YEAR for attempt in (1, 2)
    ]
    assert [game.rationing for game in calendar] == [4, 6, 8] + [10] * 21


@pytest.mark.parametrize(
    ("month", "package", "city", "event"),
    [
        ("february", "package-1", "chicago", "decontamination-kit"),
        ("april", "package-5", "buenos-aires", "strategic-reserves"),
        ("june", "package-4", "paris", "relocation"),
        ("july", "package-7", "kinshasa", "experimental-vaccine"),
        ("august", "package-2", "baghdad", "renewal"),
        ("october", "package-3", "jakarta", "biodome-prototype"),
        ("december", "package-8", "utopia", "riot-control"),
    ],
)
def test_a_package_is_forced_and_its_event_destroyed(month, package, city, event):
    game = year()[month, 1]
    assert games_that_tell("forced", "sealed", package) == [(month, 1)]
    assert game.at_set_up().told("joined-grid", "place") == [city]
    assert game.at_set_up().told("card-destroyed", "card") == [event]
    assert event in game.world.destroyed
    assert event not in game.world.cards


def test_nothing_that_is_forced_earns_an_objective():
    assert [term for game in year().values() for term in game.told("achieved", "term")] == []


def test_package_6_is_never_forced():
    assert "package-6" not in year()["december", 2].world.opened


def test_march_only_hints_at_south_america():
    assert "look-south" in year()["march", 1].world.known
    assert "door-67" not in year()["march", 2].world.opened


@pytest.mark.parametrize(
    ("month", "door", "haven"),
    [("may", "door-60", "haven-east-pacific"), ("september", "door-65", "haven-indian-ocean")],
)
def test_a_lost_haven_is_revealed_but_not_reached(month, door, haven):
    assert games_that_tell("opened", "sealed", door) == [(month, 1)]
    assert haven in year()[month, 1].world.population
    assert haven not in year()["december", 2].world.grid


def test_frankfurt_and_its_4_cards_are_destroyed_in_june():
    world = year()["june", 1].world
    assert games_that_tell("opened", "sealed", "door-21") == [("june", 1)]
    assert "frankfurt" not in world.population
    assert sum(":frankfurt:" in card for card in world.destroyed) == 4


def test_november_opens_the_defectors_door():
    assert games_that_tell("opened", "sealed", "door-17") == [("november", 1)]


def test_penalty_scars_fall_on_one_character_in_october_and_two_in_november():
    scarred = {when: game.at_set_up().told("scarred", "who") for when, game in year().items()}
    assert {when: len(set(who)) for when, who in scarred.items() if who} == {
        ("october", 1): 1,
        ("november", 1): 2,
    }
    for month in ("october", "november"):
        assert year()[month, 1].at_set_up().told("exposed", "who") == []


def test_turning_point_2_follows_the_fourth_defeat_and_gives_three_boosts():
    assert games_that_tell("set-off", "term", "turning-point-2") == [("february", 2)]
    boosted = games_that_tell("cubes-stocked", "cause", "emergency-rations")
    assert boosted == [("march", 1), ("march", 2), ("april", 1)]
    # As many as the reserve holds: 36 cubes, less 30 in March's stockpile and 27 in April's.
    assert [year()[when].told("cubes-stocked", "cubes") for when in boosted] == [[6], [6], [9]]


def test_turning_point_1_follows_the_first_game_that_empties_a_city():
    emptied = [
        when
        for when, game in year().items()
        if any(game.world.population[city] == 0 for city in game.world.grid_cities)
    ]
    assert games_that_tell("set-off", "term", "turning-point-1") == emptied[:1] != []


def test_the_final_score():
    world = year()["december", 2].world
    left = {place: world.population[place] for place in world.grid if world.population[place]}
    assert left == {"haven-north": 1, "haven-strait": 3}
    # No month won, no sample and no lab                                        0
    # Population: only two havens have anyone left, 1 + 3                       4
    # Forsaken: the 9 starting cities and the 7 that were forced, 16 × -5     -80
    # The third haven is empty too, but a haven is never forsaken
    #                                                                         -76
    assert sum(points for _line, points in world.in_force.gather(Feature.score, world)) == -76
    (ending,) = [f for f in world.in_force.gather(Feature.status, world) if f.code == "ending-band"]
    assert ending.params == {"number": 1, "sealed": ("card-12-09", "card-12-10")}
