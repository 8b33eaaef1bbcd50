from django import template
from django.urls import reverse

from campaign.models import Campaign
from campaign.titles import title_of

register = template.Library()


@register.simple_tag
def rules_url(campaign: Campaign) -> str:
    return reverse(title_of(campaign).rules_route, args=(campaign.pk,))
