"""Opens and closes the site to the local network while `havenlog start` runs."""

import threading
from collections.abc import Callable
from http import HTTPStatus
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _

from campaign.server import ports
from campaign.server.background import BackgroundServer, MakeServer

from . import network

_SWITCH = "havenlog.phones"  # its key in the WSGI environment


class PhoneSwitch:
    """Once phones have been allowed, the gate asks everyone for proof until the site is restarted.

    Otherwise a phone's request that was under way at closing would be taken for the owner's.
    """

    def __init__(self, port: int, make_server: MakeServer, announce: Callable[[], None]) -> None:
        self.allowed = False
        self._port, self._make_server, self._announce = port, make_server, announce
        self._everywhere = False
        self._addresses: set[str] = set()
        self._servers: list[BackgroundServer] = []
        self._lock = threading.RLock()

    def start_open(self) -> None:
        """For `--lan`, where the main server listens on every address already."""
        self._everywhere = self.allowed = True
        _require_proof()

    def open(self) -> None:
        """Raises OSError, and changes nothing, if the port cannot be had."""
        with self._lock:
            wanted = [] if self._everywhere else network.addresses()
            listeners = ports.listen_on(set(wanted) - self._addresses, self._port)
            first_time = not settings.LAN
            _require_proof()
            self.allowed = True
            if listeners:
                self._addresses |= {each.getsockname()[0] for each in listeners}
                self._servers.append(BackgroundServer(self._make_server, listeners))
        if first_time:
            self._announce()

    def follow_the_network(self) -> None:
        """The computer may have joined another one since phones were allowed."""
        with self._lock:
            if self.allowed:
                self.open()

    def close(self) -> None:
        with self._lock:
            self.allowed = False
            self._addresses.clear()
            while self._servers:
                self._servers.pop().stop()

    def guard(self, application: WSGIApplication) -> WSGIApplication:
        """The listener of `--lan` cannot be given up, as this computer's browser uses it too."""

        def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Any:
            environ[_SWITCH] = self
            if self.allowed or not settings.LAN or network.is_this_computer(environ):
                return application(environ, start_response)
            response = _closed(WSGIRequest(environ))
            start_response(f"{response.status_code} {response.reason_phrase}", [*response.items()])
            return response

        return guarded


def switch_for(request: HttpRequest) -> PhoneSwitch | None:
    """Only on the computer itself: a phone that closed the site could not open it again."""
    return request.META.get(_SWITCH) if network.is_this_computer(request.META) else None


def _require_proof() -> None:
    settings.LAN = True
    settings.ALLOWED_HOSTS = ["*"]  # any name will do now, as a name alone lets nobody in


def _closed(request: HttpRequest) -> HttpResponse:
    """Open pages take a 503 for a lost connection, and keep what is entered."""
    with translation.override(translation.get_language_from_request(request)):
        text = _("Haven Log is closed to phones. It can be opened on the computer, under Invite.")
    return HttpResponse(text, "text/plain; charset=utf-8", HTTPStatus.SERVICE_UNAVAILABLE)
