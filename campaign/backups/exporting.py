"""A campaign as a file."""

from io import BytesIO
from typing import IO, Any, TypeVar

import msgspec
from django.db.models import Model
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from campaign.models import Box, Campaign
from campaign.models.timeline import FORMAT
from campaign.seating.seats import has_secrets
from campaign.server.locks import snapshot
from campaign.timeline import reader

from . import archive, digests, schema
from .errors import BackupError

IN_MEMORY = 32 * 1024 * 1024  # a backup of up to this size needs no room on the disk

R = TypeVar("R", bound=schema.StrictStruct)


def export(campaign: Campaign) -> bytes:
    export_to(file := BytesIO(), campaign)
    return file.getvalue()


def export_to(file: IO[bytes], campaign: Campaign) -> None:
    """With one photo in memory at a time. Play goes on meanwhile, and is not in it."""
    if campaign.practice_of_id:
        raise BackupError(_("A practice game is not kept. Back up the campaign that it copies."))
    with snapshot():
        campaign = Campaign.objects.get(pk=campaign.pk)
        if has_secrets(campaign):
            raise BackupError(_("A backup would show what players hold. Finish the game first."))
        document = document_of(campaign)
        document.digests = digests.including_present(campaign, document)
        jpegs = campaign.photos.order_by("pk").values_list("jpeg", flat=True).iterator(1)
        archive.pack(file, _encode(document), map(bytes, jpegs))
    digests.record(campaign, document.digests[-1])


def left_out(campaign: Campaign) -> list[str]:
    """What a backup made now would not hold, in sentences."""
    said = [_("Guests, invitation links and the chat are not in it.")]
    if campaign.practice_game():
        said.append(_("Nor is the practice game that is under way."))
    return said


def file_name(campaign: Campaign) -> str:
    name = slugify(campaign.name, allow_unicode=True) or "campaign"
    return f"{name}-{timezone.localdate()}.havenlog.zip"


def document_of(campaign: Campaign) -> schema.Document:
    photo_ids = campaign.photos.order_by("pk").values_list("pk", flat=True)
    photos: dict[int | None, int] = {pk: number for number, pk in enumerate(photo_ids, 1)}
    worlds = dict(campaign.worlds.order_by("pk").values_list("pk", "data"))
    numbers: dict[int | None, int] = {pk: number for number, pk in enumerate(worlds, 1)}
    havens = campaign.locations.exclude(name="").order_by("key")
    head, box = reader.head_of(campaign).revision, Box.objects.filter(campaign=campaign).first()
    return schema.Document(
        application=schema.APPLICATION,
        format=FORMAT,
        campaign=_from_row(schema.Campaign, campaign, head=head, box_revision=msgspec.UNSET),
        games=[_from_row(schema.Game, game) for game in campaign.games.all()],
        locations=[_from_row(schema.Location, haven) for haven in havens],
        characters=[
            _from_row(schema.Character, character, photo=photos.get(character.photo_id))
            for character in campaign.characters.order_by("key")
        ],
        openings=[_from_row(schema.Opening, each) for each in campaign.openings.order_by("key")],
        notes=[
            _from_row(schema.Note, note, photo=photos.get(note.photo_id))
            for note in campaign.notes.order_by("pk")
        ],
        photos=len(photos),
        entries=[
            _from_row(
                schema.Entry,
                entry,
                world=numbers.get(entry.world_id),
                inputs=msgspec.Raw(entry.inputs),
                facts=msgspec.Raw(entry.facts),
                position=msgspec.Raw(entry.position or "null"),
                delta=msgspec.Raw(entry.delta or "null"),
                box_changes=_sorted(entry.box_changes),
            )
            for entry in campaign.entries.all()
        ],
        worlds=[msgspec.Raw(data) for data in worlds.values()],
        box=schema.Box(_sorted(box.shows), _sorted(box.ticked), box.listed) if box else None,
        removed_rows=[
            _from_row(
                schema.RemovedRow, row, fields=_sorted(row.fields), photo=photos.get(row.photo_id)
            )
            for row in campaign.removed_rows.all()
        ],
    )


def _sorted(values: dict[str, Any]) -> dict[str, Any]:
    """PostgreSQL keeps no order of keys."""
    return dict(sorted(values.items()))


def _from_row(kind: type[R], row: Model, **given: Any) -> R:
    copied = {name: getattr(row, name) for name in kind.__struct_fields__ if name not in given}
    return kind(**copied, **given)


def _encode(document: schema.Document) -> bytes:
    """A record to a line, so that it can be read, and two backups can be compared."""
    parts = []
    for name, value in msgspec.structs.asdict(document).items():
        if isinstance(value, list) and value:
            text = b"[\n%s\n]" % b",\n".join(map(msgspec.json.encode, value))
        else:
            text = msgspec.json.encode(value)
        parts.append(b'"%s":%s' % (name.encode(), text))
    return b"{\n%s\n}\n" % b",\n".join(parts)
