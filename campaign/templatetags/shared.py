"""Tags for the table page: its forms, and fragments that need not be rendered again."""

import secrets
from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.base import Parser, Token
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from campaign.table.shared import Shared

register = template.Library()

# In a fragment, these stand in for each reader's own.
_TOKEN, _STAMP = secrets.token_hex(16), secrets.token_hex(16)


@register.simple_tag(takes_context=True)
def stamp(context: template.Context) -> SafeString:
    """The hidden fields that every tap at the table sends."""
    token, campaign = context["csrf_token"], context["campaign"]
    if token is _TOKEN:
        return mark_safe(_STAMP)
    unveiled = f'<input type="hidden" name="unveiled" value="{campaign.revision:d}">'
    return mark_safe(
        f'<input type="hidden" name="csrfmiddlewaretoken" value="{token}">'
        f'<input type="hidden" name="revision" value="{campaign.public_revision:d}">'
        + (unveiled if context.get("unveiled") else "")
    )


@register.simple_tag(takes_context=True)
def posts_to(context: template.Context, route: str) -> SafeString:
    """A form's attributes, for one of the table's routes."""
    url = reverse(route, args=(context["campaign"].pk,))
    return format_html('method="post" action="{0}" hx-post="{0}"', url)


@lru_cache(maxsize=8192)
def _kept(key: Hashable) -> Shared:
    return Shared()


class Fragment(template.Node):
    def __init__(self, parser: Parser, token: Token) -> None:
        tag, *key = token.split_contents()
        self.key = [parser.compile_filter(bit) for bit in key]
        self.nodelist = parser.parse((f"end{tag}",))
        parser.delete_first_token()

    def key_in(self, context: template.Context) -> Hashable:
        return self, *[each.resolve(context) for each in self.key]

    def kept_in(self, store: Shared, key: Hashable, context: template.Context) -> str:
        html, personal = store.part(key, lambda: self._for_anyone(context))
        if personal:
            html = html.replace(_STAMP, stamp(context)).replace(_TOKEN, str(context["csrf_token"]))
        return html

    def _for_anyone(self, context: template.Context) -> tuple[str, bool]:
        with context.push(csrf_token=_TOKEN):
            html = self.nodelist.render(context)
        return html, _TOKEN in html or _STAMP in html


@register.tag("remembered")
class Remembered(Fragment):
    """{% remembered a b %}: once for any table and revision. List all that the content reads."""

    def render(self, context: template.Context) -> str:
        return self.kept_in(_kept((get_language(), self.key_in(context))), None, context)


@register.tag("shared")
class SharedAtTheTable(Fragment):
    """{% shared a b %}: once for the devices at one table. List what differs between people."""

    def render(self, context: template.Context) -> str:
        return self.kept_in(context["shared"], self.key_in(context), context)


@register.tag("onlookers")
class SharedByOnlookers(Fragment):
    """{% onlookers %}: once for those at a table who have nothing to answer."""

    def render(self, context: template.Context) -> str:
        if (alike := context["onlooker"]) is None:
            return self.nodelist.render(context)
        return self.kept_in(context["shared"], (self, alike), context)
