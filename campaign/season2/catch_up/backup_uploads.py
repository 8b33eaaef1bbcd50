"""An uploaded backup is restored by a job. If its campaign is already here, the owner is asked."""

import secrets
from dataclasses import dataclass, replace
from functools import partial
from hashlib import file_digest
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from django.conf import settings
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from campaign import access, backups
from campaign.backups.comparing import Relation
from campaign.backups.continuing import continue_with
from campaign.jobs import spool, staging, storage
from campaign.jobs import views as jobs
from campaign.jobs.work import JobError, Result, report_progress
from campaign.models import Campaign
from campaign.server.locks import one_at_a_time

from . import shelf


@dataclass(frozen=True)
class _Upload:
    """What the job knows of the request."""

    account: int | None  # on a hosted site
    receipt: str  # the same for a second tap

    @property
    def campaigns(self) -> QuerySet[Campaign]:
        kept = Campaign.objects.filter(deleted=None, practice_of=None).order_by("pk")
        return kept.filter(owner=self.account) if self.account else kept

    def already_made(self) -> Result | None:
        made = self.campaigns.filter(pk__in=map(int, shelf.get(self.receipt))).first()
        return Result.redirect(made.get_absolute_url()) if made else None


def _upload(request: HttpRequest, receipt: str) -> _Upload:
    account = access.caller(request).account if settings.HOSTED else None
    return _Upload(account.pk if account else None, receipt)


def receive(request: HttpRequest, token: str, backup: backups.Source) -> HttpResponse:
    """Raises JobError for a program that waits."""
    path = spool.keep(backup)
    return jobs.run(
        request,
        partial(_restore_unless_here, _upload(request, token), path),
        title=_("Bringing in a backup"),
        back=reverse("import"),
        identity=f"{token} {path.stat().st_size}",
        clean_up=path.unlink,
    )


def _restore_unless_here(upload: _Upload, path: Path) -> Result:
    report_progress(_("Reading the file…"))
    with path.open("rb") as file:
        upload = replace(upload, receipt=upload.receipt + file_digest(file, "sha256").hexdigest())
        if made := upload.already_made():
            return made
        secret = backups.secret_in(file)
        if secret is None or not upload.campaigns.filter(secret=secret).exists():
            return _restore(upload, file)
        key = secrets.token_urlsafe(16)
        file.seek(0)
        storage.put(key, iter(partial(file.read, storage.CHUNK_BYTES), b""))
    storage.put(f"{key} secret", [secret.encode()])
    return Result.redirect(reverse("import-preview", args=(key,)))


def _restore(upload: _Upload, file: IO[bytes]) -> Result:
    with backups.staged(file, owner=upload.account) as campaign, one_at_a_time("restoring"):
        if made := upload.already_made():  # by another server
            return made
        staging.publish(campaign)
        shelf.put(upload.receipt, [str(campaign.pk).encode()])
    message = _("The backup is here, as a campaign of its own.")
    return Result.redirect(campaign.get_absolute_url(), message)


def ask(request: HttpRequest, key: str) -> HttpResponse | None:
    """Whether to continue the campaign or to copy it. None unless a backup waits under `key`."""
    if not (secret := b"".join(storage.get(f"{key} secret")).decode()):
        return None
    upload, wanted = _upload(request, key), request.POST.get("continue")
    twins = {str(each.pk): each for each in upload.campaigns.filter(secret=secret)}
    if request.method != "POST" or wanted not in (None, *twins):
        context = {"twins": list(twins.values())}
        return render(request, "season2/catch_up/already_here.html", context) if twins else None
    try:
        return jobs.run(
            request,
            partial(_copy_or_continue, upload, key, wanted),
            title=_("Bringing in a backup"),
            back=reverse("import"),
            identity=f"{key} {wanted}",
        )
    except JobError as fault:
        messages.error(request, str(fault))
        return redirect("import")


def _copy_or_continue(upload: _Upload, key: str, twin_id: str | None) -> Result:
    report_progress(_("Reading the file…"))
    with TemporaryFile() as file:
        file.writelines(storage.get(key))
        twin = upload.campaigns.filter(pk=twin_id).first() if twin_id else None
        if not file.tell() or (twin_id and not twin):
            raise JobError(_("That upload has expired. Choose the file again."))
        if twin is None:
            return upload.already_made() or _restore(upload, file)
        outcome = continue_with(twin, file)
    level = messages.SUCCESS if outcome.relation is Relation.AHEAD else messages.WARNING
    return Result.redirect(outcome.campaign.get_absolute_url(), outcome.message, level)
