"""Long writes, made in short turns. SQLite has one write lock, and every move needs it."""

import time
from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from itertools import islice
from typing import TypeVar

from django.db import connection, transaction
from django.utils import timezone

from campaign.models import Campaign

T = TypeVar("T")

PAUSE = 3  # times as long as the turn before it
_PLAYING = timedelta(minutes=1)


def paced(items: Iterable[T]) -> Iterator[T]:
    """Pauses after each item while people play. Do each item's writing in its own transaction.

    SQLite keeps no queue for its lock: a waiting move tries again now and then, and would miss a
    lock that is taken back at once.
    """
    for item in items:
        began = time.monotonic()
        yield item
        took = time.monotonic() - began
        if connection.vendor == "sqlite" and not connection.in_atomic_block and _anyone_playing():
            time.sleep(min(took * PAUSE, 0.5))


def write_in_turns(items: Iterable[T], size: int, write: Callable[[list[T]], object]) -> None:
    """A transaction for each `size` of them. Taking the next from `items` holds no lock."""
    rest = iter(items)
    for batch in paced(iter(lambda: list(islice(rest, size)), [])):
        with transaction.atomic():
            write(batch)


def _anyone_playing() -> bool:
    return Campaign.objects.filter(deleted=None, updated__gt=timezone.now() - _PLAYING).exists()
