"""Asking the table before taking back another's move, or going back past a reveal."""

from rules.kernel.prompts import Answer, Question
from rules.kernel.undone import UNDONE_BY_CONSENT
from rules.kernel.verbs import AGREE, REFUSE

from ..models import Entry
from ..timeline import reader, secret_moves, undo, writer
from . import consent
from .company import Company


def needs_consent(company: Company, undoing: undo.Undo) -> bool:
    if not company.seated or company.names.keys() <= {company.me}:
        return False
    if company.hostile and _hostile_player_is_asked(company):
        return True  # they may have moved in secret, and not asking would show that they have not
    # Whoever is refused may give up what they began, without asking again.
    moves = (entry for entry in undoing.taken_back if not _began_with(entry, REFUSE))
    return undoing.past_a_reveal or any(e.person != company.me and not e.by_bot for e in moves)


def _hostile_player_is_asked(company: Company) -> bool:
    question = reader.seen_from(company.campaign).prompt
    seat = question.seat if isinstance(question, Question) else None
    return (
        seat is not None
        and company.hostile[seat]
        and company.holder(seat) != company.me
        and seat not in company.bots
    )


def _began_with(entry: Entry, answer: Answer) -> bool:
    return entry.inputs.startswith(f"[{writer.encode(answer)}")


def may_cancel(company: Company, question: Question) -> bool:
    """Whether this person has left a move of their own half made."""
    head = reader.head_of(company.campaign)
    if not head.midway or head.revealed or head.by_bot or not company.takes_part:
        return False
    if not company.seated:
        return True
    if _began_with(head, REFUSE):
        return company.speaks_for(question.seat)
    return head.person == company.me and not _began_with(head, AGREE)


def take_back(company: Company, revision: int, *, confirmed: bool) -> undo.Undo | None:
    """Undo, or return None after asking the table."""
    campaign = company.campaign
    with secret_moves.hidden_if_unseen(campaign):
        company.check_takes_part()
        hostile = company.sees_hostile
        undoing = undo.plan(campaign, hostile=hostile)
        if undoing is None or revision != campaign.revision:
            raise writer.StaleError
        if not needs_consent(company, undoing):
            actor = company.actor(company.me)
            return undo.undo(campaign, revision, confirmed=confirmed, actor=actor, hostile=hostile)
        given = consent.ask(company, consent.Kind.UNDO)
        return carry_out(company, given) if given else None


def carry_out(company: Company, given: consent.Consent) -> undo.Undo:
    campaign, asker = company.campaign, company.signature(given.person)
    agreed = tuple(map(company.signature, given.agreed))
    told = [UNDONE_BY_CONSENT(asker=asker, agreed=agreed)] if agreed else []
    actor = company.actor(given.person)
    return undo.undo(campaign, campaign.revision, confirmed=True, actor=actor, told=told)
