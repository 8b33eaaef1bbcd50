"""The start page, and the two ways to begin a campaign from it."""

import unicodedata
from itertools import count

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaign import access, maps
from campaign.backups import trash
from campaign.models import Campaign
from campaign.season2 import board, starting
from campaign.season2.browsing import places, standing
from campaign.season2.setup.haven_forms import NewCampaignForm
from campaign.season2.storage import snapshots
from campaign.season2.wording import HavenWords
from campaign.server.locks import one_at_a_time
from campaign.timeline import writer
from campaign.timeline.posting import shows_a_form
from campaign.ui.editing import OnceForm
from rules import season2
from rules.season2.catalogue import STARTING_HAVENS


def _row(campaign: Campaign) -> tuple[Campaign, str, standing.NextStep]:
    if campaign.is_classic:
        button = standing.Button(_("Continue"), reverse("table", args=(campaign.pk,)))
        title = _("A game is under way") if campaign.under_way else _("Between games")
        return campaign, _("Classic Pandemic"), standing.NextStep(title, "", button)
    view = snapshots.view_of(campaign)
    return campaign, standing.heading(view), standing.next_step(campaign, view)


def _as_seen(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _number_namesakes(campaigns: list[Campaign]) -> None:
    """The later of two campaigns of one name shows as "Ours (2)". Nothing is saved."""
    typed = {_as_seen(campaign.name) for campaign in campaigns}
    seen: set[str] = set()
    for campaign in sorted(campaigns, key=lambda campaign: campaign.pk):
        if _as_seen(campaign.name) in seen:
            names = (f"{campaign.name} ({number})" for number in count(2))
            campaign.name = next(name for name in names if _as_seen(name) not in typed | seen)
        seen.add(_as_seen(campaign.name))


@access.for_guests
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    campaigns = access.campaigns_for(request).select_related("head__world")
    shown = list(campaigns.prefetch_related("characters"))
    deleted = list(access.deleted_campaigns_for(request).order_by("-deleted"))
    _number_namesakes([*shown, *deleted])
    rows = [_row(campaign) for campaign in shown]
    context: dict[str, object] = {"rows": rows, "trial": OnceForm()}
    context["deleted"] = [(campaign, trash.kept_until(campaign)) for campaign in deleted]
    if not rows:
        words = HavenWords(starting.READY_MADE_HAVENS)
        context["map"] = maps.render(board.scene(season2.new_campaign().world, words))
    return render(request, "home.html", context)


@access.owner_only
@require_POST
def try_prologue(request: HttpRequest) -> HttpResponse:
    form = OnceForm(request.POST)
    if not form.is_valid():
        return redirect("home")
    secret = form.campaign_secret()
    with one_at_a_time(secret):
        made = access.own_campaigns(request).filter(secret=secret).first()
        campaign = made or access.claim(request, starting.try_the_prologue(secret=secret))
    return redirect("table", campaign.pk)


@access.owner_only
@shows_a_form
def new_campaign(request: HttpRequest) -> HttpResponse:
    form = NewCampaignForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        secret = form.campaign_secret()
        with one_at_a_time(secret):
            campaign = access.own_campaigns(request).filter(secret=secret).first()
            if campaign is None:
                campaign = writer.create(form.cleaned_data["name"], secret=secret)
                access.claim(request, campaign)
                for haven in STARTING_HAVENS:
                    campaign.locations.filter(key=haven).update(name=form.cleaned_data[haven])
        return redirect("new-character", campaign.pk)
    chart = places.haven_map(season2.new_campaign().world, dict.fromkeys(STARTING_HAVENS, ""))
    context = {"form": form, "map": chart, "havens": [form[haven] for haven in STARTING_HAVENS]}
    return render(request, "season2/setup/new_campaign.html", context)
