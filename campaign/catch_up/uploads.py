"""Bringing in a file: a new backup at once, anything else by way of a preview."""

import secrets
from hashlib import sha256
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from .. import access, backups, imports
from ..backups.comparing import Relation
from ..backups.continuing import continue_with
from ..backups.limits import FILE_BYTES
from ..forms.havens import NewCampaignForm, OnceForm
from ..locks import one_at_a_time
from ..models import Campaign
from ..timeline import reader, writer
from ..upload_limits import takes_files_of
from ..views.posting import shows_a_form
from . import duplicates, shelf, storing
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
    return campaign if campaign and reader.world_of(campaign).catching_up else None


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
            if not kinds.is_backup(files):
                _refuse_unless_answerable(files)
            elif made := _restore_once(request, form.campaign_secret(), files[0], copy=False):
                return redirect(made)
        except (imports.Unreadable, backups.BackupError) as fault:
            form.add_error(None, str(fault))
        else:
            shelf.put(key, files)
            query = f"?into={into.pk}" if into else ""
            return redirect(reverse("import-preview", args=(key,)) + query)
    return render(request, "catch_up/upload.html", {"form": form, "into": into})


def _sent_files(request: HttpRequest, form: UploadForm) -> list[bytes]:
    uploads, pasted = request.FILES.getlist("files"), form.cleaned_data["pasted"]
    if bool(uploads) == bool(pasted.strip()):
        raise imports.Unreadable(_("Either choose a file, or paste your calendar."))
    kinds.check_sizes([each.size or 0 for each in uploads])
    return [each.read() for each in uploads] or [pasted.encode()]


def _refuse_unless_answerable(files: list[bytes]) -> None:
    try:
        imports.read(files)
    except imports.Unreadable as fault:
        if fault.option is None:
            raise


@one_at_a_time("restoring")
def _restore_once(request: HttpRequest, token: str, data: bytes, *, copy: bool) -> Campaign | None:
    """None if the campaign is already here, and no copy was asked for."""
    receipt, own = token + sha256(data).hexdigest(), access.own_campaigns(request)
    if made := own.filter(pk__in=map(int, shelf.get(receipt))).first():
        return made
    if not copy and duplicates.of_backup(data, own):
        return None
    campaign = access.claim(request, backups.restore(data))
    shelf.put(receipt, [str(campaign.pk).encode()])
    messages.success(request, _("The backup is here, as a campaign of its own."))
    return campaign


@access.owner_only
@never_cache
@shows_a_form
def preview(request: HttpRequest, key: str) -> HttpResponse:
    files = shelf.get(key)
    if not files:
        messages.info(request, _("That upload has expired. Choose the file again."))
        return redirect("import")
    if kinds.is_backup(files):
        return _open_or_copy(request, key, files[0])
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
    return render(request, "catch_up/preview.html", context)


def _open_or_copy(request: HttpRequest, key: str, data: bytes) -> HttpResponse:
    try:
        if request.method == "POST" and "continue" not in request.POST:
            return redirect(_restore_once(request, key, data, copy=True) or "home")
        twins = duplicates.of_backup(data, access.own_campaigns(request))
        for twin in twins:
            if request.POST.get("continue") == str(twin.pk):
                outcome = continue_with(twin, access.claim(request, backups.restore(data)))
                level = messages.SUCCESS if outcome.relation is Relation.AHEAD else messages.WARNING
                messages.add_message(request, level, outcome.message)
                return redirect(outcome.campaign)
        if twins:
            return render(request, "catch_up/already_here.html", {"twins": twins})
        messages.info(request, _("That upload has expired. Choose the file again."))
    except backups.BackupError as fault:
        messages.error(request, str(fault))
    return redirect("import")


@transaction.atomic
def _take(
    request: HttpRequest, log: imports.PlayLog, into: Campaign | None, form: NewCampaignForm
) -> HttpResponse:
    campaign, _new = (into, False) if into else named_campaign(request, form)
    with writer.locked(campaign):
        if reader.world_of(campaign).catching_up:
            storing.take_log(campaign, log, access.actor(request, campaign))
    unfinished = campaign.games.filter(number__gt=reader.world_of(campaign).games_begun).exists()
    return redirect("catch-up-calendar" if unfinished else "catch-up-opened", campaign.pk)
