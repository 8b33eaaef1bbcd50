"""Lines in a game's log about its people. They are no move, so undo never removes them."""

from collections.abc import Sequence

from django.utils import timezone

from campaign.models import Campaign, TableRequest
from campaign.timeline import reader, writer
from rules.kernel.facts import Fact


def write(campaign: Campaign, facts: Sequence[Fact], actor: str = "") -> None:
    """Does nothing unless a game is under way."""
    with writer.locked(campaign):
        head = reader.head_of(campaign)
        if not (facts and campaign.under_way and head.game):
            return
        pending = TableRequest.objects.filter(campaign=campaign, revision=campaign.public_revision)
        campaign.revision, campaign.updated = campaign.revision + 1, timezone.now()
        campaign.save(update_fields=("revision", "updated"))
        campaign.entries.create(
            revision=campaign.revision,
            actor=actor,
            game=head.game,
            inputs="[]",
            facts=writer.encode(facts),
            world_id=head.world_id,
        )
        pending.update(revision=campaign.public_revision)  # only a move makes a request lapse
