import json
from datetime import timedelta
from itertools import pairwise

import pytest
from django.urls import reverse
from django.utils import timezone

from campaign import settings as shipped
from campaign.models import Campaign
from campaign.season2.sample import add_sample
from campaign.season2.storage import snapshots
from campaign.timeline import writer
from rules import season2
from rules.season2 import recording
from rules.season2.catalogue import CONTENTS, PLACES
from tests.campaign.timeline.playing import assert_rows_match_world, play_until, state


@pytest.fixture(autouse=True)
def _the_sample_that_ships(settings):
    settings.SAMPLE_CAMPAIGN = shipped.SAMPLE_CAMPAIGN


def test_demo_warns_and_adds_the_recorded_year(havenlog):
    out, err = havenlog("demo", "--json")
    assert "Spoilers" in err
    campaign = Campaign.objects.get(pk=json.loads(out)["id"])

    recorded = recording.read(shipped.SAMPLE_CAMPAIGN.read_bytes())
    assert state(campaign) == recording.replay(recorded)
    # The warning says every package.
    packages = {id for id, each in CONTENTS.items() if each.kind == "package"}
    assert packages <= set(state(campaign).world.opened)
    assert campaign.entries.count() == 1 + len(recorded.moves)
    assert (campaign.origin, campaign.secret) == ("sample", recorded.secret)
    assert_rows_match_world(campaign)

    assert not campaign.characters.filter(name="").exists()
    havens = [place.name for place in campaign.locations.all() if PLACES[place.key].haven]
    assert len(set(havens) - {""}) == len(havens)
    dates = [*campaign.games.values_list("date", flat=True), timezone.localdate()]
    assert {later - earlier for earlier, later in pairwise(dates)} == {timedelta(weeks=1)}

    shown = havenlog.json("show_campaign", campaign.pk)
    assert (shown["month"], shown["finished"], shown["score"] > 0) == (None, True, True)
    assert all(seat["player"] for row in shown["calendar"] for seat in row["players"])


@pytest.mark.django_db
def test_a_sample_stopped_before_a_month_can_be_played_on():
    campaign = add_sample(before="march")
    assert (campaign.month, campaign.attempt, campaign.under_way) == ("march", 1, False)
    writer.play(campaign, season2.StartGame(2))
    play_until(campaign, lambda s: not s.agenda)
    assert campaign.games.last().month == "march"


@pytest.mark.django_db
def test_stopping_before_something_that_is_no_month_is_refused():
    with pytest.raises(ValueError, match="not a month"):
        add_sample(before="March")


@pytest.mark.django_db
def test_the_page_warns_first_and_adds_no_more_than_was_chosen(client):
    url = reverse("add-sample")
    assert "spoilers" in client.get(url, {"extent": "year"}).text
    for posted in ({}, {"extent": "june"}):
        refused = client.post(url, posted)
        assert (refused.status_code, "Choose how much" in refused.text) == (400, True)
    assert not Campaign.objects.exists()

    for _tap in range(2):
        added = client.post(url, {"extent": "january"})
    campaign = Campaign.objects.get()
    assert added.url == campaign.get_absolute_url()
    assert {game.month for game in campaign.games.all()} == {"prologue", "january"}
    # The warning owns up to one recon.
    opened = [CONTENTS[id] for id in snapshots.world_of(campaign).opened]
    assert sum(each.kind == "package" for each in opened) == 1
