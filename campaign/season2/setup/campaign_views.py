"""The two ways to begin a campaign from the start page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaign import access
from campaign.server.locks import one_at_a_time
from campaign.timeline import writer
from campaign.timeline.posting import shows_a_form
from campaign.ui.editing import OnceForm
from rules import season2
from rules.season2 import STARTING_HAVENS

from .. import starting
from ..browsing import places
from .haven_forms import NewCampaignForm


@access.owner_only
@require_POST
def try_prologue(request: HttpRequest) -> HttpResponse:
    form = OnceForm(request.POST)
    if not form.is_valid():
        return redirect("home")
    secret = form.campaign_secret()
    with one_at_a_time(secret):
        campaign = access.own_campaigns(request).filter(secret=secret).first()
        if campaign is None:
            campaign = access.claim(request, starting.try_the_prologue(guided=True, secret=secret))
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
