"""Loopback addresses stand in for the computer's networks."""

import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from django.test import Client

from campaign.management.commands.start import web_server
from campaign.people.joining import network
from campaign.people.joining.phones import PhoneSwitch
from tests.campaign.season2.browsing.visiting import url

WIFI, HOTSPOT = "127.0.0.2", "127.0.0.3"


def site(environ, start_response):
    start_response("200 OK", [("Content-Length", "0")])
    return []


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as main_listener:
        yield main_listener.getsockname()[1]


@pytest.fixture
def announced():
    return []


@pytest.fixture
def switch(settings, monkeypatch, port, announced):
    settings.LAN, settings.ALLOWED_HOSTS = False, [".localhost"]  # and put back afterwards
    monkeypatch.setattr(network, "addresses", lambda: [WIFI])
    made = PhoneSwitch(port, lambda *rest: web_server(site, *rest), lambda: announced.append(True))
    with closing(made):
        yield made


@pytest.fixture
def line(port):
    with ExitStack() as stack:
        yield lambda host: stack.enter_context(closing(HTTPConnection(host, port, timeout=30)))


@pytest.fixture
def at_the_computer(switch):
    return Client(HTTP_HOST="localhost", **{"havenlog.phones": switch})


def status(connection):
    connection.request("GET", "/")
    with connection.getresponse() as reply:
        return reply.status


def test_closing_ends_open_connections_and_frees_the_port(switch, line, settings, announced):
    for _evening in range(2):
        switch.open()
        switch.open()
        kept_open = line(WIFI)
        assert status(kept_open) == 200
        switch.close()
        switch.close()
        with pytest.raises(ConnectionError):
            status(kept_open)
        with pytest.raises(ConnectionRefusedError):
            status(line(WIFI))
        assert settings.LAN  # or a request that was under way would be the owner's
    assert len(announced) == 1


def test_a_new_network_is_followed_only_while_phones_are_allowed(switch, line, monkeypatch):
    switch.follow_the_network()
    assert not switch.allowed
    switch.open()
    monkeypatch.setattr(network, "addresses", lambda: [HOTSPOT, WIFI])
    switch.follow_the_network()
    assert (status(line(WIFI)), status(line(HOTSPOT))) == (200, 200)


@pytest.mark.parametrize(
    ("caller", "host", "when_closed"),
    [("127.0.0.1", "localhost:8000", 200), (WIFI, WIFI, 503), (WIFI, "localhost:8000", 503)],
)
def test_a_site_started_with_lan_can_be_closed_too(switch, rf, caller, host, when_closed):
    def ask():
        seen, environ = [], rf.get("/", REMOTE_ADDR=caller, HTTP_HOST=host).environ
        switch.guard(site)(environ, lambda status, _headers: seen.append(int(status[:3])))
        return seen[0]

    switch.start_open()
    assert ask() == 200
    switch.close()
    assert ask() == when_closed
    switch.open()
    assert ask() == 200


def test_the_owner_stays_in_even_if_the_answer_to_the_press_is_lost(
    switch, at_the_computer, crewed
):
    at_the_computer.get(url("invite", crewed))
    switch.open()
    assert "Close to phones" in at_the_computer.get(url("invite", crewed)).text
    assert Client(HTTP_HOST="localhost").get(url("invite", crewed)).status_code == 403


def test_a_taken_port_is_explained_and_changes_nothing(at_the_computer, crewed, port, settings):
    with socket.create_server((WIFI, port)):
        reply = at_the_computer.post(url("allow-phones", crewed), {"allow": "on"}, follow=True)
    assert "Phones could not be allowed (Address already in use)" in reply.text
    assert ("Allow phones" in reply.text, settings.LAN) == (True, False)
