from datetime import date

import pytest
from django.urls import reverse

from campaign.models import Game
from campaign.season2.record import entered
from campaign.season2.storage import snapshots
from campaign.timeline import undo, writer
from rules import season2
from rules.season2.records import AddResults, Result, StrikeResult
from tests.campaign.season2.record.pages import Page
from tests.campaign.timeline.playing import (
    assert_rows_match_world,
    at_first_turn,
    question,
    reloaded,
    with_crew,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def campaign():
    return with_crew()


def world(campaign):
    assert_rows_match_world(campaign)
    return snapshots.world_of(reloaded(campaign))


def close_a_game(campaign, **result):
    writer.play(campaign, season2.CloseGame(season2.GameResult(**result)))
    while campaign.under_way:
        writer.play(campaign, question(campaign).answers[-1])


def test_two_phones_add_a_scar_and_change_a_population_at_once(client, campaign):
    one = Page.open(client, "record-character", campaign, "c1")
    other = Page.open(client, "record-populations", campaign)
    one.send({"box-1": "scar", "add-hoarder": "on"})
    other.send({"lagos": 5, "cairo": 1})
    now = world(campaign)
    assert now.character("c1").stickers == ("administrator", "hoarder")
    assert (now.population["lagos"], now.population["cairo"]) == (5, 1)


def test_two_edits_of_one_field_show_a_conflict_and_keep_what_was_typed(client, campaign):
    one, other = (Page.open(client, "record-populations", campaign) for _phone in range(2))
    one.send({"lagos": 5, "london": 1})
    refused = other.send({"lagos": 2, "cairo": 4})
    assert refused.status == 409
    assert "Lagos is now: 5." in refused.text
    assert world(campaign).population["cairo"] == 3
    refused.send()
    assert [world(campaign).population[id] for id in ("lagos", "cairo", "london")] == [2, 4, 1]


def test_a_form_left_open_since_before_the_last_game_rolls_nothing_back(client, campaign):
    old = Page.open(client, "record-populations", campaign)
    close_a_game(campaign, won=False, plague=("london",))
    old.send({"cairo": 6})
    assert [world(campaign).population[id] for id in ("london", "cairo")] == [2, 6]


def test_a_retry_applies_once(client, campaign):
    page = Page.open(client, "record-character", campaign, "c1")
    page.send({"box-1": "blank"})
    revision = reloaded(campaign).revision
    page.send({"box-1": "blank"})
    assert reloaded(campaign).revision == revision
    assert world(campaign).character("c1").scratched == ("blank",)


def test_a_warning_is_accepted_on_the_second_tap_but_not_for_another_entry(client, campaign):
    warned = Page.open(client, "record-character", campaign, "c1").send({"add-hoarder": "on"})
    assert "more scars than scratched boxes" in warned.text
    warned.confirm({"add-obsessed": "on"})
    assert world(campaign).character("c1").stickers == ("administrator",)
    warned.confirm()
    assert world(campaign).character("c1").stickers == ("administrator", "hoarder")


def test_the_skull_is_a_death_in_the_place_given(client, campaign):
    Page.open(client, "record-character", campaign, "c2").send({"box-1": "skull", "place": "cairo"})
    dead = world(campaign).character("c2")
    assert (dead.fate, dead.died_at) == ("died", "cairo")
    Page.open(client, "record-character", campaign, "c2").send({"box-1": "blank"})
    assert world(campaign).character("c2").fate == ""


def test_cards_are_stickered_crossed_off_destroyed_and_restored(client, campaign):
    Page.open(client, "record-card-stickers", campaign).send(
        {"sticker": "lockdown", "do": "infection:lagos:1"}
    )
    Page.open(client, "record-production", campaign).send({"produce:7": 2})
    Page.open(client, "record-ledger", campaign, "destroyed").send({"city:cairo:2": "on"})
    now = world(campaign)
    assert (now.stuck, now.crossed) == ({"infection:lagos:1": "lockdown"}, {"produce:7": 2})
    assert now.destroyed == ("city:cairo:2",)
    Page.open(client, "record-ledger", campaign, "destroyed").send({"city:cairo:2": None})
    assert world(campaign).destroyed == ()


@pytest.mark.parametrize(
    ("name", "sent"),
    [
        ("record-populations", {"lagos": "9"}),
        ("record-populations", {"lagos": ""}),
        ("record-populations", {"lagos": "2", "seen": "junk"}),
        ("record-production", {"produce:1": "2"}),
        ("record-card-stickers", {"do": "city:lagos:1"}),
        ("record-card-stickers", {"sticker": "lockdown", "do": "nothing"}),
        ("record-links", {"do": "lagos"}),
        ("record-openings", {"label": "99"}),
        ("record-openings", {"do": "box"}),
        ("record-legacy-deck", {"label": "13-01"}),
        ("record-rationing", {"level": "6"}),
        ("record-missing-game", {}),
    ],
)
def test_bad_input_is_explained_and_changes_nothing(client, campaign, name, sent):
    page = Page.open(client, name, campaign).send(sent)
    assert page.status == 422
    assert "errorlist" in page.text or 'role="alert"' in page.text.split('id="request-failed"')[0]
    assert reloaded(campaign).revision == campaign.revision


def test_pages_return_to_a_page_of_this_site_only(client, campaign):
    calendar = reverse("calendar", args=(campaign.pk,))
    page = Page.open(client, "record-populations", campaign, query=f"?next={calendar}")
    assert page.send({"lagos": 4}).url == calendar
    page = Page.open(client, "record-populations", campaign, query="?next=//example.org/")
    assert page.send({"lagos": 5}).url == reverse("record", args=(campaign.pk,))


def test_an_earlier_entry_is_undone_by_name_and_once(client):
    campaign = at_first_turn()
    Page.open(client, "record-populations", campaign).send({"lagos": 5})
    listed = Page.open(client, "record-populations", campaign).send({"cairo": 1})
    assert "Lagos has population 5, not 3." in listed.text
    lagos = entered.standing(reloaded(campaign))[-1]
    for _tap in range(2):
        client.post(reverse("record-undo", args=(campaign.pk,)), {"entry": lagos.revision})
    assert [world(campaign).population[id] for id in ("lagos", "cairo")] == [3, 1]
    assert len(entered.standing(reloaded(campaign))) == 1


def test_the_reason_for_a_change_of_rationing_stays_text(client, campaign):
    page = Page.open(client, "record-rationing", campaign).send({"level": 6, "reason": "<b>{x}"})
    assert world(campaign).rationing == 6
    assert "&lt;b&gt;{x}" in page.text
    assert "<b>{x}" not in page.text


def test_an_amendment_shows_its_changes_first_and_keeps_dates_and_players(client, campaign):
    close_a_game(campaign, won=False, ending="unrecorded")
    close_a_game(campaign, won=False)
    campaign.games.update(date=date(2026, 3, 1), players=["Ann", "Bo"])
    preview = Page.open(client, "amend-game", campaign, 1).send({"result": "won"})
    assert "now counts as February, attempt 1" in preview.text
    assert world(campaign).calendar[0].won is False
    preview.confirm()
    assert (world(campaign).month, world(campaign).attempt) == ("february", 2)
    assert list(campaign.games.values_list("month", "rationing", "ending", "date", "players")) == [
        ("january", 4, "", date(2026, 3, 1), ["Ann", "Bo"]),
        ("february", 2, "", date(2026, 3, 1), ["Ann", "Bo"]),
    ]


def test_many_rows_arrive_at_once_with_no_date_or_grid_size(campaign):
    close_a_game(campaign, won=True)
    writer.play(campaign, AddResults((Result(False, characters=("c2", "c4")), Result(True))))
    assert len(world(campaign).calendar) == 3
    entered_rows = campaign.games.filter(played=Game.Played.ENTERED)
    assert list(entered_rows.values_list("date", "grid_cities")) == [(None, None)] * 2


def test_undoing_a_start_does_not_bring_back_a_struck_game():
    campaign = at_first_turn(prologue=True)
    writer.play(campaign, season2.LeavePrologue())
    close_a_game(campaign, won=True)
    writer.play(campaign, StrikeResult(2))
    writer.play(campaign, season2.StartGame(2))
    undo.undo(campaign, campaign.revision, confirmed=True)
    assert not campaign.games.exists()


def test_a_missing_game_is_added_once(client, campaign):
    preview = Page.open(client, "record-missing-game", campaign).send({"result": "lost"})
    preview.confirm()
    preview.confirm()
    assert [row.won for row in world(campaign).calendar] == [False]


def test_the_running_game_is_voided_and_its_month_starts_afresh(client):
    campaign = at_first_turn()
    Page.open(client, "record-populations", campaign).send({"lagos": 5})
    Page.open(client, "void-game", campaign, 1).send({"opened": None, "map": "on"}).confirm()
    now = world(campaign)
    assert (now.opened, now.population["lagos"], now.month) == (("box",), 5, "january")
    assert not campaign.games.exists()
    for name in ("overview", "history", "calendar", "record"):
        assert Page.open(client, name, campaign).status == 200
    writer.play(campaign, season2.StartGame(2))
    assert [game.number for game in campaign.games.all()] == [2]


def test_only_the_latest_game_is_voided(client, campaign):
    close_a_game(campaign, won=True)
    close_a_game(campaign, won=False, plague=("london",))
    assert "Only the running or the latest" in Page.open(client, "void-game", campaign, 1).text
    Page.open(client, "void-game", campaign, 2).send().confirm()
    now = world(campaign)
    assert (now.month, now.attempt, now.rationing) == ("february", 1, 2)
    assert now.population["london"] == 3
