"""The page that sends a picture to the group chat, and the pictures."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseServerError
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaign.access import campaign_for
from campaign.jobs import views as jobs
from campaign.jobs.work import JobError, Result
from campaign.models import Campaign
from campaign.titles import title_of


@dataclass(frozen=True)
class Picture:
    """`draw` is told whether it may show spoilers. It runs in a job."""

    label: str
    draw: Callable[[bool], bytes]
    format: str = "png"
    needs_spoilers: bool = False  # or there is little to see, so the page proposes them


@require_safe
def share(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    title = title_of(campaign)
    context = {
        "campaign": campaign,
        "pictures": title.pictures(campaign),
        "chosen": request.GET.get("of"),
        "can_spoil": any(kind.safe_months for kind in title.reports.values()),
    }
    return render(request, "reports/share.html", context)


@never_cache
@require_safe
def picture(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    id, spoilers = request.GET.get("of", ""), request.GET.get("spoilers") == "yes"
    if not id:
        return redirect("share", campaign.pk)
    if id not in title_of(campaign).pictures(campaign):
        raise Http404
    try:
        return jobs.run(
            request,
            partial(_draw, campaign.pk, id, spoilers),
            title=_("Send a picture"),
            back=reverse("share", args=(campaign.pk,), query={"of": id}),
            identity=f"{request.path} {id} {spoilers}",
            campaign=campaign,
        )
    except JobError as error:
        return HttpResponseServerError(str(error), "text/plain; charset=utf-8")


def _draw(campaign_id: int, id: str, spoilers: bool) -> Result:
    campaign = Campaign.objects.get(pk=campaign_id)
    chosen = title_of(campaign).pictures(campaign).get(id)
    if chosen is None:
        raise JobError(_("That game’s result has been taken back."))
    name = slugify(f"{campaign.name} {chosen.label}", allow_unicode=True)
    disposition = content_disposition_header(as_attachment=True, filename=f"{name}.{chosen.format}")
    headers = {"Content-Type": f"image/{chosen.format}", "Content-Disposition": str(disposition)}
    return Result(headers, chosen.draw(spoilers))


urlpatterns = [
    path("campaigns/<int:campaign_id>/share/", share, name="share"),
    path("campaigns/<int:campaign_id>/share/picture/", picture, name="share-picture"),
]
