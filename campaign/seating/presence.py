"""Who is at the table right now. An open table says so every few seconds."""

from django.utils import timezone

from campaign.live.pulse import mark_changed
from campaign.models import Attendance

from .viewer import AWAY_AFTER, Viewer


def attend(viewer: Viewer, revision: int | None = None, *, leaving: bool = False) -> None:
    """Note that this person has seen `revision`, and who has gone quiet meanwhile."""
    campaign, now = viewer.campaign, timezone.now()
    everyone = {each.person: each for each in campaign.attendances.all()}
    mine, new = everyone.pop(viewer.me, None), False
    if mine is None:
        first = {"revision": campaign.public_revision}
        mine, new = campaign.attendances.get_or_create(person=viewer.me, defaults=first)
    seen = max(mine.revision, min(revision or 0, campaign.public_revision))
    # Leaving may be no more than a reload, so only silence makes a person away.
    here = {} if leaving else {"seen": now, "away": False}
    Attendance.objects.filter(pk=mine.pk).update(revision=seen, **here)
    lately, gone = now - AWAY_AFTER, 0
    if any(not each.away and each.seen < lately for each in everyone.values()):
        gone = campaign.attendances.filter(away=False, seen__lt=lately).update(away=True)
    if gone or new or (mine.away and not leaving):
        campaign.updated = mark_changed(campaign.pk)


def set_hold(viewer: Viewer, *, hold: bool) -> None:
    here = {"hold": hold, "seen": timezone.now(), "away": False}
    viewer.campaign.attendances.update_or_create(person=viewer.me, defaults=here)
