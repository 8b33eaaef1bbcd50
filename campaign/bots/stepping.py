"""One step by the bots: claim it, think with no lock held, and store it if it still stands."""

from datetime import timedelta

import msgspec
from django.utils import timezone

from campaign.live.pulse import mark_changed
from campaign.models import Campaign, Thought
from campaign.seating import consent, moving
from campaign.seating.viewer import Viewer
from campaign.timeline import secret_moves, writer
from rules.kernel.verbs import CARRY_ON

from .deciding import Decision, Intent
from .thinking import BusyError, thinking

CLAIM_LASTS = timedelta(seconds=20)  # after that, whoever made it is taken to have been stopped


def intent_at(campaign: Campaign) -> Intent | None:
    thought = Thought.objects.filter(campaign=campaign, revision=campaign.revision).first()
    return _intent_in(thought) if thought else None


def _intent_in(thought: Thought) -> Intent | None:
    return msgspec.json.decode(thought.intent, type=Intent) if thought.intent else None


def is_paused(viewer: Viewer) -> bool:
    """A move would sweep away a request before people have answered it."""
    asked = consent.pending(viewer)
    return viewer.duty.resting or bool(asked and asked.refused_by is None)


def step(campaign: Campaign, *, urged: bool = False) -> bool:
    """Whether the table has changed. `urged` ends a pause. Raises BusyError."""
    public = campaign.public_revision
    while True:
        revision = campaign.revision
        changed = _step(campaign, urged=urged)
        # A secret move goes with the next one, or the pages that ask for steps could count it.
        if campaign.revision == revision or campaign.public_revision != public:
            return changed


def _step(campaign: Campaign, *, urged: bool) -> bool:
    viewer, revision = Viewer.of_bots(campaign), campaign.revision
    if not viewer.duty.due or (is_paused(viewer) and not urged):
        return False
    with thinking():
        claim = _claim(campaign, revision)
        if claim is None:
            return True
        intent = Decision(viewer).make(_intent_in(claim))
    with writer.locked(campaign):
        # A change of seats deletes the claim, and a process that has taken over renews it.
        mine = Thought.objects.filter(pk=claim.pk, revision=revision, begun=claim.begun)
        if not mine.update(begun=None) or campaign.revision != revision:
            return True
        now = Viewer.of_bots(campaign)
        if now.duty != viewer.duty or (is_paused(now) and not urged):
            return True
        if intent is None:
            Thought.objects.filter(pk=claim.pk).update(passed=True)
            if viewer.duty.window:
                campaign.updated = mark_changed(campaign.pk)
            return viewer.duty.window
        _play(now, intent)
        rest = writer.encode(intent.rest())
        Thought.objects.filter(pk=claim.pk).update(revision=campaign.revision, intent=rest)
    return True


def _claim(campaign: Campaign, revision: int) -> Thought | None:
    """None if the game has moved on."""
    with writer.locked(campaign):
        if campaign.revision != revision:
            return None
        thought, _new = Thought.objects.get_or_create(campaign=campaign)
        if thought.revision != revision:
            thought.revision, thought.intent, thought.passed = revision, "", False
        elif thought.begun and timezone.now() - thought.begun < CLAIM_LASTS:
            raise BusyError
        thought.begun = timezone.now()
        thought.save()
        return thought


def _play(viewer: Viewer, intent: Intent) -> None:
    answer = intent.steps[0]
    why = [intent.reason] if intent.reason and not intent.begun and answer != CARRY_ON else []
    campaign, waits = viewer.campaign, moving.waiting_at(viewer)
    with secret_moves.hidden_if_unseen(campaign):
        writer.play(campaign, answer, waits=waits, by_bot=True, told=why)
