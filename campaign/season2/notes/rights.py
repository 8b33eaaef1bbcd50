"""Who may change a note."""

from django.http import HttpRequest

from campaign import access
from campaign.models import Note


def may_delete(request: HttpRequest, note: Note) -> bool:
    if access.is_owner(request):
        return True
    member = access.caller(request).places.get(note.campaign_id)
    return member is not None and note.member_id == member.pk and not access.is_spectator(request)


def may_edit(request: HttpRequest, note: Note) -> bool:
    """The group's own entries are for every player to correct."""
    shared = note.about == Note.About.OWN and not access.is_spectator(request)
    return shared or may_delete(request, note)
