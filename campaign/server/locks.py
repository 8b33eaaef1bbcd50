"""Advisory locks, for work that has no row to lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO
from zlib import crc32

from django.conf import settings
from django.core.files import locks
from django.db import connection, transaction

from .environment import sole_use_of

_serving: list[IO[bytes]] = []  # this process's share of the lock, while it is a server


def _advisory(function: str, name: str) -> object:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s)", [crc32(name.encode())])
        return cursor.fetchone()[0]


@contextmanager
def one_at_a_time(name: str) -> Iterator[None]:
    """A transaction that waits for others of the same name. In SQLite, every one waits."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            _advisory("pg_advisory_xact_lock", name)
        yield


@contextmanager
def migrating_alone() -> Iterator[None]:
    if connection.vendor == "sqlite":
        # It covers connecting too: SQLite does not wait its turn to switch a new file to WAL.
        with sole_use_of(settings.DATA_DIR):
            yield
        return
    _advisory("pg_advisory_lock", "migrating")
    try:
        yield
    finally:
        _advisory("pg_advisory_unlock", "migrating")


@contextmanager
def snapshot() -> Iterator[None]:
    """Reads that all see one moment, and make no writer wait. `atomic` would take SQLite's lock."""
    if connection.in_atomic_block:
        yield
        return
    sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED" if sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
    try:
        yield
    finally:
        connection.commit()


@contextmanager
def shared(name: str) -> Iterator[None]:
    """Any number can hold it. It outlasts transactions, and ends with the process."""
    if connection.vendor == "sqlite":
        with (settings.DATA_DIR / f"{name}.lock").open("ab") as file:
            locks.lock(file, locks.LOCK_SH)
            yield
        return
    _advisory("pg_advisory_lock_shared", name)
    try:
        yield
    finally:
        _advisory("pg_advisory_unlock_shared", name)


@contextmanager
def unless_shared(name: str) -> Iterator[bool]:
    """Whether nobody holds `shared`. If so, nobody can take it until this ends."""
    if connection.vendor == "sqlite":
        with (settings.DATA_DIR / f"{name}.lock").open("ab") as file:
            yield locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)
        return
    with transaction.atomic():
        yield bool(_advisory("pg_try_advisory_xact_lock", name))


def _servers_file() -> IO[bytes]:
    file: IO[bytes] = (settings.DATA_DIR / "servers.lock").open("ab")
    return file


@contextmanager
def serving() -> Iterator[None]:
    """Tells `only_server` in other processes that this one keeps the SQLite file open."""
    if connection.vendor != "sqlite":
        yield
        return
    with _servers_file() as file:
        locks.lock(file, locks.LOCK_SH)
        _serving.append(file)
        try:
            yield
        finally:
            _serving.remove(file)


@contextmanager
def only_server() -> Iterator[bool]:
    """Whether no other process is serving. If so, none can begin to until this ends."""
    for own in _serving:
        locks.unlock(own)
    try:
        with _servers_file() as file:
            yield locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)
    finally:
        for own in _serving:
            locks.lock(own, locks.LOCK_SH)
