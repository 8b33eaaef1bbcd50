"""Lets a page of a campaign include season2/tracker/outbox.html."""

from django import template

from ..tracker.outbox.messages import MOST_ITEMS
from ..tracker.outbox.views import person

register = template.Library()


@register.simple_tag(takes_context=True)
def outbox_settings(context: template.RequestContext) -> dict[str, object]:
    return {"person": person(context.request, context["campaign"]), "most": MOST_ITEMS}
