"""A server that has more to do than it can manage says so, and logs it."""

import logging
import time
from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _

from campaign.server.failures import standalone_page, wants_a_page

Handler = Callable[[HttpRequest], HttpResponse]

logger = logging.getLogger(__name__)

OVERLOADED = "havenlog.overloaded"  # the web server puts its reason into the WSGI environment
LOG_EVERY = 10  # seconds
_logged_at: dict[str, float] = {}


def busy(request: HttpRequest, reason: str, advice: str, *, retry_after: int) -> HttpResponse:
    if time.monotonic() - _logged_at.get(reason, -LOG_EVERY) >= LOG_EVERY:
        _logged_at[reason] = time.monotonic()
        logger.warning("Haven Log is busy, and is turning requests away: %s.", reason)
    vars(request)["refused_busy"] = True
    status = HTTPStatus.SERVICE_UNAVAILABLE
    if wants_a_page(request):
        response = standalone_page(request, "503.html", {"advice": advice}, status)
    else:
        text = f"{_('Haven Log is busy.')} {advice}"
        response = HttpResponse(text, "text/plain; charset=utf-8", status)
    response["Retry-After"] = retry_after
    response["Busy"] = "on"  # tells it from a proxy's 503
    return response


def shed_load(get_response: Handler) -> Handler:
    """Refusing takes no query, so the requests that have piled up are soon cleared."""

    def middleware(request: HttpRequest) -> HttpResponse:
        reason = request.META.get(OVERLOADED)
        if not reason or request.path == "/health/":
            return get_response(request)
        with translation.override(translation.get_language_from_request(request)):
            return busy(request, reason, _("Try again in a moment."), retry_after=2)

    return middleware
