"""Files that wait between two requests. They are in the database, as any server may be asked."""

from collections.abc import Iterable, Iterator
from datetime import timedelta

from django.utils import timezone

from campaign.models import Job, StoredChunk

from .pacing import paced

KEPT_FOR = timedelta(hours=1)
CHUNK_BYTES = 512 * 1024


def put(key: str, pieces: Iterable[bytes]) -> None:
    chunks = (
        piece[at : at + CHUNK_BYTES] for piece in pieces for at in range(0, len(piece), CHUNK_BYTES)
    )
    for chunk in paced(chunks):
        StoredChunk.objects.create(key=key, data=chunk)


def get(key: str) -> Iterator[bytes]:
    """Nothing, once it has been removed."""
    chunks = StoredChunk.objects.filter(key=key)
    for pk in chunks.order_by("pk").values_list("pk", flat=True):
        yield bytes(chunks.get(pk=pk).data)


def remove_expired() -> None:
    limit = timezone.now() - KEPT_FOR
    Job.objects.filter(updated__lt=limit).delete()
    in_use = StoredChunk.objects.filter(stored__gte=limit).values("key")
    expired = StoredChunk.objects.exclude(key__in=in_use).exclude(key__in=Job.objects.values("key"))
    for pk in paced(expired.values_list("pk", flat=True)):
        StoredChunk.objects.filter(pk=pk).delete()
