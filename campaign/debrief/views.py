"""The debrief as a page, and as the part that the table shows under a result."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render, resolve_url
from django.urls import path
from django.utils.formats import number_format
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from msgspec import structs

from campaign import access
from campaign.jobs import views as jobs
from campaign.jobs.work import Result
from campaign.models import Campaign, Game, Job
from campaign.wording import words_for

from . import analysis, curve, wording
from .analysis import Analysis


@access.for_practice
@never_cache
@require_safe
def page(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    game = get_object_or_404(campaign.games, number=number)
    if game.won is None:  # its end may have been taken back
        return redirect("table", campaign.pk)
    return render(request, "debrief/page.html", _context(request, campaign, game))


@access.for_practice
@never_cache
@require_safe
def part(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    game = campaign.games.filter(number=number, won__isnull=False).first()
    if game is None:
        return HttpResponse(" ")  # an empty reply would leave the last one standing
    return render(request, "debrief/debrief.html", _context(request, campaign, game))


def _context(request: HttpRequest, campaign: Campaign, game: Game) -> dict[str, Any]:
    words = words_for(campaign)
    found, job = _analysis(campaign, game, again="again" in request.GET)
    given_up = game.ending == words.title.criteria.given_up
    if given_up:  # which is no fall in the chance of winning
        found = structs.replace(found, swings=found.swings[:-1])
    at_the_table = "at-the-table" in request.GET
    here = ("table", campaign.pk) if at_the_table else ("debrief", campaign.pk, game.number)
    context = {
        "campaign": campaign,
        "game": game,
        "row": {"game": game, "abandoned": given_up},
        "title": words.title.game_name(game),
        "job": job,
        "at_the_table": at_the_table,
        "here": resolve_url(*here),
        "players": wording.players(campaign, game, words)
        if game.played == game.Played.SCREEN
        else [],
        "asks_for_a_line": words.title.criteria.has_chronicle and not campaign.practice_of_id,
        "surprises": wording.surprises(found, words),
        "tracked": game.played == game.Played.TABLE,
    }
    if found.luck.expected_harms:
        figures = {
            "number": found.luck.harms,
            "expected": number_format(found.luck.expected_harms + 0.05, 1),  # which cuts off
        }
        context["harm_in_all"] = str(words.title.criteria.harm_in_all) % figures
    if found.swings:
        context |= {
            "curve": curve.render(found),
            "start": found.swings[0].before,
            "verdict": wording.verdict(found),
            "shares": wording.shares(found),
            "moments": wording.moments(campaign, game.number, found, words),
        }
    return context


def _analysis(campaign: Campaign, game: Game, *, again: bool) -> tuple[Analysis, Job | None]:
    """As much as is ready, and the job that is to give the rest."""
    found = analysis.stored(campaign, game.number)
    if game.played == game.Played.ENTERED or (found and found.opinions is not None):
        return found or Analysis(), None
    last = campaign.entries.filter(game=game.number, undone=False).values_list("revision").last()
    job = jobs.in_the_background(
        partial(_analyse, campaign.pk, game.number),
        identity=f"debrief {last}",
        campaign=campaign,
        again=again,
    )
    found = analysis.stored(campaign, game.number)  # it may have finished meanwhile
    return found or Analysis(), None if job.state == Job.State.DONE else job


def _analyse(campaign_id: int, game: int) -> Result:
    if campaign := Campaign.objects.filter(pk=campaign_id).first():  # practice games are deleted
        analysis.of_game(campaign, game)  # stored first, so that the curve shows early
        analysis.of_game(campaign, game, opinions=True)
    return Result({})


urlpatterns = [
    path("debrief/<int:number>/", page, name="debrief"),
    path("debrief/<int:number>/part/", part, name="debrief-part"),
]
