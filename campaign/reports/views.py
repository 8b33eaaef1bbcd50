"""The page that lists a campaign's reports, and each report as a preview and as a PDF."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseServerError
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaign.access import campaign_for
from campaign.classic.report import REPORT
from campaign.jobs import views as jobs
from campaign.jobs.work import JobError, Result, report_progress
from campaign.live.security import policy_for
from campaign.models import Campaign
from campaign.season2.box.views import box
from campaign.season2.reports.kinds import DEFAULT_KIND, GAME_KIND, KINDS
from campaign.season2.wording import game_title, term_name
from rules.season2 import YEAR

from . import Kind, pdf
from .options import PAPERS, Options

_PAPER_COOKIE = "paper"


@require_safe
def reports(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    irrelevant = {"changes": not campaign.has_box, "set-up": campaign.finished}
    games = [(g.number, game_title(g.month, g.attempt)) for g in campaign.games.exclude(won=None)]
    irrelevant |= {GAME_KIND: not games, DEFAULT_KIND: True}
    context = {
        "campaign": campaign,
        "book": KINDS[DEFAULT_KIND],
        "sheets": [kind for kind in KINDS.values() if not irrelevant.get(kind.id)],
        "papers": PAPERS,
        "paper": _paper(request),
        "months": [(id, term_name(id)) for id in YEAR],
        "games": games[::-1],
    }
    return render(
        request, "season2/reports/index.html", context | {"install_line": _install_line()}
    )


@require_safe
def preview(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    kind, options = _choice(request, campaign)
    if kind.id == DEFAULT_KIND:  # the only one that takes long without being typeset
        return _as_a_job(request, campaign, kind, options, _preview, _install_line())
    page = kind.html(campaign, options, preview=True, install_line=_install_line())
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
    back = reverse("classic" if campaign.is_classic else "reports", args=(campaign.pk,))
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
    return make(campaign, REPORT if campaign.is_classic else KINDS[kind_id], *more)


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
    """Only the chronicle has a safe version, so no other kind may be taken for one."""
    kind = REPORT if campaign.is_classic else KINDS.get(request.GET.get("kind", DEFAULT_KIND))
    safe_for, game = request.GET.get("safe_for", ""), request.GET.get("game", "")
    numbers = {str(number): number for number in campaign.games.values_list("number", flat=True)}
    if not kind or (game and game not in numbers):
        raise Http404
    if safe_for and (safe_for not in YEAR or kind.id != DEFAULT_KIND):
        raise Http404
    return kind, Options(_paper(request), safe_for, numbers.get(game))


def _paper(request: HttpRequest) -> str:
    """The one asked for, or else the one last printed on."""
    wishes = request.GET.get("paper", ""), request.COOKIES.get(_PAPER_COOKIE, "")
    return next((wish for wish in wishes if wish in PAPERS), Options.paper)


def _remembering(response: HttpResponse, options: Options) -> HttpResponse:
    response.set_cookie(_PAPER_COOKIE, options.paper, timedelta(days=365), samesite="Lax")
    return response


def _install_line() -> str:
    """Empty where PDFs can be made."""
    return "" if pdf.available() else pdf.install_line()


urlpatterns = [
    path("campaigns/<int:campaign_id>/box/", box, name="box"),
    path("campaigns/<int:campaign_id>/reports/", reports, name="reports"),
    path("campaigns/<int:campaign_id>/reports/preview/", preview, name="report-preview"),
    path("campaigns/<int:campaign_id>/reports/pdf/", download, name="report-pdf"),
]
