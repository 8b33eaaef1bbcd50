"""Thinking shares one interpreter with every request, so it takes turns, and gives way quickly."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

# A request gives up the interpreter at each query, and waits this long to get it back.
GIVE_WAY_AFTER = 0.0002

_one_thinker = Lock()


class BusyError(Exception):
    """Somebody else is thinking. Try again in a moment."""


@contextmanager
def thinking(patience: float = 0) -> Iterator[None]:
    """Waits at most `patience` seconds for its turn, as waiting holds a thread of the server."""
    if not _one_thinker.acquire(timeout=patience):
        raise BusyError
    usual = sys.getswitchinterval()
    sys.setswitchinterval(GIVE_WAY_AFTER)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
        _one_thinker.release()
