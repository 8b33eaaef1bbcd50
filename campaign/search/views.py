from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign import access
from campaign.models import Campaign
from campaign.titles import title_of
from campaign.titles.base import Context

from .ranking import MAX_LENGTH, search


def results(request: HttpRequest, campaign: Campaign) -> Context:
    """The context of search/results.html, for `?q=`."""
    query = request.GET.get("q", "").strip()[:MAX_LENGTH]
    found = search(partial(title_of(campaign).reference, campaign), query) if query else []
    return {"campaign": campaign, "search": query, "found": found}


@access.for_practice
@require_safe
def sheet_results(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    return render(request, "search/results.html", results(request, campaign))
