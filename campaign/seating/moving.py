"""Giving an answer in one's own name, and which routine questions then wait for a person."""

from contextlib import nullcontext

from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaign import access
from campaign.models import Campaign, Entry
from campaign.timeline import reader, secret_moves, writer
from campaign.titles import AnyView
from rules.kernel.prompts import Answer, Question
from rules.kernel.verbs import CARRY_ON

from .bot_duty import might_play, team_of
from .viewer import NOBODY, SeatingError, Viewer, seat_for


def may_answer(request: HttpRequest, campaign: Campaign, view: AnyView, answer: Answer) -> bool:
    """Whether the answer would be the caller's to give. The engine says whether it is legal."""
    viewer = Viewer.of(request, campaign)
    if isinstance(view.prompt, Question):
        return viewer.may_answer(view.prompt, answer)
    return viewer.takes_part


def play(
    request: HttpRequest,
    viewer: Viewer,
    answer: Answer,
    revision: int,
    *,
    view: AnyView | None = None,
) -> Entry:
    """Raises SeatingError, StaleError or IllegalMoveError, and then changes nothing.

    Pass the `view` at that revision if it is at hand. `viewer` is up to date afterwards.
    """
    campaign = viewer.campaign
    with writer.locked(campaign) as changed:
        if changed:
            viewer.refresh()
        view = view or reader.view_when(campaign, revision, viewer.visible_seats)
        if view is None:
            raise writer.StaleError
        viewer.check_takes_part()
        if isinstance(view.prompt, Question):
            seat = seat_for(view.prompt, answer)
            # Whether bots leave a question to people is known only for the present one.
            late = revision != campaign.revision and seat not in viewer.hostile
            if not (viewer.speaks_for(seat) or (late and (seat is None or seat in viewer.bots))):
                raise SeatingError(not_yours(viewer, seat))
            # Even the reason for a refusal could tell something of the other side.
            if seat in viewer.hostile and seat not in viewer.visible_seats:
                raise SeatingError(_("Pass the device on first."))
        entry = store(request, viewer, answer, revision)
    viewer.refresh(keep=("seats", "attendances") if campaign.under_way else ())
    return entry


def store(request: HttpRequest, viewer: Viewer, move: writer.Move, revision: int | None) -> Entry:
    campaign = viewer.campaign
    with secret_moves.hidden_if_unseen(campaign) if viewer.sees_hostile else nullcontext():
        return writer.play(
            campaign,
            move,
            revision=revision,
            actor=access.actor(request, campaign),
            person=viewer.me,
            waits=waiting_at(viewer),
        )


def not_yours(viewer: Viewer, seat: int | None) -> str:
    if seat is None or seat in viewer.bots:
        return _("That is for a bot to decide.")
    if name := viewer.name_at(seat):
        return _("That is for %(name)s to decide.") % {"name": name}
    return _("Nobody holds that seat. Take it first, under Seats.")


def waiting_at(viewer: Viewer) -> writer.Waiting | None:
    """Which routine questions wait, after a move by this person or by the bots."""
    if not (viewer.seated or viewer.bots):
        return None
    campaign, holding, bots = viewer.campaign, viewer.holding, viewer.bots
    view = reader.seen_from(campaign) if bots or holding else None

    def waits(question: Question) -> bool:
        if question.routine == CARRY_ON:
            if view is None:
                return False
            alert = [seat for seat in team_of(campaign, view) if seat in bots or seat in holding]
            return bool(might_play(question, view, alert))
        if question.seat is None or question.seat in bots or not campaign.approval:
            return False  # bots agree to whatever is asked of them
        if viewer.seated:
            return viewer.holder(question.seat) not in (None, viewer.me)
        return viewer.me == NOBODY

    return waits
