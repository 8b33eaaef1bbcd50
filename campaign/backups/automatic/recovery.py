"""Replacing a damaged SQLite database with a copy. The damaged file is kept."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db.models import Model
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.models import Campaign, Invitation, Member, Seat
from campaign.server import locks, stopping
from campaign.server.integrity import Fault, checker, database_path, fault_in, read_only

from ..errors import BackupError
from . import copies, databases, restoring


@dataclass(frozen=True)
class Recovered:
    copy: copies.Copy | None
    kept_in: Path | None  # the damaged file's new folder
    guests_shut_out: int

    def sentences(self) -> list[str]:
        said = [_("Haven Log starts again with no campaigns.")]
        if self.copy:
            said = [
                _("Your campaigns are back as they were on %(when)s.") % {"when": self.copy.when}
            ]
        if self.guests_shut_out:
            said.append(
                _("It could not be checked that every guest is still welcome. Invite them again.")
            )
        if self.kept_in:
            said.append(_("The damaged file is kept in %(folder)s") % {"folder": self.kept_in})
        return said


def fault_on_starting() -> Fault | None:
    """A missing database is a first start, unless there are copies of it."""
    if connection.vendor != "sqlite":
        return None
    fault = fault_in(database_path())
    return None if fault is Fault.MISSING and not copies.newest_sound() else fault


def what_happened(fault: Fault) -> str:
    return {
        Fault.MISSING: _("Haven Log’s database is missing, or has nothing in it."),
        Fault.EMPTY: _("Haven Log’s database file is empty. Something has wiped it."),
        Fault.DAMAGED: _("Haven Log’s database is damaged, so parts of it cannot be read."),
    }[fault]


def recover(copy: copies.Copy | None) -> Recovered:
    """Without a copy, the new database is empty."""
    path = database_path()
    with locks.only_server() as alone:
        if not alone:  # it would go on writing to the old file
            raise BackupError(_("Haven Log is running in another window. Stop it there first."))
        with copies.migrated(copy) as file:
            with databases.opened(file, DEFAULT_DB_ALIAS), transaction.atomic():
                shut_out = _keep_access_as_it_was(path)
                restoring.skip_photo_ids()
            with closing(sqlite3.connect(file)) as database:
                database.execute("PRAGMA journal_mode=WAL")  # threads would race to switch it
            stopping.close_connections()
            kept_in = _set_aside(path)
            file.replace(path)
    checker.reset()
    return Recovered(copy, kept_in, shut_out)


def _set_aside(path: Path) -> Path | None:
    files = [path.with_name(path.name + end) for end in ("", "-wal", "-shm")]
    if not any(file.exists() for file in files):
        return None
    folder = Path(settings.DATA_DIR) / f"damaged-{timezone.localtime():%Y-%m-%d-%H%M%S}"
    folder.mkdir()
    for file in filter(Path.exists, files):
        file.rename(folder / file.name)
    return folder


def _keep_access_as_it_was(damaged: Path) -> int:
    """Somebody may have been removed since the copy. Only those stay whom the damaged file has too.

    Returns how many guests it had no word of.
    """
    guests = _salvage(damaged, Member, "id", "device", "role", "revoked")
    links = _salvage(damaged, Invitation, "token", "revoked")
    sessions = _salvage(damaged, Session, "session_key", "session_data")
    unknown = 0
    for guest in Member.objects.filter(revoked=False):
        today = guests.get(guest.pk)
        unknown += today is None
        guest.device, guest.role, revoked = today or (guest.device, guest.role, True)
        guest.revoked = bool(revoked)
        guest.save()
    restoring.drop_seats_without_rights(Seat.objects.all())
    for link in Invitation.objects.filter(revoked=False):
        link.revoked = links.get(link.token) != (False,)
        link.save()
    for session in Session.objects.all():
        if sessions.get(session.session_key) != (session.session_data,):
            session.delete()
    for name, (password,) in _salvage(damaged, User, "username", "password").items():
        User.objects.filter(username=name).update(password=password)
    for pk, (owner,) in _salvage(damaged, Campaign, "id", "owner_id").items():
        Campaign.objects.filter(pk=pk).update(owner=User.objects.filter(pk=owner).first())
    return unknown


def _salvage(damaged: Path, model: type[Model], *columns: str) -> dict[Any, tuple[Any, ...]]:
    """The rows that can still be read, by their first column."""
    rows = {}
    with suppress(OSError, sqlite3.Error, UnicodeDecodeError):
        if damaged.stat().st_size:
            with closing(sqlite3.connect(read_only(damaged), uri=True)) as database:
                sql = f"SELECT {', '.join(columns)} FROM {model._meta.db_table} NOT INDEXED"
                for key, *rest in database.execute(sql):
                    rows[key] = tuple(rest)
    return rows
