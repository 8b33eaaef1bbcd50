"""Finished games: points, their page, their report and their backup."""

import json
from io import BytesIO, StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse
from pypdf import PdfReader

from campaign import backups
from campaign.classic import records
from campaign.models import Game
from rules.classic import GameResult, Settings, State
from rules.classic.points import points_by_seat
from rules.classic.state import Seat
from tests.campaign.classic.tables import play_at_random, started, state_of


def game(players, points, ending="all-cured"):
    cast = list(enumerate(("medic", "scientist", "researcher")[: len(players)]))
    won = ending == "all-cured"
    return records.game_row(
        Game(number=1, players=players, points=points, won=won, ending=ending, cast=cast)
    )


def test_records_add_up_by_name():
    rows = [
        game(["Ada", "Ben"], [4, 4]),
        game(["ada", "Ada", "Cy"], [16, 16, 16]),  # two seats are still one game
        game(["Ben", "Cy"], [0, 0], "out-of-cards"),
        game(["Ada", "Ben"], [0, 0], "abandoned"),
    ]
    found = [(r.player, r.games, r.wins, r.points) for r in records.records(rows)]
    assert found == [("Ada", 2, 2, 20), ("Cy", 2, 1, 16), ("Ben", 2, 1, 4)]


def test_only_the_winning_side_gets_points():
    state = State(settings=Settings(3, epidemics=6), seats=[Seat()] * 3, hostile=2)
    state.result = GameResult(True, "all-cured", 16)
    assert points_by_seat(state) == [16, 16, 0]
    state.result = GameResult(False, "out-of-cards", 0, hostile_won=True)
    assert points_by_seat(state) == [0, 0, 16]


@pytest.fixture
def lost():
    campaign = started(("<b>Ada</b>", "Ben", "Cy"), modules=("bio-terrorist", "hinterlands"))
    play_at_random(campaign)
    return campaign


def test_a_finished_game_has_a_page_and_a_report(client, lost, tmp_path):
    overview = client.get(reverse("classic", args=(lost.pk,))).text
    page = client.get(reverse("classic-game", args=(lost.pk, 1))).text
    assert "&lt;b&gt;Ada&lt;/b&gt;" in overview
    assert "<b>Ada</b>" not in overview + page
    assert "The secret log" in page
    call_command("print_report", lost.pk, tmp_path / "game.pdf", stdout=StringIO())
    pages = PdfReader(BytesIO((tmp_path / "game.pdf").read_bytes())).pages
    text = " ".join(each.extract_text() for each in pages)
    for expected in ("<b>Ada</b>", "Bio-Terrorist", "Turn by turn", "The secret log"):
        assert expected in text
    shown = StringIO()
    call_command("show_campaign", lost.pk, "--json", stdout=shown)
    assert [each["won"] for each in json.loads(shown.getvalue())["games"]] == [False]


def test_a_backup_of_a_table_restores_equal_and_plays_on():
    campaign = started(modules=("quarantines",))
    play_at_random(campaign, 12)
    backup = backups.export(campaign)
    copy = backups.restore(backup)
    assert backups.export(copy) == backup
    for each in (campaign, copy):
        play_at_random(each)
    assert state_of(copy) == state_of(campaign)
    assert backups.restore(backups.export(copy)).games.get().ending == copy.games.get().ending


def test_a_simulated_game_can_be_kept(client):
    told = StringIO()
    call_command("simulate", "classic", "--modules", "mutation", "--save", "--json", stdout=told)
    result = json.loads(told.getvalue())
    kept = Game.objects.get(campaign__in=result["saved"])
    assert result["endings"] == {kept.ending: 1}
    assert "Mutation" in client.get(reverse("classic-game", args=(kept.campaign_id, 1))).text
