"""Anything explains itself on tap: a term, a card, a place, a character, a pile or the risk."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from campaign.access import campaign_for, for_practice
from campaign.models import Campaign
from campaign.seating.viewer import Viewer
from campaign.timeline import reader
from campaign.titles import title_of
from campaign.wording import translate

from .pages import presenter_for
from .presenter import AnyPresenter
from .taps import as_question


@for_practice
@require_GET
def explain(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_for(request, campaign_id)
    viewer = Viewer.of(request, campaign)
    presenter = presenter_for(viewer)
    view = presenter.view if campaign.under_way else None
    card = request.GET.get("card", "")
    why_not = card in presenter.title.cards and _why_not(viewer, presenter, card)
    return explanation(request, campaign, presenter, view=view, why_not=why_not)


def explanation(
    request: HttpRequest, campaign: Campaign, presenter: AnyPresenter, **more: object
) -> HttpResponse:
    for subject, describe in title_of(campaign).explanations.items():
        # Whatever is still sealed gets the same reply as what does not exist.
        if subject in request.GET and (
            context := describe(campaign, presenter, request.GET[subject])
        ):
            template = context.get("template", f"table/explain/{subject}.html")
            return render(request, template, context | {"campaign": campaign} | more)
    raise Http404


def _why_not(viewer: Viewer, presenter: AnyPresenter, card: str) -> str:
    """Why this person cannot play a card that they see in a hand."""
    view, title, words = presenter.view, presenter.title, presenter.words
    question = as_question(view) if viewer.campaign.under_way else None
    if not (card and question) or view.result:
        return ""
    seats = range(len(view.seats))
    held = (at for at in seats if card in (*view.seats[at].hand, *presenter.person(at).kept))
    seat, term = next(held, None), title.terms.get(presenter.feature_on(card))
    if seat is None or term is None or not (term.kind == "action" or term.is_event):
        return ""
    name = {"who": presenter.name(seat)}
    offered = [each for each in question.answers if (each.verb, each.card) == (term.id, card)]
    if offered and viewer.may_answer(question, offered[0]):
        return ""
    if offered or (title.has_secrets(view, seat) and seat not in viewer.visible_seats):
        return _("Only the player of %(who)s can play this card.") % name
    if term.is_event:
        obstacle = title.event_obstacle(title.load(reader.head_of(viewer.campaign)), seat, term.id)
    elif view.actions and seat == view.active:
        obstacle = next((each.obstacle for each in view.actions if each.id == term.id), None)
    else:
        return (
            _("This card takes an action, so %(who)s can play it only while taking actions.") % name
        )
    return (
        words.say(obstacle) if obstacle else translate(term.needs) or _("It cannot be played now.")
    )
