"""Every sentence follows from the facts, and none is said twice."""

import random
import re
from collections import Counter
from datetime import date, timedelta

import pytest
from django.utils import translation

from campaign.debrief.analysis import Swing
from campaign.models import Game
from campaign.season2.reports.game_history import GameHistory
from campaign.season2.reports.inventory import harms_to
from campaign.season2.reports.prose import honours
from campaign.season2.reports.prose.accounts import accounts
from campaign.season2.reports.prose.course import courses
from campaign.season2.reports.spoiler_filter import SpoilerFilter
from campaign.season2.wording import HavenWords
from rules.kernel.facts import Fact
from rules.season2 import Character, new_world
from rules.season2.calendar import next_game
from rules.season2.catalogue import PLACES
from rules.season2.terms import FEATURES

WORDS = HavenWords({})


def entered(results):
    month, attempt, level = "january", 1, 4
    for number, won in enumerate(results, 1):
        if month is None:
            return
        game = Game(number=number, month=month, attempt=attempt, rationing=level, won=won)
        game.played, game.date = "entered", date(2025, 1, 1) + timedelta(weeks=number)
        yield GameHistory(game, [])
        month, attempt, level = next_game(month, attempt, level, won=won)


def lost_on_screen(incidents, *, swings=(), spoiler_filter=None, played="screen"):
    """`incidents` has the places that plague reached in each turn."""
    facts, number = [], 0
    for turn, places in enumerate(incidents, 1):
        facts += [Fact("turn-began", {"number": turn, "who": ""}), Fact("infection-drawn", {})]
        for place in places:
            number += 1
            facts.append(Fact("incident", {"place": place, "number": number}))
    game = Game(number=1, month="january", won=False, ending="too-many-incidents", played=played)
    history = GameHistory(game, facts, swings=swings)
    (account,) = accounts(courses([history], WORDS, spoiler_filter))
    return f"{account.headline}. {' '.join(account.paragraphs)}"


COLLAPSE = [[]] * 5 + [["cairo"], ["lagos", "london", "tripoli"], *[["cairo"]] * 3, ["lagos"]]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("chance", [0, 0.3, 0.6, 1])
def test_a_year_of_bare_results_repeats_no_headline_or_sentence(language, chance):
    dice = random.Random(chance)
    with translation.override(language):
        told = accounts(courses(entered(dice.random() < chance for _ in range(24)), WORDS))
    said = [each.headline for each in told]
    for each in told:
        sentences = re.split(r"(?<=\.) ", " ".join(each.paragraphs))
        assert len(sentences) >= 2
        said += sentences
    assert [text for text, n in Counter(said).items() if n > 1] == []


def test_runs_and_scores_are_counted_from_the_calendar():
    year = courses(entered([True, True, True, False, False, True]), WORDS)
    told = accounts(year)
    assert [each.headline for each in told[2:4]] == ["Three in a row", "The end of a run of three"]
    assert "After two defeats in a row, we badly needed May" in told[5].paragraphs[0]
    assert re.search(r"4 (won and|games to us and) 2", told[5].paragraphs[-1])
    records = {each.title: each.holder for each in honours.records(year, new_world())}
    assert records["Longest winning run"] == "January – March"
    assert records["Longest dry spell"] == "April"
    assert "Quickest win" not in records


def test_a_record_is_shared_by_two_and_by_no_more():
    def holders(results):
        found = honours.records(courses(entered(results), WORDS), new_world())
        return {each.title: each.holder for each in found}

    twice = holders([False, False, True] * 2)
    assert twice["Longest dry spell"] == "January · March"
    assert "Longest wait for a game" not in twice  # they played every week
    assert "Longest dry spell" not in holders([False, False, True] * 3)


@pytest.mark.parametrize("won", [True, False])
def test_the_prologue_is_not_spoken_of_as_a_month(won):
    game = Game(number=1, month="prologue", rationing=4, won=won, played="entered")
    (account,) = accounts(courses([GameHistory(game, [])], WORDS))
    assert "Prologue" not in account.paragraphs[0]
    assert ("We won" if won else "We lost") in account.paragraphs[0]


def test_without_a_curve_the_worst_turn_is_the_turning_point():
    text = lost_on_screen(COLLAPSE)
    assert text.startswith("Three incidents in one turn.")
    assert "For five turns we kept the plague out of every city." in text
    assert "It came apart in turn 7. Plague took hold in Lagos, London and Tripoli." in text
    assert "The eighth incident, in Lagos, ended the game in turn 11." in text


def test_a_curve_chooses_the_turning_point_and_passes_over_the_end_itself():
    steps = ((6, 80, 55), (7, 55, 45), (11, 45, 0))
    swings = tuple(Swing(turn, "cards", "", a, b, (), 0, 0) for turn, a, b in steps)
    text = lost_on_screen(COLLAPSE, swings=swings)
    assert "turn 6. Plague took hold in Cairo. Our chance of winning went from 80% to 55%." in text


def test_what_a_tracker_did_not_see_is_not_claimed():
    text = lost_on_screen(COLLAPSE, played="table")
    assert "It came apart in turn 7." in text
    assert not re.search("five turns|turn 11", text)


def test_a_sentence_is_left_out_if_the_reader_may_not_know_its_place():
    safe = SpoilerFilter("february")
    hidden = next(id for id in PLACES if id not in safe.places)
    incidents = [*COLLAPSE[:6], ["lagos", hidden, "tripoli"], *COLLAPSE[7:10], [hidden]]
    assert lost_on_screen(incidents).count(PLACES[hidden].name) == 2
    assert PLACES[hidden].name not in lost_on_screen(incidents, spoiler_filter=safe)


def test_a_death_is_told_without_the_scar_that_came_with_it():
    scar = next(id for id, term in FEATURES.items() if term.kind == "scar")
    before = Character("c1", "farmer", "cairo", ("farmer",))
    after = Character("c1", "farmer", "cairo", ("farmer", scar), fate="died", died_at="lagos")
    assert list(harms_to(before, after, WORDS)) == ["Someone died in Lagos."]
