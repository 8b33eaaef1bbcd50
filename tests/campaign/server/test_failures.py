"""A full disk and a locked database, both as SQLite itself reports them."""

import errno
import sqlite3
from contextlib import closing, contextmanager

import pytest
from django.core.files.uploadhandler import MemoryFileUploadHandler
from django.db import OperationalError, connection
from django.test import Client

from campaign.live import pulse
from campaign.season2 import starting
from campaign.season2.notes import views as notes
from tests.campaign.season2.browsing.visiting import picture, url
from tests.campaign.storage import stored
from tests.campaign.timeline.playing import assert_rows_match_world

pytestmark = pytest.mark.django_db(transaction=True)
PAGE, SCRIPT = {"Accept": "text/html"}, {"HX-Request": "true"}


@contextmanager
def pragma(name, value):
    with connection.cursor() as cursor:
        (usual,) = cursor.execute(f"PRAGMA {name}").fetchone()
        cursor.execute(f"PRAGMA {name} = {value}")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA {name} = {usual}")


def full_disk():
    connection.cursor().execute("VACUUM")  # so that no free page is left to use
    return pragma("max_page_count", 1)  # it cannot go below the present size


@contextmanager
def another_program_writing():
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def locked():
    with pragma("busy_timeout", 20), another_program_writing():
        yield


TROUBLES = {
    "The disk is full": full_disk,
    "The database is locked": locked,
    "cannot write to its database": lambda: pragma("query_only", 1),
}


@pytest.fixture
def client():
    return Client(raise_request_exception=False)


@pytest.fixture
def campaign():
    return starting.try_the_prologue(secret="tide")


def note(number):
    return {"subject": "campaign:", "text": f"{number} " + "tea " * 2400}


@pytest.mark.parametrize("said", TROUBLES)
def test_it_is_named_and_nothing_acknowledged_is_lost(client, campaign, said):
    def tap():
        data = {"revision": campaign.revision, "choice": "verb=end-actions", "confirmed": ""}
        return client.post(url("table-move", campaign), data, headers=SCRIPT)

    assert client.post(url("new-note", campaign), note(1)).status_code == 302
    acknowledged = stored()
    with TROUBLES[said]():
        page, move = client.post(url("new-note", campaign), note(2), headers=PAGE), tap()
        assert (page.status_code, move.status_code) == (507, 507)
        assert "That could not be saved" in page.text
        assert said in page.text
        assert said in move.text
        assert move["Content-Type"].startswith("text/plain")
        assert client.get(url("notes", campaign)).status_code == 200  # reading goes on
    assert stored() == acknowledged

    assert client.post(url("new-note", campaign), note(2)).status_code == 302
    assert tap().status_code == 200
    assert campaign.notes.count() == 2
    assert campaign.entries.last().revision == campaign.revision + 1
    assert_rows_match_world(campaign)


def test_the_address_of_a_button_leads_back(client, campaign):
    reply = client.get(url("table-move", campaign), headers=PAGE)
    assert (reply.status_code, reply["Allow"]) == (405, "POST")
    assert "Back to the start page" in reply.text


def failing(error):
    def fail(*_args, **_options):
        raise error

    return fail


def test_an_upload_that_finds_no_room(client, campaign, monkeypatch):
    no_room = failing(OSError(errno.ENOSPC, "No space left on device"))
    monkeypatch.setattr(MemoryFileUploadHandler, "receive_data_chunk", no_room)
    reply = client.post(url("new-note", campaign), note(1) | {"photo": picture()})
    assert (reply.status_code, "The disk is full" in reply.text) == (507, True)


def test_an_edit_that_was_stored_is_not_called_a_failure(client, campaign, monkeypatch):
    monkeypatch.setattr(pulse, "mark_changed", failing(OperationalError()))
    assert client.post(url("new-note", campaign), note(1)).status_code == 302
    assert campaign.notes.count() == 1


@pytest.mark.parametrize("error", [KeyError("secret"), OperationalError("secret"), OSError()])
def test_any_other_fault_is_not_blamed_on_the_disk(client, campaign, monkeypatch, error):
    monkeypatch.setattr(notes, "Subjects", failing(error))
    reply = client.get(url("notes", campaign), headers=PAGE)
    assert reply.status_code == 500
    assert "Something went wrong" in reply.text
    assert "secret" not in reply.text
    assert "is safe" not in reply.text  # which nobody knows
