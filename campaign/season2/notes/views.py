"""Listing, adding, editing and deleting notes."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaign import access
from campaign.models import Campaign, Note
from campaign.timeline.posting import posted, shows_a_form, way_back

from . import photos
from .forms import NoteForm
from .rights import may_delete, may_edit
from .subjects import About, Subjects, titles


@require_safe
def notes(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    subjects = Subjects(campaign)
    found: dict[tuple[str, str], list[Note]] = {}
    for note in campaign.notes.exclude(about=About.OWN):
        found.setdefault(subjects.of(note), []).append(note)
    groups = [
        (title if subject else "", name, found[about, subject])
        for about, title in titles().items()
        for subject, name in subjects.names[about].items()
        if (about, subject) in found
    ]
    return render(request, "season2/notes/index.html", {"campaign": campaign, "groups": groups})


def _blank(request: HttpRequest, campaign: Campaign) -> Note:
    about = request.GET.get("about", "")
    about = about if about in About.values else About.CAMPAIGN
    subject = "" if about == About.OWN else request.GET.get("subject", "")
    if about != About.OWN and not subject:
        subject = next(iter(Subjects(campaign).names[about]), "")
    author, member = access.actor(request, campaign), access.member(request, campaign)
    return Note(campaign=campaign, about=about, subject=subject, author=author, member=member)


def _back(request: HttpRequest, campaign: Campaign, *, own: bool = False) -> str:
    return way_back(request, reverse("rules" if own else "notes", args=(campaign.pk,)))


@shows_a_form
def write(request: HttpRequest, campaign_id: int, note_id: int | None = None) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    upload = photos.uploaded(request)
    with posted(request, campaign) as sent:
        stored = campaign.notes.filter(pk=note_id).first() if note_id else None
        if note_id and not stored:
            if not sent:
                messages.warning(request, _("That note has been deleted."))
                return redirect(_back(request, campaign))
            messages.warning(request, _("Meanwhile that note was deleted. Yours is kept as new."))
        if stored and not may_edit(request, stored):
            raise PermissionDenied
        note = stored or _blank(request, campaign)
        if not stored and "own" in request.POST:
            note.about, note.subject = About.OWN, ""
        form = NoteForm(*sent, note=note, upload=upload)
        back = _back(request, campaign, own=form.own)
        if form.is_valid():
            if not stored:
                note.receipt = form.receipt()
            repeated = None if stored else campaign.notes.filter(receipt=note.receipt).first()
            if repeated is None:
                form.save()
            return redirect(f"{back.partition('#')[0]}#note-{(repeated or note).pk}")
    context = {
        "campaign": campaign,
        "section": "rules" if form.own else "notes",
        "form": form,
        "note": stored,
        "may_delete": stored and may_delete(request, stored),
        "back": back,
    }
    return render(request, "season2/notes/write.html", context)


@require_POST
def delete(request: HttpRequest, campaign_id: int, note_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    with posted(request, campaign):
        # A second tap finds nothing left, and is not an error.
        if note := campaign.notes.filter(pk=note_id).first():
            if not may_delete(request, note):
                raise PermissionDenied
            note.delete()
            campaign.photos.filter(pk=note.photo_id or 0).delete()
            messages.success(request, _("The note was deleted."))
    return redirect(_back(request, campaign))
