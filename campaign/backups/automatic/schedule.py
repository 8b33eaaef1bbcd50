"""When a running site copies its database: on starting, after play, and on stopping."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from math import inf
from zlib import crc32

from django.contrib.auth.models import User
from django.db import connection
from django.db.models import Max
from django.utils.translation import gettext as _

from campaign.models import Campaign, Message
from campaign.models.campaign import UNFINISHED
from campaign.server.integrity import checker

from .. import trash
from . import copies

# In seconds.
ROUND = 15
QUIET = 5 * 60  # without a change, after which play counts as over
LONGEST = 30 * 60  # between copies while play goes on

logger = logging.getLogger(__name__)


def fingerprint() -> int:
    """Any edit changes its campaign's row. The chat and the accounts do not."""
    state = (
        list(Campaign.objects.exclude(deleted=UNFINISHED).order_by("pk").values_list()),
        list(User.objects.order_by("pk").values_list("username", "password")),
        Message.objects.aggregate(Max("pk")),
    )
    return crc32(repr(state).encode()) >> 1  # SQLite's user_version has a sign


def copy_if_changed() -> None:
    # Copies of an empty database would push out the ones worth having.
    if not Campaign.objects.exists():
        return
    now, last = fingerprint(), next(iter(copies.listed(copies.DAILY)), None)
    if not (last and last.is_sound() and copies.fingerprint_of(last) == now):
        copies.make(copies.DAILY, fingerprint=now)


class Schedule:
    def __init__(self) -> None:
        self._seen: int | None = None
        self._due, self._quiet_at = -inf, inf

    def round(self, now: float, *, stopping: bool = False) -> None:
        try:
            if not (checker.check() if stopping else checker.check_if_changed()):
                self._attend(now, stopping=stopping)
        except copies.COPYING_ERRORS as error:
            message = _("The copy in %(folder)s failed (%(reason)s). It will be tried again.")
            logger.error(message, {"folder": copies.folder(), "reason": copies.reason(error)})

    def _attend(self, now: float, *, stopping: bool) -> None:
        if connection.vendor == "sqlite":
            # So that the file is up to date by itself, even if the process is killed.
            connection.cursor().execute("PRAGMA wal_checkpoint(PASSIVE)")
        if (found := fingerprint()) != self._seen:
            self._seen, self._quiet_at = found, now + QUIET
        if stopping or now >= min(self._due, self._quiet_at):
            self._due, self._quiet_at = now + LONGEST, inf
            copy_if_changed()
            trash.purge()  # never without a copy


@contextmanager
def making_copies() -> Iterator[None]:
    stopped, schedule = threading.Event(), Schedule()

    def watch() -> None:
        while True:
            with closing(connection):
                schedule.round(time.monotonic())
            if stopped.wait(ROUND):
                return

    watcher = threading.Thread(target=watch, name="copies", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopped.set()
        watcher.join()
        schedule.round(time.monotonic(), stopping=True)
