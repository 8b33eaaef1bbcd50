"""The design system's template tags. docs/design-system.md shows how each is used."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING
from zlib import crc32

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext, gettext_lazy

from .. import symbols
from ..faces import CardFace, StickerFace

if TYPE_CHECKING:
    from campaign.wording.news import Line

register = template.Library()

_SKYLINES = 3
_LETTERS_ACROSS = 10  # on a card in a hand
_CARD_EMBLEMS = {
    "city": "building-2",
    "infection": "biohazard",
    "event": "sparkles",
    "produce": "boxes",
    "epidemic": "biohazard",
    "objective": "flag",
    "back": "eye-off",
    "other": "scroll-text",
}
_STICKER_EMBLEMS = {
    "job": "user",
    "ability": "zap",
    "scar": "bandage",
    "upgrade": "star",
    "rule": "book-open",
    "other": "sticker",
}
_NOTICE_ICONS = {
    "info": "info",
    "success": "circle-check",
    "warning": "triangle-alert",
    "error": "circle-alert",
}
_BOXES = {
    "foil": (gettext_lazy("unscratched"), ""),
    "unknown": (gettext_lazy("unknown"), ""),
    "blank": (gettext_lazy("blank"), ""),
    "scar": (gettext_lazy("scar"), "bandage"),
    "skull": (gettext_lazy("death"), "skull"),
}


@register.simple_tag
def icon(name: str, label: str = "") -> SafeString:
    return symbols.icon(name, str(label))


@register.simple_tag
def shape(colour: str, labelled: bool = True) -> SafeString:
    return symbols.shape(colour, str(symbols.COLOUR_NAMES[colour]) if labelled else "")


@register.simple_tag
def card(face: CardFace, size: str = "full") -> SafeString:
    return _card(face, size, get_language())


@lru_cache(maxsize=4096)
def _card(face: CardFace, size: str, language: str) -> SafeString:
    context = {
        "face": face,
        "size": size,
        "emblem": _CARD_EMBLEMS[face.kind],
        "skyline": crc32(face.title.encode()) % _SKYLINES,
        "boxes": [box < face.crossed for box in range(face.boxes)],
        "spoken": _spoken(face),
        "long": max(map(len, face.title.split()), default=0) > _LETTERS_ACROSS,
    }
    return mark_safe(render_to_string("ui/card.html", context).strip())


def _spoken(face: CardFace) -> list[str]:
    """What the card shows only in pictures, for screen readers."""
    words = []
    if face.kind == "infection":
        words.append(gettext("infection card"))
    if face.colour:
        words.append(str(symbols.COLOUR_NAMES[face.colour]))
    if face.boxes:
        counts = {"crossed": face.crossed, "boxes": face.boxes}
        words.append(gettext("boxes crossed: %(crossed)d of %(boxes)d") % counts)
    return words


@register.simple_tag
def sticker(face: StickerFace, size: str = "full") -> SafeString:
    return _sticker(face, size, get_language())


@lru_cache(maxsize=1024)
def _sticker(face: StickerFace, size: str, language: str) -> SafeString:
    context = {"face": face, "size": size, "emblem": face.icon or _STICKER_EMBLEMS[face.kind]}
    return mark_safe(render_to_string("ui/sticker.html", context).strip())


@register.simple_tag
def portrait(
    url: str, name: str, size: str = "m", seat: int | None = None, dead: bool = False
) -> SafeString:
    classes = f"portrait portrait-{size}"
    if isinstance(seat, int):
        classes += f" seat-{seat}"
    if dead:
        classes += " dead"
    if url and "/" not in url:  # the name of an icon
        return format_html('<span class="{}">{}</span>', classes, symbols.icon(url, name))
    if url:
        return format_html('<img class="{}" src="{}" alt="{}">', classes, url, name)
    return format_html(
        '<span class="{}" role="img" aria-label="{}">{}</span>', classes, name, name[:1]
    )


@register.simple_block_tag
def notice(content: str, level: str = "info") -> SafeString:
    return format_html(
        '<div class="notice tone-{}" role="{}">{}<div>{}</div></div>',
        level,
        "alert" if level == "error" else "status",
        symbols.icon(_NOTICE_ICONS.get(level, "info")),
        content,
    )


@register.simple_tag
def lines(told: Iterable["Line"]) -> SafeString:
    """The items of a `ul.lines`."""
    return mark_safe("".join(map(_line, told)))


@lru_cache(maxsize=4096)
def _line(line: "Line") -> str:
    return format_html('<li class="line-{}">{}</li>', line.tone, line.text)


@register.inclusion_tag("ui/stat.html")
def stat(
    label: str, value: object, icon: str = "", note: str = "", tone: str = ""
) -> dict[str, object]:
    return {"label": label, "value": value, "icon": icon, "note": note, "tone": tone}


@register.simple_tag
def pips(filled: int, total: int, tone: str = "accent", round: bool = False) -> SafeString:
    return _pips(filled, total, tone, round, get_language())


@lru_cache(maxsize=512)
def _pips(filled: int, total: int, tone: str, round: bool, language: str) -> SafeString:
    return format_html(
        '<span class="pips tone-{}{}" role="img" aria-label="{}">{}</span>',
        tone,
        " round" if round else "",
        gettext("%(filled)d of %(total)d") % {"filled": filled, "total": total},
        format_html_join(
            "",
            '<span class="pip{}"></span>',
            ((" filled" if pip < filled else "",) for pip in range(total)),
        ),
    )


@register.simple_tag
def track(boxes: Sequence[str]) -> SafeString:
    """A row of scratch boxes, each "foil", "unknown", "blank", "scar" or "skull"."""
    return format_html(
        '<span class="pips track" role="img" aria-label="{}">{}</span>',
        ", ".join(str(_BOXES[box][0]) for box in boxes),
        format_html_join(
            "",
            '<span class="pip {}">{}</span>',
            ((box, _BOXES[box][1] and symbols.icon(_BOXES[box][1])) for box in boxes),
        ),
    )
