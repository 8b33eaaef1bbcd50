"""What other pages show of playing together."""

from typing import Any

from django import template

from rules.kernel.prompts import Question

from ..joining import claims
from ..models import Campaign
from ..seating import requests, waiting
from ..seating.company import Company, is_seated
from ..seating.offers import offers_of
from ..timeline import reader
from ..wording import words_for

register = template.Library()


@register.inclusion_tag("seating/turn_badge.html", takes_context=True)
def turn_badge(context: template.RequestContext, campaign: Campaign) -> dict[str, Any]:
    question = reader.seen_from(campaign).prompt if is_seated(campaign) else None
    if not isinstance(question, Question):
        return {}
    company = Company.of(context.request, campaign)
    return {
        "my_turn": waiting.is_my_turn(company, question),
        "needed": waiting.needed(company, question),
    }


@register.inclusion_tag("seating/lobby_link.html", takes_context=True)
def lobby_link(context: template.RequestContext, campaign: Campaign) -> dict[str, Any]:
    """Nothing until somebody has been invited."""
    if campaign.under_way or campaign.practice_of_id or not context.get("on_lan"):
        return {}
    if not campaign.members.filter(revoked=False).exists() or not offers_of(campaign).chosen:
        return {}
    return {"campaign": campaign, "names": Company.of(context.request, campaign).names.values()}


@register.inclusion_tag("seating/pending.html", takes_context=True)
def pending(context: template.RequestContext, campaign: Campaign) -> dict[str, Any]:
    """What the table is being asked, for those who are on another page."""
    if not context.get("on_lan"):
        return {}
    company = Company.of(context.request, campaign)
    return {
        "request": context.request,
        "campaign": campaign,
        "claim": claims.shown_to(company, claims.of(campaign)),
        "table_request": requests.shown_to(company, words_for(campaign)),
    }
