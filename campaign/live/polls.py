"""Answers a poll that has no news before anything else is looked at, as most requests are such."""

from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve

from campaign.access import View
from campaign.models import Campaign
from campaign.models.campaign import STAMP_FIELDS

Handler = Callable[[HttpRequest], HttpResponse]


def polled(view: View) -> View:
    """While `?seen=` is still the campaign's stamp, that is said without asking who calls.

    Only a page can have told the stamp, and taking a right away changes it.
    """
    vars(view)["polled"] = True
    return view


def answer_idle(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method == "GET" and "seen=" in request.META.get("QUERY_STRING", ""):
            with suppress(Resolver404):
                if _unchanged(request):
                    request.get_host()  # which refuses a strange one
                    headers = {"Cache-Control": "no-store"}
                    return HttpResponse(status=HTTPStatus.NO_CONTENT, headers=headers)
        return get_response(request)

    return middleware


def keep_connections(get_response: Handler) -> Handler:
    """Waitress hangs up after a 204, so a page's poll gets an empty 200 in its place."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        polling = request.method == "GET" and "HX-Request" in request.headers
        if polling and response.status_code == HTTPStatus.NO_CONTENT:
            response.status_code = HTTPStatus.OK
            response["Content-Length"], response["HX-Reswap"] = 0, "none"
        return response

    return middleware


def _unchanged(request: HttpRequest) -> bool:
    match = request.resolver_match = resolve(request.path_info)
    # An unveiled page follows secret moves too, so who calls matters.
    if not hasattr(match.func, "polled") or "unveiled" in request.GET:
        return False
    found = Campaign.objects.filter(pk=match.kwargs["campaign_id"], deleted=None).order_by()
    return any(each.stamp == request.GET.get("seen") for each in found.only(*STAMP_FIELDS))
