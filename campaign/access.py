"""The one gate: who is asking, and what they may reach.

Started on loopback, the site answers only to localhost names, so whoever reaches it owns it.
Once phones are allowed, the owner is whoever has opened the owner's link, and a guest is whoever
has taken up an invitation. Hosted, there is no such link: each campaign belongs to an account.
The caller's address never gives a right.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import wraps
from http import HTTPStatus
from typing import Any, TypeVar, cast

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_noop

from .models import Campaign, Member, Role
from .models.campaign import STAMP_FIELDS, UNFINISHED
from .models.people import ACCOUNT_DEVICE
from .server import environment

View = TypeVar("View", bound=Callable[..., HttpResponseBase])

_OWNER, _DEVICE = "owner", "device"  # what a session holds
_KEPT = Q(deleted=None, practice_of__deleted=None)
NAMELESS_OWNER = gettext_noop("the owner")  # stored in English, and worded for each reader


@dataclass(frozen=True)
class Caller:
    owner: bool = False  # of the whole site. Ask `is_owner` or `owns`, which know about accounts
    places: dict[int, Member] = field(default_factory=dict)  # by campaign
    account: User | None = None
    owned: frozenset[int] = frozenset()  # the account's campaigns, and their practice games


def caller(request: HttpRequest) -> Caller:
    """Looked up afresh for each request, so that revoking takes effect at once."""
    if "_caller" not in vars(request):
        vars(request)["_caller"] = _identify(request)
    return cast(Caller, vars(request)["_caller"])


def _identify(request: HttpRequest) -> Caller:
    if not settings.LAN:
        return Caller(owner=True)
    session = getattr(request, "session", {})  # a request can be refused before it has one
    user = getattr(request, "user", None)
    account = user if isinstance(user, User) else None
    proof = None if settings.HOSTED else session.get(_OWNER)
    if proof and constant_time_compare(proof, _proof(owner_key())):
        return Caller(owner=True, account=account)
    known_as = device_of(account) if account else session.get(_DEVICE)
    if not known_as:
        return Caller()
    members = Member.objects.filter(device=known_as, revoked=False, campaign__deleted=None)
    places = {member.campaign_id: member for member in members}
    if account is None:
        return Caller(places=places)
    owned = Campaign.objects.filter(Q(owner=account) | Q(practice_of__owner=account)).order_by()
    return Caller(False, places, account, frozenset(owned.values_list("pk", flat=True)))


def owns(request: HttpRequest, campaign_id: int) -> bool:
    return caller(request).owner or campaign_id in caller(request).owned


def is_owner(request: HttpRequest) -> bool:
    """Of the campaign in the address. Where there is none: whether the caller may start one."""
    route = request.resolver_match.kwargs if request.resolver_match else {}
    if "campaign_id" in route:
        return owns(request, route["campaign_id"])
    return caller(request).owner or is_hosted_account(request)


def is_spectator(request: HttpRequest) -> bool:
    """In the campaign in the address, as the gate found."""
    return bool(vars(request).get("_spectator"))


def is_hosted_account(request: HttpRequest) -> bool:
    return settings.HOSTED and caller(request).account is not None


def is_from_anothers_page(request: HttpRequest) -> bool:
    """Whether the page that sent this was made for an account that is no longer signed in."""
    if not (expected := request.headers.get("Page-Account")):
        return False
    account = caller(request).account
    return account is None or expected != str(account.pk)


def claim(request: HttpRequest, campaign: Campaign) -> Campaign:
    """Every view that makes a campaign calls this, in the same transaction."""
    who = caller(request)
    if settings.HOSTED:
        campaign.owner = who.account
        campaign.save(update_fields=("owner",))
        vars(request)["_caller"] = replace(who, owned=who.owned | {campaign.pk})
    return campaign


def may_sign_up(request: HttpRequest) -> bool:
    return bool(settings.OPEN_SIGN_UP or caller(request).places)


def _reachable(request: HttpRequest) -> QuerySet[Campaign]:
    kept = Campaign.objects.filter(_KEPT)
    if caller(request).owner:
        return kept
    joined = [*caller(request).places, *caller(request).owned]
    return kept.filter(Q(pk__in=joined) | Q(practice_of__in=joined))


def campaigns_for(request: HttpRequest) -> QuerySet[Campaign]:
    return _reachable(request).filter(practice_of=None)


def own_campaigns(request: HttpRequest) -> QuerySet[Campaign]:
    who = caller(request)
    return campaigns_for(request) if who.owner else campaigns_for(request).filter(pk__in=who.owned)


def deleted_campaigns_for(request: HttpRequest) -> QuerySet[Campaign]:
    deleted = Campaign.objects.filter(practice_of=None, deleted__gt=UNFINISHED)
    return deleted if caller(request).owner else deleted.filter(pk__in=caller(request).owned)


def campaign_for(request: HttpRequest, campaign_id: int) -> Campaign:
    """As `_reachable`, but without its joins: every tap asks this."""
    kept = Campaign.objects.select_related("head__world")
    who, found = caller(request), get_object_or_404(kept, pk=campaign_id, deleted=None)
    reached = who.owner or {*who.places, *who.owned} & {found.pk, found.practice_of_id}
    if not reached or (found.practice_of and found.practice_of.deleted):
        raise Http404
    return found


def stamp_for(request: HttpRequest, campaign_id: int) -> str:
    """All that a poll needs, without the campaign's world."""
    return get_object_or_404(_reachable(request).only(*STAMP_FIELDS), pk=campaign_id).stamp


def member(request: HttpRequest, campaign: Campaign) -> Member | None:
    """The caller's place in a campaign that they have reached; None for its owner."""
    if owns(request, campaign.practice_of_id or campaign.pk):
        return None
    return caller(request).places[campaign.practice_of_id or campaign.pk]


def role(request: HttpRequest, campaign: Campaign) -> Role:
    """The caller's rights in a campaign that they have reached."""
    place = member(request, campaign)
    return Role(place.role) if place else Role.OWNER


def actor(request: HttpRequest, campaign: Campaign) -> str:
    """The name under which the caller's changes go into the history."""
    original = campaign.practice_of or campaign
    if owns(request, original.pk):
        account = caller(request).account
        nameless = NAMELESS_OWNER if settings.LAN else ""
        return original.owner_name or (account.username if account else nameless)
    return caller(request).places[original.pk].name


def owner_key() -> str:
    """The secret in the owner's link. Deleting its file signs every owner's device out."""
    return environment.kept_secret(settings.DATA_DIR / "owner_key", size=16)


def _proof(key: str) -> str:
    return salted_hmac("owner", key, algorithm="sha256").hexdigest()


def admit_owner(request: HttpRequest, key: str) -> bool:
    if settings.HOSTED or not constant_time_compare(key, owner_key()):
        return False
    request.session.cycle_key()
    request.session[_OWNER] = _proof(key)
    return True


def remember_owner(request: HttpRequest) -> None:
    """Gives the owner's browser the proof that it will need once phones are allowed."""
    if caller(request).owner and request.session.get(_OWNER) != _proof(key := owner_key()):
        admit_owner(request, key)


def device(request: HttpRequest) -> str:
    """What ties a browser to the places that it takes up."""
    if account := caller(request).account:
        return device_of(account)
    return str(request.session.setdefault(_DEVICE, secrets.token_hex(16)))


def device_of(account: User) -> str:
    """All of an account's browsers count as one."""
    return f"{ACCOUNT_DEVICE}{account.pk}"


def turn_away(request: HttpRequest) -> HttpResponse:
    context = {"may_sign_up": may_sign_up(request)}
    return render(request, "people/joining/stranger.html", context, status=HTTPStatus.FORBIDDEN)


def public(view: View) -> View:
    """Strangers may reach this view."""
    vars(view)["audience"] = "public"
    return view


def for_guests(view: View) -> View:
    """Guests may reach this view, though its address names no campaign."""
    vars(view)["audience"] = "guests"
    return view


def for_spectators(view: View) -> View:
    """Spectators may post to this view. Everywhere else they can only read."""
    vars(view)["spectators"] = True
    return view


def for_practice(view: View) -> View:
    """A practice game has this view. Any other leads to the campaign that the game copies."""
    vars(view)["practice"] = True
    return view


def for_title(title: str) -> Callable[[View], View]:
    """Only campaigns of this title have the view."""

    def mark(view: View) -> View:
        vars(view)["title"] = title
        return view

    return mark


def owner_only(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not is_owner(request):
            raise PermissionDenied
        return view(request, *args, **kwargs)

    vars(guarded)["audience"] = "owner"
    return cast(View, guarded)


def _place_in(request: HttpRequest, campaign_id: int) -> Member:
    places = caller(request).places
    if campaign_id not in places:
        copy = get_object_or_404(_reachable(request).only("practice_of"), pk=campaign_id)
        return places[copy.practice_of_id or copy.pk]
    return places[campaign_id]


class Gate(MiddlewareMixin):
    """Closed unless marked: a guest gets the routes of their own campaigns, a stranger none."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        audience = getattr(view, "audience", "")
        if audience == "public":
            return None
        if is_from_anothers_page(request):
            return turn_away(request)
        if is_owner(request):
            return None
        if not (caller(request).places or caller(request).owned or is_hosted_account(request)):
            return turn_away(request)
        if "campaign_id" in kwargs:
            place = _place_in(request, kwargs["campaign_id"])
            vars(request)["_spectator"] = place.role == Role.SPECTATOR
            reading = request.method in ("GET", "HEAD") or getattr(view, "spectators", False)
            if audience == "owner" or (is_spectator(request) and not reading):
                raise PermissionDenied
        elif audience != "guests":
            raise PermissionDenied
        return None


class CampaignScope(MiddlewareMixin):
    """Enforces `for_title` and `for_practice`.

    A practice copy must not pass for its campaign: a real game in it would be lost.
    """

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        title, practice = getattr(view, "title", ""), getattr(view, "practice", False)
        if "campaign_id" not in kwargs or (practice and not title):
            return None
        found = Campaign.objects.filter(pk=kwargs["campaign_id"]).only("title", "practice_of")
        campaign, match = found.first(), request.resolver_match
        if campaign is None or match is None:
            return None
        if title not in ("", campaign.title):
            if request.path == f"/campaigns/{campaign.pk}/":
                return redirect(campaign)
            raise Http404
        if campaign.practice_of_id and not practice:
            original = kwargs | {"campaign_id": campaign.practice_of_id}
            return redirect(reverse(match.view_name, kwargs=original))
        return None


def context(request: HttpRequest) -> dict[str, object]:
    """For templates, which hide what a guest cannot use."""
    return {
        "is_owner": is_owner(request),
        "is_spectator": is_spectator(request),
        "is_guest": bool(caller(request).places),
        "account": caller(request).account,
        "csrf_cookie": settings.CSRF_COOKIE_NAME,
        "on_lan": settings.LAN,
        "hosted": settings.HOSTED,
    }
