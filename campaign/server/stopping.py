"""Every orderly stop is treated as Ctrl-C, and leaves the database as one whole file."""

import ctypes
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from weakref import WeakSet

from django.db.backends.base.base import BaseDatabaseWrapper

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_CONSOLE_CLOSED = (2, 5, 6)  # Windows: the window is closed, the user logs off, it shuts down

_connections: WeakSet[BaseDatabaseWrapper] = WeakSet()
_lock = threading.Lock()


def remember(connection: BaseDatabaseWrapper, **_signal: Any) -> None:
    """Receives `connection_created`."""
    with _lock:
        _connections.add(connection)


def close_connections() -> None:
    """Those of every thread. With the last one, SQLite moves its -wal file into the database."""
    with _lock:
        connections = list(_connections)
    for each in connections:
        each.inc_thread_sharing()
        try:
            each.close()
        finally:
            each.dec_thread_sharing()


@contextmanager
def signals_interrupt() -> Iterator[None]:
    """The first one raises KeyboardInterrupt. More must not cut the clearing up short."""
    interrupted = False

    def interrupt(*_signal: object) -> None:
        nonlocal interrupted
        if not interrupted:
            interrupted = True
            raise KeyboardInterrupt

    with ExitStack() as stack:
        for number in (getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)):
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                stack.callback(signal.signal, number, signal.signal(number, interrupt))
        if sys.platform == "win32":
            stack.enter_context(_closing_the_console_interrupts())
        yield


@contextmanager
def _closing_the_console_interrupts() -> Iterator[None]:
    """Windows ends the process as soon as this handler returns, or after about five seconds."""
    windows: Any = ctypes  # these parts of it exist only there
    finished = threading.Event()

    def handle(event: int) -> bool:
        if event not in _CONSOLE_CLOSED:
            return False
        signal.raise_signal(signal.SIGTERM)
        return finished.wait()

    handler = windows.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(handle)
    windows.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    try:
        yield
    finally:
        finished.set()
        windows.windll.kernel32.SetConsoleCtrlHandler(handler, False)
