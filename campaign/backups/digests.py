"""A backup lists the digest of each earlier backup that it descends from, and last its own."""

from contextlib import suppress
from hashlib import blake2b

import msgspec
from django.db import DatabaseError, transaction

from campaign.models import Campaign
from campaign.server.integrity import checker

from . import schema

# Changing one of these is not moving on.
SETTINGS = ("name", "owner_name", "hints", "hold", "has_box", "show_risk", "story", "set_up")


def including_present(campaign: Campaign, document: schema.Document) -> list[schema.BackupDigest]:
    # Rebuilding an old game's deltas is not moving on either.
    entries = [msgspec.structs.replace(entry, delta=schema.NULL) for entry in document.entries]
    compared = {"campaign": document.campaign.head, "entries": entries}
    content = _hash(msgspec.structs.asdict(document) | compared)
    for jpeg in campaign.photos.order_by("pk").values_list("jpeg", flat=True).iterator(1):
        content.update(jpeg)
    settings = _hash([getattr(document.campaign, name) for name in SETTINGS])
    present = schema.BackupDigest(content.hexdigest(), settings.hexdigest())
    stored = campaign.backup_digests.values_list("content", "settings")
    earlier = [schema.BackupDigest(*row) for row in stored]
    return earlier if earlier[-1:] == [present] else [*earlier, present]


def _hash(value: object) -> blake2b:
    return blake2b(msgspec.json.encode(value, order="sorted"), digest_size=16)


def record(campaign: Campaign, digest: schema.BackupDigest) -> None:
    """A full disk or a damaged database must not prevent a backup."""
    last = campaign.backup_digests.values_list("content", "settings").last()
    if last != (digest.content, digest.settings) and not checker.check_if_changed():
        with suppress(DatabaseError), transaction.atomic():
            campaign.backup_digests.create(content=digest.content, settings=digest.settings)
