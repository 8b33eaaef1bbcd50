"""The start page."""

import unicodedata
from itertools import count

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign import access
from campaign.backups import trash
from campaign.models import Campaign
from campaign.titles import registered, title_of
from campaign.ui.editing import OnceForm


def _as_seen(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _number_namesakes(campaigns: list[Campaign]) -> None:
    """The later of two campaigns of one name shows as "Ours (2)". Nothing is saved."""
    typed = {_as_seen(campaign.name) for campaign in campaigns}
    seen: set[str] = set()
    for campaign in sorted(campaigns, key=lambda campaign: campaign.pk):
        if _as_seen(campaign.name) in seen:
            names = (f"{campaign.name} ({number})" for number in count(2))
            campaign.name = next(name for name in names if _as_seen(name) not in typed | seen)
        seen.add(_as_seen(campaign.name))


@access.for_guests
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    campaigns = access.campaigns_for(request).select_related("head__world")
    shown = list(campaigns.prefetch_related("characters"))
    deleted = list(access.deleted_campaigns_for(request).order_by("-deleted"))
    _number_namesakes([*shown, *deleted])
    rows = [(campaign, title_of(campaign).summary(campaign)) for campaign in shown]
    context: dict[str, object] = {"rows": rows, "trial": OnceForm()}
    context["deleted"] = [(campaign, trash.kept_until(campaign)) for campaign in deleted]
    if not rows:
        for title in registered().values():
            context |= title.welcome_context()
    return render(request, "home.html", context)
