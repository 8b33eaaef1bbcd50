"""A file as a new campaign: all of it, or nothing."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import Model
from django.utils.translation import gettext as _
from msgspec import UNSET
from PIL.JpegImagePlugin import JpegImageFile

from campaign.jobs.pacing import paced, write_in_turns
from campaign.jobs.staging import BULK, publish, staging
from campaign.jobs.work import counted
from campaign.models import (
    BackupDigest,
    Campaign,
    Entry,
    Note,
    Photo,
    RemovedRow,
    WorldSnapshot,
)
from campaign.models.campaign import UNFINISHED
from campaign.models.timeline import FORMAT
from campaign.timeline import reader
from campaign.titles import registered, title_of
from campaign.ui.portraits import PRESETS

from . import checking, limits, schema
from .archive import DOCUMENT, Archive, Source, not_a_backup, photo_name
from .errors import BackupError, damaged, reading, require

_END_OF_IMAGE = b"\xff\xd9"
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_HUGE_NUMBER = re.compile(r"[:,\[]-?\d{5}")


def restore(source: Source, *, owner: int | None = None) -> Campaign:
    """A separate campaign, whatever others there are. Anything else raises BackupError."""
    with staged(source, owner=owner) as campaign:
        publish(campaign)
    return campaign


@contextmanager
def staged(source: Source, *, owner: int | None = None) -> Iterator[Campaign]:
    """The campaign, whole and checked but still hidden. Unless it is published, it is removed.

    Call it outside a transaction, which would keep every table waiting.
    """
    archive = Archive(source)
    document = _decode(archive.document)
    with staging():
        with _writing(_("the campaign’s settings")):
            require(document.campaign.title in registered())
            require(document.campaign.origin != Campaign.Origin.PRACTICE)
            fields = _fields(document.campaign, head=None, deleted=UNFINISHED, owner_id=owner)
            fields.pop("box_revision", None)
            campaign = Campaign.objects.create(**fields)
        _store_timeline(campaign, document)
        with _writing(_("the present position")):
            title = title_of(campaign)
            title.write_models(campaign, title.blank(), title.load(reader.head_of(campaign)))
            campaign.save()
        title.on_restore(campaign, document)
        numbers = counted(_("Storing the photos…"), range(1, document.photos + 1))
        photos = (Photo(campaign=campaign, jpeg=_checked_photo(archive, n)) for n in numbers)
        _store_the_rest(campaign, document, _numbered(_insert(photos, BULK[Photo])))
        checking.check(campaign, edited=archive.edited)
        yield campaign


@contextmanager
def _writing(where: str) -> Iterator[None]:
    with reading(where), transaction.atomic():
        yield


def _insert(rows: Iterable[Model], size: int) -> list[int]:
    """Their ids. `size` of them should take a few milliseconds."""
    ids: list[int] = []

    def write(batch: list[Model]) -> None:
        ids.extend(row.pk for row in type(batch[0])._base_manager.bulk_create(batch))

    write_in_turns(rows, size, write)
    return ids


def _numbered(ids: list[int]) -> dict[int | None, int | None]:
    return {None: None, **dict(enumerate(ids, 1))}


def _decode(text: bytes) -> schema.Document:
    limits.check_structure(text)
    try:
        with reading(DOCUMENT):
            header = msgspec.json.decode(text, type=schema.Header)
    except BackupError as error:
        if isinstance(error.__cause__, msgspec.ValidationError):
            raise not_a_backup() from error
        raise
    _refuse_newer(header.format)
    try:
        document = msgspec.json.decode(text, type=schema.Document)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise damaged(f"{DOCUMENT} ({str(error)[:200]})") from error
    limits.check(max(len(document.entries), len(document.worlds)), limits.ENTRIES, _("entries"))
    _refuse_newer(max((entry.format for entry in document.entries), default=FORMAT))
    return document


def _refuse_newer(format: int) -> None:
    if format > FORMAT:
        message = _(
            "This backup was made by a newer Haven Log: it has format %(format)d, and this one "
            "reads up to format %(known)d. Update Haven Log, and try again."
        )
        raise BackupError(message % {"format": format, "known": FORMAT})


def _checked_photo(archive: Archive, number: int) -> bytes:
    jpeg = archive.photo(number)
    with reading(photo_name(number)):
        # Once WeasyPrint is loaded, Pillow lets a picture that was cut short pass.
        require(jpeg.endswith(_END_OF_IMAGE))
        image = JpegImageFile(BytesIO(jpeg))
        megapixels = -(-image.width * image.height // 1_000_000)
        limits.check(megapixels, limits.MEGAPIXELS, _("megapixels in a photo"))
        image.draft("RGB", (1, 1))  # reads all of the data, at an eighth of the size
        image.load()
    return jpeg


def _store_timeline(campaign: Campaign, document: schema.Document) -> None:
    with reading(_("the timeline")):
        worlds = (WorldSnapshot(campaign=campaign, data=_position(w)) for w in document.worlds)
        numbered = _numbered(_insert(worlds, BULK[WorldSnapshot]))
        title = title_of(campaign)
        if title.world(title.blank()) is None:
            require(not document.worlds)
        else:
            del numbered[None]
        entries = (
            Entry(
                campaign=campaign,
                world_id=numbered[entry.world],
                **_fields(
                    entry,
                    world=UNSET,
                    command=reader.command_in(bytes(entry.inputs))[:40],
                    inputs=_compact(entry.inputs),
                    facts=_compact(entry.facts),
                    position="" if entry.position == schema.NULL else _position(entry.position),
                    delta="" if entry.delta == schema.NULL else _position(entry.delta),
                ),
            )
            for entry in counted(_("Storing the history…"), document.entries)
        )
        _insert(entries, BULK[Entry])
        campaign.head = campaign.entries.get(revision=document.campaign.head)


def _store_the_rest(
    campaign: Campaign, document: schema.Document, photos: dict[int | None, int | None]
) -> None:
    """What the group has added to the rows that the mapper wrote, and their notes."""

    def pictured(record: Any) -> dict[str, Any]:
        return _fields(record, photo=UNSET, photo_id=photos[record.photo])

    for game in paced(document.games):
        with _writing(_("the calendar")):
            campaign.games.update_or_create(number=game.number, defaults=_fields(game))
    for haven in paced(document.locations):
        with _writing(_("the havens’ names")):
            require(campaign.locations.filter(key=haven.key).update(**_fields(haven)))
    for character in paced(document.characters):
        with _writing(_("the characters")):
            require(not character.preset or character.preset in PRESETS)
            require(campaign.characters.filter(key=character.key).update(**pictured(character)))
    for opening in paced(document.openings):
        with _writing(_("the list of what was opened")):
            require(campaign.openings.filter(key=opening.key).update(**_fields(opening)))
    for row in paced(document.removed_rows):
        with _writing(_("what was voided or undone")):
            require(row.fields.get("preset", "") in ("", *PRESETS))
            require(row.kind != RemovedRow.Kind.GAME or row.key.isdecimal())
            campaign.removed_rows.create(**pictured(row))
    _insert((BackupDigest(campaign=campaign, **_fields(each)) for each in document.digests), 100)
    with reading(_("the notes")):
        _insert((Note(campaign=campaign, **pictured(note)) for note in document.notes), 50)


def _fields(record: schema.StrictStruct, **given: Any) -> dict[str, Any]:
    """Without those that are UNSET."""
    fields = msgspec.structs.asdict(record) | given
    return {name: value for name, value in fields.items() if value is not UNSET}


def _compact(raw: msgspec.Raw) -> str:
    """As the writer stores it, though an editor may have indented it since."""
    return msgspec.json.format(bytes(raw), indent=-1).decode()


def _position(raw: msgspec.Raw) -> str:
    text = _compact(raw)
    limits.check_size(len(text), limits.POSITION_BYTES, _("MB in one position"))
    # Pages draw a box or a cube for each of a count, and nothing in the game runs to five digits.
    require(not (_HUGE_NUMBER.search(text) and _HUGE_NUMBER.search(_STRING.sub("", text))))
    return text
