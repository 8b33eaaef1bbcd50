"""Asking the table before taking back another's move, or going back past a reveal."""

from django.utils.translation import gettext as _

from rules.kernel.facts import Fact
from rules.kernel.prompts import Answer, Question
from rules.kernel.undone import UNDONE_BY_CONSENT
from rules.kernel.verbs import AGREE, REFUSE

from ..access import NAMELESS_OWNER
from ..models import Entry, TableRequest
from ..models.seating import OWNER
from ..timeline import reader, undo, writer
from .company import Company


def needs_consent(company: Company, undoing: undo.Undo) -> bool:
    if not company.seated or company.names.keys() <= {company.me}:
        return False
    # Whoever is refused may give up what they began, without asking again.
    moves = (entry for entry in undoing.taken_back if not _began_with(entry, REFUSE))
    return undoing.past_a_reveal or any(e.person != company.me and not e.by_bot for e in moves)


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


def standing(company: Company) -> TableRequest | None:
    asked = company.undo_request if company.seated else None
    return asked if asked and asked.person in company.names else None


def awaited(company: Company, asked: TableRequest) -> list[int]:
    if asked.refused_by is not None:
        return []
    return [person for person in company.names if person not in (asked.person, *asked.agreed)]


def take_back(company: Company, revision: int, *, confirmed: bool, actor: str) -> undo.Undo | None:
    """Undo, or return None after asking the table. To ask what another has asked is to agree."""
    campaign = company.campaign
    with writer.locked(campaign):
        company.check_takes_part()
        undoing = undo.plan(campaign)
        if undoing is None or revision != campaign.revision:
            raise writer.StaleError
        if not needs_consent(company, undoing):
            return undo.undo(campaign, revision, confirmed=confirmed, actor=actor)
        asked = standing(company)
        if asked and asked.refused_by is None:
            return _agree(company, asked, actor)
        afresh = {"revision": revision, "person": company.me, "agreed": [], "refused_by": None}
        TableRequest.objects.update_or_create(campaign=campaign, defaults=afresh)
        return None


def reply(company: Company, revision: int, *, agree: bool, actor: str) -> undo.Undo | None:
    """A no from the person who asked withdraws the request."""
    with writer.locked(company.campaign):
        company.check_takes_part()
        if revision != company.campaign.revision:
            raise writer.StaleError
        asked = standing(company)
        if asked is None:
            return None
        if not agree and asked.person == company.me:
            asked.delete()
        elif asked.refused_by is not None:
            return None
        elif agree:
            return _agree(company, asked, actor)
        else:
            asked.refused_by = company.me
            asked.save()
        return None


def _agree(company: Company, asked: TableRequest, actor: str) -> undo.Undo | None:
    if company.me in awaited(company, asked):
        asked.agreed.append(company.me)
        asked.save()
    if awaited(company, asked):
        return None
    told = _for_the_log(company, asked)
    return undo.undo(company.campaign, asked.revision, confirmed=True, actor=actor, told=[told])


def _for_the_log(company: Company, asked: TableRequest) -> Fact:
    names = company.names
    if OWNER in names and names[OWNER] == _("Host"):  # stored, so not in one reader's language
        names[OWNER] = NAMELESS_OWNER
    others = tuple(name for person, name in names.items() if person != asked.person)
    return UNDONE_BY_CONSENT(asker=names[asked.person], agreed=others)
