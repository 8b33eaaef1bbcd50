"""The owner's link, invitations, and the page where the owner gives and takes them."""

from contextlib import suppress
from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from campaign import access
from campaign.live import pulse
from campaign.models import Campaign, Invitation, Member, Role
from campaign.models.people import GUEST_ROLES
from campaign.models.seating import OWNER
from campaign.seating import lobby, seats
from campaign.seating.viewer import SeatingError, Viewer
from campaign.server.locks import one_at_a_time
from campaign.timeline.posting import is_number, posted, shows_a_form, way_back
from campaign.titles import title_of

from ..accounts import throttle
from . import claims, network, people, phones, qr
from .forms import JoinForm, OwnerNameForm


def _dead_link(request: HttpRequest) -> HttpResponse:
    return render(request, "people/joining/dead_link.html", status=HTTPStatus.NOT_FOUND)


@access.public
@throttle.arrivals
@never_cache
@require_safe
def owner_link(request: HttpRequest, key: str) -> HttpResponse:
    """Redirects, so that the secret leaves the address bar."""
    if not (access.caller(request).owner or access.admit_owner(request, key)):
        return _dead_link(request)
    if settings.LAN:  # this browser may have joined by an invitation first
        with one_at_a_time(device := access.device(request)):
            people.merge_into_owner(Member.objects.filter(device=device))
    return redirect("home")


def _enter(campaign: Campaign) -> HttpResponse:
    between_games = title_of(campaign).guest_route
    playing = campaign if campaign.under_way else campaign.practice_game()
    return redirect("table", playing.pk) if playing else redirect(between_games, campaign.pk)


@access.public
@throttle.arrivals
@shows_a_form
def join(request: HttpRequest, token: str) -> HttpResponse:
    with one_at_a_time(token):
        invitation = Invitation.objects.filter(token=token, campaign__deleted=None).first()
        if invitation is None:
            return _dead_link(request)
        campaign = invitation.campaign
        if access.campaigns_for(request).contains(campaign):
            return _enter(campaign)
        if invitation.revoked:
            return _dead_link(request)
        device = access.device(request)
        if campaign.members.filter(device=device, revoked=True, invitation__revoked=False).exists():
            return _dead_link(request)
        if "withdraw" in request.POST:
            claims.withdraw(campaign, device)
            return redirect("join", token)
        sent = request.POST if request.method == "POST" else None
        form = JoinForm(sent, campaign=campaign, device=device)
        if form.is_valid():
            claims.withdraw(campaign, device)
            place = {"name": form.cleaned_data["name"], "invitation": invitation, "revoked": False}
            place["role"] = invitation.role
            campaign.members.update_or_create(device=device, defaults=place)
            pulse.mark_changed(campaign.pk)
            return _enter(campaign)
        if form.namesake and "claim" in request.POST:
            claims.make(form.namesake, invitation, device)
            return redirect("join", token)
    claim = None if sent else claims.valid().filter(member__campaign=campaign, device=device).last()
    watching = invitation.role == Role.SPECTATOR
    context = {"form": form, "name": campaign.name, "watching": watching, "claim": claim}
    waiting = claim and not claim.refused
    return render(
        request, "people/joining/waiting.html" if waiting else "people/joining/join.html", context
    )


@access.public
@never_cache
@require_safe
def claim_waiting(request: HttpRequest) -> HttpResponse:
    """Polled by a device that has made a claim, until that has been answered."""
    if claims.valid().filter(device=access.device(request), refused=False).exists():
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return HttpResponseClientRefresh()


@access.for_practice
@access.for_spectators
@require_POST
def reply_to_claim(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, sent = access.campaign_for(request, campaign_id), request.POST
    if is_number(sent.get("claim", "")) and sent.get("agree") in ("on", "off"):
        try:
            claims.reply(
                Viewer.of(request, campaign), int(sent["claim"]), agree=sent["agree"] == "on"
            )
        except SeatingError as refusal:
            messages.warning(request, str(refusal))
            return redirect("seats", campaign.pk)  # the table has no place for messages
    return redirect(way_back(request, campaign.get_absolute_url()))


def _open_invitation(campaign: Campaign) -> Invitation | None:
    return campaign.invitations.filter(revoked=False, role=Role.PLAYER).last()


@access.owner_only
@shows_a_form
def invite(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    if campaign.practice_of_id:
        return redirect("invite", campaign.practice_of_id)
    with posted(request, campaign) as sent:
        form = OwnerNameForm(*sent, campaign=campaign)
        if form.is_valid():
            people.rename_owner(campaign, form.cleaned_data["name"])
            messages.success(request, _("Your name is saved."))
            return redirect("invite", campaign.pk)
    if switch := phones.switch_for(request):
        # Not left to the button: a second press can discard the answer to the first.
        access.remember_owner(request)
        with suppress(OSError):
            switch.follow_the_network()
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
        "guests": campaign.members.filter(revoked=False).prefetch_related("seats"),
        "switch": switch,
    }
    if switch and switch.allowed:
        own = network.link_for_phones(request, reverse("owner-link", args=(access.owner_key(),)))
        context |= {"owner_link": own, "owner_code": own and qr.as_svg(own)}
    if invitation and settings.LAN:
        link = network.link_for_phones(request, reverse("join", args=(invitation.token,)))
        context |= {"link": link, "code": link and qr.as_svg(link)}
    return render(request, "people/joining/invite.html", context)


@access.owner_only
@require_POST
def allow_phones(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The form says which way, so a second press changes nothing."""
    campaign, switch = access.campaign_for(request, campaign_id), phones.switch_for(request)
    if switch and request.POST.get("allow") == "off":
        switch.close()
    elif switch and request.POST.get("allow") == "on":
        access.remember_owner(request)
        try:
            switch.open()
        except OSError as error:
            message = _(
                "Phones could not be allowed (%(reason)s). "
                "Try again in a minute, or start Haven Log on another port."
            )
            messages.error(request, message % {"reason": error.strerror})
        pulse.mark_changed(campaign.pk)  # open pages gain the chat and the seats
    return redirect("invite", campaign.pk)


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
            lobby.free_seats_of(guest)
    return redirect("invite", campaign.pk)


@access.owner_only
@require_POST
def revoke_guest(request: HttpRequest, campaign_id: int, member_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    guest = get_object_or_404(campaign.members, pk=member_id)
    # Tied to the link that is open now, so that only a newer one lets this device back in.
    guest.revoked, guest.invitation = True, _open_invitation(campaign)
    guest.save()
    guest.claims.all().delete()
    lobby.free_seats_of(guest)
    messages.success(request, _("%(name)s no longer has a place here.") % {"name": guest.name})
    return redirect("invite", campaign.pk)


@access.owner_only
@require_POST
def merge_guest(request: HttpRequest, campaign_id: int, member_id: int) -> HttpResponse:
    """For somebody who has joined twice. The row that is chosen stays, with its device."""
    campaign, into = access.campaign_for(request, campaign_id), request.POST.get("into", "")
    with posted(request, campaign):
        guests = {str(each.pk): each for each in campaign.members.filter(revoked=False)}
        twin, kept = guests.pop(str(member_id), None), guests.get(into)
        if twin is None or not (kept or into == str(OWNER)):  # a second tap, say
            return redirect("invite", campaign.pk)
        if seats.has_secrets(campaign) and (
            twin.seats.exists() or campaign.screen_holder == twin.pk
        ):
            messages.warning(
                request, _("That would show this game’s secrets. Pass the seat on first.")
            )
        else:
            people.merge(twin, kept)
            messages.success(request, _("The two are now one person."))
    return redirect("invite", campaign.pk)
