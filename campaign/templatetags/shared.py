"""Tags that spare the table page from rendering the same thing again."""

import secrets
from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.base import Parser, Token
from django.utils.safestring import mark_safe
from django.utils.translation import get_language

from ..table.shared import Shared

register = template.Library()

_TOKEN = secrets.token_hex(16)  # stands in for each reader's own CSRF token


@lru_cache(maxsize=4096)
def _kept(key: Hashable) -> Shared:
    return Shared()


class Fragment(template.Node):
    def __init__(self, parser: Parser, token: Token) -> None:
        self.tag, *key = token.split_contents()
        self.key = [parser.compile_filter(bit) for bit in key]
        self.nodelist = parser.parse((f"end{self.tag}",))
        parser.delete_first_token()

    def render(self, context: template.Context) -> str:
        key = (self, *(each.resolve(context) for each in self.key))
        store: Shared = context["shared"] if self.tag == "shared" else _kept((get_language(), key))
        html = store.part(key, lambda: self._for_anyone(context))
        return mark_safe(html.replace(_TOKEN, str(context.get("csrf_token"))))

    def _for_anyone(self, context: template.Context) -> str:
        with context.push(csrf_token=_TOKEN):
            return self.nodelist.render(context)


# {% shared a b %}: once for the devices at one table. List what differs between people.
register.tag("shared", Fragment)
# {% remembered a b %}: once for any table and revision. List everything that the content reads.
register.tag("remembered", Fragment)
