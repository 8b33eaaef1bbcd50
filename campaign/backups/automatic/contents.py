"""The campaigns in a copy. It reads only columns that every release has, so it needs no update."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from django.db import DatabaseError
from django.db.models import Count, Q
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.models import Campaign
from campaign.models.campaign import UNFINISHED
from campaign.server.integrity import read_only

from .copies import Copy
from .databases import COPY, opened


@dataclass(frozen=True)
class CopiedCampaign:
    id: int
    name: str
    created: datetime
    updated: datetime
    deleted: datetime | None
    under_way: bool
    owner: str | None
    games: int
    live: Campaign | None = None  # the same campaign today; see `with_live`

    @property
    def progress(self) -> str:
        played = ngettext("%(count)d game played", "%(count)d games played", self.games)
        parts = [played % {"count": self.games}] if self.games or not self.under_way else []
        parts += [_("a game under way")] * self.under_way + [_("deleted")] * bool(self.deleted)
        return capfirst(", ".join(parts))


def campaigns_in(copy: Copy) -> list[CopiedCampaign] | None:
    """None if the copy cannot be read."""
    found = Campaign.objects.using(COPY).filter(practice_of=None).order_by("-updated")
    found = found.exclude(deleted=UNFINISHED)
    fields = ("id", "name", "created", "updated", "deleted", "under_way", "owner__username")
    played = Count("games", filter=Q(games__won__isnull=False))
    try:
        with opened(read_only(copy.path)):
            return [CopiedCampaign(*row) for row in found.values_list(*fields).annotate(n=played)]
    except (DatabaseError, ValueError):
        return None


def with_live(copied: Iterable[CopiedCampaign]) -> list[CopiedCampaign]:
    """An id alone is no proof: a database that was begun anew has given it to another campaign."""
    live = {(each.pk, each.created): each for each in Campaign.objects.select_related("owner")}
    return [replace(each, live=live.get((each.id, each.created))) for each in copied]
