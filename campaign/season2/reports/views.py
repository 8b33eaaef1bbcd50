"""The page that lists a campaign's reports, and the set-up sheet as a page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.access import campaign_for
from campaign.reports import GAME_KIND
from campaign.reports.options import PAPERS, Options
from campaign.reports.views import install_line, paper_for
from rules.season2 import YEAR

from ..wording import game_title, term_name
from . import sheets
from .kinds import DEFAULT_KIND, KINDS


@require_safe
def reports(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    irrelevant = {
        "changes": not campaign.has_box,
        **dict.fromkeys(("set-up", "night"), campaign.finished),
    }
    games = [(g.number, game_title(g.month, g.attempt)) for g in campaign.games.exclude(won=None)]
    irrelevant |= {GAME_KIND: not games, DEFAULT_KIND: True}
    context = {
        "campaign": campaign,
        "book": KINDS[DEFAULT_KIND],
        "sheets": [kind for kind in KINDS.values() if not irrelevant.get(kind.id)],
        "papers": PAPERS,
        "paper": paper_for(request),
        "months": [(id, term_name(id)) for id in YEAR],
        "safe_for": request.GET.get("safe_for"),
        "games": games[::-1],
    }
    return render(request, "season2/reports/index.html", context | {"install_line": install_line()})


@require_safe
def set_up(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    context = {"campaign": campaign} | sheets.set_up(campaign, Options())
    return render(request, "season2/browsing/set_up.html", context)
