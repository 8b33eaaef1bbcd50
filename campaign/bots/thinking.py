"""Bots think one at a time, in a process of their own. In the server they would slow every move."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from threading import Lock
from typing import Any

from django.conf import settings

from campaign.server import workers
from rules.bots import Plan, bot_for

_one_thinker = Lock()


class BusyError(Exception):
    """No bot can think just now. Try again in a moment."""


@contextmanager
def thinking(patience: float = 0) -> Iterator[None]:
    """Waits at most `patience` seconds for its turn, as waiting holds a thread of the server."""
    if not _one_thinker.acquire(timeout=patience):
        raise BusyError
    try:
        yield
    finally:
        _one_thinker.release()


def plan_for(title: str, level: str, view: Any, seats: tuple[int, ...]) -> Plan | None:
    """Call it while `thinking`."""
    if settings.JOBS_INLINE:
        return _plan(title, level, view, seats)
    try:
        pipe = _pipe_to_the_worker()
        pipe.send((title, str(level), view, seats))
        outcome: Plan | RuntimeError | None = pipe.recv()
    except (EOFError, OSError) as error:  # it was killed, and the next call starts another
        _pipe_to_the_worker.cache_clear()
        raise BusyError from error
    if isinstance(outcome, RuntimeError):
        raise outcome
    return outcome


@cache
def _pipe_to_the_worker() -> Any:
    return workers.start(_serve)[1]


def _serve(pipe: Any) -> None:
    with suppress(EOFError, OSError):  # the server has stopped
        while question := pipe.recv():
            try:
                outcome: object = _plan(*question)
            except Exception:
                outcome = RuntimeError(traceback.format_exc())
            pipe.send(outcome)


def _plan(title: Any, level: Any, view: Any, seats: tuple[int, ...]) -> Plan | None:
    return bot_for(title, level).plan(view, seats)
