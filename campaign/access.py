"""The one gate that every view passes to reach a campaign.

The site listens on loopback and answers only to localhost names, so whoever reaches it owns it.
"""

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from .models import Campaign


def campaigns_for(request: HttpRequest) -> QuerySet[Campaign]:
    return Campaign.objects.filter(practice_of=None)


def campaign_for(request: HttpRequest, campaign_id: int) -> Campaign:
    return get_object_or_404(Campaign.objects.select_related("head__world"), pk=campaign_id)


def actor(request: HttpRequest, campaign: Campaign) -> str:
    """The name under which the caller's changes go into the history."""
    return ""
