"""What the service worker keeps on a device. The worker itself is static/js/service-worker.js."""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import path, reverse
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaign import access
from campaign.models import Campaign
from campaign.titles import title_of

MOST_CAMPAIGNS = 3
_WORKER = "js/service-worker.js"
_FOR_PAGES = (".css", ".js", ".svg", ".woff2")  # the other files are for print and for installing
_HTMX = "django_htmx/htmx-2.min.js"


def _files_in(folder: Path, *suffixes: str) -> list[Path]:
    return sorted(each for each in folder.rglob("*") if each.suffix in suffixes)


def _static_names() -> list[str]:
    folder = settings.ASSETS_DIR / "static"
    found = _files_in(folder, *_FOR_PAGES)
    return [_HTMX, *(each.relative_to(folder).as_posix() for each in found)]


def _source(name: str) -> bytes:
    return Path(str(finders.find(name))).read_bytes()


@cache
def build() -> str:
    """Changes with anything that pages are made of."""
    code = _files_in(Path(__file__).parents[1], ".py", ".mo")
    code += _files_in(settings.ASSETS_DIR / "templates", ".html")
    parts = (*map(Path.read_bytes, code), *map(_source, _static_names()))
    return sha256(b"\0".join((settings.STATIC_URL.encode(), *parts))).hexdigest()[:12]


@cache
def _script() -> bytes:
    site = {
        "build": build(),
        "files": [static(name) for name in _static_names() if name != _WORKER],
        "mostCampaigns": MOST_CAMPAIGNS,
        "list": reverse("offline-list"),
        "fallback": reverse("offline"),
        "health": reverse("health"),
    }
    return f"const SITE = {json.dumps(site)};\n".encode() + _source(_WORKER)


def _is_copy(request: HttpRequest) -> bool:
    return "Offline-Copy" in request.headers


def _reader(request: HttpRequest) -> str:
    """Changes whenever the caller becomes someone else, or gains or loses a place or a right."""
    who = access.caller(request)
    places = sorted((place.pk, place.role) for place in who.places.values())
    rights = repr((who.owner, who.account and who.account.pk, places))
    return sha256(rights.encode()).hexdigest()[:12]


def _campaigns(request: HttpRequest) -> list[Campaign]:
    """Those last opened on the device, and after them those that changed last."""
    opened = request.GET.get("opened", "").split(",")[:MOST_CAMPAIGNS]
    reachable = access.campaigns_for(request)
    ids = [str(pk) for pk in reachable.values_list("pk", flat=True)]
    chosen = [*dict.fromkeys(id for id in (*opened, *ids) if id in ids)][:MOST_CAMPAIGNS]
    found = reachable.filter(pk__in=chosen).select_related("head__world")
    return sorted(found, key=lambda campaign: chosen.index(str(campaign.pk)))


@access.public
@never_cache
@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """At the root, as a worker controls only what lies below its own address."""
    return HttpResponse(_script(), content_type="text/javascript; charset=utf-8")


@access.public
@never_cache
@require_safe
def pages_to_keep(request: HttpRequest) -> HttpResponse:
    """Each address with a version. The worker fetches those that changed, and drops all others."""
    # The day counts, as pages say how long ago things were.
    shared = f"{get_language()} {timezone.localdate()}"
    pages = {
        page.url: f"{shared} {campaign.stamp}"
        for campaign in _campaigns(request)
        for page in title_of(campaign).offline_pages(campaign)
    }
    index = sha256(repr((shared, pages)).encode()).hexdigest()
    pages[reverse("offline")] = index
    return JsonResponse({"build": build(), "reader": _reader(request), "pages": pages})


@access.public
@never_cache
@require_safe
def offline_page(request: HttpRequest) -> HttpResponse:
    """Stands in for every page that is not kept, and leads to those that are."""
    if not _is_copy(request):
        return redirect("home")
    # The worker also keeps one that names nothing, for when its other pages have been dropped.
    campaigns = _campaigns(request) if "opened" in request.GET else []
    kept = [(each, title_of(each).offline_pages(each)) for each in campaigns]
    return render(request, "offline.html", {"kept": kept})


def context(request: HttpRequest) -> dict[str, object]:
    """A copy for the worker shows its age, and leaves the messages for the page that is open."""
    return {"reader": _reader(request), "offline_copy": _is_copy(request)}


urlpatterns = [
    path("service-worker.js", service_worker, name="service-worker"),
    path("offline/", offline_page, name="offline"),
    path("offline/pages/", pages_to_keep, name="offline-list"),
]
