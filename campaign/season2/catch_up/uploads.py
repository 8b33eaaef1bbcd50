"""Bringing in a file: a new backup at once, anything else by way of a preview."""

import secrets
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from campaign import access, backups, imports
from campaign.backups.limits import FILE_BYTES
from campaign.jobs.work import JobError
from campaign.live.upload_limits import takes_files_of
from campaign.models import Campaign
from campaign.timeline import writer
from campaign.timeline.posting import shows_a_form
from campaign.ui.editing import OnceForm

from ..setup.haven_forms import NewCampaignForm
from ..storage import snapshots
from . import backup_uploads, duplicates, shelf, storing
from . import files as kinds
from . import preview as previewing
from .views import named_campaign, naming_context


class UploadForm(OnceForm):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields["pasted"] = forms.CharField(
            label=_("Or paste the cells of your calendar"),
            help_text=_("Copy them from a spreadsheet. A column of results is enough."),
            required=False,
            strip=False,
            widget=forms.Textarea({"rows": 6, "spellcheck": "false"}),
        )


def _catching_up(request: HttpRequest) -> Campaign | None:
    """The campaign whose calendar step sent the user here, while that is still open."""
    wanted = request.GET.get("into", "")
    found = (c for c in access.own_campaigns(request).only("pk") if str(c.pk) == wanted)
    campaign = next((access.campaign_for(request, each.pk) for each in found), None)
    return campaign if campaign and snapshots.world_of(campaign).catching_up else None


@access.owner_only
@takes_files_of(FILE_BYTES)
@shows_a_form
def upload(request: HttpRequest) -> HttpResponse:
    form, into = (
        UploadForm(request.POST if request.method == "POST" else None),
        _catching_up(request),
    )
    if form.is_valid():
        try:
            files, key = _sent_files(request, form), secrets.token_urlsafe(16)
            if not isinstance(files, list):
                return backup_uploads.receive(request, form.campaign_secret(), files)
            _refuse_unless_answerable(files)
        except (imports.Unreadable, JobError) as fault:
            form.add_error(None, str(fault))
        else:
            shelf.put(key, files)
            query = f"?into={into.pk}" if into else ""
            return redirect(reverse("import-preview", args=(key,)) + query)
    return render(request, "season2/catch_up/upload.html", {"form": form, "into": into})


def _sent_files(request: HttpRequest, form: UploadForm) -> backups.Source | list[bytes]:
    uploads, pasted = request.FILES.getlist("files"), form.cleaned_data["pasted"]
    if bool(uploads) == bool(pasted.strip()):
        raise imports.Unreadable(_("Either choose a file, or paste your calendar."))
    return kinds.read(uploads) or [pasted.encode()]


def _refuse_unless_answerable(files: list[bytes]) -> None:
    try:
        imports.read(files)
    except imports.Unreadable as fault:
        if fault.option is None:
            raise


@access.owner_only
@never_cache
@shows_a_form
def preview(request: HttpRequest, key: str) -> HttpResponse:
    if question := backup_uploads.ask(request, key):
        return question
    files = shelf.get(key)
    if not files:
        messages.info(request, _("That upload has expired. Choose the file again."))
        return redirect("import")
    into = _catching_up(request)
    context = previewing.read(files, previewing.answers_in(request.GET))
    context["into"] = into
    if log := context.get("log"):
        form = NewCampaignForm(request.POST if request.method == "POST" and not into else None)
        if request.method == "POST" and (into or form.is_valid()):
            return _take(request, log, into, form)
        others = access.own_campaigns(request).exclude(pk=into.pk if into else 0)
        twin = duplicates.of_log(log, others)
        context |= {"twin": twin, "ahead": duplicates.is_ahead(log, twin)}
        context |= {} if into else naming_context(form)
    return render(request, "season2/catch_up/preview.html", context)


@transaction.atomic
def _take(
    request: HttpRequest, log: imports.PlayLog, into: Campaign | None, form: NewCampaignForm
) -> HttpResponse:
    campaign, _new = (into, False) if into else named_campaign(request, form)
    with writer.locked(campaign):
        if snapshots.world_of(campaign).catching_up:
            storing.take_log(campaign, log, access.actor(request, campaign))
    unfinished = campaign.games.filter(number__gt=snapshots.world_of(campaign).games_begun).exists()
    return redirect("catch-up-calendar" if unfinished else "catch-up-opened", campaign.pk)
