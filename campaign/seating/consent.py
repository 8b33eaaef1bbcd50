"""Asking the table: who has a say, and their answers. `changes` carries out what they agree to."""

from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.live.pulse import mark_changed
from campaign.models import TableRequest
from campaign.models.seating import OWNER
from campaign.timeline import reader

from .viewer import SeatingError, Viewer

Kind = TableRequest.Kind

SAME_EVENING = timedelta(hours=1)


@dataclass(frozen=True)
class Consent:
    """What a person may now do, and who agreed. Nobody did if nobody else had a say."""

    kind: str
    person: int
    details: dict[str, Any] = field(default_factory=dict)
    agreed: tuple[int, ...] = ()


def voters(viewer: Viewer, asker: int) -> list[int]:
    if not viewer.campaign.under_way:
        people = _waiting_in_the_lobby(viewer)
    elif viewer.seated:
        people = list(viewer.names)
    else:
        people = [] if asker == OWNER else _playing_without_seats(viewer)
    return [person for person in people if person != asker]


def _waiting_in_the_lobby(viewer: Viewer) -> list[int]:
    """Seats outlast an evening, so those who went home after an earlier game are not asked."""
    long_ago = timezone.now() - SAME_EVENING
    gone = {person for person, each in viewer.attendances.items() if each.seen < long_ago}
    gone -= {seat.person for seat in viewer.seats.values() if seat.ready}
    return [person for person in viewer.names if person not in gone]


def _playing_without_seats(viewer: Viewer) -> list[int]:
    campaign = viewer.campaign
    if viewer.screen_holder is not None:
        return [viewer.screen_holder]
    moves = campaign.entries.filter(game=reader.head_of(campaign).game)
    moved = set(moves.values_list("person", flat=True))
    return [person for person in viewer.players if person in moved] or [OWNER]


def pending(viewer: Viewer) -> TableRequest | None:
    asked = viewer.request
    if asked is None or asked.person not in viewer.players:
        return None
    unseated = asked.kind == Kind.UNDO and asked.person not in viewer.names
    return None if unseated else asked


def awaited(viewer: Viewer, asked: TableRequest) -> list[int]:
    if asked.refused_by is not None:
        return []
    return [person for person in voters(viewer, asked.person) if person not in asked.agreed]


def ask(viewer: Viewer, kind: Kind, **details: Any) -> Consent | None:
    """None while others must answer. To ask what another has asked is to agree. Hold the lock."""
    if not voters(viewer, viewer.me):
        return Consent(kind, viewer.me, details)
    campaign, asked = viewer.campaign, pending(viewer)
    campaign.updated = mark_changed(campaign.pk)
    if asked and asked.refused_by is None:
        if (asked.kind, asked.details) != (kind, details):
            raise SeatingError(_("The table has yet to answer another request."))
        return _agree(viewer, asked)
    TableRequest.objects.filter(campaign=campaign).delete()
    TableRequest.objects.create(
        campaign=campaign,
        revision=campaign.public_revision,
        kind=kind,
        details=details,
        person=viewer.me,
    )
    return None


def reply(viewer: Viewer, asked: TableRequest, *, agree: bool) -> Consent | None:
    """A no from the person who asked withdraws the request. Hold the lock."""
    if viewer.me != asked.person and viewer.me not in voters(viewer, asked.person):
        raise SeatingError(_("That is for those who are playing to decide."))
    viewer.campaign.updated = mark_changed(viewer.campaign.pk)
    if not agree and asked.person == viewer.me:
        asked.delete()
    elif asked.refused_by is not None:
        return None
    elif agree:
        return _agree(viewer, asked)
    else:
        asked.refused_by = viewer.me
        asked.save()
    return None


def _agree(viewer: Viewer, asked: TableRequest) -> Consent | None:
    if viewer.me in awaited(viewer, asked):
        asked.agreed.append(viewer.me)
        asked.save()
    if awaited(viewer, asked):
        return None
    agreed = (person for person in viewer.players if person in asked.agreed)
    consent = Consent(asked.kind, asked.person, asked.details, tuple(agreed))
    asked.delete()
    return consent
