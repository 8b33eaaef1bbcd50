"""Giving an answer in one's own name, and which routine questions then wait for a person."""

from contextlib import nullcontext

from django.http import HttpRequest
from django.utils.translation import gettext as _

from rules.kernel.prompts import Answer, Question
from rules.kernel.verbs import CARRY_ON

from .. import access
from ..bots.duty import might_play, team_of
from ..models import Campaign, Entry
from ..timeline import reader, secret_moves, writer
from ..titles import AnyView
from .company import NOBODY, Company, SeatingError, seat_for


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
    company: Company | None = None,
) -> Entry:
    """Raises SeatingError, StaleError or IllegalMoveError, and then changes nothing.

    Pass the `view` at that revision if it is at hand, and the `company` if it is up to date.
    """
    with writer.locked(campaign):
        company = company or Company.of(request, campaign)
        view = view or reader.view_when(campaign, revision, company.eyes)
        if view is None:
            raise writer.StaleError
        company.check_takes_part()
        if isinstance(view.prompt, Question):
            seat = seat_for(view.prompt, answer)
            # Whether bots leave a question to people is known only for the present one.
            late = revision != campaign.revision and seat not in company.hostile
            if not (company.speaks_for(seat) or (late and (seat is None or seat in company.bots))):
                raise SeatingError(not_yours(company, seat))
            # Even the reason for a refusal could tell something of the other side.
            if seat in company.hostile and seat not in company.eyes:
                raise SeatingError(_("Pass the device on first."))
        return store(request, company, answer, revision)


def store(request: HttpRequest, company: Company, move: writer.Move, revision: int | None) -> Entry:
    campaign = company.campaign
    with secret_moves.hidden_if_unseen(campaign) if company.sees_hostile else nullcontext():
        return writer.play(
            campaign,
            move,
            revision=revision,
            actor=access.actor(request, campaign),
            person=company.me,
            waits=waiting_at(company),
        )


def not_yours(company: Company, seat: int | None) -> str:
    if seat is None or seat in company.bots:
        return _("That is for a bot to decide.")
    if name := company.name_at(seat):
        return _("That is for %(name)s to decide.") % {"name": name}
    return _("Nobody holds that seat. Take it first, under Seats.")


def waiting_at(company: Company) -> writer.Waiting | None:
    """Which routine questions wait, after a move by this person or by the bots."""
    if not (company.seated or company.bots):
        return None
    campaign, holding, bots = company.campaign, company.holding, company.bots
    view = reader.seen_from(campaign) if bots or holding else None

    def waits(question: Question) -> bool:
        if question.routine == CARRY_ON:
            if view is None:
                return False
            alert = [seat for seat in team_of(campaign, view) if seat in bots or seat in holding]
            return bool(might_play(question, view, alert))
        if question.seat is None or question.seat in bots or not campaign.approval:
            return False  # bots agree to whatever is asked of them
        if company.seated:
            return company.holder(question.seat) not in (None, company.me)
        return company.me == NOBODY

    return waits
