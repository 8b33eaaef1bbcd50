from django import template
from django.utils.translation import gettext as _

from campaign.access import NAMELESS_OWNER

register = template.Library()


@register.filter
def signature(name: str) -> str:
    """Who made an entry or wrote a note. People's own names are never translated."""
    return _(name) if name == NAMELESS_OWNER else name
