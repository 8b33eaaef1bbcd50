"""What open pages poll, and how an edit beside the timeline comes to count as a change."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from http import HTTPStatus
from typing import Any

from django.db import DatabaseError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaign import access
from campaign.models import Campaign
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
    """This view changes the stamp itself, if others may know what it did."""
    vars(view)["unnoticed"] = True
    return view


class NoticeEdits(MiddlewareMixin):
    """A form that was taken ends in a redirect, and that changes its campaign's stamp.

    A view that writes and answers in another way calls `mark_changed`, or the timeline's writer.
    """

    def process_view(
        self, request: HttpRequest, view: access.View, args: Any, kwargs: dict[str, Any]
    ) -> None:
        # Not reached by a request that the gate has sent elsewhere.
        if request.method == "POST" and not hasattr(view, "unnoticed"):
            vars(request)["_edits"] = kwargs.get("campaign_id")

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code == HTTPStatus.FOUND and (edited := vars(request).get("_edits")):
            # The edit itself is stored, so it must not be answered with a failure.
            with suppress(OperationalError):
                mark_changed(edited)
        return response
