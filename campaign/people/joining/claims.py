"""A guest on a new device gets their place back, once the owner or the table says it is them."""

from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.models import Campaign, Claim, Invitation, Member, Role
from campaign.models.seating import OWNER
from campaign.seating import devices, log, seats
from campaign.seating.viewer import AWAY_AFTER, SeatingError, Viewer
from campaign.timeline import writer
from campaign.wording import listing
from rules.kernel.undone import CONSENTED, NEW_DEVICE

from . import people


def valid() -> QuerySet[Claim]:
    """Revoking a link ends the claims that came by it."""
    return Claim.objects.filter(invitation__revoked=False).select_related("member")


def of(campaign: Campaign) -> list[Claim]:
    """Those that wait for an answer."""
    original = campaign.practice_of_id or campaign.pk
    # Every table asks, and there is seldom one.
    if not (settings.LAN and Claim.objects.filter(member__campaign=original).exists()):
        return []
    return list(valid().filter(member__campaign=original, refused=False))


def make(member: Member, invitation: Invitation, device: str) -> None:
    if not valid().filter(member=member, device=device, refused=False).exists():
        withdraw(member.campaign, device)
        member.claims.create(invitation=invitation, device=device)
        people.mark_tables_changed(member.campaign_id)


def withdraw(campaign: Campaign, device: str) -> None:
    if Claim.objects.filter(member__campaign=campaign, device=device).delete()[0]:
        people.mark_tables_changed(campaign.pk)


def _knows_secrets(viewer: Viewer, claim: Claim) -> bool:
    return seats.knows_secrets(viewer, claim.member_id, claim.member.name)


def _decides_alone(viewer: Viewer, claim: Claim) -> bool:
    return viewer.me == claim.member_id or (
        viewer.me == OWNER and not _knows_secrets(viewer, claim)
    )


def _table(viewer: Viewer, claim: Claim) -> list[int]:
    """Who can confirm it together: the others who are seated, if it is about a seat."""
    others = [person for person in viewer.names if person != claim.member_id]
    if others and claim.member_id in viewer.names:
        return others
    return [*{*others, OWNER}] if _knows_secrets(viewer, claim) else []


def shown_to(viewer: Viewer) -> dict[str, Any] | None:
    """The oldest claim in which this person has a say."""
    for claim in of(viewer.campaign):
        table = _table(viewer, claim)
        if _decides_alone(viewer, claim) or viewer.me in table:
            waiting = [person for person in table if person not in claim.agreed]
            answered = viewer.me in claim.agreed
            return {
                "id": claim.pk,
                "code": claim.code,
                "name": claim.member.name,
                "removed": claim.member.revoked,
                "secrets": _knows_secrets(viewer, claim),
                "mine": viewer.me == claim.member_id,
                "awaited": answered and listing(viewer.players[person] for person in waiting),
            }
    return None


def reply(viewer: Viewer, claim_id: int, *, agree: bool) -> None:
    """One no ends a claim. Raises SeatingError."""
    with writer.locked(viewer.campaign):
        claim = next((each for each in of(viewer.campaign) if each.pk == claim_id), None)
        if claim is None:  # somebody else has answered
            return
        table, alone = _table(viewer, claim), _decides_alone(viewer, claim)
        if not (alone or viewer.me in table):
            raise SeatingError(_("That is for those who are playing to decide."))
        claim.refused, claim.agreed = not agree, sorted({*claim.agreed, viewer.me})
        if agree and alone:
            _grant(viewer, claim)
        elif agree and set(table) <= set(claim.agreed):
            _check_has_left(viewer, claim.member)
            _grant(viewer, claim)
        else:
            claim.save()
        people.mark_tables_changed(claim.member.campaign_id)


def _check_has_left(viewer: Viewer, member: Member) -> None:
    """Or a player could confirm a second browser of their own as their only opponent."""
    attendance = viewer.attendances.get(member.pk)
    if attendance and attendance.seen > timezone.now() - AWAY_AFTER:
        message = _("%(name)s still has the table open. Answer there, or try again in a minute.")
        raise SeatingError(message % {"name": member.name})


def _grant(viewer: Viewer, claim: Claim) -> None:
    member = claim.member
    if member.revoked:
        member.revoked, member.invitation = False, claim.invitation
        member.role = claim.invitation.role
        member.save()
    devices.move(member, claim.device)
    member.claims.all().delete()
    if member.role == Role.PLAYER:
        others = (p for p in viewer.players if p in claim.agreed and p != member.pk)
        agreed = tuple(map(viewer.signature, others))
        told = [NEW_DEVICE(holder=member.name), *([CONSENTED(agreed=agreed)] if agreed else [])]
        for table in people.tables_of(member.campaign_id):
            log.write(table, told, member.name)
