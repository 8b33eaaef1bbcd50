"""Limits on guessing passwords and links, and on joining and signing up."""

import re
from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import wraps
from http import HTTPStatus
from ipaddress import ip_address, ip_network
from typing import Any, TypeVar, cast

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaign.models import Attempt
from campaign.server.locks import one_at_a_time

View = TypeVar("View", bound=Callable[..., HttpResponseBase])

MINUTES = 15
# Wrong passwords. The first is lowest, so that one guesser cannot shut an account's owner out.
FOR_A_NAME_FROM_AN_ADDRESS, FROM_AN_ADDRESS, FOR_A_NAME = 10, 50, 100
ARRIVALS = 60  # dead links, joinings and sign-ups from an address, which a whole club may share

_WITH_A_PORT = re.compile(r"\[(.+)\](?::\d+)?|([^:]+):\d+")


class TooManyTriesError(Exception):
    pass


def address(request: HttpRequest) -> str:
    """Only for counting. Each proxy adds one to the list, and a caller can invent the rest."""
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    hops = [*filter(None, map(str.strip, forwarded)), request.META.get("REMOTE_ADDR", "")]
    found: str = hops[max(0, len(hops) - 1 - settings.PROXIES)]
    if parts := _WITH_A_PORT.fullmatch(found):  # some proxies add it, and it differs each time
        found = parts[1] or parts[2]
    try:
        number = ip_address(found)
    except ValueError:
        return found
    if number.version == 4:
        return found
    # A household has a whole block of IPv6 addresses.
    return str(number.ipv4_mapped or ip_network((int(number), 64), strict=False))


def _count(limits: Mapping[str, int]) -> QuerySet[Attempt]:
    """Counted before it is tried, so that many at once cannot slip through. Delete to forgive."""
    hashed = {salted_hmac("attempt", name).hexdigest(): most for name, most in limits.items()}
    with one_at_a_time("attempts"):
        Attempt.objects.filter(at__lt=timezone.now() - timedelta(minutes=MINUTES)).delete()
        if any(Attempt.objects.filter(counter=c).count() >= most for c, most in hashed.items()):
            raise TooManyTriesError
        made = Attempt.objects.bulk_create(Attempt(counter=counter) for counter in hashed)
    return Attempt.objects.filter(pk__in=[each.pk for each in made])


def count_password(request: HttpRequest, name: str) -> QuerySet[Attempt]:
    where = address(request)
    return _count(
        {
            f"both {where} {name}": FOR_A_NAME_FROM_AN_ADDRESS,
            f"address {where}": FROM_AN_ADDRESS,
            f"name {name}": FOR_A_NAME,
        }
    )


def refusal(request: HttpRequest) -> HttpResponse:
    status = HTTPStatus.TOO_MANY_REQUESTS
    response = render(request, "people/accounts/wait.html", {"minutes": MINUTES}, status=status)
    response.headers["Retry-After"] = str(MINUTES * 60)
    return response


def arrivals(view: View) -> View:
    """For a way in. Posts count, and so do links that lead nowhere."""

    @wraps(view)
    def throttled(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.LAN:
            return view(request, *args, **kwargs)
        try:
            counted = _count({f"arrival {address(request)}": ARRIVALS})
        except TooManyTriesError:
            return refusal(request)
        response = view(request, *args, **kwargs)
        if request.method != "POST" and response.status_code != HTTPStatus.NOT_FOUND:
            counted.delete()
        return response

    return cast(View, throttled)
