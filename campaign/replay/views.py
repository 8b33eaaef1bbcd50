"""The replay page, what explains itself on it, and the practice game that starts from it."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaign import access
from campaign.live.parts import Parts
from campaign.models import Campaign
from campaign.seating.viewer import Viewer
from campaign.table.explain import explanation
from campaign.timeline import rebuilding, writer
from campaign.timeline.posting import is_number
from campaign.titles import title_of

from . import page, trying
from .steps import Replay, Step


def _open(campaign: Campaign, number: int) -> Replay | None:
    game = get_object_or_404(campaign.games, number=number)
    return Replay(campaign, game) if rebuilding.ensure(campaign, number) else None


def _to_the_log(request: HttpRequest, campaign: Campaign, number: int) -> HttpResponse:
    messages.info(request, _("The positions of this game were not kept, so here is its log."))
    return redirect(title_of(campaign).game_route, campaign.pk, number)


def _step_in(query: QueryDict, replay: Replay) -> Step:
    given = {name: int(str(query[name])) for name in query if is_number(str(query[name]))}
    if "step" in given:
        return replay.at_index(given["step"])
    if "move" in given and replay.over:  # until then, the gaps would tell of secret moves
        return replay.at_move(given["move"])
    return replay.at_turn(given.get("turn", 0), given.get("action", 0))


@access.for_practice
@never_cache
@require_safe
def replay(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    if (found := _open(campaign, number)) is None:
        return _to_the_log(request, campaign, number)
    step, held = _step_in(request.GET, found), request.GET.get("shown", "")
    shown = found.at_index(int(held)) if is_number(held) else None
    context = page.position(found, step, shown, Viewer.of(request, campaign), Parts.of(request))
    if getattr(request, "htmx", False):
        return render(request, "replay/position.html", context)
    running = campaign.under_way and number == campaign.games.latest("number").number
    context |= page.slider(found) | {"running": running, "log_route": found.title.game_route}
    return render(request, "replay/page.html", context)


@access.for_practice
@require_safe
def explain(request: HttpRequest, campaign_id: int, number: int, step: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    if (found := _open(campaign, number)) is None:
        raise Http404
    presenter = found.presenter(found.at_index(step))
    return explanation(request, campaign, presenter, view=presenter.view)


@access.for_practice
@require_POST
def try_again(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    campaign = access.campaign_for(request, campaign_id)
    if (found := _open(campaign, number)) is None:
        return _to_the_log(request, campaign, number)
    if not any(is_number(request.POST.get(name, "")) for name in ("step", "turn")):
        raise BadRequest
    person, actor = Viewer.of(request, campaign).me, access.actor(request, campaign)
    with writer.locked(campaign.practice_of or campaign):
        copy = trying.start(found, _step_in(request.POST, found), person, actor)
    if copy:
        return redirect("table", copy.pk)
    if found.over:
        messages.warning(request, _("Only turns that were played on screen can be tried again."))
    else:
        messages.warning(request, _("This deal is still being played. Finish that game first."))
    return redirect(campaign.practice_of or campaign)
