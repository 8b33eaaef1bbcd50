"""A queued form is handed to the view of its own page, which checks it as it would any other."""

from copy import copy
from urllib.parse import urlsplit

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.urls import resolve

from campaign.models import Campaign

from ...record.saving import QUEUED_ROUTES
from .messages import Item


def post(request: HttpRequest, campaign: Campaign, item: Item) -> HttpResponse | None:
    """None if the campaign has no such page, or no longer has."""
    try:
        address = urlsplit(item.page)
        match = resolve(address.path)
    except (ValueError, Http404):
        return None
    if match.url_name not in QUEUED_ROUTES or match.kwargs["campaign_id"] != campaign.pk:
        return None
    inner = copy(request)
    inner.path = inner.path_info = address.path
    inner.META = request.META | {"QUERY_STRING": address.query}
    inner.GET, inner.POST = QueryDict(address.query), item.data  # type: ignore[assignment]
    inner.resolver_match = match
    try:
        response: HttpResponse = match.func(inner, **match.kwargs)
    except (Http404, PermissionDenied):
        return None
    campaign.refresh_from_db()
    return response
