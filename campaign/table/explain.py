"""Anything explains itself on tap: a term, a card, a place, a character, a pile or the risk."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from campaign.access import campaign_for
from campaign.seating.viewer import Viewer

from .pages import PARTS, presenter_for


@require_GET
def explain(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    presenter = presenter_for(Viewer.of(request, campaign))
    for subject, describe in PARTS[campaign.title].explanations.items():
        # Whatever is still sealed gets the same reply as what does not exist.
        if subject in request.GET and (
            context := describe(campaign, presenter, request.GET[subject])
        ):
            context |= {
                "campaign": campaign,
                "view": presenter.view if campaign.under_way else None,
            }
            template = context.get("template", f"table/explain/{subject}.html")
            return render(request, template, context)
    raise Http404
