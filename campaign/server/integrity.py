"""Whether an SQLite file is sound, and what this process has found out about its own database."""

import sqlite3
import threading
import time
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from urllib.request import pathname2url

from django.db import connection

# These say nothing about what is in the file.
_INCONCLUSIVE = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)
_REST = 100  # times as long as the last check took, so that a large file costs 1% of a core


class Fault(StrEnum):
    MISSING = "missing"  # or without tables, as on a first start
    EMPTY = "empty"
    DAMAGED = "damaged"


def database_path() -> Path:
    return Path(connection.settings_dict["NAME"]).resolve()


def read_only(path: Path) -> str:
    """An address for sqlite3 that neither creates the file nor writes its log into it."""
    return f"file:{pathname2url(str(path))}?mode=ro"


def fault_in(path: Path) -> Fault | None:
    if not path.exists():
        return Fault.MISSING
    if not path.stat().st_size:  # before connecting, which would delete a log beside it
        return Fault.EMPTY
    try:
        with closing(sqlite3.connect(read_only(path), uri=True)) as database:
            if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                return Fault.DAMAGED
            tables = database.execute("SELECT 1 FROM sqlite_master").fetchone()
    except (sqlite3.Error, UnicodeDecodeError) as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        return None if code in _INCONCLUSIVE else Fault.DAMAGED
    return None if tables else Fault.MISSING


class Checker:
    """Once a fault is found it stays, so that nothing more is written, until `reset`."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.reset()

    def reset(self) -> None:
        self.fault: Fault | None = None
        self._checked: object = None
        self._not_before = 0.0

    def check(self) -> Fault | None:
        if connection.vendor != "sqlite":
            return None
        with self._lock:
            if not self.fault:
                began, self._checked = time.monotonic(), _version(database_path())
                self.fault = fault_in(database_path())
                self._not_before = began + (time.monotonic() - began) * _REST
            return self.fault

    def check_if_emptied(self) -> Fault | None:
        """A query on a file that was emptied while it was open would wait for a lock."""
        emptied = connection.vendor == "sqlite" and _version(database_path())[1:2] == (0,)
        return self.check() if emptied else self.fault

    def check_if_changed(self) -> Fault | None:
        """Cheap enough to ask at any time."""
        due = time.monotonic() >= self._not_before and not self._lock.locked()
        return self.check() if due and _version(database_path()) != self._checked else self.fault


def _version(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns


checker = Checker()
