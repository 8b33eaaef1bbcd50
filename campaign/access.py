"""The one gate that every view passes to reach a campaign.

The site listens on loopback and answers only to localhost names, so whoever reaches it owns it.
"""

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from .models import Campaign


def campaigns_for(request: HttpRequest) -> QuerySet[Campaign]:
    return Campaign.objects.all()


def campaign_for(request: HttpRequest, campaign_id: int) -> Campaign:
    return get_object_or_404(campaigns_for(request).select_related("head__world"), pk=campaign_id)
