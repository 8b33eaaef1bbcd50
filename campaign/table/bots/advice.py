"""Suggestions: the planner's plan for whoever is asked, which the page carries between taps."""

from dataclasses import dataclass

import msgspec
from django.core import signing
from django.utils.translation import gettext as _

from campaign.bots.deciding import Intent
from campaign.bots.thinking import plan_for, thinking
from campaign.models import BotLevel, Campaign
from campaign.seating.bot_duty import team_of
from campaign.seating.viewer import Viewer
from campaign.timeline import reader, writer
from campaign.titles import AnyView, title_of, title_seen
from rules.kernel.prompts import Question, Spread
from rules.kernel.verbs import AGREE

from ..presenter import AnyPresenter
from ..taps import is_own_move
from .sentences import in_words

PATIENCE = 3  # seconds


@dataclass(frozen=True, slots=True)
class Step:
    text: str
    icon: str
    stop: int = 0  # its number on the map


@dataclass(frozen=True, slots=True)
class Advice:
    reason: str
    steps: list[Step]
    token: str = ""  # what a tap sends to play the first step; empty if there is none to play
    path: tuple[str, ...] = ()
    places: tuple[str, ...] = ()  # that it concerns, off the path


def _laying_out(view: AnyView) -> bool:
    return title_seen(view).set_up_advice(view) is not None


def on_offer(viewer: Viewer, view: AnyView) -> str:
    """The words for the button, if this person can have a suggestion now."""
    question = view.prompt
    if not (isinstance(question, Question) and viewer.speaks_for(question.seat)):
        return ""
    if question.seat in viewer.hostile and question.seat not in viewer.visible_seats:
        return ""
    if isinstance(question.form, Spread) or _laying_out(view):
        return _("Suggest where the supplies go")
    if title_seen(view).is_shopping(view):
        return _("Suggest what to buy")
    if question.seat is None and viewer.hostile and not viewer.sides[0]:
        return ""  # the team's question, and this person plays against it
    choice = question.form or len(viewer.my_part_of(question).answers) > 1
    if not (choice and title_of(viewer.campaign).on_screen(view)) or question.routine == AGREE:
        return ""
    return _("Suggest a turn") if view.actions else _("Suggest a choice")


def suggest(viewer: Viewer, view: AnyView) -> Intent | None:
    """For a question that is `on_offer`. Raises BusyError."""
    campaign, question = viewer.campaign, view.prompt
    assert isinstance(question, Question)
    if title_of(campaign).private_seats:
        seats = viewer.sides[0] if question.seat is None else (question.seat,)
        view = reader.seen_from(campaign, seats)
    else:  # a tracked game has no seats
        seats = tuple(filter(viewer.speaks_for, team_of(campaign, view))) or (0,)
    with thinking(PATIENCE):
        if advise := title_of(campaign).set_up_advice(view):
            plan = advise()
            return Intent(plan.steps, plan.reason)
        found = plan_for(campaign.title, BotLevel.PLANNER, view, seats)
    if found is None:
        return None
    return Intent((found.steps[0], *Intent(found.steps).rest().steps), found.reason)


def _signer(campaign: Campaign, revision: int) -> signing.Signer:
    return signing.Signer(salt=f"advice {campaign.pk} {revision}")


def carried(campaign: Campaign, revision: int, token: str) -> Intent | None:
    try:
        return msgspec.json.decode(_signer(campaign, revision).unsign(token), type=Intent)
    except signing.BadSignature:
        return None


def worded(campaign: Campaign, presenter: AnyPresenter, intent: Intent) -> Advice:
    view, words, first = presenter.view, presenter.words, intent.steps[0]
    reason = words.say(intent.reason) if intent.reason else ""
    if _laying_out(view):
        shares = sorted((words.place(place), cubes) for place, cubes in first.cubes)
        return Advice(reason, [Step(f"{place}: {cubes}", "box") for place, cubes in shares])
    if first.cubes:  # they are filled in on the form
        return Advice(reason, [])
    start = view.seats[view.active].place if view.actions else ""
    path, places, steps = [start] if start else [], list[str](), []
    for answer in intent.steps:
        moves = bool(view.actions and answer.place) and is_own_move(view, answer)
        stops = moves or bool(start and answer.place and answer.seat == view.active)
        if stops:
            path.append(answer.place)
        else:
            places += filter(None, (answer.place, answer.to))
        icon = presenter.title.terms[answer.verb].icon or "star"
        steps.append(
            Step(in_words(presenter, answer, moves=moves), icon, len(path) if stops else 0)
        )
    token = _signer(campaign, campaign.revision).sign(writer.encode(intent))
    return Advice(reason, steps, token, tuple(path) if len(path) > 1 else (), tuple(places))
