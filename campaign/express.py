"""One thread of the server for the table's short requests, which it takes in order.

Threads that run Python side by side hand the interpreter back and forth at every query and every
write, which costs a busy server as much again as the work itself. Slow requests, such as reports,
keep the other threads.
"""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from waitress.task import ThreadedTaskDispatcher

SHORT = ("/play/follow/", "/play/move/", "/play/here/", "/pulse/")
PATIENCE = 1  # seconds, after which the thread may be stuck, and requests go round it


class _Task(NamedTuple):
    service: Callable[[], None]
    cancel: Callable[[], None]


class ExpressLane:
    """Stands in for a waitress server's `task_dispatcher`."""

    def __init__(self, others: ThreadedTaskDispatcher) -> None:
        self._others, self._express = others, ThreadedTaskDispatcher()
        self._express.set_thread_count(1)
        self._busy_since: float | None = None

    def add_task(self, channel: Any) -> None:
        request, since = channel.requests[0], self._busy_since
        stuck = since is not None and time.monotonic() - since > PATIENCE
        if stuck or request.error or not request.path.endswith(SHORT):
            self._others.add_task(channel)
        else:
            task: Any = _Task(lambda: self._serve(channel), channel.cancel)
            self._express.add_task(task)

    def _serve(self, channel: Any) -> None:
        self._busy_since = time.monotonic()
        try:
            channel.service()
        finally:
            self._busy_since = None

    def shutdown(self) -> None:
        self._express.shutdown()
        self._others.shutdown()
