"""Moves of a hostile seat that the others must not even be able to count.

They raise `Campaign.revision` like any move, but not the public revision or the stamp.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from campaign.models import Campaign, Entry
from campaign.titles import title_of
from rules.kernel.prompts import Question

from . import reader, writer


@contextmanager
def hidden_if_unseen(campaign: Campaign) -> Iterator[None]:
    """Around a move or an undo. It is secret if it changes nothing that a spectator sees."""
    with writer.locked(campaign):
        title, revision, updated = title_of(campaign), campaign.revision, campaign.updated
        before = reader.seen_from(campaign) if title.private_seats else None
        yield
        if not (before and isinstance(before.prompt, Question)):
            return
        if not any(seat == before.prompt.seat for seat in title.hostile(before)):
            return
        told = any(map(reader.facts_of, campaign.entries.filter(revision__gt=revision)))
        if campaign.revision > revision and not told and reader.seen_from(campaign) == before:
            campaign.secret_revisions = [*campaign.secret_revisions, campaign.revision]
            campaign.updated = updated
            campaign.save(update_fields=("secret_revisions", "updated"))


def actual_revision(campaign: Campaign, public: int) -> int:
    """The last revision that pages know by this public one."""
    revision = public
    for secret in campaign.secret_revisions:
        revision += secret <= revision + 1
    return revision


def last_public_step(campaign: Campaign) -> int:
    revision = campaign.revision
    while revision in campaign.secret_revisions:
        revision -= 1
    return revision


def public_head(campaign: Campaign) -> Entry:
    """The latest move that everyone knows of."""
    head = reader.head_of(campaign)
    while head.revision in campaign.secret_revisions:
        head = campaign.entries.get(revision=head.previous or 0)
    return head


def was_taken_back(campaign: Campaign) -> bool:
    """Whether a move has been undone, and none made since, for all that everyone knows."""
    if reader.head_of(campaign).revision == campaign.revision and not campaign.secret_revisions:
        return False
    undone = campaign.entries.filter(revision__gt=public_head(campaign).revision, undone=True)
    return undone.exclude(revision__in=campaign.secret_revisions).exists()
