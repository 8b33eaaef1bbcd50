"""Answers a poll that has no news before anything else is looked at, as most requests are such."""

from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from django.db.models import BigIntegerField
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve

from campaign.access import View
from campaign.models import Campaign
from campaign.models.campaign import STAMP_FIELDS
from campaign.prepared import Prepared, Slot

Handler = Callable[[HttpRequest], HttpResponse]

_STAMPED = Prepared(
    lambda: Campaign.objects.filter(pk=Slot("id"), deleted=None).only(*STAMP_FIELDS)
)


def polled(view: View) -> View:
    """While `?seen=` is still the campaign's stamp, that is said without asking who calls.

    Only a page can have told the stamp, and taking a right away changes it.
    """
    vars(view)["polled"] = True
    return view


def version_of(campaign: Campaign) -> str:
    """For caches, never for pages: unlike the stamp, it changes with secret moves too."""
    return f"{campaign.stamp}-{campaign.revision}"


def version_found(request: HttpRequest) -> str:
    """The campaign's version, if it was looked up on the way to a `polled` view."""
    return str(vars(request).get("_version", ""))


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


def _unchanged(request: HttpRequest) -> bool:
    match = request.resolver_match = resolve(request.path_info)
    if not hasattr(match.func, "polled"):
        return False
    found = _STAMPED.first(id=min(match.kwargs["campaign_id"], BigIntegerField.MAX_BIGINT))
    vars(request)["_version"] = version_of(found) if found else ""
    if "unveiled" in request.GET:  # that page follows secret moves too, so who calls matters
        return False
    return found is not None and found.stamp == request.GET.get("seen")
