"""Lets the table's short requests through one at a time.

Threads that run Python side by side hand the interpreter back and forth at every query, which
costs a busy server half as much again as the work itself. Slow requests, such as reports, pass by.
"""

from threading import Lock

from django.core.exceptions import MiddlewareNotUsed
from django.db import connection
from django.http import HttpRequest, HttpResponse

from .joining.live import Handler

SHORT = ("/play/follow/", "/play/move/", "/play/here/", "/pulse/")
PATIENCE = 1  # seconds, after which a request goes ahead, as the one before it may be stuck

_turnstile = Lock()


def one_by_one(get_response: Handler) -> Handler:
    if connection.vendor != "sqlite":
        raise MiddlewareNotUsed  # threads do useful waiting on a database server

    def middleware(request: HttpRequest) -> HttpResponse:
        if not (request.path.endswith(SHORT) and _turnstile.acquire(timeout=PATIENCE)):
            return get_response(request)
        try:
            return get_response(request)
        finally:
            _turnstile.release()

    return middleware
