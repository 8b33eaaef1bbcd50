"""One way for every page to store its entry: warn, ask, then accept."""

from collections.abc import Callable
from hashlib import sha256
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign import access
from campaign.models import Campaign
from campaign.timeline import reader, writer
from campaign.timeline.posting import posted, way_back
from campaign.wording import news
from rules import season2
from rules.kernel.errors import IllegalMoveError
from rules.season2 import State, records
from rules.season2.box import Changes, changes_between
from rules.season2.records import ConflictError, HandEntry, Together, until_unsealed

from ..storage import box_state, snapshots
from ..wording import Words
from . import entered
from .forms.base import RecordForm
from .menu import link

_TOLD_IN_FULL = 4
_SHOWN, _TO_DO = "shown", "to-do"  # whether the real box has the change already

# The pages whose forms go through the phone's outbox. Amending a game cannot wait.
QUEUED_ROUTES = {
    *("record-character", "record-populations", "record-links", "record-production"),
    *("record-card-stickers", "record-ledger", "record-openings", "record-legacy-deck"),
    *("record-rationing", "record-undo"),
}

MakeForm = Callable[[State, Words, QueryDict | None], RecordForm]


def back_from(request: HttpRequest, campaign: Campaign) -> str:
    return way_back(request, reverse("record", args=(campaign.pk,)))


def page(request: HttpRequest, campaign: Campaign, make: MakeForm, back: str = "") -> HttpResponse:
    back = way_back(request, back) if back else back_from(request, campaign)
    context: dict[str, Any] = {"campaign": campaign, "back": back}
    context["queued"] = request.resolver_match and request.resolver_match.url_name in QUEUED_ROUTES
    status = HTTPStatus.OK
    with posted(request, campaign) as sent:
        state, words = snapshots.state_at(reader.head_of(campaign)), Words(campaign)
        form = context["form"] = make(state, words, request.POST if sent else None)
        # A game on screen goes on without the box, so what is corrected in one is not in it yet.
        usual = _TO_DO if state.agenda and not state.tracked else _SHOWN
        context["in_box"] = request.POST.get("in_box", usual) == _SHOWN
        try:
            if form.is_valid():
                done = _store_or_ask(request, campaign, form, context)
                if done:
                    return done
        except ConflictError as conflict:
            form.add_error(None, " ".join((words.say(conflict.reason), *form.theirs())))
            form.look_again()
            status = HTTPStatus.CONFLICT
        except IllegalMoveError as refusal:
            form.add_error(None, words.say(refusal.reason))
        except ValidationError as error:
            form.add_error(None, error)
    if form.errors and status == HTTPStatus.OK:
        status = HTTPStatus.UNPROCESSABLE_ENTITY
    return render(request, form.template, context, status=status)


def _store_or_ask(
    request: HttpRequest, campaign: Campaign, form: RecordForm, context: dict[str, Any]
) -> HttpResponse | None:
    """None if the page must ask first; `context` then says what."""
    state, words, entry = form.state, form.words, form.entry()
    then = _again(request) if form.repeats else context["back"]
    warnings, (after, facts, _reveals) = entry.warnings(state), season2.apply(state, entry)
    if not facts:
        return store(request, campaign, None, then)
    # Nothing that is sealed may show before the group has agreed to see it.
    preview = until_unsealed(facts, state.world) if form.previews else []
    # What is taken back with it is not what was typed, so it goes on the box's list.
    offers, doubt, changes = [], False, changes_between(state.world, after.world)
    if form.corrects:
        offers = records.follow_ups(
            state.world, after.world, lambda: snapshots.earlier_worlds(campaign)
        )
        doubt = campaign.has_box and context["in_box"] and box_state.in_doubt(campaign, changes)
    asked = sha256(writer.encode((entry, warnings, preview, offers)).encode()).hexdigest()
    confirmed, _space, answer = request.POST.get("confirmed", "").partition(" ")
    if ((warnings or preview or offers) and confirmed != asked) or (doubt and not answer):
        context |= {
            "asked": asked,
            "warnings": [words.say(warning) for warning in warnings],
            "preview": news.lines(preview, words),
            "offers": [(each.likely, news.lines(each.told, words)) for each in offers],
            "doubt": doubt,
        }
        return None
    chosen = request.POST.getlist("also")
    if also := [each.reversal for at, each in enumerate(offers) if str(at) in chosen]:
        entry = Together((*(entry.entries if isinstance(entry, Together) else (entry,)), *also))
    in_box = form.corrects and context["in_box"] and answer != _TO_DO
    return store(request, campaign, entry, then, changes if in_box else {})


def _again(request: HttpRequest) -> str:
    """The same page, without the tap that began this entry."""
    query = request.GET.copy()
    query.pop("from", None)
    return f"{request.path}?{query.urlencode()}"


def store(
    request: HttpRequest,
    campaign: Campaign,
    entry: HandEntry | None,
    then: str,
    by_hand: Changes | None = None,
) -> HttpResponse:
    if entry is None:
        messages.info(request, _("The record says that already. Nothing was changed."))
        return redirect(then)
    known = snapshots.world_of(campaign).opened
    stored = writer.play(campaign, entry, actor=access.actor(request, campaign), by_hand=by_hand)
    if set(snapshots.world_of(campaign).opened) - set(known) and stored.command != entered.RESTORE:
        return redirect(link("record-opened", campaign, then, stored.revision))
    facts = reader.facts_of(stored)
    if stored.command in (entered.VOID, entered.RESTORE):  # the history has the rest
        facts = facts[:1]
    lines = [line.text for line in news.consequences(facts, Words(campaign))]
    if (more := len(lines) - _TOLD_IN_FULL) > 0:
        rest = ngettext("And %(n)d more change.", "And %(n)d more changes.", more) % {"n": more}
        lines[_TOLD_IN_FULL:] = [rest]
    messages.success(request, " ".join(lines))
    return redirect(then)
