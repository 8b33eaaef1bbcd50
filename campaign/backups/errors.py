"""Why a backup is refused."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import OperationalError
from django.utils.translation import gettext as _

from campaign.jobs.work import JobError
from campaign.server.failures import is_damage


class BackupError(JobError):
    """Its text is a sentence for the user."""


def damaged(where: str) -> BackupError:
    message = _(
        "This backup is damaged or was edited, so nothing was brought in. "
        "Try another copy of it. The fault is in %(where)s."
    )
    return BackupError(message % {"where": where})


@contextmanager
def reading(where: str) -> Iterator[None]:
    """Whatever goes wrong inside is the file's fault, unless it is the computer's."""
    try:
        yield
    except (BackupError, OperationalError, MemoryError):
        raise
    except Exception as error:
        if is_damage(error):
            raise
        # Unsound data fails in the zip reader, the engine or a page, with errors of any type.
        raise damaged(where) from error


def require(holds: object) -> None:
    """For use inside `reading`."""
    if not holds:
        raise ValueError("The backup contradicts itself.")
