"""Lets any page of a campaign include season2/record/menu.html."""

from typing import Any

from django import template

from ..record.menu import menu_context

register = template.Library()


@register.simple_tag(takes_context=True)
def record_menu(context: template.RequestContext) -> dict[str, Any]:
    back = context.get("record_next") or context.request.get_full_path()
    return menu_context(context["campaign"], back, owner=bool(context.get("is_owner")))
