"""Asking the table before taking back another's move, or going back past a reveal."""

from django.utils.translation import gettext as _

from campaign.timeline import reader, secret_moves, undo, writer
from rules.kernel.prompts import Question
from rules.kernel.undone import UNDONE_BY_CONSENT
from rules.kernel.verbs import AGREE, REFUSE

from . import consent
from .viewer import SeatingError, Viewer


def needs_consent(viewer: Viewer, undoing: undo.Undo) -> bool:
    if not viewer.seated or viewer.names.keys() <= {viewer.me}:
        return False
    if viewer.hostile and _hostile_player_is_asked(viewer):
        return True  # they may have moved in secret, and not asking would show that they have not
    # Whoever is refused may give up what they began, without asking again.
    moves = (entry for entry in undoing.taken_back if not reader.began_with(entry, REFUSE))
    return undoing.past_a_reveal or any(e.person != viewer.me and not e.by_bot for e in moves)


def _hostile_player_is_asked(viewer: Viewer) -> bool:
    question = reader.seen_from(viewer.campaign).prompt
    seat = question.seat if isinstance(question, Question) else None
    return (
        seat is not None
        and viewer.hostile[seat]
        and viewer.holder(seat) != viewer.me
        and seat not in viewer.bots
    )


def may_cancel(viewer: Viewer, question: Question) -> bool:
    """Whether this person has left a move of their own half made."""
    head = reader.head_of(viewer.campaign)
    if not head.midway or head.revealed or head.by_bot or not viewer.takes_part:
        return False
    if not viewer.seated:
        return True
    if reader.began_with(head, REFUSE):
        return viewer.speaks_for(question.seat)
    return head.person == viewer.me and not reader.began_with(head, AGREE)


def take_back(viewer: Viewer, revision: int, *, confirmed: bool) -> undo.Undo | None:
    """Undo, or return None after asking the table."""
    campaign = viewer.campaign
    with secret_moves.hidden_if_unseen(campaign):
        viewer.check_takes_part()
        hostile = viewer.sees_hostile
        undoing = undo.plan(campaign, hostile=hostile)
        if revision != campaign.revision or not campaign.under_way:
            raise writer.StaleError
        if undoing is None:
            raise SeatingError(_("This is where the practice game began."))
        if not needs_consent(viewer, undoing):
            actor = viewer.actor(viewer.me)
            return undo.undo(campaign, revision, confirmed=confirmed, actor=actor, hostile=hostile)
        given = consent.ask(viewer, consent.Kind.UNDO)
        return carry_out(viewer, given) if given else None


def carry_out(viewer: Viewer, given: consent.Consent) -> undo.Undo:
    campaign, asker = viewer.campaign, viewer.signature(given.person)
    agreed = tuple(map(viewer.signature, given.agreed))
    told = [UNDONE_BY_CONSENT(asker=asker, agreed=agreed)] if agreed else []
    actor = viewer.actor(given.person)
    return undo.undo(campaign, campaign.revision, confirmed=True, actor=actor, told=told)
