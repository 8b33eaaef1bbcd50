"""The pages that only show a campaign."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from campaign import access, maps
from campaign.models import Campaign
from campaign.search import views as search
from rules.season2 import PROLOGUE, World, catching_up, open_jobs, unknown
from rules.season2.catalogue import MAX_POPULATION

from .. import board
from ..box import box_sync
from ..catch_up.downloads import bg_stats_links
from ..guide.views import is_newcomer
from ..setup.haven_forms import havens_of
from ..storage import snapshots
from ..story import reading
from ..wording import Words
from . import contents, crew, logbook, months, places, recap, reference, standing


def _open(request: HttpRequest, campaign_id: int) -> tuple[Campaign, World, Words]:
    campaign = access.campaign_for(request, campaign_id)
    return campaign, snapshots.world_of(campaign), Words(campaign)


def _page(request: HttpRequest, name: str, campaign: Campaign, **context: object) -> HttpResponse:
    return render(request, f"season2/browsing/{name}.html", {"campaign": campaign, **context})


@require_safe
def overview(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, world, words = _open(request, campaign_id)
    view, members = snapshots.view_of(campaign), crew.members(world, words)
    over = campaign.finished and not (campaign.under_way or world.catching_up)
    chores = 0 if campaign.under_way and not view.tracking else box_sync.count(campaign)
    step = standing.next_step(campaign, view)
    if chores and not (campaign.under_way or world.catching_up or access.is_spectator(request)):
        step = standing.box_first(campaign, chores, then=step)
    results = [game.won for game in world.calendar if game.month != PROLOGUE]
    return _page(
        request,
        "overview",
        campaign,
        view=view,
        heading=standing.heading(view),
        recap=recap.recap(campaign, view, words),
        box_chores=chores,
        practice=campaign.practice_game(),
        step=step,
        newcomer=is_newcomer(campaign, world),
        score=standing.score(world, words) if over else None,
        months=logbook.calendar(campaign, world, words)[1],
        rationing=standing.rationing(view),
        grid_cities=unknown.grid_cities(world),
        population=unknown.grid_population(world),
        wins=sum(results),
        games=len(results),
        objectives=standing.objectives(view),
        briefing=standing.latest_briefing(world),
        unknown=0 if world.catching_up else len(catching_up.unknown(world)),
        members=members,
        unnamed=[member for member in members if not (member.row.name or member.fate)],
        unnamed_havens=campaign.locations.filter(key__in=havens_of(world), name="").count(),
        map=maps.render(board.scene(world, words)),
    )


@require_safe
def world_map(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    stop = months.stop(campaign, request.GET.get("step", ""))
    if (world := stop.world) is None:
        return _page(request, "map", campaign, stop=stop)
    scene = board.scene(world, Words(campaign))
    return _page(
        request,
        "map",
        campaign,
        stop=stop,
        map=maps.render(scene),
        legend=places.legend(scene),
        explanation=board.explanation(world),
    )


@require_safe
def characters(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, world, words = _open(request, campaign_id)
    members = crew.members(world, words, campaign.games.all())
    return _page(
        request,
        "characters",
        campaign,
        living=[member for member in members if not member.fate],
        fallen=[member for member in members if member.fate],
        incomplete=bool(open_jobs(world)),
    )


@require_safe
def calendar(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, world, words = _open(request, campaign_id)
    prologues, year = logbook.calendar(campaign, world, words)
    links = bg_stats_links(campaign, words).items()
    return _page(request, "calendar", campaign, prologues=prologues, months=year, bg_stats=links)


@require_safe
def cities(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, world, words = _open(request, campaign_id)
    rows = places.rows(campaign, world, words)
    return _page(
        request,
        "cities",
        campaign,
        on_grid=[row for row in rows if row.on_grid],
        off_grid=[row for row in rows if not row.on_grid],
        most=MAX_POPULATION,
    )


@require_safe
def cards(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, world, words = _open(request, campaign_id)
    return _page(
        request,
        "cards",
        campaign,
        piles=contents.piles(campaign, world, words),
        sheets=contents.sheets(campaign),
        packages=contents.packages(world),
        open_packages=contents.opened(world, "package"),
        doors=contents.opened(world, "door"),
        legacy_cards=contents.opened(world, "card"),
    )


@access.for_practice
@require_safe
def rules(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, world, _words = _open(request, campaign_id)
    context = search.results(request, campaign)
    chapters = [] if context["search"] else reference.chapters(world)
    return _page(request, "rules", **context, chapters=chapters)


@access.for_practice
@require_safe
def history(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, _world, words = _open(request, campaign_id)
    episodes, has_story = logbook.history(campaign, words), reading.is_told(campaign)
    return _page(request, "history", campaign, episodes=episodes, has_story=has_story)


@require_safe
def story(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, _world, words = _open(request, campaign_id)
    passages = reading.passages(campaign, words)
    return _page(request, "story", campaign, section="history", story=passages)


@access.for_practice
@require_safe
def game_log(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    campaign, _world, words = _open(request, campaign_id)
    return _page(
        request,
        "game_log",
        campaign,
        section="history",
        row=logbook.game_row(get_object_or_404(campaign.games, number=number), words),
        passages=logbook.game_log(campaign, number, words),
    )
