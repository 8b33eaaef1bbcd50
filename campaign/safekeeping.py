"""Copies of the whole database, and the grace period of a deleted campaign."""

import logging
import os
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from django.utils.translation import gettext as _

from .models import Campaign

GRACE = timedelta(days=30)
# By number and not by age, so that a group who come back after months still find their copies.
DAYS_KEPT, MONTHS_KEPT, UPDATES_KEPT = 7, 6, 5

_ROUND = timedelta(minutes=30)
_DATE = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"

logger = logging.getLogger(__name__)


def folder() -> Path:
    return Path(settings.DATA_DIR) / "copies"


def whereabouts() -> str:
    if connection.vendor == "sqlite":
        return _("Your campaigns are kept in %(folder)s") % {"folder": settings.DATA_DIR}
    message = _("Your campaigns are kept in the PostgreSQL database “%(name)s”.")
    return message % {"name": connection.settings_dict["NAME"]}


def copy_before_migrating(plan: Sequence[object] = (), **_signal: Any) -> None:
    """Receives `pre_migrate`, so that no way of migrating goes without a copy."""
    applied = len(MigrationRecorder(connection).applied_migrations())
    if not (plan and applied) or connection.vendor != "sqlite":
        return
    # Retrying an update that failed half-way must not replace the copy from before it.
    path = folder() / f"before-update-{timezone.localdate()}-{applied:03}.sqlite3"
    try:
        _copy_to(path)
    except (OSError, sqlite3.Error) as error:
        message = _(
            "Haven Log must update its database, but could not first copy it to %(folder)s "
            "(%(reason)s). Nothing was changed. Check that there is room, and try again."
        )
        raise CommandError(message % {"folder": folder(), "reason": _reason(error)}) from error
    copies = sorted(folder().glob(f"before-update-{_DATE}-[0-9][0-9][0-9].sqlite3"))
    _remove(set(copies[:-UPDATES_KEPT]) - {path})


def copy_daily() -> None:
    path = folder() / f"daily-{timezone.localdate()}.sqlite3"
    # Copies of an empty database would push out the ones worth having.
    if connection.vendor != "sqlite" or path.exists() or not Campaign.objects.exists():
        return
    _copy_to(path)
    copies = sorted(folder().glob(f"daily-{_DATE}.sqlite3"))
    last_of_each_month = list({copy.stem[:-3]: copy for copy in copies}.values())
    _remove(set(copies) - {path, *copies[-DAYS_KEPT:], *last_of_each_month[-MONTHS_KEPT:]})
    yesterday = time.time() - timedelta(days=1).total_seconds()
    _remove({draft for draft in folder().glob("*.part*") if draft.stat().st_mtime < yesterday})


def _copy_to(path: Path) -> None:
    """A copy gets its name only once it is whole and sound."""
    path.parent.mkdir(mode=0o700, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.part")
    try:
        with (
            closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=20)) as source,
            closing(sqlite3.connect(draft)) as copy,
        ):
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # one file, with no log beside it
            if (verdict := copy.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _remove(paths: set[Path]) -> None:
    for path in paths:
        with suppress(OSError):  # open in another program; it goes next time
            path.unlink()


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def delete(campaign: Campaign) -> None:
    Campaign.objects.filter(pk=campaign.pk, deleted=None).update(deleted=timezone.now())


def bring_back(campaign: Campaign) -> None:
    Campaign.objects.filter(pk=campaign.pk).update(deleted=None)


def kept_until(campaign: Campaign) -> datetime:
    assert campaign.deleted is not None
    return campaign.deleted + GRACE


def purge() -> None:
    Campaign.objects.filter(deleted__lt=timezone.now() - GRACE).delete()


def do_the_rounds() -> None:
    """Nothing is purged on a day whose copy has failed."""
    try:
        copy_daily()
        purge()
    except (OSError, sqlite3.Error, DatabaseError) as error:
        message = _("The daily copy in %(folder)s failed (%(reason)s). It will be tried again.")
        logger.error(message, {"folder": folder(), "reason": _reason(error)})


@contextmanager
def keeping_watch() -> Iterator[None]:
    """Does the rounds at once, and then for as long as the site runs."""
    stopped = threading.Event()

    def watch() -> None:
        while True:
            with closing(connection):
                do_the_rounds()
            if stopped.wait(_ROUND.total_seconds()):
                return

    watcher = threading.Thread(target=watch, name="safekeeping", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopped.set()
        watcher.join()
