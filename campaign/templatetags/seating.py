"""What other pages show of playing together."""

from typing import Any

from django import template

from campaign.models import Campaign
from campaign.people.joining import claims
from campaign.seating import requests
from campaign.seating.offers import offers_of
from campaign.seating.viewer import Viewer, is_seated
from campaign.table.lobby import waiting
from campaign.timeline import reader
from campaign.wording import words_for
from rules.kernel.prompts import Question

register = template.Library()


@register.inclusion_tag("table/lobby/turn_badge.html", takes_context=True)
def turn_badge(context: template.RequestContext, campaign: Campaign) -> dict[str, Any]:
    question = reader.seen_from(campaign).prompt if is_seated(campaign) else None
    if not isinstance(question, Question):
        return {}
    viewer = Viewer.of(context.request, campaign)
    return {
        "my_turn": waiting.is_my_turn(viewer, question),
        "needed": waiting.needed(viewer, question),
    }


@register.inclusion_tag("table/lobby/lobby_link.html", takes_context=True)
def lobby_link(context: template.RequestContext, campaign: Campaign) -> dict[str, Any]:
    """Nothing until somebody has been invited."""
    if campaign.under_way or campaign.practice_of_id or not context.get("on_lan"):
        return {}
    if not campaign.members.filter(revoked=False).exists() or not offers_of(campaign).chosen:
        return {}
    return {"campaign": campaign, "names": Viewer.of(context.request, campaign).names.values()}


@register.inclusion_tag("table/lobby/pending.html", takes_context=True)
def pending(context: template.RequestContext, campaign: Campaign) -> dict[str, Any]:
    """What the table is being asked, for those who are on another page."""
    if not context.get("on_lan"):
        return {}
    viewer = Viewer.of(context.request, campaign)
    return {
        "request": context.request,
        "campaign": campaign,
        "claim": claims.shown_to(viewer),
        "table_request": requests.shown_to(viewer, words_for(campaign)),
    }
