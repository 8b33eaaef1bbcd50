"""The pages on which a group records and corrects what is permanent."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaign import access
from campaign.models import Campaign
from campaign.timeline import reader, writer
from campaign.timeline.posting import shows_a_form, way_back
from campaign.wording import news
from rules.kernel.errors import IllegalMoveError
from rules.season2.records import NOT_LATEST, ledgers, voidable

from ..storage import box_state, snapshots
from ..story import reading
from ..table.unboxing import unboxing
from ..wording import Words, game_title
from . import entered, saving
from .forms.calendar import ResultForm
from .forms.character import CharacterForm
from .forms.ledger import LedgerForm
from .forms.places import LinksForm
from .forms.voiding import VoidForm
from .menu import Choice, link


def _void_link(campaign: Campaign, back: str) -> str:
    game = voidable(snapshots.state_at(reader.head_of(campaign)))
    there = game and entered.start_of(campaign, game)
    return link("void-game", campaign, back, game) if there else ""


@never_cache
@require_safe
def record(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, here = access.campaign_for(request, campaign_id), request.get_full_path()
    mistakes, owner = [], access.is_owner(request)
    if owner and not campaign.under_way:
        mistakes.append(
            Choice(_("An older result"), "calendar", link("record-results", campaign, here))
        )
    if not (campaign.under_way or campaign.finished):
        mistakes.append(Choice(_("Rationing"), "scale", link("record-rationing", campaign, here)))
    if owner and (void := _void_link(campaign, here)):
        mistakes.append(Choice(_("Void a game"), "ban", void))
    home = reverse("table", args=(campaign.pk,)) if campaign.under_way else ""
    back = way_back(request, home or campaign.get_absolute_url())
    context = {"campaign": campaign, "back": back, "mistakes": mistakes, "unfolded": True}
    return render(request, "season2/record/record.html", context)


def form_page(make: saving.MakeForm) -> Callable[[HttpRequest, int], HttpResponse]:
    @never_cache
    @shows_a_form
    def view(request: HttpRequest, campaign_id: int) -> HttpResponse:
        return saving.page(request, access.campaign_for(request, campaign_id), make)

    return view


@never_cache
@shows_a_form
def character(request: HttpRequest, campaign_id: int, key: str) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    get_object_or_404(campaign.characters, key=key)
    return saving.page(request, campaign, partial(CharacterForm, key=key))


@never_cache
@shows_a_form
def ledger(request: HttpRequest, campaign_id: int, key: str) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    found = next((each for each in ledgers(snapshots.world_of(campaign)) if each.id == key), None)
    if found is None:
        raise Http404
    return saving.page(request, campaign, partial(LedgerForm, ledger=found))


@never_cache
@shows_a_form
def links(request: HttpRequest, campaign_id: int) -> HttpResponse:
    start, kind = request.GET.get("from", ""), request.GET.get("kind", "")
    campaign = access.campaign_for(request, campaign_id)
    return saving.page(request, campaign, partial(LinksForm, start=start, kind=kind))


@require_safe
def opened(request: HttpRequest, campaign_id: int, revision: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    entry = get_object_or_404(campaign.entries, revision=revision, previous__isnull=False)
    world, words = snapshots.world_of(campaign), Words(campaign)
    before, back = (
        snapshots.world_at(entered.before(campaign, entry)),
        saving.back_from(request, campaign),
    )
    then = snapshots.world_at(entry)
    new = tuple(id for id in then.opened if id not in before.opened and id in world.opened)
    if not new:
        return redirect(back)
    here = request.get_full_path()
    recruits = [
        (
            words.character(each.id),
            link("edit-character", campaign, here, each.id),
            link("record-character", campaign, here, each.id) + "#origin",
        )
        for each in world.characters[len(before.characters) : len(then.characters)]
    ]
    context = {
        "campaign": campaign,
        "back": back,
        "unboxing": unboxing(world, words, new),
        "lines": news.consequences(reader.facts_of(entry), words),
        "story": reading.told_by(campaign, entry, words),
        "recruits": recruits,
    }
    return render(request, "season2/record/opened.html", context)


@require_POST
def undo(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    back = saving.back_from(request, campaign)
    with writer.locked(campaign):
        wanted = request.POST.get("entry")
        listed = entered.standing(campaign, owner=access.is_owner(request))
        entry = next((e for e in listed if str(e.revision) == wanted), None)
        if entry is None:
            messages.info(request, _("That entry is no longer on the list. Nothing was changed."))
            return redirect(back)
        try:
            by_hand = box_state.taking_back(campaign, entry)
            return saving.store(
                request, campaign, entered.take_back(campaign, entry), back, by_hand
            )
        except IllegalMoveError as refusal:
            messages.error(request, Words(campaign).say(refusal.reason))
            return redirect(back)


@access.owner_only
@never_cache
@require_safe
def results(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    back = saving.back_from(request, campaign)
    rows = [
        (game_title(row.month, row.attempt), row.won, link("amend-game", campaign, back, row.game))
        for row in snapshots.world_of(campaign).calendar
    ]
    missing = "" if campaign.finished else link("record-missing-game", campaign, back)
    context = {"campaign": campaign, "back": back, "rows": rows[::-1], "missing": missing}
    return render(request, "season2/record/results.html", context)


@access.owner_only
@never_cache
@shows_a_form
def amend_game(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    calendar = reverse("calendar", args=(campaign.pk,))
    row = next((row for row in snapshots.world_of(campaign).calendar if row.game == number), None)
    if row is None:
        messages.info(request, _("The calendar has no result for that game."))
        return redirect(way_back(request, calendar))
    return saving.page(request, campaign, partial(ResultForm, row=row), calendar)


@access.owner_only
@never_cache
@shows_a_form
def void_game(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    game, start = campaign.games.filter(number=number).first(), entered.start_of(campaign, number)
    if game and not start:
        return redirect(link("amend-game", campaign, saving.back_from(request, campaign), number))
    if not (game and start and number == voidable(snapshots.state_at(reader.head_of(campaign)))):
        messages.info(request, Words(campaign).say(NOT_LATEST()))
        return redirect(way_back(request, campaign.get_absolute_url()))
    make = partial(VoidForm, game=game, start=start)
    return saving.page(request, campaign, make, campaign.get_absolute_url())
