"""Tags for the table page: its forms and its parts."""

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaign.live.parts import Parts

register = template.Library()


@register.simple_tag(takes_context=True)
def stamp(context: template.Context) -> SafeString:
    """The hidden fields that every tap at the table sends."""
    token, campaign = context["csrf_token"], context["campaign"]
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


@register.simple_block_tag(takes_context=True)
def part(context: template.Context, content: str, *name: object) -> SafeString:
    """Around one element, which is sent only if it has changed. `name` becomes its id."""
    parts: Parts = context["sent_parts"]
    return parts.mark("-".join(map(str, name)), content)
