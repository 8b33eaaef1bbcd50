import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from campaign import backups, safekeeping
from campaign.management.base import migrate_if_needed
from campaign.models import Campaign
from campaign.timeline import writer
from tests.campaign.backups.keeping import prologue_under_way
from tests.campaign.joining.joining import join
from tests.campaign.timeline.playing import all_rows
from tests.campaign.views.visiting import Page, url


@pytest.fixture
def copies(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    return tmp_path / "copies"


@pytest.fixture
def outdated(copies):
    """A database with one campaign, and with an update waiting."""
    writer.create("Thursdays")
    call_command("migrate", "sessions", "zero", verbosity=0)
    for copy in copies.iterdir():
        copy.unlink()
    copies.rmdir()
    yield
    if copies.is_file():
        copies.unlink()
    migrate_if_needed()


def query(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return [row[0] for row in database.execute(sql)]


def test_a_migration_is_preceded_by_a_copy(outdated, copies):
    migrate_if_needed()
    migrate_if_needed()
    (copy,) = copies.iterdir()
    assert query(copy, "SELECT name FROM campaign_campaign") == ["Thursdays"]
    assert "sessions" not in query(copy, "SELECT app FROM django_migrations")


def test_only_five_copies_from_before_updates_are_kept(outdated, copies):
    copies.mkdir()
    for year in range(2001, 2009):
        (copies / f"before-update-{year}-01-01-001.sqlite3").touch()
    migrate_if_needed()
    years = sorted(int(copy.name.split("-")[2]) for copy in copies.iterdir())
    assert years == [2005, 2006, 2007, 2008, timezone.localdate().year]


def test_a_failed_copy_stops_the_migration(outdated, copies):
    copies.write_text("in the way")
    with pytest.raises(CommandError, match=r"could not first copy it.*Nothing was changed"):
        migrate_if_needed()
    assert ("sessions", "0001_initial") not in MigrationRecorder(connection).applied_migrations()


def test_a_running_site_makes_one_copy_a_day(copies):
    safekeeping.do_the_rounds()
    assert not copies.exists()
    for name in ("Thursdays", "Fridays"):
        writer.create(name)
        with safekeeping.keeping_watch():
            pass
    (copy,) = copies.iterdir()
    assert copy.name == f"daily-{timezone.localdate()}.sqlite3"
    assert query(copy, "SELECT name FROM campaign_campaign") == ["Thursdays"]


def test_seven_days_and_six_months_of_copies_are_kept(copies, monkeypatch):
    writer.create("Thursdays")
    copies.mkdir()
    for day in range(244):  # January to August
        (copies / f"daily-{date(2024, 1, 1) + timedelta(day)}.sqlite3").touch()
    (copies / "daily-mine.sqlite3").touch()
    monkeypatch.setattr(timezone, "localdate", lambda: date(2024, 12, 24))
    safekeeping.copy_daily()
    assert sorted(
        copy.stem.removeprefix("daily-").removeprefix("2024-") for copy in copies.iterdir()
    ) == [
        *("04-30", "05-31", "06-30", "07-31"),
        *("08-26", "08-27", "08-28", "08-29", "08-30", "08-31", "12-24", "mine"),
    ]


def test_a_failed_daily_copy_is_reported_and_purges_nothing(copies, caplog):
    writer.create("Thursdays", deleted=timezone.now() - timedelta(days=40))
    copies.write_text("in the way")
    safekeeping.do_the_rounds()
    assert "The daily copy in" in caplog.text
    assert Campaign.objects.count() == 1


def test_a_deleted_campaign_comes_back_as_it_was(db, client):
    campaign = prologue_under_way()
    backup = backups.export(campaign)
    assert "Recently deleted" not in Page(client.get("/")).text
    home = Page(client.post(url("delete-campaign", campaign), follow=True))
    until = timezone.localtime(timezone.now() + timedelta(days=30))
    assert f"First voyage Kept until {until.day} " in home.text
    assert client.get(url("overview", campaign)).status_code == 404
    for _tap in range(2):
        assert client.post(url("bring-back", campaign)).url == url("overview", campaign)
    assert backups.export(campaign) == backup
    assert "Recently deleted" not in Page(client.get("/")).text


def test_a_guest_neither_sees_nor_brings_back_a_deleted_campaign(db, settings):
    settings.LAN = True
    guest, deleted = join(writer.create("Thursdays"), "Sam"), writer.create("Fridays")
    safekeeping.delete(deleted)
    assert "Fridays" not in Page(guest.get("/")).text
    assert guest.post(url("bring-back", deleted)).status_code == 404
    assert Campaign.objects.get(pk=deleted.pk).deleted


def test_after_thirty_days_nothing_is_left_of_it(db, client):
    writer.create("Live")
    writer.create("Recent", deleted=timezone.now() - timedelta(days=29, hours=23))
    before, old = all_rows(), prologue_under_way()
    old.deleted = timezone.now() - timedelta(days=30, minutes=1)
    old.save()
    safekeeping.purge()
    assert all_rows() == before
    assert "too long ago" in Page(client.post(url("bring-back", old), follow=True)).text
