"""Puts a campaign's notes where they belong. The page needs `campaign` in its context."""

from typing import Any

from django import template
from django.http import HttpRequest
from django.template import Context

from campaign.models import Campaign, Note

from ..notes import rights

register = template.Library()


def _about(campaign: Campaign, about: str, subject: object = None) -> list[Note]:
    """One query for a whole page, however many places on it ask."""
    if "_notes" not in vars(campaign):
        vars(campaign)["_notes"] = list(campaign.notes.all())
    found = [note for note in vars(campaign)["_notes"] if note.about == about]
    return found if subject is None else [note for note in found if note.subject == str(subject)]


def _shown(context: Context, **values: object) -> dict[str, Any]:
    return {name: context.get(name) for name in ("campaign", "request", "is_spectator")} | values


@register.filter
def may_edit(request: HttpRequest, note: Note) -> bool:
    return rights.may_edit(request, note)


@register.inclusion_tag("season2/notes/notes.html", takes_context=True)
def notes(
    context: Context, about: str, subject: object = "", add: bool = False, **options: str
) -> dict[str, Any]:
    """The notes on one subject. With `add`, a button for another, which may have a `label`.

    Their forms lead back to this page, or to the one that is given as `here`.
    """
    found = _about(context["campaign"], about, subject)
    return _shown(context, notes=found, about=about, subject=str(subject), add=add, **options)


@register.simple_tag(takes_context=True)
def own_entries(context: Context) -> list[Note]:
    return _about(context["campaign"], Note.About.OWN)
