"""While the database is damaged, one page answers in place of all. It reads no session."""

import threading
from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_protect, ensure_csrf_cookie

from campaign import access
from campaign.server import failures
from campaign.server.integrity import Fault, checker, database_path

from ..errors import BackupError
from . import contents, copies, recovery

Handler = Callable[[HttpRequest], HttpResponse]

_FAILED = (HTTPStatus.INTERNAL_SERVER_ERROR, HTTPStatus.INSUFFICIENT_STORAGE)
_recovering = threading.Lock()


def report_damage(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == "/health/":
            return get_response(request)
        if not checker.check_if_emptied():
            response = get_response(request)
            if response.status_code not in _FAILED or not checker.check():
                return response
        request.get_host()  # which refuses a strange one
        with translation.override(translation.get_language_from_request(request)):
            if not failures.wants_a_page(request) and "recover" not in request.GET:
                advice = _(
                    "Haven Log’s database is damaged. Open the start page to see what to do."
                )
                return failures.advice_for_a_script(advice)
            if request.method == "POST" and "recover" in request.GET:
                return _recover(request)
            return _damage_page(request)

    return middleware


def _may_recover(request: HttpRequest) -> bool:
    """Sessions are in the database, so with phones allowed only the owner's link is proof."""
    if settings.HOSTED:
        return False
    return not settings.LAN or constant_time_compare(request.path, _start_page())


def _start_page() -> str:
    return reverse("owner-link", args=(access.owner_key(),)) if settings.LAN else "/"


@ensure_csrf_cookie
def _damage_page(request: HttpRequest, refusal: str = "") -> HttpResponse:
    context: dict[str, object] = {"hosted": settings.HOSTED, "refusal": refusal}
    context["what_happened"] = recovery.what_happened(checker.fault or Fault.DAMAGED)
    if _may_recover(request):
        copy = copies.newest_sound()
        context |= {
            "action": f"{_start_page()}?recover",
            "token": get_token(request),
            "path": database_path(),
            "copy": copy,
            "campaigns": copy and contents.campaigns_in(copy),
        }
    status = HTTPStatus.SERVICE_UNAVAILABLE
    return failures.standalone_page(request, "backups/automatic/damaged.html", context, status)


@csrf_protect
def _recover(request: HttpRequest) -> HttpResponse:
    with _recovering:
        if not _may_recover(request):
            return _damage_page(request)
        if not checker.fault:  # the first of two taps has done it
            return redirect(_start_page())
        try:
            recovered = recovery.recover(copies.newest_sound())
        except (BackupError, *copies.COPYING_ERRORS) as error:
            return _damage_page(request, copies.reason(error))
    context = {"sentences": recovered.sentences(), "start_page": _start_page()}
    return failures.standalone_page(request, "backups/automatic/recovered.html", context, 200)
