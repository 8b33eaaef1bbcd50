"""Keeps each title to its own pages."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from campaign.models import Campaign

# The routes that serve both titles, by the start of their names.
_SHARED = (
    *("table", "explain", "chat", "pulse", "lobby", "seats", "arrange-seats", "other-device"),
    *("invite", "new-link", "revoke-", "guest-"),
    *("settings", "delete-campaign", "bring-back", "download-backup", "report-"),
)


class OwnPagesOnly(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        name = (request.resolver_match and request.resolver_match.url_name) or ""
        if "campaign_id" not in kwargs or name.startswith(_SHARED):
            return None
        found = Campaign.objects.filter(pk=kwargs["campaign_id"], title=Campaign.Title.CLASSIC)
        if found.exists() == name.startswith("classic"):
            return None
        if name == "overview":
            return redirect("classic", kwargs["campaign_id"])
        raise Http404
