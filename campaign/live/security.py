"""Middleware that guards every page: content security policy, proxies, and unstorable text."""

from base64 import b64encode
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from http import HTTPStatus

from django.conf import settings
from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from campaign.maps import styles
from campaign.server.failures import standalone_page

from .pulse import health

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; "
    "img-src 'self' data: blob:; "  # a photo is shown before it is saved
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_PROXY_HEADERS = (
    "forwarded",
    "x-forwarded",
    "x-original-forwarded-for",
    "via",
    "x-real-ip",
    "x-client-ip",
    "true-client-ip",
    "cf-connecting-ip",
)


@cache
def _source(style: str) -> str:
    return f"'sha256-{b64encode(sha256(style.encode()).digest()).decode()}'"


def policy_for(content: bytes) -> str:
    """Only the paper map's own styles are vouched for, and only the process that drew it can."""
    if b"<style>" not in content:
        return POLICY
    return f"{POLICY}; style-src 'self' {' '.join(map(_source, sorted(styles.ISSUED)))}"


def content_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if settings.DEBUG and response.status_code == HTTPStatus.INTERNAL_SERVER_ERROR:
            return response  # Django's traceback page is all inline
        content = b"" if response.streaming else response.content
        response.headers.setdefault("Content-Security-Policy", policy_for(content))
        return response

    return middleware


def health_first(get_response: Handler) -> Handler:
    """A load balancer asks by number and in plain HTTP, which any other page would refuse."""
    return lambda request: (health if request.path == "/health/" else get_response)(request)


def refuse_proxies(get_response: Handler) -> Handler:
    """Unless the site is hosted, whoever reaches it on loopback owns it, and a proxy is there."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.HOSTED or request.path == "/health/" or not _came_through_a_proxy(request):
            return get_response(request)
        return standalone_page(request, "proxy_refused.html", {}, HTTPStatus.FORBIDDEN)

    return middleware


def _came_through_a_proxy(request: HttpRequest) -> bool:
    # A bare nginx adds no header, but it speaks HTTP/1.0, which no browser does.
    return request.META.get("SERVER_PROTOCOL") == "HTTP/1.0" or any(
        name.lower().startswith(_PROXY_HEADERS) for name in request.headers
    )


class StorableText(MiddlewareMixin):
    """PostgreSQL raises at a NUL, even in a search. Form fields refuse one in their own words."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        request.COOKIES = {k: v for k, v in request.COOKIES.items() if "\0" not in v}
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return self._refusal(request)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return self._refusal(request) if isinstance(error, DataError) else None

    def _refusal(self, request: HttpRequest) -> HttpResponse:
        return render(request, "400.html", status=HTTPStatus.BAD_REQUEST)
