"""Icons and the shapes that go with colours, as inline SVG."""

import re
from functools import cache, lru_cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _

COLOUR_NAMES = {
    "blue": _("blue"),
    "yellow": _("yellow"),
    "black": _("black"),
    "red": _("red"),
    "purple": _("purple"),
    "haven": _("haven"),
}

_SHAPES = {
    "blue": "M1 8a7 7 0 1 0 14 0A7 7 0 1 0 1 8z",
    "yellow": "m8 .3 7.7 7.7L8 15.7.3 8z",
    "black": "M1.8 1.8h12.4v12.4H1.8z",
    "red": "m8 1 7.7 13.5H.3z",
    "purple": "M5.2.6h5.6v4.6h4.6v5.6h-4.6v4.6H5.2v-4.6H.6V5.2h4.6z",
    "haven": "m8 .3 6.7 3.85v7.7L8 15.7l-6.7-3.85v-7.7z",
}


@cache
def _drawings() -> dict[str, str]:
    sprite = Path(str(finders.find("icons/lucide.svg"))).read_text(encoding="utf-8")
    return dict(re.findall(r'<symbol id="([^"]+)"[^>]*>(.*)</symbol>', sprite))


def _role(label: str) -> SafeString:
    if label:
        return format_html('role="img" aria-label="{}"', label)
    return mark_safe('aria-hidden="true"')


@lru_cache(maxsize=512)
def icon(name: str, label: str = "") -> SafeString:
    if name not in _drawings():
        raise LookupError(f"There is no icon {name!r} in static/icons/lucide.svg.")
    # Attributes rather than CSS, which WeasyPrint does not apply to inline SVG.
    return format_html(
        '<svg class="icon" viewBox="0 0 24 24" width="18" height="18" fill="none" '
        'stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round" '
        "{}>{}</svg>",
        _role(label),
        mark_safe(_drawings()[name]),
    )


@lru_cache(maxsize=64)
def shape(colour: str, label: str = "") -> SafeString:
    return format_html(
        '<svg class="shape tone-{}" viewBox="0 0 16 16" width="14" height="14" {}>'
        '<path d="{}"/></svg>',
        colour,
        _role(label),
        _SHAPES[colour],
    )
