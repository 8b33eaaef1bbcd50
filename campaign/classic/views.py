"""A classic table's pages: setting a game up, the games played, and the rules."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from msgspec import structs

from campaign import access
from campaign.models import Campaign
from campaign.search import views as search
from campaign.seating import changes, lobby
from campaign.seating.bot_seats import offer_to_the_lobby
from campaign.seating.viewer import SeatingError, Viewer
from campaign.server.locks import one_at_a_time
from campaign.timeline import writer
from campaign.timeline.posting import posted, shows_a_form
from rules.classic import Settings
from rules.classic.catalogue import HOUSE_LINKS

from . import records, reference, setting_up, summaries
from .forms import LinksForm, SetUpForm


def _begin(request: HttpRequest, campaign: Campaign, form: SetUpForm) -> None:
    setting_up.keep(campaign, form.settings())
    if not form.apart:
        _start_here(request, campaign, form.players(), form.bots(), rematch=False)
    else:
        offer_to_the_lobby(campaign, form.bots())


def _start_here(
    request: HttpRequest, campaign: Campaign, players: list[str], bots: Sequence[str], rematch: bool
) -> None:
    try:
        game = Campaign.NextGame.REMATCH if rematch else Campaign.NextGame.NEW_DEAL
        changes.start_on_one_screen(Viewer.of(request, campaign), players, bots, game)
    except SeatingError as refusal:
        messages.warning(request, str(refusal))


@access.owner_only
@shows_a_form
def new_table(request: HttpRequest) -> HttpResponse:
    sent = (request.POST,) if request.method == "POST" else ()
    form = SetUpForm(*sent, settings=Settings(), last=None)
    if not form.is_valid():
        return render(request, "classic/new_table.html", {"form": form})
    secret = form.campaign_secret()
    with one_at_a_time(secret):
        campaign = access.own_campaigns(request).filter(secret=secret).first()
        if campaign is None:
            name, title = _("Our table"), "classic"
            campaign = access.claim(request, writer.create(name, title=title, secret=secret))
            _begin(request, campaign, form)
            if form.apart:
                lobby.take_seat(request, campaign)
    return redirect("lobby", campaign.pk)  # which leads to the table once a game is under way


@shows_a_form
def set_up(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    with posted(request, campaign) as sent:
        if campaign.under_way:
            return redirect("table", campaign.pk)
        last, settings = campaign.games.last(), setting_up.settings_of(campaign)
        form = SetUpForm(*sent, settings=settings, last=last)
        if form.is_valid():
            _begin(request, campaign, form)
            return redirect("lobby", campaign.pk)
    context = {"campaign": campaign, "form": form, "section": "classic"}
    return render(request, "classic/set_up.html", context)


@require_POST
def rematch(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """At once after a game on one screen, and otherwise by way of the lobby."""
    campaign = access.campaign_for(request, campaign_id)
    with posted(request, campaign):
        last = campaign.games.last()
        if campaign.under_way or last is None or request.POST.get("game") != str(last.number):
            return redirect("table", campaign.pk)
        if campaign.seated_game == last.number:
            lobby.choose_game(request, campaign, Campaign.NextGame.REMATCH)
        else:
            players = [last.person(seat) for seat, _role in last.cast]
            _start_here(request, campaign, players, last.bots, rematch=True)
    return redirect("lobby", campaign.pk)


@require_safe
def overview(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    rows = [records.game_row(game) for game in campaign.games.reverse()]
    over = rows[1:] if campaign.under_way else rows
    context = {
        "campaign": campaign,
        "latest": rows[0] if rows else None,
        "rows": over,
        "practice": campaign.practice_game(),
        "records": records.records(over),
        "next": setting_up.describe_next(campaign),
    }
    return render(request, "classic/overview.html", context)


@require_safe
def game(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    for each in summaries.finished(campaign):
        if each.number == number:
            context = {"campaign": campaign, "section": "classic"}
            return render(request, "classic/game.html", context | summaries.summary(campaign, each))
    raise Http404


@require_safe
def rules(request: HttpRequest, campaign_id: int) -> HttpResponse:
    context = search.results(request, access.campaign_for(request, campaign_id))
    chapters = [] if context["search"] else reference.chapters()
    return render(request, "classic/rules.html", context | {"chapters": chapters})


@access.owner_only
@shows_a_form
def links(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    with posted(request, campaign) as sent:
        settings = setting_up.settings_of(campaign)
        own = settings.hinterlands_links
        form = LinksForm(*sent, settings=settings, linked=own or HOUSE_LINKS)
        if "reset" in request.POST or form.is_valid():
            house = structs.replace(settings, hinterlands_links=())
            setting_up.keep(campaign, house if "reset" in request.POST else form.settings())
            messages.success(request, _("The links are saved. They count from the next new deal."))
            return redirect("classic-links", campaign.pk)
    context = {"campaign": campaign, "form": form, "own": own, "section": "classic"}
    return render(request, "classic/links.html", context)
