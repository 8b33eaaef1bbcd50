"""Each report as a preview and as a PDF."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseServerError
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaign.access import campaign_for
from campaign.jobs import views as jobs
from campaign.jobs.work import JobError, Result, report_progress
from campaign.live.security import policy_for
from campaign.models import Campaign
from campaign.titles import title_of

from . import Kind, pdf
from .options import PAPERS, Options

_PAPER_COOKIE = "paper"


@require_safe
def preview(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    kind, options = _choice(request, campaign)
    if kind.slow:
        return _as_a_job(request, campaign, kind, options, _preview, install_line())
    page = kind.html(campaign, options, preview=True, install_line=install_line())
    return _remembering(HttpResponse(page), options)


@require_safe
def download(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    kind, options = _choice(request, campaign)
    if not pdf.available():
        return redirect(reverse("report-preview", args=(campaign.pk,), query=request.GET))
    return _as_a_job(request, campaign, kind, options, _pdf)


def _as_a_job(
    request: HttpRequest,
    campaign: Campaign,
    kind: Kind,
    options: Options,
    make: Callable[..., Result],
    *more: str,
) -> HttpResponse:
    back = reverse(title_of(campaign).reports_route, args=(campaign.pk,))
    try:
        response = jobs.run(
            request,
            partial(_print, make, campaign.pk, kind.id, options, *more),
            title=str(kind.title),
            back=back,
            identity=f"{request.path} {kind.id} {options.query}",
            campaign=campaign,
        )
    except JobError as error:
        return HttpResponseServerError(str(error), "text/plain; charset=utf-8")
    return _remembering(response, options)


def _print(make: Callable[..., Result], campaign_id: int, kind_id: str, *more: object) -> Result:
    report_progress(_("Drawing the maps and writing the text…"))
    campaign = Campaign.objects.get(pk=campaign_id)
    return make(campaign, title_of(campaign).reports[kind_id], *more)


def _preview(campaign: Campaign, kind: Kind, options: Options, install_line: str) -> Result:
    page = kind.html(campaign, options, preview=True, install_line=install_line).encode()
    policy = {"Content-Security-Policy": policy_for(page)}
    return Result({"Content-Type": "text/html; charset=utf-8"} | policy, page)


def _pdf(campaign: Campaign, kind: Kind, options: Options) -> Result:
    name = kind.file_name(campaign, options)
    disposition = content_disposition_header(as_attachment=True, filename=name)
    headers = {"Content-Type": "application/pdf", "Content-Disposition": str(disposition)}
    return Result(headers, kind.pdf(campaign, options))


def _choice(request: HttpRequest, campaign: Campaign) -> tuple[Kind, Options]:
    """A kind without a safe version must not be taken for one."""
    default, *others = (kinds := title_of(campaign).reports).values()
    kind = kinds.get(request.GET.get("kind", default.id)) if others else default
    safe_for, game = request.GET.get("safe_for", ""), request.GET.get("game", "")
    numbers = {str(number): number for number in campaign.games.values_list("number", flat=True)}
    if not kind or (game and game not in numbers):
        raise Http404
    if safe_for and safe_for not in kind.safe_months:
        raise Http404
    return kind, Options(paper_for(request), safe_for, numbers.get(game))


def paper_for(request: HttpRequest) -> str:
    """The one asked for, or else the one last printed on."""
    wishes = request.GET.get("paper", ""), request.COOKIES.get(_PAPER_COOKIE, "")
    return next((wish for wish in wishes if wish in PAPERS), Options.paper)


def _remembering(response: HttpResponse, options: Options) -> HttpResponse:
    response.set_cookie(_PAPER_COOKIE, options.paper, timedelta(days=365), samesite="Lax")
    return response


def install_line() -> str:
    """Empty where PDFs can be made."""
    return "" if pdf.available() else pdf.install_line()


urlpatterns = [
    path("campaigns/<int:campaign_id>/reports/preview/", preview, name="report-preview"),
    path("campaigns/<int:campaign_id>/reports/pdf/", download, name="report-pdf"),
]
