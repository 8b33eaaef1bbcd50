"""The lobby, which during a game is the page of seats, and what an open table calls in for."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaign import access
from campaign.live import pulse
from campaign.models import BotLevel, Campaign, Role
from campaign.people.accounts import throttle
from campaign.people.joining import network, people, qr
from campaign.people.joining.forms import OwnerNameForm
from campaign.seating import devices, lobby, presence, seats
from campaign.seating.offers import offers_of
from campaign.seating.viewer import SeatingError, Viewer
from campaign.server.locks import one_at_a_time
from campaign.timeline import reader
from campaign.timeline.posting import is_number, posted, shows_a_form
from campaign.titles import title_of

from ..pages import presenter_for
from ..taps import switches_read
from . import recap


def _number(text: str) -> int | None:
    return int(text) if is_number(text) else None


def _on_screen(campaign: Campaign) -> bool:
    return not campaign.under_way or title_of(campaign).on_screen(reader.seen_from(campaign))


def _may_sit(viewer: Viewer) -> bool:
    return viewer.role == Role.OWNER or (viewer.role == Role.PLAYER and not viewer.elsewhere())


def _rows(viewer: Viewer) -> list[dict[str, Any]]:
    campaign = viewer.campaign
    presenter = presenter_for(viewer) if campaign.under_way else None
    one_screen, game = campaign.under_way and not viewer.seated, campaign.games.last()
    is_owner, is_player = viewer.role == Role.OWNER, _may_sit(viewer)
    rows = []
    for number in lobby.seat_numbers(campaign):
        seat = None if one_screen else viewer.seats.get(number)
        holder = seat.person if seat else None
        played = (
            presenter.person(number)
            if presenter and presenter.title.who(presenter.view, number)
            else None
        )
        bot, name = viewer.bots.get(number, ""), viewer.name_at(number)
        if one_screen and not bot:
            name = (game and game.person(number)) or _("Player %(number)d") % {"number": number + 1}
        to_people = not one_screen and (is_owner or bot or holder == viewer.me)
        rows.append(
            {
                "number": number,
                "name": name,
                "bot": bot,
                "mine": holder == viewer.me,
                "ready": seat and seat.ready,
                "away": campaign.under_way and holder is not None and viewer.is_away(holder),
                "character": played.name if played else "",
                "portrait": played.portrait if played else "",
                "may_pass": is_owner or (is_player and holder in (None, viewer.me)),
                "secret": _may_sit(viewer)
                and (bot or not name)
                and seats.would_show_secrets(viewer, number, viewer.me),
                "others": [
                    each for each in viewer.players.items() if to_people and each[0] != holder
                ],
                "bots": [each for each in BotLevel.choices if each[0] != bot],
            }
        )
    return rows


def _page(request: HttpRequest, viewer: Viewer, template: str, **more: Any) -> HttpResponse:
    campaign = viewer.campaign
    context = {
        "campaign": campaign,
        "section": title_of(campaign).home_tab,
        "viewer": viewer,
        "rows": _rows(viewer) if _on_screen(campaign) else [],
        "one_screen": campaign.under_way and not viewer.seated,
        "may_sit": _may_sit(viewer),
        "name_form": viewer.role == Role.OWNER
        and not (campaign.owner_name or campaign.practice_of_id)
        and OwnerNameForm(campaign=campaign),
    }
    return render(request, template, context | more)


@never_cache
@require_safe
def lobby_page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    if campaign.under_way:
        return redirect("table", campaign.pk)
    if campaign.practice_of_id:
        return redirect("lobby", campaign.practice_of_id)
    offers = offers_of(campaign)
    if not (games := offers.all()):
        return redirect(campaign)
    viewer, practice = Viewer.of(request, campaign), campaign.practice_game()
    if practice:
        there = Viewer.of(request, practice)
        if there.mine and there.me not in there.attendances:
            return redirect("table", practice.pk)
    return _page(
        request,
        viewer,
        "table/lobby/lobby.html",
        games=games,
        chosen=offers.chosen,
        notes=offers.notes(viewer.taken),
        practice=practice,
        set_up_url=offers.set_up_url(),
        ready=all(viewer.seats[number].ready for number in viewer.mine),
        obstacle=lobby.obstacle(viewer),
    )


@access.for_practice
@never_cache
@require_safe
def seats_page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    if not campaign.under_way:
        return redirect("lobby", campaign.pk)
    return _page(request, Viewer.of(request, campaign), "table/lobby/seats.html")


def _do(request: HttpRequest, campaign: Campaign) -> Campaign | None:
    """Carry out the button that was pressed. Returns a game that it has started."""
    sent = request.POST
    if not switches_read(sent, "ready", "approval", "seated"):
        return None
    if (seat := _number(sent.get("take", ""))) is not None:
        lobby.take_seat(request, campaign, seat)
    elif "to" in sent and (seat := _number(sent.get("seat", ""))) is not None:
        lobby.pass_seat(request, campaign, seat, _number(sent["to"]))
    elif "bot" in sent and (seat := _number(sent.get("seat", ""))) is not None:
        lobby.seat_bot(request, campaign, seat, sent["bot"])
    elif "ready" in sent:
        lobby.set_ready(request, campaign, ready=sent["ready"] == "on")
    elif "game" in sent:
        lobby.choose_game(request, campaign, sent["game"])
    elif "approval" in sent:
        lobby.set_approval(request, campaign, approval=sent["approval"] == "on")
    elif "seated" in sent:
        lobby.set_seated(request, campaign, seated=sent["seated"] == "on")
    elif "name" in sent and access.role(request, campaign) == Role.OWNER:
        with posted(request, campaign):
            if not (form := OwnerNameForm(sent, campaign=campaign)).is_valid():
                raise SeatingError(form.errors["name"].as_data()[0].messages[0])
            people.rename_owner(campaign, form.cleaned_data["name"])
    elif "start" in sent and not campaign.under_way:
        return lobby.start(request, campaign, named=sent["start"])
    return None


@access.for_practice
@require_POST
def arrange(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    try:
        if started := _do(request, campaign):
            return redirect("table", started.pk)
    except SeatingError as refusal:
        messages.warning(request, str(refusal))
    in_a_game = campaign.under_way and "start" not in request.POST
    return redirect("seats" if in_a_game else "lobby", campaign.pk)


@access.for_practice
@access.for_spectators
@require_POST
def here(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = Viewer.of(request, access.campaign_for(request, campaign_id))
    seen = _number(request.POST.get("seen", ""))
    presence.attend(viewer, seen, leaving="leaving" in request.POST)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@access.for_practice
@never_cache
@require_safe
def missed(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    after, lines = _number(request.GET.get("after", "")) or 0, "lines" in request.GET
    viewer = Viewer.of(request, campaign)
    asked = "always" in request.GET
    found = recap.since(viewer, after, lines=lines, whole=asked) if campaign.under_way else {}
    if not any(found.values()) and not asked:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = found | {"campaign": campaign, "whole": lines and not after}
    return render(request, "table/lobby/missed.html", context)


@access.for_practice
@never_cache
@require_safe
def other_device(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    member, path = access.member(request, campaign), ""
    if access.caller(request).account is None and member:
        path = reverse("move-here", args=(devices.token_for(member),))
    link = path and network.link_for_phones(request, path)
    context = {
        "campaign": campaign,
        "link": link,
        "code": link and qr.as_svg(link),
        "minutes": devices.MINUTES,
        "by_owners_link": member is None and not settings.HOSTED,
    }
    return render(request, "table/lobby/other_device.html", context)


@access.public
@throttle.arrivals
@never_cache
@shows_a_form
def move_here(request: HttpRequest, token: str) -> HttpResponse:
    """A post, since messengers fetch a link to show a preview of it."""
    with one_at_a_time(token):
        member = devices.member_for(token)
        if member is None:
            return render(request, "table/lobby/spent_link.html", status=HTTPStatus.NOT_FOUND)
        campaign, present = member.campaign, access.caller(request).places.get(member.campaign_id)
        if present == member or access.owns(request, campaign.pk):
            return redirect(campaign)
        if request.method == "POST":
            devices.move(member, access.device(request))
            pulse.mark_changed(campaign.pk)
            return redirect("lobby", campaign.pk)
    context = {"member": member, "name": campaign.name, "present": present}
    return render(request, "table/lobby/move_here.html", context)
