"""What open pages poll, and how an edit beside the timeline comes to count as a change."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from http import HTTPStatus
from typing import Any

from django.db import DatabaseError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaign import access
from campaign.models import Campaign, Entry, Message
from campaign.server.integrity import checker

from .polls import polled

Handler = Callable[[HttpRequest], HttpResponse]


@access.public
@never_cache
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    if checker.check_if_changed():
        headers = {"Database-Damaged": "yes"}  # so that pages do not take it for a lost connection
        return HttpResponse(status=HTTPStatus.SERVICE_UNAVAILABLE, headers=headers)
    try:
        Campaign.objects.exists()
    except DatabaseError:
        return HttpResponse(status=HTTPStatus.SERVICE_UNAVAILABLE)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@access.for_practice
@polled
@never_cache
@require_safe
def pulse(request: HttpRequest, campaign_id: int) -> HttpResponse:
    stamp = access.stamp_for(request, campaign_id)
    if request.GET.get("seen") == stamp:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return HttpResponse(stamp, content_type="text/plain")


def hand_over_redirects(get_response: Handler) -> Handler:
    """A script that posts a form cannot read a redirect. Following it would use up its messages."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if "Page-Form" in request.headers and response.status_code == HTTPStatus.FOUND:
            response.status_code = HTTPStatus.NO_CONTENT
        return response

    return middleware


def mark_changed(campaign_id: int) -> datetime:
    now = timezone.now()
    Campaign.objects.filter(pk=campaign_id).update(updated=now)
    return now


def unnoticed(view: access.View) -> access.View:
    """What this view writes is no reason for other pages to refresh."""
    vars(view)["unnoticed"] = True
    return view


def notice_edits(get_response: Handler) -> Handler:
    """Any post that writes to a campaign changes its stamp, so no view has to remember to."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return get_response(request)
        writes = []

        def watch(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
            chatting = Message._meta.db_table in sql  # the chat has news of its own
            if sql.startswith(("INSERT", "UPDATE", "DELETE")) and not chatting:
                writes.append(sql)
            return execute(sql, *rest)

        with connection.execute_wrapper(watch):
            response = get_response(request)
        match = request.resolver_match
        route = match.kwargs if match and not hasattr(match.func, "unnoticed") else {}
        # The timeline's writer has changed the stamp already, and the reply shows the new one.
        in_timeline = any(Entry._meta.db_table in sql for sql in writes)
        if writes and not in_timeline and "campaign_id" in route:
            # The edit itself is stored, so it must not be answered with a failure.
            with suppress(OperationalError):
                mark_changed(route["campaign_id"])
        return response

    return middleware
