"""What people are told when a request fails. A full disk or a locked database is named."""

import errno
import sqlite3
import sys
from collections.abc import Callable, Mapping
from http import HTTPStatus

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _
from django.views import defaults

Handler = Callable[[HttpRequest], HttpResponse]

_POSTGRES_CODES = {
    "53100": sqlite3.SQLITE_FULL,
    "55P03": sqlite3.SQLITE_BUSY,
    "40P01": sqlite3.SQLITE_BUSY,
    "58030": sqlite3.SQLITE_IOERR,
}


def _code(error: BaseException | None) -> int | None:
    """Whatever failed, in SQLite's terms."""
    if isinstance(error, OSError):  # a large upload goes by way of a file
        return sqlite3.SQLITE_FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else None
    if not isinstance(error, OperationalError):
        return None
    if code := getattr(error.__cause__, "sqlite_errorcode", None):
        return int(code) & 0xFF  # the rest tells its variants apart
    return _POSTGRES_CODES.get(getattr(error.__cause__, "sqlstate", ""))


def storage_trouble(error: BaseException | None) -> str:
    """What is wrong and what to do about it. Empty if storage is not to blame."""
    match _code(error):
        case sqlite3.SQLITE_FULL:
            return _("The disk is full. Make room on the computer that runs Haven Log.")
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return _("The database is locked. Close any other program that has it open.")
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN:
            return _(
                "Haven Log cannot write to its database. "
                "Check that its disk is connected, has room and can be written to."
            )
    # Clearing up after the first fault can raise a second.
    return storage_trouble(error.__context__) if error and error.__context__ else ""


def _wants_a_page(request: HttpRequest) -> bool:
    return "text/html" in request.headers.get("Accept", "")


def standalone_page(
    request: HttpRequest, template: str, context: Mapping[str, object], status: int
) -> HttpResponse:
    """For middleware that answers before the session is read and the language is chosen."""
    with translation.override(translation.get_language_from_request(request)):
        page = render_to_string(template, dict(context))
    return HttpResponse(page, status=status, headers={"Cache-Control": "no-store"})


def explain_wrong_method(get_response: Handler) -> Handler:
    """A browser that reopens the address of a form would otherwise show an empty page."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED and _wants_a_page(request):
            response.content = render_to_string("405.html")
        return response

    return middleware


def server_error(request: HttpRequest) -> HttpResponse:
    """As `handler500` it also gets what fails in middleware. It must not touch the database."""
    if not (trouble := storage_trouble(sys.exception())):
        return defaults.server_error(request)
    advice = f"{trouble} {_('Then try again. What was saved before is safe.')}"
    status = HTTPStatus.INSUFFICIENT_STORAGE  # not 503, which pages take for a lost connection
    if not _wants_a_page(request):  # a script will show it in place
        return HttpResponse(advice, "text/plain; charset=utf-8", status)
    return HttpResponse(render_to_string("507.html", {"advice": advice}), status=status)
