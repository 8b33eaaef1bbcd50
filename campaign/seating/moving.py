"""Giving an answer in one's own name, and which routine questions then wait for a person."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from rules.kernel.prompts import Answer, Question
from rules.kernel.verbs import CARRY_ON

from .. import access
from ..models import Campaign, Entry
from ..timeline import reader, writer
from ..titles import AnyView
from . import presence
from .company import Company, SeatingError, seat_for


def may_answer(request: HttpRequest, campaign: Campaign, view: AnyView, answer: Answer) -> bool:
    """Whether the answer would be the caller's to give. The engine says whether it is legal."""
    company = Company.of(request, campaign)
    if isinstance(view.prompt, Question):
        return company.may_answer(view.prompt, answer)
    return company.takes_part


def play(
    request: HttpRequest,
    campaign: Campaign,
    answer: Answer,
    revision: int,
    *,
    view: AnyView | None = None,
) -> Entry:
    """Raises SeatingError, StaleError or IllegalMoveError, and then changes nothing.

    Pass the `view` at that revision if it is at hand.
    """
    with writer.locked(campaign):
        company = Company.of(request, campaign)
        view = view or reader.view_when(campaign, revision, company.eyes)
        if view is None:
            raise writer.StaleError
        company.check_takes_part()
        if isinstance(view.prompt, Question):
            seat = seat_for(view.prompt, answer)
            if not company.speaks_for(seat):
                raise SeatingError(not_yours(company, seat))
            # Even the reason for a refusal could tell something of the other side.
            if seat in company.hostile and seat not in company.eyes:
                raise SeatingError(_("Pass the device on first."))
        return store(request, company, answer, revision)


def store(request: HttpRequest, company: Company, move: writer.Move, revision: int | None) -> Entry:
    return writer.play(
        company.campaign,
        move,
        revision=revision,
        actor=access.actor(request, company.campaign),
        person=company.me,
        waits=(lambda question: _waits(company, question)) if company.seated else None,
    )


def not_yours(company: Company, seat: int | None) -> str:
    if name := "" if seat is None else company.name_at(seat):
        return _("That is for %(name)s to decide.") % {"name": name}
    return _("Nobody holds that seat. Take it first, under Seats.")


def _waits(company: Company, question: Question) -> bool:
    if question.routine == CARRY_ON:
        able = {company.holder(a.by) for a in question.answers if a.by is not None}
        return not able.isdisjoint(presence.holding(company))
    asked = None if question.seat is None else company.holder(question.seat)
    return company.campaign.approval and asked not in (None, company.me)
