"""What waitress does before a request reaches Django: it limits uploads, and notices overload.

Waitress stores a whole body before it calls the application, so the gate would come too late.
"""

import time
from collections.abc import Callable
from copy import copy
from http import HTTPStatus
from typing import Any

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.task import WSGITask

from . import upload_limits
from .overload import OVERLOADED

CONNECTIONS = 400  # each open page keeps one or two, and Windows can watch no more than 512
SPARE_CONNECTIONS = 20  # on which to say that the server is busy
LONGEST_WAIT = 4  # seconds for a free thread; a page gives up on its poll after 5


class Parser(HTTPRequestParser):
    headers: dict[str, str]

    def __init__(self, channel: "Channel") -> None:
        super().__init__(channel.adj)
        self.channel, self.arrived = channel, time.monotonic()
        self.environ: dict[str, object] = {}

    def received(self, data: bytes) -> int:
        self.arrived = time.monotonic()
        if self.channel.unwanted:
            dropped = min(len(data), self.channel.unwanted)
            self.channel.unwanted -= dropped
            return dropped
        return super().received(data)

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.channel.one_too_many:
            self.environ[OVERLOADED] = "too many connections are open"
            self.headers["CONNECTION"] = "close"
        if self.chunked:  # its length is not known, so waitress counts
            self.adj = copy(self.adj)
            self.adj.max_request_body_size = self._limit()
        elif self.content_length > upload_limits.ANYONE and self.content_length > self._limit():
            self._drop_the_body()

    def _limit(self) -> int:
        """Asks the site, with this request's headers alone. This blocks the loop for one query."""
        body, self.body_rcv = self.body_rcv, None
        request: Any = self
        environ = dict(WSGITask(self.channel, request).get_environment())
        self.body_rcv = body
        environ |= {"CONTENT_LENGTH": "0", upload_limits.ASKING: True}
        limit = upload_limits.ANYONE

        def start_response(status: str, headers: list[tuple[str, str]], *_rest: object) -> None:
            nonlocal limit
            if status.startswith(str(HTTPStatus.NO_CONTENT.value)):
                limit = int(dict(headers).get(upload_limits.HEADER, limit))

        application: Callable[..., Any] = self.channel.server.application
        application(environ, start_response).close()
        return limit

    def _drop_the_body(self) -> None:
        """The site answers at once. The rest is read and ignored, as a browser would show a
        connection that closes while it sends as a network error."""
        if self.expect_continue:  # this client waits to be asked for it
            self.expect_continue, self.headers["CONNECTION"] = False, "close"
        else:
            self.channel.unwanted = self.content_length
        self.body_rcv, self.content_length, self.headers["CONTENT_LENGTH"] = None, 0, "0"
        self.environ[upload_limits.DROPPED] = True


class Task(WSGITask):
    def get_environment(self) -> Any:
        request: Any = self.request
        environ = dict(super().get_environment()) | request.environ
        if time.monotonic() - request.arrived > LONGEST_WAIT:
            environ[OVERLOADED] = f"requests wait for more than {LONGEST_WAIT} seconds"
        return environ


class Channel(HTTPChannel):
    task_class = Task
    unwanted = 0  # bytes of a refused body that are still to come

    def __init__(self, server: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(server, *args, **kwargs)
        self.one_too_many = len(server.active_channels) > CONNECTIONS - SPARE_CONNECTIONS

    def parser_class(self, _adjustments: object) -> Parser:  # type: ignore[override]
        return Parser(self)
