"""What a group has not entered is never shown as a fact."""

import json
import re
from io import StringIO

import pytest
from django.core.management import call_command

from campaign import imports
from campaign.season2 import starting
from campaign.season2.catch_up import storing
from campaign.season2.reports.kinds import KINDS
from campaign.season2.storage import snapshots
from campaign.table.taps import as_question
from campaign.timeline import writer
from rules.kernel.prompts import Answer
from rules.season2 import YEAR, GameResult, catching_up
from rules.season2.catching_up import AssumeAsPrinted, CatchUp, Check, TellHomes
from rules.season2.records import SetPopulations
from rules.season2.tracker import FinishTracking
from tests.campaign.season2.browsing.visiting import visit
from tests.campaign.season2.reports.reading import words_of

pytestmark = pytest.mark.django_db

GUESSES = re.compile(
    r"unhurt|Free slot|No months yet|[Nn]ot on the grid|(from|From|in) Northhome"
    r"|the \d+ (infection|city) cards|play with \d+ epidemics|\d+ · \d+ · \d+"
    r"|Grid cities \d|Grid population \d"
)


def imported(months=4, *, opened=True, last_grid=""):
    """With the checklist skipped. A command's import has not even said what is `opened`."""
    rows = [f"{month},Won,Ida/Tern," for month in YEAR[:months]]
    log = "\n".join(("Month,Result,Players,Cities in the grid", *rows)) + last_grid
    campaign = storing.begin("Ours")
    storing.take_log(campaign, imports.read([log.encode()]))
    campaign.locations.filter(key="haven-north").update(name="Northhome")
    if opened:
        writer.play(campaign, CatchUp(catching_up.preview(snapshots.world_of(campaign)).likely))
    return campaign


def play_on(campaign, until):
    while not until(view := snapshots.view_of(campaign)):
        writer.play(campaign, as_question(view).answers[0])


def everything(client, campaign):
    pages = ("overview", "map", "characters", "cities", "cards", "box")
    return {
        **{kind: words_of(campaign, kind) for kind in KINDS},
        **{f"{page} page": visit(client, page, campaign).text for page in pages},
        "safe": words_of(campaign, safe_for="march"),
        "safe and whole": words_of(campaign, safe_for="december"),
    }


@pytest.mark.parametrize("opened", [True, False])
def test_no_report_or_page_states_a_guess(client, opened):
    shown = everything(client, imported(opened=opened))
    assert {name: found[0] for name, text in shown.items() if (found := GUESSES.search(text))} == {}
    assert not re.search("Grid cities|Grid population", shown["safe"])
    assert "London ?" in shown["campaign"]
    assert "Grid cities ? Population ?" in shown["overview page"]
    assert "Between games, count each stack" not in shown["box page"]


def test_what_is_taken_as_printed_is_stated_again(client):
    campaign = imported()
    writer.play(campaign, AssumeAsPrinted())
    shown = everything(client, campaign)
    assert "unhurt" in shown["box"]
    assert re.search(r"Shuffle the \d+ infection cards.* Starting in Northhome", shown["set-up"])
    del shown["safe"]  # how the board stood in March was never entered
    doubts = re.compile(r"ot entered|may be missing|London \?")
    assert [name for name, text in shown.items() if doubts.search(text)] == []


def test_before_the_openings_are_told_nothing_is_said_of_them(client):
    campaign = imported(opened=False)
    sheet = words_of(campaign, "box")
    assert "does not know yet what your group has opened" in sheet
    assert not re.search("legacy card|Objectives", sheet)
    assert "stockpile" not in words_of(campaign, "set-up")
    assert "0 of 8 packages" not in visit(client, "cards", campaign).text


def test_each_part_shows_as_soon_as_it_is_entered():
    campaign = imported()
    campaign.characters.filter(key="c1").update(name="Ada")
    for entry in (SetPopulations({"london": 6}), TellHomes({"c1": "haven-north"}), Check(("c1",))):
        writer.play(campaign, entry)
    assert re.search(r"London 6 .* New York \?", words_of(campaign, "campaign"))
    assert "Starting in Northhome : Ada Starting in the home on" in words_of(campaign, "set-up")
    assert words_of(campaign, "box").count("unhurt") == 1


def test_the_grids_size_is_known_if_the_log_gives_it():
    assert "Grid cities 14 Grid population ?" in words_of(imported(last_grid="14"), "campaign")


def test_a_score_that_rests_on_guesses_is_not_given(client):
    campaign, out = imported(12), StringIO()
    call_command("show_campaign", str(campaign.pk), "--json", stdout=out)
    assert [json.loads(out.getvalue())[key] for key in ("score", "grid_cities")] == [None, None]
    for text in (words_of(campaign), visit(client, "overview", campaign).text):
        assert "at the first attempt: 12 600" in text
        assert "Population of the grid ?" in text
        assert "Labs found: ? ?" in text
        assert "its ending is on" not in text


def test_the_tracker_gives_no_guessed_numbers_either(client):
    campaign = imported()
    starting.start_game(campaign, ("", ""), prologue=False, depth="decks")
    play_on(campaign, until=lambda view: view.tracking and view.tracking.set_up)
    text = visit(client, "table", campaign).text
    assert "Shuffle your infection cards" in text
    assert not GUESSES.search(text)
    play_on(campaign, until=lambda view: view.turn)
    assert "Estimates only" in visit(client, "table", campaign).text
    assert "Population ?" in visit(client, "explain", campaign, place="london").text


def test_catching_up_late_is_no_part_of_a_games_story():
    campaign = imported()
    starting.start_game(campaign, ("", ""), prologue=False, depth="result")
    play_on(campaign, until=lambda view: view.turn)
    writer.play(campaign, SetPopulations({"lagos": 6}))
    writer.play(campaign, FinishTracking(GameResult(False, plague=("london",))))
    play_on(campaign, until=lambda view: view.shop)
    writer.play(campaign, Answer("commit"))
    writer.play(campaign, SetPopulations({"cairo": 1}))
    story = words_of(campaign, "game")
    assert "Afterwards London lost people." in story
    assert not re.search(r"Lagos grew|Population \d|\d cities on the grid", story)


def test_the_box_list_asks_for_no_sticker_that_rests_on_a_guess():
    campaign = imported(5)
    starting.start_game(campaign, ("", ""), prologue=False, depth="result")
    play_on(campaign, until=lambda view: view.turn)
    writer.play(campaign, SetPopulations({"lagos": 6}))
    writer.play(campaign, FinishTracking(GameResult(False, plague=("lagos", "london", "lima"))))
    play_on(campaign, until=lambda view: view.shop)
    writer.play(campaign, Answer("commit"))
    changes = words_of(campaign, "changes")
    assert "Lagos: stick population 5 over 6." in changes
    assert "London: lower the population on your board by 1." in changes
    assert "Lima: only if its population is now 0, stick on Forsaken." in changes
    assert "Lima: stick" not in changes


def test_a_player_is_listed_whether_or_not_their_character_is_in_the_crew():
    campaign = imported()
    campaign.games.filter(number=2).update(players=["Ida", "Bo", "Cy"])
    campaign.games.filter(number=2).update(cast=[[0, "written:Tern"], [1, "written:"]])
    for kind in ("chronicle", "campaign"):
        assert re.search(r"Tern \(Ida\) ?, Bo ?, Cy", words_of(campaign, kind))
    assert "Tern (Ida)" in words_of(campaign, "game")
    safe = words_of(campaign, safe_for="march")  # a log may name a character by a sealed job
    assert "Ida, Bo, Cy" in safe
    assert "Tern" not in safe


def test_imported_games_count_for_the_characters_who_played_them(client):
    campaign = imported()
    campaign.characters.filter(key="c1").update(name="Tern")
    storing.recognise_the_cast(campaign)
    assert "4 games, 4 won" in visit(client, "characters", campaign).text
    campaign.games.filter(number=1).update(cast=[])
    assert "3 games (as far as recorded)" in words_of(campaign, "campaign")
