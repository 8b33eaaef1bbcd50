"""The files: naming, making, finding and thinning them out."""

import re
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from uuid import uuid4

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import formats, timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from campaign.server import integrity

from ..errors import BackupError
from . import databases

DAILY, BEFORE_UPDATE, BEFORE_RESTORE = "daily", "before-update", "before-restore"
# By number and not by age, so that a group who come back after months still find their copies.
NEWEST_KEPT = {DAILY: 3, BEFORE_UPDATE: 5, BEFORE_RESTORE: 10}
DAYS_KEPT, MONTHS_KEPT = 7, 6
COPYING_ERRORS = (OSError, sqlite3.Error, DatabaseError)

# After the date comes the time, or the number of migrations, or nothing.
_NAME = re.compile(rf"({'|'.join(NEWEST_KEPT)})-(\d{{4}}-\d\d-\d\d)(?:-(\d{{6}})|-\d{{3}})?")


@dataclass(frozen=True, order=True)
class Copy:
    made: datetime
    written: float  # orders those of one second
    path: Path
    kind: str

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def when(self) -> str:
        made = timezone.localtime(self.made)
        timed = made.time() != datetime.min.time()
        return formats.date_format(made, _("j M Y, H:i") if timed else _("j M Y"))

    @property
    def occasion(self) -> str:
        names = {BEFORE_UPDATE: _("Before an update"), BEFORE_RESTORE: _("Before bringing back")}
        return names.get(self.kind, "")

    def is_sound(self) -> bool:
        return not integrity.fault_in(self.path)


def folder() -> Path:
    copies = Path(settings.DATA_DIR) / "copies"
    if connection.vendor == "sqlite":
        return copies
    # Several sites can share a data folder, and must not be offered each other's campaigns.
    parts = (connection.settings_dict[key] for key in ("NAME", "HOST", "PORT"))
    return copies / slugify(" ".join(map(str, ["postgresql", *parts])), allow_unicode=True)


def at(path: Path) -> Copy | None:
    """None unless it is a file that is named like a copy."""
    if parts := _NAME.fullmatch(path.stem):
        kind, day, clock = parts.groups()
        with suppress(OSError, ValueError):
            written = path.stat().st_mtime
            made = timezone.localtime(datetime.fromtimestamp(int(written), UTC))
            if clock or made.date() != date.fromisoformat(day):
                made = timezone.make_aware(datetime.fromisoformat(f"{day}T{clock or '00'}"))
            return Copy(made, written, path, kind)
    return None


def listed(kind: str = "") -> list[Copy]:
    """The newest first."""
    return sorted(filter(None, map(at, folder().glob(f"{kind}*.sqlite3"))), reverse=True)


def named(name: str) -> Copy | None:
    return next((copy for copy in listed() if name in (copy.name, copy.path.name)), None)


def newest_sound() -> Copy | None:
    return next(filter(Copy.is_sound, listed()), None)


@contextmanager
def draft() -> Iterator[Path]:
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder() / f"{uuid4().hex}.part"
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


def make(kind: str, *, name: str = "", fingerprint: int = 0) -> Copy:
    """A copy gets its name only once it is whole and sound."""
    made = timezone.localtime().replace(microsecond=0)
    with draft() as file:
        databases.dump(file)
        if integrity.fault_in(file):
            raise sqlite3.DatabaseError(_("the database is damaged"))
        with closing(sqlite3.connect(file)) as database:
            database.execute(f"PRAGMA user_version = {fingerprint:d}")
        while not name and named(f"{kind}-{made:%Y-%m-%d-%H%M%S}"):
            made += timedelta(seconds=1)
        path = file.replace(folder() / f"{kind}-{name or f'{made:%Y-%m-%d-%H%M%S}'}.sqlite3")
    _thin_out(kind, spared=path)
    return Copy(made, path.stat().st_mtime, path, kind)


def fingerprint_of(copy: Copy) -> int:
    with closing(sqlite3.connect(integrity.read_only(copy.path), uri=True)) as database:
        return int(database.execute("PRAGMA user_version").fetchone()[0])


def _thin_out(kind: str, spared: Path) -> None:
    copies = listed(kind)
    kept = copies[: NEWEST_KEPT[kind]]
    if kind == DAILY:
        for period, count in (("%Y-%m-%d", DAYS_KEPT), ("%Y-%m", MONTHS_KEPT)):
            last_of_each = {copy.made.strftime(period): copy for copy in reversed(copies)}
            kept += list(last_of_each.values())[-count:]
    yesterday = time.time() - timedelta(days=1).total_seconds()
    with suppress(OSError):  # open in another program; it goes next time
        for copy in copies:
            if copy not in kept and copy.path != spared:
                copy.path.unlink()
        for abandoned in folder().glob("*.part*"):
            if abandoned.stat().st_mtime < yesterday:
                abandoned.unlink()


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def make_before_update() -> None:
    applied = len(MigrationRecorder(connection).applied_migrations())
    if not applied:
        return
    try:
        # Retrying an update that failed half-way must not replace the copy from before it.
        make(BEFORE_UPDATE, name=f"{timezone.localdate()}-{applied:03}")
    except COPYING_ERRORS as error:
        message = _(
            "Haven Log must update its database, but could not first copy it to %(folder)s "
            "(%(reason)s). Nothing was changed. Check that there is room, and try again."
        )
        raise BackupError(message % {"folder": folder(), "reason": reason(error)}) from error


def make_before_restore() -> None:
    try:
        make(BEFORE_RESTORE)
    except COPYING_ERRORS as error:
        message = _(
            "Nothing was brought back, as today’s state could not first be copied (%(reason)s)."
        )
        raise BackupError(message % {"reason": reason(error)}) from error


@contextmanager
def migrated(copy: Copy | None) -> Iterator[Path]:
    """A throwaway file with today's schema. Without a copy, it has no rows."""
    if copy and not copy.is_sound():
        raise BackupError(_("This copy is damaged. Choose another."))
    with draft() as file:
        if copy:
            shutil.copyfile(copy.path, file)
        databases.migrate(file)
        yield file
