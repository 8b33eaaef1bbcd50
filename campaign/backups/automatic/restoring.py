"""Bringing campaigns back from a copy, in place. The models' own relations say what belongs to one.

Who may get in is never taken from a copy: guests, invitations, owners and accounts stay as they
are today.
"""

import time
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from django.apps import apps
from django.contrib.auth.models import User
from django.db import DEFAULT_DB_ALIAS, transaction
from django.db.models import CASCADE, Model, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.jobs.pacing import write_in_turns
from campaign.jobs.staging import BULK, discard, staging
from campaign.jobs.work import report_progress
from campaign.models import Campaign, Invitation, Member, Photo, Role, Seat
from campaign.models.campaign import UNFINISHED
from campaign.models.people import new_token
from campaign.server.locks import one_at_a_time

from ..errors import BackupError
from . import copies, databases
from .contents import CopiedCampaign, with_live
from .databases import COPY

Ids = dict[type[Model], Mapping[int, int]]  # for each model, from the copy's to the live ones

_ACCESS: tuple[type[Model], ...] = (Invitation, Member)


class ChangedError(BackupError):
    def __init__(self) -> None:
        super().__init__(
            _("The campaign has changed in the meantime. Look at it again before you go on.")
        )


def restore(copy: copies.Copy, chosen: Sequence[CopiedCampaign]) -> list[Campaign]:
    """All of them or none. `chosen` comes from `with_live`. What is replaced is copied first."""
    with copies.migrated(copy) as file:
        if any(each.live for each in chosen):
            copies.make_before_restore()
        with databases.opened(file), staging():
            with transaction.atomic():
                skip_photo_ids()
                # First, so that one whose id is taken does not get the id of another.
                databases.skip_ids(Campaign, max(each.id for each in chosen))
            staged = [(each, _stage(each)) for each in sorted(chosen, key=lambda c: c.updated)]
            with one_at_a_time("restoring"):
                list(Campaign.objects.select_for_update().filter(pk__in=[c.id for c in chosen]))
                # A move since that copy was begun would be in no copy.
                if state_of(with_live(chosen)) != state_of(chosen):
                    raise ChangedError
                return [_restore_one(each, ids) for each, ids in staged]


def _stage(copied: CopiedCampaign) -> Ids:
    """Writes the bulk of it in turns, into a hidden campaign, so that the rest is quick."""
    report_progress(_("Storing the history…"))
    ids: Ids = {Campaign: {copied.id: Campaign.objects.create(deleted=UNFINISHED).pk}}
    for model, size in BULK.items():
        rows = model._base_manager.using(COPY).filter(campaign=copied.id)
        old = list(rows.order_by("pk").values_list("pk", flat=True))
        with transaction.atomic():
            ids[model] = dict(zip(old, databases.new_ids(model, len(old)), strict=True))
        insert = partial(databases.insert, model, alias=DEFAULT_DB_ALIAS)
        write_in_turns(_translated(model, rows, ids), size, insert)
    return ids


def state_of(chosen: Sequence[CopiedCampaign]) -> str:
    """Changes with the campaigns that these would replace."""
    return " ".join(each.live.stamp if each.live else "-" for each in chosen)


def skip_photo_ids() -> None:
    """Browsers keep a photo for good under its id, and a lost database has given ids unknown here.

    Photos come far slower than one a second, so none has an id as high as the time.
    """
    databases.skip_ids(Photo, int(time.time()))


def drop_seats_without_rights(seats: QuerySet[Seat]) -> None:
    seats.filter(Q(member__revoked=True) | Q(member__role=Role.SPECTATOR)).delete()


def owned_models() -> dict[type[Model], str]:
    """Each model that is deleted with a campaign, and the lookup that leads there.

    It leaves out guests and links, and what belongs to a campaign only through one of them.
    """
    paths: dict[type[Model], str] = {Campaign: "pk"}
    parents = [*paths]
    for parent in parents:
        for model in apps.get_models(include_auto_created=True):
            for field in model._meta.concrete_fields:
                owned = field.related_model is parent and _on_delete(field) is CASCADE
                if owned and model not in paths and model not in _ACCESS:
                    paths[model] = f"{field.name}__{paths[parent]}"
                    parents.append(model)
    return paths


def _on_delete(field: Any) -> object:
    return field.remote_field.on_delete


def _restore_one(copied: CopiedCampaign, staged: Ids) -> Campaign:
    live, paths = copied.live, owned_models()
    with_practice = Campaign.objects.using(COPY).filter(Q(pk=copied.id) | Q(practice_of=copied.id))
    sources: dict[type[Model], QuerySet[Any]] = {
        model: model._base_manager.using(COPY).filter(**{f"{path}__in": with_practice})
        for model, path in (paths | dict.fromkeys(_ACCESS, "campaign")).items()
    }
    sources |= {model: sources[model].exclude(campaign=copied.id) for model in BULK}
    ids: Ids = {User: _accounts()}
    if live:
        discard(live, BULK)
        Campaign.objects.filter(practice_of=live).delete()
        for model, path in paths.items():
            if model is not Campaign:
                model._base_manager.filter(**{path: live.pk}).delete()
    staying = _staying(live)
    for model, rows in sources.items():
        stays = staying.get(model, set())
        wanted = [pk for pk in rows.order_by("pk").values_list("pk", flat=True) if pk not in stays]
        ids[model] = {pk: pk for pk in stays} | _free_ids(model, wanted)
    for model in BULK:
        ids[model] = {**ids[model], **staged[model]}
        waiting = model._base_manager.filter(campaign=staged[Campaign][copied.id])
        waiting.update(campaign=ids[Campaign][copied.id])
    for model, rows in sources.items():
        found = _translated(model, rows.exclude(pk__in=staying.get(model, ())), ids)
        if model in _ACCESS:
            found = (_closed(row, beside_others=bool(live)) for row in found)
        databases.insert(model, found, DEFAULT_DB_ALIAS)

    (fields,) = _translated(Campaign, with_practice.filter(pk=copied.id), ids)
    fields |= {"deleted": None, "updated": timezone.now()}
    if live:
        fields |= {"owner_id": live.owner_id, "owner_name": live.owner_name}
        # As after an undo, it only rises, so that a tap from a page left open is stale.
        then = Campaign(**fields)
        behind = max(live.revision - then.revision, live.public_revision - then.public_revision)
        if behind > 0:
            fields["revision"] += behind + 1
    Campaign.objects.filter(pk=fields["id"]).update(**fields)
    drop_seats_without_rights(Seat.objects.filter(member__campaign=fields["id"]))
    return Campaign.objects.get(pk=fields["id"])


def _staying(live: Campaign | None) -> dict[type[Model], set[int]]:
    if live is None:
        return {}
    rows = {model: model._base_manager.filter(campaign=live) for model in _ACCESS}
    return {Campaign: {live.pk}} | {m: set(rows[m].values_list("pk", flat=True)) for m in rows}


def _accounts() -> dict[int, int]:
    """By name. Only a new database, which has none, gets those of the copy."""
    copied = list(User.objects.using(COPY).values())
    if not User.objects.exists():
        User.objects.bulk_create(User(**row | {"id": None}) for row in copied)
    ids = dict(User.objects.values_list("username", "pk"))
    return {row["id"]: ids[row["username"]] for row in copied if row["username"] in ids}


def _free_ids(model: type[Model], wanted: list[int]) -> dict[int, int]:
    """Rows keep their ids if they can, as a few fields hold one without being a foreign key."""
    if not wanted or model._meta.auto_field is None:
        return {pk: pk for pk in wanted}
    databases.skip_ids(model, wanted[-1])
    nearby = model._base_manager.filter(pk__range=(wanted[0], wanted[-1]))
    if model is not Photo and set(wanted).isdisjoint(nearby.values_list("pk", flat=True)):
        return {pk: pk for pk in wanted}
    return dict(zip(wanted, databases.new_ids(model, len(wanted)), strict=True))


def _translated(model: type[Model], rows: QuerySet[Any], ids: Ids) -> Iterator[dict[str, Any]]:
    """A reference to something that is not brought back is emptied."""
    targets: dict[str, Any] = {
        field.attname: field.related_model or model
        for field in model._meta.concrete_fields
        if field.is_relation or field.primary_key
    }
    for row in databases.rows_of(rows):
        yield row | {name: ids.get(to, {}).get(row[name]) for name, to in targets.items()}


def _closed(row: dict[str, Any], *, beside_others: bool) -> dict[str, Any]:
    """A guest or link that is gone today may have been removed after the copy was made.

    Their device is kept, so that a new invitation gives them their old place, unless it may have
    another place by now.
    """
    closed = {"revoked": True, "token": new_token()}
    return row | closed | ({"device": ""} if beside_others else {})


def announcement(restored: Sequence[Campaign], copy: copies.Copy) -> str:
    if len(restored) == 1:
        message = _("“%(name)s” is back as it was on %(when)s.")
        return message % {"name": restored[0].name, "when": copy.when}
    return _("Your campaigns are back as they were on %(when)s.") % {"when": copy.when}
