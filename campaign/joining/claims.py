"""A guest on a new device gets their place back, once the owner or the table says it is them."""

from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from rules.kernel.undone import CONSENTED, NEW_DEVICE

from ..models import Campaign, Claim, Invitation, Member, Role
from ..models.seating import OWNER
from ..seating import devices, log
from ..seating.company import AWAY_AFTER, Company, SeatingError
from ..timeline import writer
from ..wording import listing
from . import people


def valid() -> QuerySet[Claim]:
    """Revoking a link ends the claims that came by it."""
    return Claim.objects.filter(invitation__revoked=False).select_related("member")


def of(campaign: Campaign) -> list[Claim]:
    """Those that wait for an answer."""
    if not settings.LAN:
        return []
    original = campaign.practice_of_id or campaign.pk
    return list(valid().filter(member__campaign=original, refused=False))


def make(member: Member, invitation: Invitation, device: str) -> None:
    if not valid().filter(member=member, device=device, refused=False).exists():
        withdraw(member.campaign, device)
        member.claims.create(invitation=invitation, device=device)
        people.mark_changed(member.campaign_id)


def withdraw(campaign: Campaign, device: str) -> None:
    if Claim.objects.filter(member__campaign=campaign, device=device).delete()[0]:
        people.mark_changed(campaign.pk)


def _decides_alone(company: Company, claim: Claim) -> bool:
    return company.me in (OWNER, claim.member_id)


def _table(company: Company, claim: Claim) -> list[int]:
    """Who can confirm it together: the others who are seated, if it is about a seat."""
    seated = company.names if claim.member_id in company.names else {}
    return [person for person in seated if person != claim.member_id]


def shown_to(company: Company, claims: list[Claim]) -> dict[str, Any] | None:
    """The oldest claim in which this person has a say."""
    for claim in claims:
        table = _table(company, claim)
        if _decides_alone(company, claim) or company.me in table:
            waiting = [person for person in table if person not in claim.agreed]
            answered = company.me in claim.agreed
            return {
                "id": claim.pk,
                "code": claim.code,
                "name": claim.member.name,
                "removed": claim.member.revoked,
                "mine": company.me == claim.member_id,
                "awaited": answered and listing(company.names[person] for person in waiting),
            }
    return None


def reply(company: Company, claim_id: int, *, agree: bool) -> None:
    """One no ends a claim. Raises SeatingError."""
    with writer.locked(company.campaign):
        claim = next((each for each in of(company.campaign) if each.pk == claim_id), None)
        if claim is None:  # somebody else has answered
            return
        table, alone = _table(company, claim), _decides_alone(company, claim)
        if not (alone or company.me in table):
            raise SeatingError(_("That is for those who are playing to decide."))
        claim.refused, claim.agreed = not agree, sorted({*claim.agreed, company.me})
        if agree and alone:
            _grant(company, claim)
        elif agree and set(table) <= set(claim.agreed):
            _check_has_left(company, claim.member)
            _grant(company, claim)
        else:
            claim.save()
        people.mark_changed(claim.member.campaign_id)


def _check_has_left(company: Company, member: Member) -> None:
    """Or a player could confirm a second browser of their own as their only opponent."""
    attendance = company.attendances.get(member.pk)
    if attendance and attendance.seen > timezone.now() - AWAY_AFTER:
        message = _("%(name)s still has the table open. Answer there, or try again in a minute.")
        raise SeatingError(message % {"name": member.name})


def _grant(company: Company, claim: Claim) -> None:
    member = claim.member
    if member.revoked:
        member.revoked, member.invitation = False, claim.invitation
        member.role = claim.invitation.role
        member.save()
    devices.move(member, claim.device)
    member.claims.all().delete()
    if member.role == Role.PLAYER:
        others = (p for p in company.players if p in claim.agreed and p != member.pk)
        agreed = tuple(map(company.signature, others))
        told = [NEW_DEVICE(holder=member.name), *([CONSENTED(agreed=agreed)] if agreed else [])]
        for table in people.tables_of(member.campaign_id):
            log.write(table, told, member.name)
