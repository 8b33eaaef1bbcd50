"""A database file that is really damaged, emptied or gone."""

import re
import sqlite3
from contextlib import closing
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.test import Client
from django.urls import reverse

from campaign import access, backups
from campaign.backups.automatic import copies
from campaign.backups.automatic.schedule import Schedule
from campaign.management.base import migrate_if_needed
from campaign.models import Campaign
from campaign.server import locks, stopping
from campaign.server.integrity import checker
from campaign.timeline import writer
from tests.campaign.backups.keeping import jpeg
from tests.campaign.people.accounts.signing import account, reaches, try_sign_in
from tests.campaign.people.joining.joining import join, link_to
from tests.campaign.season2.browsing.visiting import url

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="It is about the file.")
PAGE = {"Accept": "text/html"}


@pytest.fixture(autouse=True)
def file(folder, tmp_path):
    """A database of its own."""
    file = tmp_path / "havenlog.sqlite3"
    connection.cursor().execute("VACUUM INTO %s", [str(file)])
    with pytest.MonkeyPatch.context() as patch:
        connection.close()
        patch.setitem(connection.settings_dict, "NAME", str(file))
        checker.reset()
        yield file
        connection.close()
    checker.reset()


@pytest.fixture
def campaign():
    return writer.create("Thursdays")


@pytest.fixture
def client():
    return Client(raise_request_exception=False, enforce_csrf_checks=True, headers=PAGE)


def overwrite(file, table="campaign_entry"):
    stopping.close_connections()
    with closing(sqlite3.connect(file)) as database:
        sql = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = database.execute(sql, [table]).fetchone()
    with file.open("r+b") as raw:
        raw.seek((page - 1) * 4096)
        raw.write(b"\x55" * 4096)


def replace(content):
    def damage(file):
        stopping.close_connections()
        file.write_bytes(content(file.read_bytes()))

    return damage


def remove(file):
    stopping.close_connections()
    file.unlink()


DAMAGE = {
    "a page": (overwrite, "is damaged"),
    "the header": (replace(lambda data: bytes(100) + data[100:]), "is damaged"),
    "cut short": (replace(lambda data: data[: len(data) // 2]), "is damaged"),
    "0 bytes": (replace(lambda data: b""), "is empty"),
    "deleted": (remove, "is missing"),
}


def press_the_button(client, page):
    action, token = re.search(r'action="(.*?)">\s*<input .*?value="(\w+)"', page.text).groups()
    return client.post(action, {"csrfmiddlewaretoken": token})


def recover(*options):
    call_command("recover_database", *options, stdout=StringIO())


def test_a_file_that_is_emptied_while_it_is_open_is_asked_nothing(
    client, campaign, file, django_assert_num_queries
):
    file.write_bytes(b"")
    with django_assert_num_queries(0):
        assert "is empty" in client.get(url("overview", campaign)).text


@pytest.mark.parametrize("kind", DAMAGE)
def test_it_is_said_the_file_is_kept_and_the_newest_sound_copy_is_offered(
    client, campaign, file, kind
):
    sound, newer = copies.make(copies.DAILY), copies.make(copies.DAILY)
    newer.path.write_bytes(newer.path.read_bytes()[:20_000])
    later = campaign.photos.create(jpeg=jpeg()).pk
    damage, said = DAMAGE[kind]
    damage(file)
    left = [file.read_bytes()] if file.exists() else []

    with pytest.raises(CommandError, match=f"{said}.*recover_database.*{sound.when}"):
        migrate_if_needed()
    assert client.get("/health/").status_code == 503
    page = client.get(url("overview", campaign))
    assert page.status_code == 503
    assert re.search(f"{said}.*from {sound.when}.*Thursdays", page.text, re.DOTALL)
    assert "safe" not in page.text

    assert "works again" in press_the_button(client, page).text
    assert [each.read_bytes() for each in file.parent.glob(f"damaged-*/{file.name}")] == left
    assert (client.get("/health/").status_code, reaches(client, campaign)) == (204, True)
    assert campaign.photos.create(jpeg=jpeg("red")).pk > later


def test_a_request_that_meets_damage_stops_all_writing_and_copying(client, campaign, file):
    overwrite(file)
    assert "is damaged" in client.get(url("history", campaign)).text
    before = file.read_bytes()
    reply = Client().post(url("new-note", campaign), {"subject": "campaign:", "text": "Tea"})
    assert (reply.status_code, "is damaged" in reply.text) == (507, True)
    Schedule().round(0, stopping=True)
    stopping.close_connections()
    assert (file.read_bytes(), copies.listed()) == (before, [])
    assert client.get("/", headers={"Host": "elsewhere.invalid"}).status_code == 400
    assert client.post("/?recover").status_code == 403  # from another site


def test_a_good_backup_is_not_blamed(campaign, file):
    backup = backups.export(campaign)
    overwrite(file)
    with pytest.raises(DatabaseError, match="malformed"):
        backups.restore(backup)


def test_a_campaign_that_is_whole_can_still_be_exported(campaign, file, tmp_path):
    backup = backups.export(campaign)
    overwrite(file, "campaign_attempt")
    call_command("export_campaign", campaign.pk, tmp_path / "saved.zip", stdout=StringIO())
    assert (tmp_path / "saved.zip").read_bytes() == backup


def test_without_a_copy_an_empty_site_starts_only_when_asked_for(campaign, file):
    with pytest.raises(CommandError, match="No damage was found"):
        recover("--empty")
    DAMAGE["0 bytes"][0](file)
    log = file.with_name(f"{file.name}-wal")
    log.write_text("the evening")
    for refused in (migrate_if_needed, recover):
        with pytest.raises(CommandError, match="no sound copy"):
            refused()
    recover("--empty")
    assert not Campaign.objects.exists()
    assert [f.read_text() for f in file.parent.glob(f"damaged-*/{log.name}")] == ["the evening"]


@pytest.mark.parametrize(("kind", "welcome"), [("a page", True), ("0 bytes", False)])
def test_nobody_gets_back_in_who_was_removed_since_the_copy(
    settings, campaign, file, kind, welcome
):
    settings.LAN = True
    stays, removed, link = join(campaign, "Sam"), join(campaign, "Kim"), link_to(campaign)
    copies.make(copies.DAILY)
    campaign.members.filter(name="Kim").update(revoked=True)
    campaign.invitations.update(revoked=True)
    DAMAGE[kind][0](file)
    recover()
    assert (reaches(stays, campaign), reaches(removed, campaign)) == (welcome, False)
    assert Client().get(link).status_code == 404


def test_a_changed_password_and_a_sign_out_hold(settings, campaign, file):
    settings.LAN = settings.HOSTED = True
    campaign.owner = alex = account("alex")
    campaign.save()
    try_sign_in(browser := Client(), "alex")
    cookie = browser.cookies[settings.SESSION_COOKIE_NAME].value
    copies.make(copies.DAILY)
    browser.logout()
    alex.set_password("a newer password")
    alex.save()
    overwrite(file)
    recover()
    assert try_sign_in(Client(), "alex").status_code == 200
    assert try_sign_in(Client(), "alex", "a newer password").status_code == 302
    assert (
        not connection.cursor()
        .execute("SELECT 1 FROM django_session WHERE session_key = %s", [cookie])
        .fetchone()
    )


@pytest.mark.parametrize("hosted", [False, True])
def test_only_the_owners_link_offers_the_copy_on_a_network(
    client, settings, campaign, file, hosted
):
    settings.LAN, settings.HOSTED = True, hosted
    copies.make(copies.DAILY)
    overwrite(file)
    checker.check()
    page = client.get("/").text
    assert "needs repair" in page
    assert not any(secret in page for secret in ("Thursdays", str(file), access.owner_key()))
    assert Client().post("/owner/guessed/?recover").status_code == 503
    link = reverse("owner-link", args=(access.owner_key(),))
    assert Client().post(f"{link}?recover").status_code == (503 if hosted else 200)


def test_the_file_is_not_replaced_under_another_server(campaign, file, monkeypatch):
    copies.make(copies.DAILY)
    overwrite(file)
    with locks.serving():
        with monkeypatch.context() as patch:
            patch.setattr(locks, "_serving", [])  # as another process sees it
            with pytest.raises(backups.BackupError, match="another window"):
                recover()
        recover()
    assert campaign.entries.count() == 1
