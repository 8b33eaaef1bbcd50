"""A further waitress server, which can be started and stopped while the main one runs."""

import socket
import threading
from collections.abc import Callable
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel

# Takes listeners, and the empty map that waitress fills with them and their connections.
MakeServer = Callable[[list[socket.socket], dict[int, Any]], Any]


class BackgroundServer:
    def __init__(self, make_server: MakeServer, listeners: list[socket.socket]) -> None:
        self._parts: dict[int, Any] = {}
        self._server = make_server(listeners, self._parts)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def _run(self) -> None:
        while not self._stopping.is_set():
            wasyncore.loop(timeout=0.2, map=self._parts, count=1)

    def stop(self) -> None:
        """Drops its connections, lets the requests that have begun finish, and frees the port."""
        self._stopping.set()
        self._thread.join()
        for part in list(self._parts.values()):
            if isinstance(part, HTTPChannel):
                part.handle_close()
        self._server.task_dispatcher.shutdown()
        wasyncore.close_all(self._parts)
