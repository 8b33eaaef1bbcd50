"""Which of two versions of one campaign has moved on from the other."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256
from typing import Any, Self

from msgspec.structs import asdict

from campaign.models import Campaign
from campaign.titles import title_of

from . import digests, schema
from .exporting import document_of


class Relation(StrEnum):
    """Of a backup to the campaign that is here."""

    AHEAD = "ahead"
    NOTHING_NEW = "nothing-new"
    DIVERGED = "diverged"


@dataclass(frozen=True)
class Version:
    campaign: Campaign
    document: schema.Document
    digests: list[schema.BackupDigest]  # the last is its own

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        document = document_of(campaign)
        return cls(campaign, document, digests.including_present(campaign, document))

    @property
    def contents(self) -> list[str]:
        return [digest.content for digest in self.digests]

    def descends_from(self, other: Self) -> bool:
        if set(self.contents).isdisjoint(other.contents):
            return _contains(self, other)
        return other.contents[-1] in self.contents


def relation(backup: Version, here: Version) -> Relation:
    ahead, behind = backup.descends_from(here), here.descends_from(backup)
    if ahead and behind:  # they are equal, or a change was taken back: the longer history is newer
        ahead = len(backup.digests) > len(here.digests) and backup.digests[-1] != here.digests[-1]
    if ahead:
        return Relation.AHEAD
    return Relation.NOTHING_NEW if behind else Relation.DIVERGED


def _contains(later: Version, earlier: Version) -> bool:
    """With no digest in common, as after a backup in format 1, only additions can be recognised."""
    new, old = later.document, earlier.document
    new_photos, old_photos = _photos(later.campaign), _photos(earlier.campaign)

    def kept(rows: str) -> bool:
        found = _comparable(getattr(new, rows), new_photos)
        return all(row in found for row in _comparable(getattr(old, rows), old_photos))

    return (
        _starts_with(new, old)
        and all(map(kept, ("notes", "characters", "locations", "openings")))
        and not _deleted_a_note(old, new)
        and _fills_in(new.games, old.games)
        and _box_is_as_far(later, earlier)
    )


def _starts_with(new: schema.Document, old: schema.Document) -> bool:
    return len(new.entries) >= len(old.entries) and all(
        (ours.revision, ours.at, ours.inputs) == (theirs.revision, theirs.at, theirs.inputs)
        and ours.undone >= theirs.undone
        for ours, theirs in zip(new.entries, old.entries, strict=False)
    )


def _deleted_a_note(old: schema.Document, new: schema.Document) -> bool:
    """A note that it lacks, though it holds something newer."""
    written = {note.written for note in old.notes}
    newest = max((*written, *(entry.at for entry in old.entries)))
    return any(note.written <= newest and note.written not in written for note in new.notes)


def _photos(campaign: Campaign) -> dict[int, bytes]:
    jpegs = campaign.photos.order_by("pk").values_list("jpeg", flat=True).iterator(1)
    return {number: sha256(jpeg).digest() for number, jpeg in enumerate(jpegs, 1)}


def _comparable(
    rows: Sequence[schema.StrictStruct], photos: dict[int, bytes]
) -> list[dict[str, Any]]:
    return [asdict(row) | {"photo": photos.get(getattr(row, "photo", 0))} for row in rows]


def _fills_in(new: Sequence[schema.Game], old: Sequence[schema.Game]) -> bool:
    """The timeline decides the rest of a game's row."""
    games = {game.number: game for game in new}
    return all(
        getattr(game, name) in (None, [], getattr(games.get(game.number), name, None))
        for game in old
        for name in ("date", "players")
    )


def _box_is_as_far(later: Version, earlier: Version) -> bool:
    """Wherever the two boxes differ, the later one shows what its record says."""
    new, old = later.document.box, earlier.document.box
    if not (new and old and earlier.campaign.has_box):
        return True
    wanted = title_of(later.campaign).box_in_step(later.campaign)
    keys = new.shows.keys() | old.shows.keys()
    return all(new.shows.get(key) in (old.shows.get(key), wanted.get(key)) for key in keys)
