"""A real waitress in this process: what it stores of an upload, and how it meets overload."""

import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from django.core.wsgi import get_wsgi_application
from django.db import connections
from django.urls import reverse
from waitress.buffers import TempfileBasedBuffer

from campaign import access
from campaign.live import intake, overload
from campaign.management.commands.start import web_server
from campaign.server import ports
from campaign.timeline import writer
from tests.campaign.people.joining.joining import join

pytestmark = pytest.mark.django_db(transaction=True)

MB = 1024 * 1024
CSRF = "a" * 32


@pytest.fixture
def connect(settings):
    settings.LAN, settings.ALLOWED_HOSTS = True, ["*"]
    site = get_wsgi_application()

    def application(environ, start_response):
        try:
            return site(environ, start_response)
        finally:
            connections.close_all()

    (listener,) = ports.listen(0)
    server, address = web_server(application, [listener], {}), listener.getsockname()
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(HTTPConnection(*address, timeout=30)))
    server.trigger.pull_trigger(server.close)
    thread.join(30)
    server.task_dispatcher.shutdown()


@pytest.fixture
def stored(monkeypatch):
    """The temporary files that waitress has opened."""
    opened, newfile = [], TempfileBasedBuffer.newfile
    monkeypatch.setattr(TempfileBasedBuffer, "newfile", lambda b: opened.append(b) or newfile(b))
    return opened


@pytest.fixture
def owner(client, settings):
    settings.LAN = True
    client.get(reverse("owner-link", args=(access.owner_key(),)))
    return client


def announce(line, path, size, client=None, **more):
    """Sends only the headers of an upload."""
    session = client.cookies["havenlog_session"].value if client else ""
    headers = {
        "Cookie": f"havenlog_session={session}; havenlog_csrf={CSRF}",
        "X-CSRFToken": CSRF,
        "Content-Type": "multipart/form-data; boundary=x",
    }
    line.putrequest("POST", path)
    for name, value in (headers | ({"Content-Length": size} if size else {}) | more).items():
        line.putheader(name, value)
    line.endheaders()


def answer(line):
    reply = line.getresponse()
    return reply.status, reply.read().decode()


@pytest.mark.parametrize(
    ("path", "status"), [("/import/", 403), ("/language/", 413), ("/nowhere/", 404)]
)
def test_a_stranger_is_answered_before_the_upload_is_sent(connect, path, status):
    announce(line := connect(), path, 1000 * MB)
    assert answer(line)[0] == status


def test_a_refused_upload_is_not_stored_and_its_connection_stays_usable(connect, stored):
    announce(line := connect(), "/import/", 3 * MB)
    line.send(bytes(3 * MB))
    assert answer(line)[0] == 403
    line.request("GET", "/health/")
    assert (answer(line)[0], stored) == (204, [])


def test_a_client_that_asks_first_is_not_told_to_go_on(connect):
    announce(line := connect(), "/import/", 3 * MB, Expect="100-continue")
    with line.sock.makefile("rb") as reply:
        assert reply.readline().split()[1] == b"403"


def test_a_strangers_upload_of_unknown_length_is_cut_off(connect, stored):
    announce(line := connect(), "/import/", 0, **{"Transfer-Encoding": "chunked"})
    line.send(b"ffffff\r\n" + bytes(MB // 2 - 8))
    assert (answer(line)[0], stored) == (413, [])


def test_each_person_may_send_what_their_page_takes(connect, owner, stored):
    campaign = writer.create("Ours")
    guest, note = join(campaign, "Sam"), reverse("new-note", args=(campaign.pk,))
    for client, path, size, expected in (
        (guest, "/import/", 3, (403, "")),
        (guest, note, 200, (413, "up to 80 MB")),
        (owner, "/import/", 900, (413, "up to 800 MB")),
    ):
        announce(line := connect(), path, size * MB, client)
        status, page = answer(line)
        assert (status, expected[1] in page) == (expected[0], True)
    assert not stored

    part = (
        b'--x\r\nContent-Disposition: form-data; name="files"; filename="a"\r\n\r\n%s\r\n--x--\r\n'
    )
    body = part % (b"%PDF" + bytes(3 * MB))
    announce(line := connect(), "/import/", len(body), owner)
    line.send(body)
    assert "This is a PDF" in answer(line)[1]
    assert stored


def test_an_idle_poll_keeps_its_connection(connect):
    campaign, line = writer.create("Ours"), connect()
    for route in ("pulse", "table-follow"):
        address = f"{reverse(route, args=(campaign.pk,))}?seen={campaign.stamp}"
        line.request("GET", address, headers={"HX-Request": "true"})
        reply = line.getresponse()
        assert (reply.status, reply.read(), reply.will_close) == (200, b"", False)


def test_an_overloaded_server_says_so_and_logs_it_once(connect, monkeypatch, caplog):
    monkeypatch.setattr(intake, "LONGEST_WAIT", -1)
    monkeypatch.setattr(overload, "_logged_at", {})
    line = connect()
    line.request("GET", "/", headers={"Accept": "text/html", "Accept-Language": "de"})
    reply = line.getresponse()
    assert (reply.status, reply.headers["Retry-After"]) == (503, "2")
    assert "<h1>Haven Log ist ausgelastet.</h1>" in reply.read().decode()
    line.request("POST", "/campaigns/1/play/move/")
    assert answer(line) == (503, "Haven Log is busy. Try again in a moment.")
    line.request("GET", "/health/")
    assert answer(line)[0] == 204
    said = [record.getMessage() for record in caplog.records if record.name != "waitress.queue"]
    assert len(said) == 1
    assert "busy" in said[0]


def test_one_connection_too_many_is_told_so_and_the_others_go_on(connect, monkeypatch):
    monkeypatch.setattr(intake, "CONNECTIONS", intake.SPARE_CONNECTIONS + 1)
    first, second, statuses = connect(), connect(), []
    for line in (first, second, first):
        line.request("GET", "/")
        statuses.append(answer(line)[0])
    assert statuses == [403, 503, 403]
