"""What people are told when a request fails. A full disk or a locked database is named."""

import errno
import sqlite3
import sys
from collections.abc import Callable, Mapping
from http import HTTPStatus

from django.db import DatabaseError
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
    "XX001": sqlite3.SQLITE_CORRUPT,
    "XX002": sqlite3.SQLITE_CORRUPT,
}


def _code(error: BaseException | None) -> int | None:
    """Whatever failed, in SQLite's terms."""
    if isinstance(error, OSError):  # a large upload goes by way of a file
        return sqlite3.SQLITE_FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else None
    if not isinstance(error, DatabaseError):
        return None
    if code := getattr(error.__cause__, "sqlite_errorcode", None):
        return int(code) & 0xFF  # the rest tells its variants apart
    return _POSTGRES_CODES.get(getattr(error.__cause__, "sqlstate", ""))


def is_damage(error: BaseException | None) -> bool:
    """Whether the database itself is damaged."""
    if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return True
    return error is not None and is_damage(error.__context__)


def storage_trouble(error: BaseException | None) -> str:
    """What is wrong and what to do about it. Empty if storage is not to blame."""
    if is_damage(error):
        return _("The database is damaged. Haven Log keeps automatic copies to go back to.")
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


def wants_a_page(request: HttpRequest) -> bool:
    return "text/html" in request.headers.get("Accept", "")


def advice_for_a_script(advice: str) -> HttpResponse:
    """The page shows it in place. Not 503, which pages take for a lost connection."""
    return HttpResponse(advice, "text/plain; charset=utf-8", HTTPStatus.INSUFFICIENT_STORAGE)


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
        if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED and wants_a_page(request):
            response.content = render_to_string("405.html")
        return response

    return middleware


def server_error(request: HttpRequest) -> HttpResponse:
    """As `handler500` it also gets what fails in middleware. It must not touch the database."""
    if not (trouble := storage_trouble(sys.exception())):
        return defaults.server_error(request)
    advice = trouble
    if not is_damage(sys.exception()):
        advice += " " + _("Then try again. What was saved before is safe.")
    if not wants_a_page(request):
        return advice_for_a_script(advice)
    status = HTTPStatus.INSUFFICIENT_STORAGE
    return HttpResponse(render_to_string("507.html", {"advice": advice}), status=status)
