"""Downloading a backup, and bringing a deleted campaign back. Both are the owner's alone."""

from tempfile import SpooledTemporaryFile

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaign import access

from . import trash
from .errors import BackupError
from .exporting import IN_MEMORY, export_to, file_name


@access.owner_only
@never_cache
@require_safe
def download(request: HttpRequest, campaign_id: int) -> HttpResponseBase:
    campaign = access.campaign_for(request, campaign_id)
    campaign = campaign.practice_of or campaign
    backup = SpooledTemporaryFile(IN_MEMORY)  # noqa: SIM115 (the response closes it)
    try:
        export_to(backup, campaign)
    except BackupError as refusal:
        backup.close()
        messages.warning(request, str(refusal))
        return redirect("settings", campaign.pk)
    backup.seek(0)
    return FileResponse(
        backup,
        as_attachment=True,
        filename=file_name(campaign),
        content_type="application/zip",
    )


@access.owner_only
@require_POST
def bring_back(request: HttpRequest, campaign_id: int) -> HttpResponse:
    if campaign := access.deleted_campaigns_for(request).filter(pk=campaign_id).first():
        trash.bring_back(campaign)
        messages.success(
            request, _("“%(name)s” is back, as you left it.") % {"name": campaign.name}
        )
    elif not access.campaigns_for(request).filter(pk=campaign_id).exists():
        messages.error(request, _("That campaign was deleted too long ago to be brought back."))
        return redirect("home")
    return redirect("overview", campaign_id)
