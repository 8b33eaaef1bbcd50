"""A campaign too large for one transaction is written hidden, and shown once it is whole."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from django.db import DatabaseError
from django.db.models import Model
from django.utils import timezone

from campaign.models import Campaign, Entry, Photo, WorldSnapshot
from campaign.models.campaign import UNFINISHED
from campaign.server import locks

from .pacing import write_in_turns

_LOCK = "staging"
# Nearly all of a campaign's rows and bytes, and how many of each are written in one turn.
BULK: dict[type[Model], int] = {WorldSnapshot: 20, Entry: 50, Photo: 1}


@contextmanager
def staging() -> Iterator[None]:
    """Create the campaign inside, with `deleted=UNFINISHED`, and `publish` it last.

    One that still has the mark afterwards is removed: at once, or after a crash, at the next start.
    """
    try:
        with locks.shared(_LOCK):
            yield
    finally:
        with suppress(DatabaseError):  # it stays hidden, and the first fault is the one to report
            remove_abandoned()


def publish(campaign: Campaign) -> None:
    campaign.deleted, campaign.updated = None, timezone.now()
    campaign.save(update_fields=("deleted", "updated"))


def discard(campaign: Campaign, models: Iterable[type[Model]]) -> None:
    """Far quicker than deleting these rows. They are removed in turns when `staging` ends."""
    hidden = Campaign.objects.create(deleted=UNFINISHED)
    for model in models:
        model._base_manager.filter(campaign=campaign).update(campaign=hidden)


def remove_abandoned() -> None:
    with locks.unless_shared(_LOCK) as nobody_is_staging:
        abandoned = list(Campaign.objects.filter(deleted=UNFINISHED)) if nobody_is_staging else []
    for campaign in abandoned:
        for model, size in reversed(BULK.items()):
            rows = model._base_manager.filter(campaign=campaign)
            write_in_turns(rows.values_list("pk", flat=True), size, partial(_delete, model))
        campaign.delete()


def _delete(model: type[Model], ids: list[int]) -> None:
    model._base_manager.filter(pk__in=ids).only("pk").delete()
