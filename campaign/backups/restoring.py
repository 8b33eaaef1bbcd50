"""A file as a new campaign: all of it, or nothing."""

import re
from io import BytesIO
from typing import Any

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from PIL.JpegImagePlugin import JpegImageFile

from ..models import BackupDigest, Box, Campaign, Entry, Note, Photo, RemovedRow, WorldSnapshot
from ..models.timeline import FORMAT
from ..portraits import PRESETS
from ..timeline import format_1, reader, writer
from ..titles import title_of
from . import checking, limits, schema
from .archive import DOCUMENT, Archive, not_a_backup, photo_name
from .errors import BackupError, damaged, reading, require

_END_OF_IMAGE = b"\xff\xd9"
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_HUGE_NUMBER = re.compile(r"[:,\[]-?\d{5}")


def restore(data: bytes) -> Campaign:
    """A separate campaign, whatever others there are. Anything else raises BackupError."""
    archive = Archive(data)
    document = _decode(archive.document)
    # Photos are slow to check, so that is done before other players are made to wait.
    jpegs = [_checked_photo(archive, number) for number in range(1, document.photos + 1)]
    with transaction.atomic():
        with reading(_("the campaign’s settings")):
            require(document.campaign.origin != Campaign.Origin.PRACTICE)
            fields = _fields(document.campaign, head=None)
            matched = fields.pop("box_revision")
            campaign = Campaign.objects.create(**fields)
        _store_timeline(campaign, document)
        with reading(_("the present position")):
            title = title_of(campaign)
            writer.write_models(campaign, title.blank(), title.load(reader.head_of(campaign)))
            campaign.save()
        if not campaign.is_classic:
            with reading(_("the box")):
                box = document.box or schema.Box(format_1.work_out_box(campaign, matched), {}, [])
                Box.objects.create(campaign=campaign, **_fields(box))
        photos = Photo.objects.bulk_create(Photo(campaign=campaign, jpeg=jpeg) for jpeg in jpegs)
        _store_the_rest(campaign, document, {None: None, **dict(enumerate(photos, 1))})
        checking.check(campaign, edited=archive.edited)
    return campaign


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
        worlds = WorldSnapshot.objects.bulk_create(
            WorldSnapshot(campaign=campaign, data=_position(world)) for world in document.worlds
        )
        numbered: dict[int | None, WorldSnapshot | None] = dict(enumerate(worlds, 1))
        if campaign.is_classic:
            require(not worlds)
            numbered = {None: None}
        entries = Entry.objects.bulk_create(
            Entry(
                campaign=campaign,
                **_fields(
                    entry,
                    world=numbered[entry.world],
                    command=format_1.command_in(bytes(entry.inputs))[:40],
                    inputs=_compact(entry.inputs),
                    facts=_compact(entry.facts),
                    table="" if bytes(entry.table) == b"null" else _position(entry.table),
                ),
            )
            for entry in document.entries
        )
        campaign.head = {entry.revision: entry for entry in entries}[document.campaign.head]


def _store_the_rest(
    campaign: Campaign, document: schema.Document, photos: dict[int | None, Photo | None]
) -> None:
    """What the group has added to the rows that the mapper wrote, and their notes."""
    with reading(_("the calendar")):
        for game in document.games:
            campaign.games.update_or_create(number=game.number, defaults=_fields(game))
    with reading(_("the havens’ names")):
        for haven in document.locations:
            require(campaign.locations.filter(key=haven.key).update(**_fields(haven)))
    with reading(_("the characters")):
        for character in document.characters:
            require(not character.preset or character.preset in PRESETS)
            looks = _fields(character, photo=photos[character.photo])
            require(campaign.characters.filter(key=character.key).update(**looks))
    with reading(_("the list of what was opened")):
        for opening in document.openings:
            require(campaign.openings.filter(key=opening.key).update(**_fields(opening)))
    with reading(_("what was voided or undone")):
        for row in document.removed_rows:
            require(row.fields.get("preset", "") in ("", *PRESETS))
            require(row.kind != RemovedRow.Kind.GAME or row.key.isdecimal())
            campaign.removed_rows.create(**_fields(row, photo=photos[row.photo]))
    BackupDigest.objects.bulk_create(
        BackupDigest(campaign=campaign, **_fields(digest)) for digest in document.digests
    )
    with reading(_("the notes")):
        Note.objects.bulk_create(
            Note(campaign=campaign, **_fields(note, photo=photos[note.photo]))
            for note in document.notes
        )


def _fields(record: schema.Record, **given: Any) -> dict[str, Any]:
    return msgspec.structs.asdict(record) | given


def _compact(raw: msgspec.Raw) -> str:
    """As the writer stores it, though an editor may have indented it since."""
    return msgspec.json.format(bytes(raw), indent=-1).decode()


def _position(raw: msgspec.Raw) -> str:
    text = _compact(raw)
    limits.check_size(len(text), limits.POSITION_BYTES, _("MB in one position"))
    # Pages draw a box or a cube for each of a count, and nothing in the game runs to five digits.
    require(not (_HUGE_NUMBER.search(text) and _HUGE_NUMBER.search(_STRING.sub("", text))))
    return text
