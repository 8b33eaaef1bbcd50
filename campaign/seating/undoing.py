"""Asking the table before taking back another's move, or going back past a reveal."""

import msgspec

from rules.kernel.facts import Fact
from rules.season2.consent import REFUSE
from rules.season2.corrections import UNDONE_BY_CONSENT

from ..models import Entry, UndoRequest
from ..timeline import undo, writer
from .company import Company


def needs_consent(company: Company, undoing: undo.Undo) -> bool:
    if not company.seated or company.names.keys() <= {company.me}:
        return False
    moves = (entry for entry in undoing.taken_back if not _is_a_refusal(entry))
    return undoing.past_a_reveal or any(entry.person != company.me for entry in moves)


def _is_a_refusal(entry: Entry) -> bool:
    """Whoever is refused may give up what they began, without asking again."""
    return entry.inputs.startswith(f"[{msgspec.json.encode(REFUSE).decode()}")


def standing(company: Company) -> UndoRequest | None:
    campaign = company.campaign
    if not company.seated:
        return None
    asked = UndoRequest.objects.filter(campaign=campaign, revision=campaign.revision).first()
    return asked if asked and asked.person in company.names else None


def awaited(company: Company, asked: UndoRequest) -> list[int]:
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
        UndoRequest.objects.update_or_create(campaign=campaign, defaults=afresh)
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


def _agree(company: Company, asked: UndoRequest, actor: str) -> undo.Undo | None:
    if company.me in awaited(company, asked):
        asked.agreed.append(company.me)
        asked.save()
    if awaited(company, asked):
        return None
    told = _for_the_log(company, asked)
    return undo.undo(company.campaign, asked.revision, confirmed=True, actor=actor, told=[told])


def _for_the_log(company: Company, asked: UndoRequest) -> Fact:
    others = tuple(name for person, name in company.names.items() if person != asked.person)
    return UNDONE_BY_CONSENT(asker=company.names[asked.person], agreed=others)
