"""The owner's link, invitations, and the page where the owner gives and takes them."""

from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from .. import access
from ..accounts import throttle
from ..locks import one_at_a_time
from ..models import Campaign, Invitation, Role
from ..models.people import GUEST_ROLES
from ..views.posting import posted, shows_a_form
from . import live, network, qr
from .forms import JoinForm, OwnerNameForm


def _dead_link(request: HttpRequest) -> HttpResponse:
    return render(request, "joining/dead_link.html", status=HTTPStatus.NOT_FOUND)


@access.public
@throttle.arrivals
@never_cache
@require_safe
def owner_link(request: HttpRequest, key: str) -> HttpResponse:
    """Redirects, so that the secret leaves the address bar."""
    if access.caller(request).owner or access.admit_owner(request, key):
        return redirect("home")
    return _dead_link(request)


@access.public
@throttle.arrivals
@shows_a_form
def join(request: HttpRequest, token: str) -> HttpResponse:
    form = JoinForm(request.POST if request.method == "POST" else None)
    with one_at_a_time(token):
        invitation = Invitation.objects.filter(token=token, campaign__deleted=None).first()
        if invitation is None:
            return _dead_link(request)
        campaign = invitation.campaign
        if access.campaigns_for(request).contains(campaign):
            return redirect(campaign)
        if invitation.revoked:
            return _dead_link(request)
        device = access.device(request)
        if campaign.members.filter(device=device, revoked=True, invitation__revoked=False).exists():
            return _dead_link(request)
        if form.is_valid():
            place = {"name": form.cleaned_data["name"], "invitation": invitation, "revoked": False}
            place["role"] = invitation.role
            campaign.members.update_or_create(device=device, defaults=place)
            live.mark_changed(campaign.pk)
            between_games = "lobby" if campaign.is_classic else "overview"
            return redirect("table" if campaign.under_way else between_games, campaign.pk)
    return render(
        request,
        "joining/join.html",
        {"form": form, "name": campaign.name, "watching": invitation.role == Role.SPECTATOR},
    )


def _open_invitation(campaign: Campaign) -> Invitation | None:
    return campaign.invitations.filter(revoked=False, role=Role.PLAYER).last()


@access.owner_only
@shows_a_form
def invite(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    if campaign.practice_of_id:
        return redirect("invite", campaign.practice_of_id)
    with posted(request, campaign) as sent:
        form = OwnerNameForm(*sent)
        form.initial["name"] = campaign.owner_name
        if form.is_valid():
            campaign.owner_name = form.cleaned_data["name"]
            campaign.save(update_fields=("owner_name",))
            messages.success(request, _("Your name is saved."))
            return redirect("invite", campaign.pk)
    if settings.LAN and not campaign.invitations.exists():
        campaign.invitations.create()
    invitation = _open_invitation(campaign)
    if invitation and request.GET.get("as") == Role.SPECTATOR:
        watching = {"revoked": False, "role": Role.SPECTATOR}
        invitations = campaign.invitations
        invitation = invitations.filter(**watching).first() or invitations.create(**watching)
    context = {
        "campaign": campaign,
        "form": form,
        "invitation": invitation,
        "guests": campaign.members.filter(revoked=False),
    }
    if invitation and settings.LAN:
        link = network.link_for_phones(request, reverse("join", args=(invitation.token,)))
        context |= {"link": link, "code": link and qr.as_svg(link)}
    return render(request, "joining/invite.html", context)


@access.owner_only
@require_POST
def new_link(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    with posted(request, campaign):
        if not _open_invitation(campaign):
            campaign.invitations.create()
    return redirect("invite", campaign.pk)


@access.owner_only
@require_POST
def revoke_link(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    campaign.invitations.update(revoked=True)
    messages.success(request, _("The links no longer work. Those who have joined can stay."))
    return redirect("invite", campaign.pk)


@access.owner_only
@require_POST
def change_role(request: HttpRequest, campaign_id: int, member_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    guest, role = get_object_or_404(campaign.members, pk=member_id), request.POST.get("role", "")
    if role in dict(GUEST_ROLES):
        guest.role = role
        guest.save(update_fields=("role",))
        if role == Role.SPECTATOR:
            guest.seats.all().delete()
    return redirect("invite", campaign.pk)


@access.owner_only
@require_POST
def revoke_guest(request: HttpRequest, campaign_id: int, member_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    guest = get_object_or_404(campaign.members, pk=member_id)
    # Tied to the link that is open now, so that only a newer one lets this device back in.
    guest.revoked, guest.invitation = True, _open_invitation(campaign)
    guest.save()
    guest.seats.all().delete()
    messages.success(request, _("%(name)s no longer has a place here.") % {"name": guest.name})
    return redirect("invite", campaign.pk)
