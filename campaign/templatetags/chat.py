"""Puts the chat on a page, outside its <main>. The page needs `campaign` in its context."""

from typing import Any

from django import template
from django.conf import settings
from django.template import Context

from campaign import access
from campaign.live.chat_news import has_viewer
from campaign.models.seating import OWNER

register = template.Library()


@register.inclusion_tag("chat/panel.html", takes_context=True)
def chat(context: Context) -> dict[str, Any]:
    """Nothing where nobody can join, and hidden until somebody has."""
    campaign = context["campaign"]
    member = access.member(context["request"], campaign)
    return {
        "campaign": campaign,
        "person": str(member.pk if member else OWNER),  # whose draft the browser may show
        "shared": settings.LAN,
        "viewer": settings.LAN and has_viewer(campaign.pk),
    }
