"""The chat has no poll of its own. Its news is a header on the poll that a page makes anyway."""

from collections.abc import Callable
from http import HTTPStatus

from django.db import connection
from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from campaign.models import Campaign, Member

Handler = Callable[[HttpRequest], HttpResponse]

ASKING, LATEST = "Chat", "Chat-Latest"
ALONE = "alone"  # asked by a page whose chat is hidden until somebody joins


def has_viewer(campaign_id: int) -> bool:
    """A practice game has the guests of the campaign that it was copied from."""
    original = Campaign.objects.filter(pk=campaign_id).values("practice_of")
    guests = Member.objects.filter(Q(campaign=campaign_id) | Q(campaign__in=original))
    return guests.filter(revoked=False).exists()


def latest(campaign_id: int) -> int:
    """Asked with every poll, where building a query would cost more than running it."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT max(id) FROM campaign_message WHERE campaign_id = %s", [campaign_id])
        return cursor.fetchone()[0] or 0


def announce(get_response: Handler) -> Handler:
    """One query, and only for a poll that has been answered. It tells an id and no more."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        asked = request.headers.get(ASKING)
        if not asked or response.status_code not in (HTTPStatus.OK, HTTPStatus.NO_CONTENT):
            return response
        route = request.resolver_match.kwargs if request.resolver_match else {}
        if (campaign_id := route.get("campaign_id")) is None:
            return response
        if asked != ALONE:
            response[LATEST] = latest(campaign_id)
        elif has_viewer(campaign_id):
            response[LATEST] = 0
        return response

    return middleware
