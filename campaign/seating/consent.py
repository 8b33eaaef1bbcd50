"""Asking the table: who has a say, and their answers. `changes` carries out what they agree to."""

from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from ..models import TableRequest
from ..models.seating import OWNER
from ..timeline import reader
from .company import Company, SeatingError

Kind = TableRequest.Kind

SAME_EVENING = timedelta(hours=1)


@dataclass(frozen=True)
class Consent:
    """What a person may now do, and who agreed. Nobody did if nobody else had a say."""

    kind: str
    person: int
    details: dict[str, Any] = field(default_factory=dict)
    agreed: tuple[int, ...] = ()


def voters(company: Company, asker: int) -> list[int]:
    if not company.campaign.under_way:
        people = _waiting_in_the_lobby(company)
    elif company.seated:
        people = list(company.names)
    else:
        people = [] if asker == OWNER else _playing_without_seats(company)
    return [person for person in people if person != asker]


def _waiting_in_the_lobby(company: Company) -> list[int]:
    """Seats outlast an evening, so those who went home after an earlier game are not asked."""
    long_ago = timezone.now() - SAME_EVENING
    gone = {person for person, each in company.attendances.items() if each.seen < long_ago}
    gone -= {seat.person for seat in company.seats.values() if seat.ready}
    return [person for person in company.names if person not in gone]


def _playing_without_seats(company: Company) -> list[int]:
    campaign = company.campaign
    if company.screen_holder is not None:
        return [company.screen_holder]
    moves = campaign.entries.filter(game=reader.head_of(campaign).game)
    moved = set(moves.values_list("person", flat=True))
    return [person for person in company.players if person in moved] or [OWNER]


def pending(company: Company) -> TableRequest | None:
    asked = company.request
    if asked is None or asked.person not in company.players:
        return None
    unseated = asked.kind == Kind.UNDO and asked.person not in company.names
    return None if unseated else asked


def awaited(company: Company, asked: TableRequest) -> list[int]:
    if asked.refused_by is not None:
        return []
    return [person for person in voters(company, asked.person) if person not in asked.agreed]


def ask(company: Company, kind: Kind, **details: Any) -> Consent | None:
    """None while others must answer. To ask what another has asked is to agree. Hold the lock."""
    if not voters(company, company.me):
        return Consent(kind, company.me, details)
    asked = pending(company)
    if asked and asked.refused_by is None:
        if (asked.kind, asked.details) != (kind, details):
            raise SeatingError(_("The table has yet to answer another request."))
        return _agree(company, asked)
    campaign = company.campaign
    TableRequest.objects.filter(campaign=campaign).delete()
    TableRequest.objects.create(
        campaign=campaign,
        revision=campaign.public_revision,
        kind=kind,
        details=details,
        person=company.me,
    )
    return None


def reply(company: Company, asked: TableRequest, *, agree: bool) -> Consent | None:
    """A no from the person who asked withdraws the request. Hold the lock."""
    if company.me != asked.person and company.me not in voters(company, asked.person):
        raise SeatingError(_("That is for those who are playing to decide."))
    if not agree and asked.person == company.me:
        asked.delete()
    elif asked.refused_by is not None:
        return None
    elif agree:
        return _agree(company, asked)
    else:
        asked.refused_by = company.me
        asked.save()
    return None


def _agree(company: Company, asked: TableRequest) -> Consent | None:
    if company.me in awaited(company, asked):
        asked.agreed.append(company.me)
        asked.save()
    if awaited(company, asked):
        return None
    agreed = (person for person in company.players if person in asked.agreed)
    consent = Consent(asked.kind, asked.person, asked.details, tuple(agreed))
    asked.delete()
    return consent
