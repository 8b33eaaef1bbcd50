"""An open table asks for the bots' next step, and a player for a suggestion."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaign import access
from campaign.bots import stepping
from campaign.bots.deciding import Intent
from campaign.bots.thinking import BusyError
from campaign.models import Campaign
from campaign.seating import moving
from campaign.seating.viewer import Viewer
from campaign.timeline import reader, writer
from rules.kernel.prompts import Question

from ..pages import presenter_for
from ..views import after_a_move, show, tap
from . import advice


@access.for_practice
@access.for_spectators
@require_POST
def nudge(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """200: fetch the table. 202: ask again. 204: the bots have nothing to do."""
    campaign = access.campaign_for(request, campaign_id)
    if request.POST.get("revision") != str(campaign.public_revision):
        return HttpResponse()
    urged = "urged" in request.POST and Viewer.of(request, campaign).takes_part
    try:
        changed = stepping.step(campaign, urged=urged)
    except BusyError:
        return HttpResponse(status=HTTPStatus.ACCEPTED)
    return HttpResponse(status=HTTPStatus.OK if changed else HTTPStatus.NO_CONTENT)


@tap
def suggest(request: HttpRequest, campaign: Campaign, revision: int) -> HttpResponse:
    if revision != campaign.revision or not campaign.under_way:
        raise writer.StaleError
    viewer = Viewer.of(request, campaign)
    viewer.check_takes_part()
    return _advise(request, viewer, None)


@tap
def accept(request: HttpRequest, campaign: Campaign, revision: int) -> HttpResponse:
    """Play a suggestion's first step, and show what is left of it."""
    intent = advice.carried(campaign, revision, request.POST.get("plan", ""))
    if intent is None:
        raise writer.StaleError
    if revision == campaign.revision and "confirmed" not in request.POST:
        presenter = presenter_for(Viewer.of(request, campaign))
        if intent.steps[0] in presenter.view.warnings:
            worded = advice.worded(campaign, presenter, intent)
            return show(request, campaign, advice=worded, confirming=intent.steps[0])
    entry = moving.play(request, Viewer.of(request, campaign), intent.steps[0], revision)
    if entry.revealed or not campaign.under_way:
        return after_a_move(request, campaign)
    viewer, rest = Viewer.of(request, campaign), intent.rest()
    view = reader.seen_from(campaign, viewer.visible_seats)
    if isinstance(question := view.prompt, Question) and viewer.speaks_for(question.seat):
        if rest.steps and viewer.my_part_of(question).accepts(rest.steps[0]):
            return _advise(request, viewer, rest, fresh=True)
        same_turn = view.actions and view.actions_left and not view.result
        if (same_turn or entry.midway) and view.turn and advice.on_offer(viewer, view):
            return _advise(request, viewer, None, fresh=True)
    return after_a_move(request, campaign)


def _advise(
    request: HttpRequest, viewer: Viewer, intent: Intent | None, *, fresh: bool = False
) -> HttpResponse:
    campaign, presenter = viewer.campaign, presenter_for(viewer)
    try:
        if intent is None and advice.on_offer(viewer, presenter.view):
            intent = advice.suggest(viewer, presenter.view)
    except BusyError:
        notice = _("The advisor is busy at another table. Try again in a moment.")
        return show(request, campaign, notice=notice, fresh=fresh)
    if intent is None:
        return show(request, campaign, notice=_("There is nothing to suggest just now."))
    first, typed = intent.steps[0], None
    if first.cubes or first.cards:  # a question's form shows what is suggested
        typed = QueryDict(mutable=True)
        typed.update({f"cubes-{place}": str(count) for place, count in first.cubes})
        typed.setlist("cards", list(first.cards))
    worded = advice.worded(campaign, presenter, intent)
    return show(request, campaign, advice=worded, typed=typed, fresh=fresh)
