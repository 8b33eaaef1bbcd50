"""The page that lists a campaign's reports, and each report as a preview and as a PDF."""

from datetime import timedelta

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from rules.season2 import YEAR

from ..access import campaign_for
from ..classic.report import REPORT
from ..models import Campaign
from ..reports import DEFAULT_KIND, GAME_KIND, KINDS, Kind, pdf
from ..reports.options import PAPERS, Options
from ..wording import game_title, term_name
from .box import box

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
    return render(request, "reports/index.html", context | {"install_line": _install_line()})


@require_safe
def preview(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    kind, options = _choice(request, campaign)
    page = kind.html(campaign, options, preview=True, install_line=_install_line())
    return _remembering(HttpResponse(page), options)


@require_safe
def download(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    kind, options = _choice(request, campaign)
    try:
        document = kind.pdf(campaign, options)
    except pdf.PangoMissingError:
        return redirect(reverse("report-preview", args=(campaign.pk,), query=request.GET))
    name = kind.file_name(campaign, options)
    headers = {"Content-Disposition": content_disposition_header(as_attachment=True, filename=name)}
    return _remembering(HttpResponse(document, "application/pdf", headers=headers), options)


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
