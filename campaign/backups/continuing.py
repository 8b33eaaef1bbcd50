"""Continuing a campaign in place, from a backup of it that has moved on elsewhere."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Model
from django.utils import formats, timezone
from django.utils.translation import gettext as _

from campaign import models
from campaign.jobs.staging import BULK, discard, publish
from campaign.jobs.work import report_progress
from campaign.models import Campaign
from campaign.models.campaign import TITLE_LENGTH
from campaign.timeline import reader, writer

from . import digests
from .archive import Source
from .automatic import copies
from .automatic.restoring import owned_models
from .comparing import Relation, Version, relation
from .restoring import staged

# A backup holds none of these, so the campaign keeps its own, as it does its guests and links.
STAYING: tuple[type[Model], ...] = (Campaign, models.Attendance, models.Message, models.Seat)
_OF_THE_HEAD = ("head_id", "month", "attempt", "rationing", "under_way")


@dataclass(frozen=True)
class Outcome:
    relation: Relation
    campaign: Campaign  # the one that now has all that the backup held
    message: str


def continue_with(campaign: Campaign, source: Source) -> Outcome:
    """The backup stays as a separate campaign only if both have moved on.

    Call it outside a transaction, as it may copy the database.
    """
    with staged(source, owner=campaign.owner_id) as restored:
        return _continue(campaign, restored)


def _continue(campaign: Campaign, restored: Campaign) -> Outcome:
    report_progress(_("Comparing it with the campaign…"))
    before = _outline(campaign)
    campaign.refresh_from_db()
    backup, here = Version.of(restored), Version.of(campaign)
    if (found := relation(backup, here)) is Relation.AHEAD:
        copies.make_before_restore()
        with writer.locked(campaign):
            if _outline(campaign) != before:  # somebody has played meanwhile
                here = Version.of(campaign)
            if (found := relation(backup, here)) is Relation.AHEAD:
                _take_over(campaign, restored, with_settings=here.digests[-1] in backup.digests)
    if found is Relation.DIVERGED and (copy := _earlier_copy(backup)):
        campaign, found = copy, Relation.NOTHING_NEW
    if found is Relation.DIVERGED:
        restored.name = _name_of_a_copy(campaign)
        restored.save(update_fields=("name",))
        publish(restored)
        message = _(
            "“%(name)s” and the backup have both moved on, so the backup is here as “%(copy)s”. "
            "Nothing in “%(name)s” has changed."
        )
        return Outcome(found, restored, message % {"name": campaign.name, "copy": restored.name})
    message = _("This backup is no further on than “%(name)s”, so nothing has changed.")
    if found is Relation.AHEAD:
        message = _("“%(name)s” now goes on from the backup, with the same guests and links.")
    return Outcome(found, campaign, message % {"name": campaign.name})


def _outline(campaign: Campaign) -> list[list[object]]:
    """Changes when its Version does, and is quick enough to read under the write lock.

    The timeline changes only with the campaign's revision, and a photo only with its id.
    """
    rows: list[Any] = [
        Campaign.objects.filter(pk=campaign.pk).values_list(),
        campaign.photos.values_list("pk"),
    ]
    small = (model for model in owned_models() if model not in (*STAYING, *BULK))
    rows += [model._base_manager.filter(campaign=campaign).values_list() for model in small]
    return [list(each.order_by("pk")) for each in rows]


def _earlier_copy(backup: Version) -> Campaign | None:
    """So that asking twice makes one copy."""
    restored = backup.campaign
    twins = Campaign.objects.filter(secret=restored.secret, owner=restored.owner_id, deleted=None)
    earlier = twins.filter(pk__lt=restored.pk)
    return next((each for each in earlier if Version.of(each).descends_from(backup)), None)


def _take_over(campaign: Campaign, restored: Campaign, *, with_settings: bool) -> None:
    _keep_who_did_what(campaign, restored)
    moved = reader.head_of(campaign).revision != reader.head_of(restored).revision
    same_game = _start_of_the_game(campaign) == _start_of_the_game(restored)
    replaced = [model for model in owned_models() if model not in STAYING]
    discard(campaign, replaced)
    for model in replaced:
        model._base_manager.filter(campaign=restored).update(campaign=campaign)

    fields = {name: getattr(restored, name) for name in _OF_THE_HEAD}
    fields["has_box"] = campaign.has_box or restored.has_box
    if with_settings:
        fields |= {name: getattr(restored, name) for name in digests.SETTINGS}
    # It only rises, so that a tap from a page left open is stale.
    fields["revision"] = max(restored.revision, campaign.revision + moved)
    if not same_game:
        # The seats were given for another game, so this one is on one screen until they are again.
        fields |= {"seated_game": 0, "screen_holder": None, "secret_revisions": [], "next_game": ""}
    Campaign.objects.filter(pk=campaign.pk).update(**fields, updated=timezone.now())
    campaign.refresh_from_db()


def _start_of_the_game(campaign: Campaign) -> int | None:
    """A number does not tell games apart, as one that was undone or voided passes it on."""
    game = reader.head_of(campaign).game
    moves = campaign.entries.filter(game=game, undone=False).exclude(previous=None)
    return moves.values_list("revision", flat=True).first() if game else None


def _keep_who_did_what(campaign: Campaign, restored: Campaign) -> None:
    """Guests may still edit their notes, and are still asked before their moves are undone."""
    for note in campaign.notes.all():
        same = restored.notes.filter(written=note.written)
        same.update(member=note.member_id, receipt=note.receipt)
    people = campaign.entries.exclude(person=None).values_list("person", flat=True)
    for person in people.order_by().distinct():
        moves = campaign.entries.filter(person=person).values("revision")
        restored.entries.filter(revision__in=moves).update(person=person)


def _name_of_a_copy(campaign: Campaign) -> str:
    day = formats.date_format(timezone.localdate(), _("j M Y"))
    ending = " " + _("(copy of %(day)s)") % {"day": day}
    return campaign.name[: TITLE_LENGTH - len(ending)] + ending
