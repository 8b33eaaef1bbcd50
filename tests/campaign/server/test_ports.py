"""Ports as this system gives them out, and as macOS and Windows are documented to."""

import errno
import socket
import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from campaign.management.commands.start import web_server
from campaign.server import ports

WIFI = "127.0.0.2"


def test_a_taken_port_is_passed_over(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        with socket.create_server(("127.0.0.1", 0)) as released:
            free = released.getsockname()
        monkeypatch.setattr(ports, "USUAL_PORTS", [taken.getsockname()[1], free[1]])
        (listener,) = ports.listen(None)
        with listener:
            assert listener.getsockname() == free


@pytest.fixture
def bound(monkeypatch):
    """A system on which only the very same address is in use. Maps each to its socket's option."""
    bound = {}

    class Socket(ExitStack):
        def setsockopt(self, level, option, value):
            self.option = option

        def bind(self, address):
            if address[0] == "down":
                raise OSError(errno.EADDRNOTAVAIL, "Not available")
            if address in bound:
                raise OSError(errno.EADDRINUSE, "In use")
            bound[address] = self.option
            self.callback(bound.pop, address)
            self.getsockname, self.listen = lambda: address, lambda: None

    options = {"SO_REUSEADDR": "reuse", "SO_EXCLUSIVEADDRUSE": "exclusive"}
    monkeypatch.setattr(ports, "socket", SimpleNamespace(socket=Socket, SOL_SOCKET=0, **options))
    return bound


@pytest.mark.parametrize("theirs", ["127.0.0.1", WIFI, "0.0.0.0"])
@pytest.mark.parametrize(("system", "option"), [("posix", "reuse"), ("nt", "exclusive")])
def test_lan_shares_its_port_with_no_earlier_or_later_program(
    bound, monkeypatch, theirs, system, option
):
    monkeypatch.setattr(ports, "os", SimpleNamespace(name=system))
    bound[theirs, 8000] = "theirs"
    with pytest.raises(OSError, match="In use"):
        ports.listen(8000, [WIFI])
    assert len(ports.listen(None, [WIFI, "down", WIFI])) == 3
    ours = {(address, 8001): option for address in ("127.0.0.1", WIFI, "0.0.0.0")}
    assert bound == {(theirs, 8000): "theirs"} | ours


def test_every_listener_is_served():
    def application(environ, start_response):
        start_response("204 No Content", [])
        return []

    listeners = [*ports.listen(0), *ports.listen(0)]
    server = web_server(application, listeners, {})
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    for listener in listeners:
        with closing(HTTPConnection(*listener.getsockname(), timeout=30)) as line:
            line.request("GET", "/pulse/")
            assert line.getresponse().status == 204
    server.map[listeners[0].fileno()].trigger.pull_trigger(server.close)
    thread.join(30)
    assert not thread.is_alive()
