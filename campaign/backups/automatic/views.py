"""The page that lists the copies, and the one that brings campaigns back from one."""

from functools import partial
from hashlib import sha256

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaign import access
from campaign.jobs import views as jobs
from campaign.jobs.work import JobError, Result
from campaign.timeline.posting import shows_a_form

from . import contents, copies, restoring
from .contents import CopiedCampaign


def _callers(request: HttpRequest, copy: copies.Copy) -> list[CopiedCampaign]:
    """On a hosted site, those that the account owns now, or owned last."""
    found, who = contents.with_live(contents.campaigns_in(copy) or ()), access.caller(request)
    if who.owner:
        return found
    assert who.account
    name = who.account.username
    return [c for c in found if (c.live.pk in who.owned if c.live else c.owner == name)]


@access.owner_only
@never_cache
@require_safe
def copy_list(request: HttpRequest) -> HttpResponse:
    rows = []
    for copy in copies.listed():
        found = _callers(request, copy)
        damaged = not found and access.caller(request).owner and not copy.is_sound()
        if found or damaged:
            rows.append((copy, found, sum(not each.deleted for each in found) > 1))
    return render(request, "backups/automatic/copies.html", {"rows": rows})


@access.owner_only
@never_cache
@shows_a_form
def restore(request: HttpRequest, name: str) -> HttpResponse:
    copy, wanted = copies.named(name), request.GET.get("campaign", "")
    found = _callers(request, copy) if copy else []
    chosen = [c for c in found if (str(c.id) == wanted if wanted else not c.deleted)]
    if not (copy and chosen):
        messages.error(request, _("That copy is no longer there. Choose another."))
        return redirect("copies")
    state = sha256(restoring.state_of(chosen).encode()).hexdigest()
    if request.method != "POST":
        context = {"copy": copy, "chosen": chosen, "state": state}
        context["replaces"] = any(each.live for each in chosen)
        return render(request, "backups/automatic/restore.html", context)
    try:
        if request.POST.get("state") != state:
            raise restoring.ChangedError
        return jobs.run(
            request,
            partial(_restore, copy, chosen, open_it=bool(wanted)),
            title=_("Bringing back from a copy"),
            back=reverse("copies"),
            identity=f"{name} {wanted} {state}",
        )
    except JobError as refusal:
        messages.error(request, str(refusal))
        return redirect("copies")


def _restore(copy: copies.Copy, chosen: list[CopiedCampaign], *, open_it: bool) -> Result:
    restored = restoring.restore(copy, chosen)
    address = restored[0].get_absolute_url() if open_it else reverse("home")
    return Result.redirect(address, restoring.announcement(restored, copy))
