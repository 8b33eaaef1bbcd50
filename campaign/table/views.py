"""The table's views. Each POST is one tap, and is answered with the table as it now stands."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from http import HTTPStatus
from threading import Lock
from typing import Any

from django.contrib import messages
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST
from django_htmx.http import HttpResponseClientRedirect, trigger_client_event

from campaign.access import campaign_for, for_practice
from campaign.live.parts import Parts
from campaign.live.polls import polled
from campaign.live.pulse import mark_changed, unnoticed
from campaign.models import Campaign, Role
from campaign.people.joining import claims
from campaign.seating import changes, moving, presence, undoing
from campaign.seating.viewer import SeatingError, Viewer, seat_for
from campaign.timeline import reader, undo, writer
from campaign.titles import AnyView, title_of
from campaign.wording import news, words_for
from rules.kernel.errors import IllegalMoveError
from rules.kernel.prompts import Question, Spread

from . import following, taps
from .draft import Draft, parse, slot_value
from .pages import table_for
from .taps import as_question

Tap = Callable[[HttpRequest, Campaign, int], HttpResponse]

_SWITCHES = {"hold", "hints", "show_risk"}
# Threads that render side by side trade the interpreter at every query, which costs more than
# taking turns. Only on a database server do they overlap in useful waiting.
_rendering = Lock()


def _is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def show(
    request: HttpRequest,
    campaign: Campaign,
    status: int = HTTPStatus.OK,
    template: str = "",
    viewer: Viewer | None = None,
    **state: Any,
) -> HttpResponse:
    if not campaign.under_way:
        url = (campaign.practice_of or campaign).get_absolute_url()
        return HttpResponseClientRedirect(url) if _is_htmx(request) else redirect(url)
    template = template or ("table/table.html" if _is_htmx(request) else "table/page.html")
    with _rendering if connection.vendor == "sqlite" else nullcontext():
        viewer = viewer or Viewer.of(request, campaign)
        since = following.revision_sent(request, campaign, viewer)
        page = table_for(viewer, since=since, sent_parts=Parts.of(request), **state)
        if own := title_of(campaign).own_table(request, campaign, page.presenter.view):
            return own
        context = page.context() | {"claim": claims.shown_to(viewer)}
        return render(request, template, context, status=status)


def after_a_move(
    request: HttpRequest, campaign: Campaign, viewer: Viewer | None = None
) -> HttpResponse:
    if not campaign.under_way:
        told = news.lines(reader.facts_of(reader.head_of(campaign)), words_for(campaign))
        if told:
            messages.success(request, " ".join(line.text for line in told))
    elif not _is_htmx(request):
        return redirect("table", campaign.pk)
    return show(request, campaign, viewer=viewer, fresh=True)


def tap(handle: Tap) -> Callable[[HttpRequest, int], HttpResponse]:
    """Finds the campaign, and answers a stale or illegal tap with the table and the reason."""

    @for_practice
    @unnoticed
    @require_POST
    @wraps(handle)
    def view(request: HttpRequest, campaign_id: int) -> HttpResponse:
        campaign = campaign_for(request, campaign_id)
        try:
            return handle(request, campaign, following.revision_sent(request, campaign))
        except writer.StaleError:
            notice = _("The game had moved on, so that was not done. This is how things stand.")
            return show(request, campaign, HTTPStatus.CONFLICT, notice=notice)
        except SeatingError as refusal:
            return show(request, campaign, HTTPStatus.CONFLICT, notice=str(refusal))
        except IllegalMoveError as refusal:
            notice = words_for(campaign).say(refusal.reason)
            typed = request.POST if "form" in request.POST else None
            status = HTTPStatus.UNPROCESSABLE_ENTITY
            return show(request, campaign, status, notice=notice, typed=typed)

    return view


@for_practice
@never_cache
@require_GET
def table(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return show(request, campaign_for(request, campaign_id))


@for_practice
@never_cache
@require_GET
def menu(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return show(request, campaign_for(request, campaign_id), template="table/menu.html")


@for_practice
@polled
@never_cache
@require_GET
def follow(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Polled by every open table, so that two screens show one game."""
    campaign = campaign_for(request, campaign_id)
    if (revision := following.revision_sent(request, campaign)) != campaign.revision:
        if "result" in request.GET and following.carried_on_from(campaign, revision):
            # The result stays on this screen until its reader carries on too.
            return trigger_client_event(HttpResponse(status=HTTPStatus.NO_CONTENT), "carried-on")
        if page := following.missed_result(campaign, revision):
            return HttpResponseClientRedirect(page)
        return show(request, campaign, **following.what_happened(campaign))
    changed = request.GET.get("seen", campaign.stamp) != campaign.stamp  # a name, seat or request
    if changed and "busy" not in request.GET:
        return show(request, campaign)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@tap
def move(request: HttpRequest, campaign: Campaign, revision: int) -> HttpResponse:
    # A repeated tap is read against the position that it was made in, to be recognised.
    viewer = Viewer.of(request, campaign)
    view = reader.view_when(campaign, revision, viewer.visible_seats)
    if view is None or (question := as_question(view)) is None:
        raise writer.StaleError
    aim = request.POST.get("aim", "")
    if question.form and "form" in request.POST:
        answer = taps.form_answer(question.form, request.POST)
    else:
        draft = _own_draft(request, viewer, view, question)
        found = taps.finished(draft) or taps.unoffered(draft)
        needs_a_yes = found in view.warnings and "confirmed" not in request.POST
        if found is None or needs_a_yes:
            if revision != campaign.revision:
                raise writer.StaleError
            return show(request, campaign, viewer=viewer, draft=draft, confirming=found, aim=aim)
        answer = found
    entry = moving.play(request, viewer, answer, revision, view=view)
    if aim and entry.revision == campaign.revision:
        return _aimed(request, campaign, answer.verb, parse(aim))
    return after_a_move(request, campaign, viewer)


def _aimed(
    request: HttpRequest, campaign: Campaign, event: str, aim: dict[str, str]
) -> HttpResponse:
    """An event that was suggested with a pawn and a place goes on to choose them."""
    while campaign.under_way:
        viewer = Viewer.of(request, campaign)
        view = reader.seen_from(campaign, viewer.visible_seats)
        question = as_question(view)
        if question is None or question.text.params.get("term") != event:
            break
        question = viewer.my_part_of(question)
        asked = {s: v for s, v in aim.items() if any(slot_value(a, s) for a in question.answers)}
        draft = taps.draft_of(view, question, asked)
        if not (asked and draft.fitting):
            break
        if (answer := taps.finished(draft)) is None or answer in view.warnings:
            return show(request, campaign, draft=draft, confirming=answer, fresh=True)
        moving.play(request, viewer, answer, campaign.revision, view=view)
        if "place" in asked:
            break
    return after_a_move(request, campaign)


def _own_draft(request: HttpRequest, viewer: Viewer, view: AnyView, question: Question) -> Draft:
    draft = taps.posted_draft(view, viewer.my_part_of(question), request.POST)
    if draft.filled and not draft.fitting:
        viewer.check_takes_part()
        for theirs in taps.posted_draft(view, question, request.POST).fitting:
            raise SeatingError(moving.not_yours(viewer, seat_for(question, theirs)))
    return draft


@tap
def preview(request: HttpRequest, campaign: Campaign, revision: int) -> HttpResponse:
    """The map with the cubes of a half-filled form on it."""
    page = table_for(Viewer.of(request, campaign), typed=request.POST, sent_parts=Parts.of(request))
    question = page.presenter.view.prompt
    if not (isinstance(question, Question) and isinstance(question.form, Spread)):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return HttpResponse(page.chart(taps.draft_of(page.presenter.view, question, {}), None))


@tap
def take_back(request: HttpRequest, campaign: Campaign, revision: int) -> HttpResponse:
    viewer = Viewer.of(request, campaign)
    try:
        undone = undoing.take_back(viewer, revision, confirmed="confirmed" in request.POST)
    except undo.ConfirmationNeededError:
        return show(request, campaign, undoing=undo.plan(campaign, hostile=viewer.sees_hostile))
    return _after_an_undo(request, campaign, undone)


@tap
def reply_to_request(request: HttpRequest, campaign: Campaign, revision: int) -> HttpResponse:
    viewer, agree = Viewer.of(request, campaign), request.POST.get("agree") == "on"
    undone = changes.reply(viewer, revision, agree=agree, to=request.POST.get("request", ""))
    if not _is_htmx(request):  # from another page, which shows the request too
        return redirect("lobby", campaign.pk)
    return _after_an_undo(request, campaign, undone)


def _after_an_undo(
    request: HttpRequest, campaign: Campaign, undone: undo.Undo | None
) -> HttpResponse:
    if undone is None:
        return show(request, campaign)
    facts = undone.facts(Viewer.of(request, campaign).visible_seats)
    told = " ".join(line.text for line in news.headlines(facts, words_for(campaign))[:2])
    return show(
        request, campaign, undone=_("Taken back: %(what)s") % {"what": told} if told else ""
    )


@tap
def correct(request: HttpRequest, campaign: Campaign, revision: int) -> HttpResponse:
    form_class = title_of(campaign).corrections.get(request.POST.get("what", ""))
    with writer.locked(campaign):
        viewer = Viewer.of(request, campaign)
        if viewer.role != Role.OWNER:
            viewer.check_takes_part()
        if request.POST.get("what") == "leave":
            return _give_up(request, viewer, revision)
        view = reader.view_when(campaign, revision)
        if view is None:
            raise writer.StaleError
        form = form_class(request.POST, view) if form_class else None
        if form is None or not form.is_valid():
            notice = _("Something in that form was missing, or not a whole number from 0 up.")
            return show(request, campaign, HTTPStatus.UNPROCESSABLE_ENTITY, notice=notice)
        moving.store(request, viewer, form.command(), revision)
    return after_a_move(request, campaign)


def _give_up(request: HttpRequest, viewer: Viewer, revision: int) -> HttpResponse:
    campaign = viewer.campaign
    if revision != campaign.revision:
        raise writer.StaleError
    changes.give_up(viewer)
    return (
        show(request, campaign)
        if revision == campaign.revision
        else after_a_move(request, campaign)
    )


@tap
def switch(request: HttpRequest, campaign: Campaign, revision: int) -> HttpResponse:
    viewer = Viewer.of(request, campaign)
    if not taps.switches_read(request.POST, *_SWITCHES):
        return show(request, campaign, HTTPStatus.UNPROCESSABLE_ENTITY)
    viewer.check_takes_part()
    for setting in _SWITCHES.intersection(request.POST):
        on = request.POST[setting] == "on"
        if setting == "hold" and viewer.seated:
            presence.set_hold(viewer, hold=on)
        else:
            setattr(campaign, setting, on)
            campaign.save(update_fields=(setting,))
    campaign.updated = mark_changed(campaign.pk)
    return show(request, campaign)
