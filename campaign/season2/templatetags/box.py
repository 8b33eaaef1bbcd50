"""Lets any page of a campaign say what is left to do to the real box."""

from typing import Any

from django import template

from ..box import box_sync
from ..wording import Words

register = template.Library()

_NAMED = 3


@register.inclusion_tag("season2/box/box_first.html", takes_context=True)
def box_first(context: template.RequestContext, back: str) -> dict[str, Any]:
    campaign = context["campaign"]
    tasks = [task for _title, each in box_sync.to_do(campaign, Words(campaign)) for task in each]
    return {"campaign": campaign, "back": back, "count": len(tasks), "tasks": tasks[:_NAMED]}
