"""Anything explains itself on tap: a term, a card, a place, a character, a pile or the risk."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from campaign.access import campaign_for, for_practice
from campaign.seating.viewer import Viewer
from campaign.titles import title_of

from .pages import presenter_for


@for_practice
@require_GET
def explain(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    presenter = presenter_for(Viewer.of(request, campaign))
    for subject, describe in title_of(campaign).explanations.items():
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
