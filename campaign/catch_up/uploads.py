"""Bringing in a file: a backup at once, a play log by way of a preview."""

import secrets
from hashlib import sha256
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from rules.season2.world import PROLOGUE

from .. import access, backups, imports
from ..forms.havens import NewCampaignForm, OnceForm
from ..locks import one_at_a_time
from ..models import Campaign
from ..timeline import reader, writer
from ..views.posting import shows_a_form
from ..wording import game_title
from . import files as kinds
from . import shelf, storing
from .options import OptionsForm, spelled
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
@shows_a_form
def upload(request: HttpRequest) -> HttpResponse:
    form, into = (
        UploadForm(request.POST if request.method == "POST" else None),
        _catching_up(request),
    )
    if form.is_valid():
        try:
            files, key = _sent_files(request, form), secrets.token_urlsafe(16)
            if kinds.is_backup(files):
                return redirect(_restore_once(request, form.campaign_secret(), files[0]))
            _refuse_unless_answerable(files)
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
def _restore_once(request: HttpRequest, token: str, data: bytes) -> Campaign:
    receipt = token + sha256(data).hexdigest()
    made = access.own_campaigns(request).filter(pk__in=map(int, shelf.get(receipt))).first()
    campaign = made or access.claim(request, backups.restore(data))
    shelf.put(receipt, [str(campaign.pk).encode()])
    if not made:
        messages.success(request, _("The backup is here, as a campaign of its own."))
    return campaign


@access.owner_only
@never_cache
@shows_a_form
def preview(request: HttpRequest, key: str) -> HttpResponse:
    files, answers = shelf.get(key), OptionsForm(request.GET)
    if not files:
        messages.info(request, _("That upload has expired. Choose the file again."))
        return redirect("import")
    log, asking, into = None, next(iter(answers.errors), None), _catching_up(request)
    context: dict[str, Any] = {"into": into}
    if answers.is_valid():
        try:
            log = imports.read(files, **answers.options())
            asking = "prologues"
        except imports.Unreadable as fault:
            asking = fault.option
            context["fault"] = str(fault)
            context["choices"] = [
                (label, "?" + urlencode(request.GET.dict() | {str(asking): spelled(value)}))
                for label, value in fault.choices
            ]
    form = NewCampaignForm(request.POST if request.method == "POST" and not into else None)
    if log and request.method == "POST" and (into or form.is_valid()):
        return _take(request, log, into, form)
    if log:
        context |= _shown(log) | ({} if into else naming_context(form))
        answers = OptionsForm(request.GET.dict() | {"prologues": context["prologues"]})
    context["question"] = answers[asking] if asking else None
    context["kept"] = {name: value for name, value in request.GET.items() if name != asking}
    context["answered"] = bool(request.GET.keys() - {"into"})
    return render(request, "catch_up/preview.html", context)


def _shown(log: imports.PlayLog) -> dict[str, Any]:
    month, attempt, rationing = log.next
    return {
        "rows": [{"title": game_title(row.month, row.attempt), "game": row} for row in log.rows],
        "warnings": storing.warnings(log),
        "prologues": sum(row.month == PROLOGUE for row in log.rows),
        "next": game_title(month, attempt) if month else "",
        "rationing": rationing,
    }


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
