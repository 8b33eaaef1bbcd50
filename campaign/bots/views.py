"""An open table asks for the bots' next step, and a player for a suggestion."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rules.kernel.prompts import Question

from .. import access
from ..joining import live
from ..models import Campaign
from ..seating import moving
from ..seating.company import Company
from ..table.pages import kit_for
from ..table.views import after_a_move, show, tap
from ..timeline import reader, writer
from . import advice, stepping
from .deciding import Intent
from .thinking import BusyError


@access.for_spectators
@live.unnoticed
@require_POST
def nudge(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """200: fetch the table. 202: ask again. 204: the bots have nothing to do."""
    campaign = access.campaign_for(request, campaign_id)
    if request.POST.get("revision") != str(campaign.public_revision):
        return HttpResponse()
    urged = "urged" in request.POST and Company.of(request, campaign).takes_part
    try:
        changed = stepping.step(campaign, urged=urged)
    except BusyError:
        return HttpResponse(status=HTTPStatus.ACCEPTED)
    return HttpResponse(status=HTTPStatus.OK if changed else HTTPStatus.NO_CONTENT)


@tap
def suggest(request: HttpRequest, campaign: Campaign, revision: int) -> HttpResponse:
    if revision != campaign.revision or not campaign.under_way:
        raise writer.StaleError
    company = Company.of(request, campaign)
    company.check_takes_part()
    return _advise(request, company, None)


@tap
def accept(request: HttpRequest, campaign: Campaign, revision: int) -> HttpResponse:
    """Play a suggestion's first step, and show what is left of it."""
    intent = advice.carried(campaign, revision, request.POST.get("plan", ""))
    if intent is None:
        raise writer.StaleError
    entry = moving.play(request, campaign, intent.steps[0], revision)
    if entry.revealed or not campaign.under_way:
        return after_a_move(request, campaign)
    company, rest = Company.of(request, campaign), intent.rest()
    view = reader.seen_from(campaign, company.eyes)
    if isinstance(question := view.prompt, Question) and company.speaks_for(question.seat):
        if rest.steps and company.my_part_of(question).accepts(rest.steps[0]):
            return _advise(request, company, rest, fresh=True)
        same_turn = view.actions and view.actions_left and not view.result
        if (same_turn or entry.midway) and view.turn and advice.on_offer(company, view):
            return _advise(request, company, None, fresh=True)
    return after_a_move(request, campaign)


def _advise(
    request: HttpRequest, company: Company, intent: Intent | None, *, fresh: bool = False
) -> HttpResponse:
    campaign, kit = company.campaign, kit_for(company)
    try:
        if intent is None and advice.on_offer(company, kit.view):
            intent = advice.suggest(company, kit.view)
    except BusyError:
        notice = _("The advisor is busy at another table. Try again in a moment.")
        return show(request, campaign, notice=notice, fresh=fresh)
    if intent is None:
        return show(request, campaign, notice=_("There is nothing to suggest just now."))
    typed = None
    if cubes := intent.steps[0].cubes:
        typed = QueryDict(mutable=True)
        typed.update({f"cubes-{place}": str(count) for place, count in cubes})
    worded = advice.worded(campaign, kit, intent)
    return show(request, campaign, advice=worded, typed=typed, fresh=fresh)
