"""A guest's personal link, which moves their place to another device."""

from datetime import timedelta

from django.core import signing
from django.utils.crypto import constant_time_compare, salted_hmac

from campaign.models import Member

MINUTES = 15

_SALT = "move a place"


def _mark(member: Member) -> str:
    """Of the device that has the place now, so that a link is spent once it has been used."""
    return salted_hmac(_SALT, member.device, algorithm="sha256").hexdigest()[:16]


def token_for(member: Member) -> str:
    return signing.TimestampSigner(salt=_SALT).sign(f"{member.pk}-{_mark(member)}")


def member_for(token: str) -> Member | None:
    try:
        signed = signing.TimestampSigner(salt=_SALT).unsign(token, timedelta(minutes=MINUTES))
    except signing.BadSignature:
        return None
    pk, mark = signed.split("-")
    member = Member.objects.filter(pk=pk, revoked=False, campaign__deleted=None).first()
    return member if member and constant_time_compare(mark, _mark(member)) else None


def move(member: Member, device: str) -> None:
    """A device has one place in a campaign, so it lets go of any other."""
    member.campaign.members.filter(device=device).update(device="")
    member.device = device
    member.save(update_fields=("device",))
