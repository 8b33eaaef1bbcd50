"""The catch-up's pages, as a browser would send them."""

import datetime

import pytest

from campaign.models import Campaign
from campaign.season2.storage import snapshots
from rules.season2 import catching_up
from tests.campaign.season2.browsing.visiting import PAGES, Page, url, visit

NAMES = {"name": "Ours", "haven-north": "A", "haven-strait": "B", "haven-equator": "C"}


@pytest.fixture
def campaign(client, db):
    client.post("/catch-up/", NAMES)
    return Campaign.objects.get()


def send(client, campaign, step, **values):
    untouched = visit(client, f"catch-up-{step}", campaign).values
    reply = client.post(url(f"catch-up-{step}", campaign), untouched | values)
    campaign.refresh_from_db()
    return reply


def tap(client, campaign, *results):
    for result in results:
        send(client, campaign, "calendar", result=result)


def calendar(campaign):
    return list(campaign.games.values_list("month", "attempt", "rationing", "won"))


def test_a_double_submit_makes_one_campaign(client, db):
    form = Page(client.get("/catch-up/")).values | NAMES
    assert client.post("/catch-up/", form).url == client.post("/catch-up/", form).url
    assert Campaign.objects.get().has_box


def test_a_double_tap_enters_one_game_and_the_last_can_be_taken_back(client, campaign):
    form = visit(client, "catch-up-calendar", campaign).values | {"result": "lost"}
    for _tap in range(2):
        client.post(url("catch-up-calendar", campaign), form)
    assert calendar(campaign) == [("january", 1, 4, False)]
    tap(client, campaign, "lost", "take-back", "won", "prologue-won")
    assert calendar(campaign) == [("january", 1, 4, False), ("january", 2, 6, True)]


def test_details_keep_what_was_typed_and_a_stated_rationing_carries_on(client, campaign):
    tap(client, campaign, "won", "lost")
    typed = {
        "game-1-players": "Ida/Tern, Bo",
        "game-1-date": "2025-03-01",
        "game-1-grid_cities": 10,
    }
    refused = Page(send(client, campaign, "details", **typed, **{"game-2-rationing": "11"}))
    assert "from 0 to 10" in refused.text
    assert refused.values["game-1-players"] == "Ida/Tern, Bo"
    send(client, campaign, "details", **typed, **{"game-2-rationing": "3"})
    first = campaign.games.first()
    assert (first.date, first.grid_cities) == (datetime.date(2025, 3, 1), 10)
    assert "Tern (Ida) B Bo" in visit(client, "calendar", campaign).text
    assert (calendar(campaign)[1], campaign.rationing) == (("february", 1, 3, False), 5)


def test_a_wrong_door_is_named_in_place(client, campaign):
    page = Page(send(client, campaign, "opened", doors="a, 99", packages="package-1"))
    assert "No door has the label “99”." in page.text
    assert (page.values["doors"], page.values["packages"]) == ("a, 99", "package-1")


def test_every_page_opens_before_the_confirmation_and_no_game_starts(client, campaign):
    tap(client, campaign, *["won"] * 12)
    assert all(visit(client, name, campaign).text for name in PAGES)
    assert "Go on catching up" in visit(client, "overview", campaign).text
    tap(client, campaign, "take-back")
    assert client.get(url("start-game", campaign)).url == campaign.get_absolute_url()
    assert snapshots.world_of(campaign).opened == ("box",)


def test_a_confirmation_counts_only_for_the_calendar_that_it_showed(client, campaign):
    form = visit(client, "catch-up-confirm", campaign).values
    tap(client, campaign, "won")
    assert "Check this again" in Page(client.post(url("catch-up-confirm", campaign), form)).text
    send(client, campaign, "confirm", rationing=3)
    assert (campaign.month, campaign.rationing) == ("february", 3)
    assert not snapshots.world_of(campaign).catching_up


def test_the_crew_takes_its_place_in_the_calendar(client, campaign):
    tap(client, campaign, "won")
    send(client, campaign, "details", **{"game-1-players": "Ida/tern, Bo/Farmer, Cy/Skua"})
    send(client, campaign, "confirm")
    assert "tern Farmer Skua" in visit(client, "catch-up-crew", campaign).text
    send(client, campaign, "crew", **{"name-c1": "Tern", "home-c1": "haven-equator"})
    farmer = campaign.characters.get(job="farmer").key
    assert campaign.games.get().cast == [[0, "c1"], [1, farmer], [2, "written:Skua"]]
    assert campaign.characters.get(name="Tern").home == "haven-equator"


def test_the_checklist_is_ticked_unticked_and_assumed(client, campaign):
    tap(client, campaign, "won")
    send(client, campaign, "confirm")

    def unknown_after(**values):
        client.post(url("catch-up-checklist", campaign), values)
        campaign.refresh_from_db()
        return catching_up.unknown(snapshots.world_of(campaign))

    assert "populations" not in unknown_after(done="populations")
    assert "populations" in unknown_after(again="populations")
    assert "populations" in unknown_after(done="nonsense")
    assert unknown_after(assume="") == ()
    assert "Still unknown" not in visit(client, "start-game", campaign).text
