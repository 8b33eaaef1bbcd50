"""What every view with a form needs."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import Any

from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

from campaign.models import Campaign

from . import writer

MOST_DIGITS = 9

shows_a_form = require_http_methods(["GET", "HEAD", "POST"])


@contextmanager
def posted(
    request: HttpRequest, campaign: Campaign, files: Mapping[str, Any] | None = None
) -> Iterator[tuple[Any, ...]]:
    """A form's arguments. A post holds the write lock, so what it checks stays true."""
    sent = (
        (request.POST, request.FILES if files is None else files)
        if request.method == "POST"
        else ()
    )
    with writer.locked(campaign) if sent else nullcontext():
        yield sent


def way_back(request: HttpRequest, default: str) -> str:
    """Where `?next=` leads, if that is a page of this site."""
    wanted = request.GET.get("next", "")
    safe = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, allowed_hosts=None)
    return wanted if safe else default


def is_number(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) <= MOST_DIGITS
