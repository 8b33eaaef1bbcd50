"""When copies are made, and which are kept. These run on either database."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from campaign.backups.automatic import copies, databases
from campaign.backups.automatic.schedule import Schedule, copy_if_changed, making_copies
from campaign.management.base import migrate_if_needed
from campaign.models import Campaign
from campaign.timeline import writer
from tests.campaign.backups.keeping import prologue_under_way
from tests.campaign.people.accounts.signing import account
from tests.campaign.timeline.playing import all_rows

MINUTE = 60


@pytest.fixture
def outdated(folder):
    """A database with one campaign, and with an update waiting."""
    writer.create("Thursdays")
    call_command("migrate", "sessions", "zero", verbosity=0)
    for copy in folder.iterdir():
        copy.unlink()
    yield
    if folder.is_file():
        folder.unlink()
    migrate_if_needed()


def query(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return [row[0] for row in database.execute(sql)]


def names_in_copies():
    sql = "SELECT name FROM campaign_campaign ORDER BY id"
    return [query(copy.path, sql) for copy in reversed(copies.listed())]


def test_a_copy_holds_every_row(folder):
    prologue_under_way()
    before = all_rows()
    with databases.opened(copies.make(copies.DAILY).path, "default"):
        assert all_rows() == before


def test_a_migration_is_preceded_by_a_copy(outdated, folder):
    migrate_if_needed()
    migrate_if_needed()
    (copy,) = folder.iterdir()
    assert query(copy, "SELECT name FROM campaign_campaign") == ["Thursdays"]
    assert "sessions" not in query(copy, "SELECT app FROM django_migrations")
    assert "django_session" not in query(copy, "SELECT name FROM sqlite_master")


def test_only_five_copies_from_before_updates_are_kept(outdated, folder):
    for year in range(2001, 2009):
        (folder / f"before-update-{year}-01-01-001.sqlite3").touch()
    migrate_if_needed()
    years = sorted(int(copy.name.split("-")[2]) for copy in folder.iterdir())
    assert years == [2005, 2006, 2007, 2008, timezone.localdate().year]


def test_a_failed_copy_stops_the_migration(outdated, folder):
    folder.rmdir()
    folder.write_text("in the way")
    with pytest.raises(CommandError, match=r"could not first copy it.*Nothing was changed"):
        migrate_if_needed()
    assert ("sessions", "0001_initial") not in MigrationRecorder(connection).applied_migrations()


def test_an_evening_is_copied_once_it_has_been_quiet_for_five_minutes(folder):
    schedule = Schedule()
    schedule.round(0)
    assert not folder.exists()
    for minute, name in ((1, "Thursdays"), (4, "Fridays")):
        writer.create(name)
        schedule.round(minute * MINUTE)
    schedule.round(8 * MINUTE)
    assert names_in_copies() == []
    for minute in (9, 60, 2000):
        schedule.round(minute * MINUTE)
        assert names_in_copies() == [["Thursdays", "Fridays"]]


def test_play_without_a_pause_is_copied_every_half_hour(folder):
    schedule, campaign = Schedule(), writer.create("Thursdays")
    for minute in range(0, 62, 2):
        Campaign.objects.filter(pk=campaign.pk).update(name=str(minute))
        schedule.round(minute * MINUTE)
    assert names_in_copies() == [["0"], ["30"], ["60"]]


def test_stopping_copies_what_is_new_and_only_that(folder):
    with making_copies():
        writer.create("Thursdays")
    with making_copies():
        pass
    assert names_in_copies() == [["Thursdays"]]


def test_chat_a_new_account_and_a_damaged_copy_each_call_for_a_copy(folder):
    campaign = writer.create("Thursdays")
    copy_if_changed()
    for change in (
        lambda: campaign.chat.create(text="Tea?"),
        lambda: account("sam"),
        lambda: copies.listed()[0].path.write_text("damaged"),
    ):
        last = copies.listed()[0].name
        change()
        copy_if_changed()
        assert copies.listed()[0].name > last


def test_the_newest_three_seven_days_and_six_months_are_kept(folder, monkeypatch):
    writer.create("Thursdays")
    folder.mkdir(parents=True)
    for day in range(244):  # January to August
        (folder / f"daily-{date(2024, 1, 1) + timedelta(day)}.sqlite3").touch()
    for name in ("mine", *(f"2024-12-24-{hour}0000" for hour in (17, 18, 19))):
        (folder / f"daily-{name}.sqlite3").touch()
    monkeypatch.setattr(timezone, "now", lambda: datetime(2024, 12, 24, 20, tzinfo=UTC))
    with timezone.override(UTC):
        copy_if_changed()
    assert sorted(
        copy.stem.removeprefix("daily-").removeprefix("2024-") for copy in folder.iterdir()
    ) == [
        *("04-30", "05-31", "06-30", "07-31"),
        *("08-26", "08-27", "08-28", "08-29", "08-30", "08-31"),
        *("12-24-180000", "12-24-190000", "12-24-200000", "mine"),
    ]


def test_a_failed_copy_is_reported_and_purges_nothing(folder, caplog):
    writer.create("Thursdays", deleted=timezone.now() - timedelta(days=40))
    folder.parent.mkdir(exist_ok=True)
    folder.write_text("in the way")
    schedule = Schedule()
    schedule.round(0)
    assert "The copy in" in caplog.text
    assert Campaign.objects.count() == 1
    folder.unlink()
    schedule.round(30 * MINUTE)
    assert (Campaign.objects.count(), names_in_copies()) == (0, [["Thursdays"]])
