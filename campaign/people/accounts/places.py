"""A guest's places go with them into their account."""

from django.contrib import auth
from django.contrib.auth.models import User
from django.http import HttpRequest

from campaign import access
from campaign.models import Claim, Member
from campaign.server.locks import one_at_a_time

from ..joining import people


def sign_in(request: HttpRequest, account: User) -> None:
    """One account never takes over from another, though: that would hand its places on."""
    device = access.device_of(account)
    with one_at_a_time(device):
        if access.caller(request).account is None:
            _bring_along(access.device(request), device)
        places = Member.objects.filter(device=device)
        if access.caller(request).owner:
            people.merge_into_owner(places)
        else:
            people.merge_into_owner(places.filter(campaign__owner=account))
    auth.login(request, account)


def _bring_along(browser: str, account: str) -> None:
    Claim.objects.filter(device=browser).update(device=account)
    for place in Member.objects.filter(device=browser):
        held = Member.objects.filter(device=account, campaign=place.campaign_id).first()
        if held and place.revoked:
            continue
        if held and not held.revoked:
            people.merge(place, held)
            continue
        if held:  # removed once, and invited again since
            Member.objects.filter(pk=held.pk).update(device="")
        Member.objects.filter(pk=place.pk).update(device=account)
