"""Taking turns where there is no row to lock yet, on either database."""

from collections.abc import Iterator
from contextlib import contextmanager
from zlib import crc32

from django.conf import settings
from django.db import connection, transaction

from .machine import sole_use_of


def _advisory(function: str, name: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s)", [crc32(name.encode())])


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
