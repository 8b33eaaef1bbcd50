"""One step by the bots: claim it, think with no lock held, and store it if it still stands."""

from datetime import timedelta

import msgspec
from django.utils import timezone

from rules.kernel.verbs import CARRY_ON

from ..joining.live import mark_changed
from ..models import Campaign, Thought
from ..seating import consent, moving
from ..seating.company import Company
from ..timeline import secret_moves, writer
from .deciding import Decision, Intent
from .thinking import BusyError, thinking

CLAIM_LASTS = timedelta(seconds=20)  # after that, whoever made it is taken to have been stopped


def intent_at(campaign: Campaign) -> Intent | None:
    thought = Thought.objects.filter(campaign=campaign, revision=campaign.revision).first()
    return _intent_in(thought) if thought else None


def _intent_in(thought: Thought) -> Intent | None:
    return msgspec.json.decode(thought.intent, type=Intent) if thought.intent else None


def is_paused(company: Company) -> bool:
    """A move would sweep away a request before people have answered it."""
    asked = consent.pending(company)
    return company.duty.resting or bool(asked and asked.refused_by is None)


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
    company, revision = Company.of_bots(campaign), campaign.revision
    if not company.duty.due or (is_paused(company) and not urged):
        return False
    with thinking():
        claim = _claim(campaign, revision)
        if claim is None:
            return True
        intent = Decision(company).make(_intent_in(claim))
    with writer.locked(campaign):
        # A change of seats deletes the claim, and a process that has taken over renews it.
        mine = Thought.objects.filter(pk=claim.pk, revision=revision, begun=claim.begun)
        if not mine.update(begun=None) or campaign.revision != revision:
            return True
        now = Company.of_bots(campaign)
        if now.duty != company.duty or (is_paused(now) and not urged):
            return True
        if intent is None:
            Thought.objects.filter(pk=claim.pk).update(passed=True)
            if company.duty.window:
                campaign.updated = mark_changed(campaign.pk)
            return company.duty.window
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


def _play(company: Company, intent: Intent) -> None:
    answer = intent.steps[0]
    why = [intent.reason] if intent.reason and not intent.begun and answer != CARRY_ON else []
    campaign, waits = company.campaign, moving.waiting_at(company)
    with secret_moves.hidden_if_unseen(campaign):
        writer.play(campaign, answer, waits=waits, by_bot=True, told=why)
