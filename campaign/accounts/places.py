"""A guest's places go with them into their account."""

from django.contrib import auth
from django.contrib.auth.models import User
from django.http import HttpRequest

from .. import access
from ..joining.live import mark_changed
from ..locks import one_at_a_time
from ..models import Member


def sign_in(request: HttpRequest, account: User) -> None:
    """One account never takes over from another, though: that would hand its places on."""
    if access.caller(request).account is None:
        _bring_along(access.device(request), access.device_of(account))
    auth.login(request, account)


def _bring_along(browser: str, account: str) -> None:
    with one_at_a_time(account):
        for place in Member.objects.filter(device=browser):
            held = Member.objects.filter(device=account, campaign=place.campaign_id).first()
            if held and place.revoked:
                continue
            if held and not held.revoked:
                _merge(place, held)
                continue
            if held:  # removed once, and invited again since
                Member.objects.filter(pk=held.pk).update(device="")
            Member.objects.filter(pk=place.pk).update(device=account)


def _merge(twin: Member, kept: Member) -> None:
    """The same person has joined twice. All that pointed at one of them goes to the other."""
    for relation in Member._meta.get_fields(include_hidden=True):
        if relation.one_to_many and relation.remote_field and relation.related_model:
            name = relation.remote_field.name
            relation.related_model._default_manager.filter(**{name: twin}).update(**{name: kept})
    twin.delete()
    mark_changed(kept.campaign_id)
