"""Anything explains itself on tap: a term, a card, a place, a character, a pile or the risk."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from ..access import campaign_for
from ..seating.company import Company
from .pages import PARTS, kit_for


@require_GET
def explain(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    kit = kit_for(Company.of(request, campaign))
    for subject, describe in PARTS[campaign.title].explanations.items():
        # Whatever is still sealed gets the same reply as what does not exist.
        if subject in request.GET and (context := describe(campaign, kit, request.GET[subject])):
            context |= {"campaign": campaign, "view": kit.view if campaign.under_way else None}
            template = context.get("template", f"table/explain/{subject}.html")
            return render(request, template, context)
    raise Http404
