"""A campaign too large for one transaction is written hidden, and shown once it is whole."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import DatabaseError

from .. import locks
from ..models import Campaign, Entry, Photo, WorldSnapshot
from ..models.campaign import UNFINISHED
from .pacing import batched, paced

_LOCK = "staging"


@contextmanager
def staging() -> Iterator[None]:
    """Create the campaign inside, with `deleted=UNFINISHED`, and clear that field last.

    One that still has the mark afterwards is removed: at once, or after a crash, at the next start.
    """
    try:
        with locks.shared(_LOCK):
            yield
    finally:
        with suppress(DatabaseError):  # it stays hidden, and the first fault is the one to report
            remove_abandoned()


def remove_abandoned() -> None:
    with locks.unless_shared(_LOCK) as nobody_is_staging:
        abandoned = list(Campaign.objects.filter(deleted=UNFINISHED)) if nobody_is_staging else []
    for campaign in abandoned:
        for model, size in ((Entry, 100), (WorldSnapshot, 20), (Photo, 2)):
            rows = model._base_manager.filter(campaign=campaign)
            for batch in paced(batched(rows.values_list("pk", flat=True), size)):
                model._base_manager.filter(pk__in=batch).delete()
        campaign.delete()
