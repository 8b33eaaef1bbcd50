"""Who is at the table right now. An open table says so every few seconds."""

from django.utils import timezone

from ..joining.live import mark_changed
from .company import AWAY_AFTER, Company


def attend(company: Company, revision: int | None = None, *, leaving: bool = False) -> None:
    """Note that this person has seen `revision`, and who has gone quiet meanwhile."""
    campaign, now = company.campaign, timezone.now()
    everyone = campaign.attendances
    mine, new = everyone.get_or_create(person=company.me, defaults={"revision": campaign.revision})
    seen = max(mine.revision, min(revision or 0, campaign.revision))
    # Leaving may be no more than a reload, so only silence makes a person away.
    here = {} if leaving else {"seen": now, "away": False}
    everyone.filter(pk=mine.pk).update(revision=seen, **here)
    gone = everyone.filter(away=False, seen__lt=now - AWAY_AFTER).update(away=True)
    if gone or new or (mine.away and not leaving):
        campaign.updated = mark_changed(campaign.pk)


def set_hold(company: Company, *, hold: bool) -> None:
    here = {"hold": hold, "seen": timezone.now(), "away": False}
    company.campaign.attendances.update_or_create(person=company.me, defaults=here)
