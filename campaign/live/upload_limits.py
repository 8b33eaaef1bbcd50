"""How large a request's body may be. The web server asks before it stores one: see intake.py."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from campaign.access import View
from campaign.ui import portraits

MB = 1024 * 1024
ANYONE = MB // 2  # waitress keeps this much in memory

# Keys of the WSGI environment, and the header of the answer to the first.
ASKING, DROPPED = "havenlog.asking_for_the_limit", "havenlog.body_dropped"
HEADER = "Upload-Limit"


def takes_files_of(size: int) -> Callable[[View], View]:
    """Other views behind the gate take a photo."""

    def mark(view: View) -> View:
        vars(view)["file_bytes"] = size
        return view

    return mark


class UploadLimit(MiddlewareMixin):
    """It comes after the gate, so whoever is turned away there is told nothing larger."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        public = getattr(view, "audience", "") == "public"
        files = 0 if public else getattr(view, "file_bytes", portraits.MAX_BYTES)
        if ASKING in request.META:
            limit = ANYONE if public else files + settings.DATA_UPLOAD_MAX_MEMORY_SIZE
            return HttpResponse(status=HTTPStatus.NO_CONTENT, headers={HEADER: limit})
        if DROPPED in request.META:
            status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            return render(request, "413.html", {"megabytes": files // MB}, status=status)
        return None
