"""A date that the site takes is one that its own calendar file can bring back."""

import datetime
import json
from urllib.parse import unquote

import pytest

from campaign import backups, imports
from campaign.season2.catch_up import downloads, storing
from campaign.season2.wording import Words
from tests.campaign.season2.browsing.visiting import Page, url, visit


@pytest.fixture
def campaign(db):
    campaign = storing.begin("Ours")
    storing.take_log(campaign, imports.read([b"Date,Result\n2025-01-20,Won\n2025-01-27,Won\n"]))
    return campaign


@pytest.mark.parametrize("typed", ["0026-03-01", "1999-12-31", "2206-03-01"])
@pytest.mark.parametrize(
    ("page", "args", "field"),
    [("edit-game", (1,), "date"), ("catch-up-details", (), "game-1-date")],
)
def test_a_mistyped_year_is_refused_and_stays_in_its_field(
    client, campaign, page, args, field, typed
):
    form = visit(client, page, campaign, *args).values | {field: typed}
    refused = Page(client.post(url(page, campaign, *args), form))
    assert "Write the year in full, from 2000 to 2099." in refused.text
    assert refused.values[field] == typed
    assert campaign.games.first().date == datetime.date(2025, 1, 20)


@pytest.mark.parametrize("stored", ["0026-03-01", "0202-03-01", "2206-03-01"])
def test_one_that_is_stored_already_goes_out_and_comes_back(client, campaign, stored):
    campaign.games.filter(number=2).update(date=stored)
    first, second = imports.read([client.get(url("calendar-csv", campaign)).content]).rows
    assert (first.date, second.date) == (datetime.date(2025, 1, 20), None)
    assert second.notes == f"The date was entered as {stored}."
    link = downloads.bg_stats_links(campaign, Words(campaign))[2]
    assert json.loads(unquote(link.partition("=")[2]))["playDate"].startswith("2025-")
    assert str(backups.restore(backups.export(campaign)).games.last().date) == stored


def test_a_calendar_file_with_the_year_26_is_read():
    log = imports.read([b"Month,Date,Won/lost\nJanuary,0026-03-01,Won\n"])
    assert log.rows[0].date == datetime.date(2026, 3, 1)
