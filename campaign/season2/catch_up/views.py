"""The catch-up's steps. Each is stored as it is made, so it can be left and resumed."""

from collections import Counter
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaign import access
from campaign.models import Campaign
from campaign.models.campaign import NAME_LENGTH
from campaign.server.locks import one_at_a_time
from campaign.timeline import writer
from campaign.timeline.posting import posted, shows_a_form, way_back
from rules import season2
from rules.kernel.errors import IllegalMoveError
from rules.season2 import PROLOGUE, STARTING_HAVENS, catching_up
from rules.season2.catching_up import Check, SayOpened, TellHomes, WriteCalendar, results_of
from rules.season2.records import Result

from ..browsing import logbook, places
from ..setup.haven_forms import NewCampaignForm
from ..storage import snapshots
from ..wording import Words, game_title
from . import checklist as checking
from . import storing
from .forms import ConfirmForm, CrewForm, DetailsForm, OpenedForm

_SUGGESTED_NAMES = 10
_TAPS = {
    "won": Result(won=True),
    "lost": Result(won=False),
    "prologue-won": Result(won=True, prologue=True),
    "prologue-lost": Result(won=False, prologue=True),
}


def _page(request: HttpRequest, name: str, campaign: Campaign, **context: Any) -> HttpResponse:
    return render(request, f"season2/catch_up/{name}.html", {"campaign": campaign, **context})


def _play(request: HttpRequest, campaign: Campaign, move: writer.Move) -> str:
    """Why the move was refused, if it was."""
    try:
        writer.play(campaign, move, actor=access.actor(request, campaign))
    except IllegalMoveError as refusal:
        return Words(campaign).say(refusal.reason)
    return ""


def named_campaign(request: HttpRequest, form: NewCampaignForm) -> tuple[Campaign, bool]:
    """The campaign that this form makes, and whether it is new. Call it in a transaction."""
    secret = form.campaign_secret()
    with one_at_a_time(secret):
        if made := access.own_campaigns(request).filter(secret=secret).first():
            return made, False
        campaign = access.claim(request, storing.begin(form.cleaned_data["name"], secret=secret))
        for haven in STARTING_HAVENS:
            campaign.locations.filter(key=haven).update(name=form.cleaned_data[haven])
    return campaign, True


def naming_context(form: NewCampaignForm) -> dict[str, Any]:
    chart = places.haven_map(season2.new_campaign().world, dict.fromkeys(STARTING_HAVENS, ""))
    return {"form": form, "map": chart, "havens": [form[haven] for haven in STARTING_HAVENS]}


@access.owner_only
@shows_a_form
def havens(request: HttpRequest) -> HttpResponse:
    form = NewCampaignForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with transaction.atomic():
            return redirect("catch-up-calendar", named_campaign(request, form)[0].pk)
    return render(request, "season2/catch_up/havens.html", naming_context(form))


@require_safe
def resume(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    world = snapshots.world_of(campaign)
    if not world.catching_up:
        return redirect("catch-up-checklist", campaign.pk)
    said = catching_up.said_opened(world)
    return redirect("catch-up-opened" if said else "catch-up-calendar", campaign.pk)


@never_cache
@shows_a_form
def calendar(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    with posted(request, campaign) as sent:
        world = snapshots.world_of(campaign)
        if not world.catching_up:
            return redirect("catch-up", campaign.pk)
        if sent:
            # A double tap was made against a calendar that has moved on, and so counts once.
            if request.POST.get("revision") == str(campaign.revision):
                _tap(request, campaign, request.POST.get("result", ""))
            return redirect("catch-up-calendar", campaign.pk)
    words, games = Words(campaign), campaign.games.filter(number__lte=world.games_begun)
    return _page(
        request,
        "calendar",
        campaign,
        begun=world.begun,
        next=game_title(world.month, world.attempt) if world.month else "",
        rows=[logbook.game_row(game, words) for game in games.reverse()],
    )


def _tap(request: HttpRequest, campaign: Campaign, tap: str) -> None:
    world = snapshots.world_of(campaign)
    results = results_of(world)
    if tap == "take-back" and results:
        storing.drop_rows_after(campaign, len(results) - 1)
        last = world.calendar[-1]
        move = WriteCalendar(results[:-1], None if last.month == PROLOGUE else last.rationing)
    elif result := _TAPS.get(tap):
        stated = Result(result.won, result.prologue, world.rationing)
        move = WriteCalendar((*results, stated))
    else:
        return
    if refusal := _play(request, campaign, move):
        messages.error(request, refusal)


@never_cache
@shows_a_form
def details(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    with posted(request, campaign) as sent:
        world, words = snapshots.world_of(campaign), Words(campaign)
        if not world.catching_up:
            return redirect("calendar", campaign.pk)
        games = campaign.games.filter(number__lte=world.games_begun)
        forms = [DetailsForm(*sent, game=game, words=words) for game in games]
        if sent and all([form.is_valid() for form in forms]):  # noqa: C419 - each shows its faults
            before = results_of(world)
            results = tuple(form.amend(each) for form, each in zip(forms, before, strict=True))
            if results != before:
                rationed = any("rationing" in form.changes for form in forms)
                _play(
                    request, campaign, WriteCalendar(results, None if rationed else world.rationing)
                )
            for form in forms:
                campaign.games.filter(pk=form.game.pk).update(**form.saved_fields())
            return redirect("catch-up-calendar", campaign.pk)
    return _page(request, "details", campaign, forms=forms)


@never_cache
@shows_a_form
def opened(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    with posted(request, campaign) as sent:
        world = snapshots.world_of(campaign)
        if not world.catching_up:
            return redirect("catch-up", campaign.pk)
        form = OpenedForm(*sent, world=world)
        if form.is_valid():
            if not (refusal := _play(request, campaign, SayOpened(form.opened()))):
                return redirect("catch-up-confirm", campaign.pk)
            form.add_error("doors", refusal)
    return _page(request, "opened", campaign, form=form)


@never_cache
@shows_a_form
def confirm(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    with posted(request, campaign) as sent:
        world, words = snapshots.world_of(campaign), Words(campaign)
        if not world.catching_up:
            return redirect("catch-up-crew", campaign.pk)
        current = request.POST.get("revision") == str(campaign.revision)
        if sent and not current:
            messages.warning(request, _("Meanwhile something was changed. Check this again."))
        try:
            form = ConfirmForm(*(sent if current else ()), world=world, words=words)
        except IllegalMoveError as fault:  # the calendar was shortened since
            messages.error(request, words.say(fault.reason))
            return redirect("catch-up-opened", campaign.pk)
        if form.is_valid():
            if not (refusal := _play(request, campaign, form.command())):
                storing.drop_rows_after(campaign, world.games_begun)
                return redirect("catch-up-crew", campaign.pk)
            form.add_error(None, refusal)
    next = game_title(world.month, world.attempt) if world.month else ""
    return _page(request, "confirm", campaign, form=form, next=next, games=len(world.calendar))


@never_cache
@shows_a_form
def crew(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    with posted(request, campaign) as sent:
        world = snapshots.world_of(campaign)
        if world.catching_up or campaign.under_way or not catching_up.checklist(world):
            return redirect("catch-up", campaign.pk)
        written = Counter(n for n in storing.written_names(campaign) if 0 < len(n) <= NAME_LENGTH)
        names = [name for name, _count in written.most_common(_SUGGESTED_NAMES)]
        form = CrewForm(*sent, world=world, words=Words(campaign), names=names)
        if form.is_valid():
            for key, name in form.changed("name").items():
                campaign.characters.filter(key=key).update(name=name)
            _play(request, campaign, TellHomes(form.changed("home")))
            storing.recognise_the_cast(campaign)
            return redirect("catch-up-checklist", campaign.pk)
    return _page(request, "crew", campaign, form=form)


@never_cache
@shows_a_form
def checklist(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    with posted(request, campaign) as sent:
        world = snapshots.world_of(campaign)
        if world.catching_up:
            return redirect("catch-up", campaign.pk)
        if campaign.under_way or not catching_up.checklist(world):
            return redirect(campaign)
        here = reverse("catch-up-checklist", args=(campaign.pk,))
        if sent:
            done, again = request.POST.get("done"), request.POST.get("again", "")
            move: writer.Move = Check((done or again,), matches=bool(done))
            if "assume" in request.POST:
                move, here = catching_up.AssumeAsPrinted(), campaign.get_absolute_url()
            if refusal := _play(request, campaign, move):
                messages.error(request, refusal)
            return redirect(way_back(request, here))
    items = checking.items(campaign, world, Words(campaign))
    left = [item for item in items if not item.done]
    entered = request.GET.get("since", str(campaign.revision)) != str(campaign.revision)
    return _page(
        request,
        "checklist",
        campaign,
        items=items,
        left=left,
        done=len(items) - len(left),
        entered=next((i for i in left if entered and i.topic == request.GET.get("topic")), None),
    )
