"""Who is needed and for what, in words."""

from typing import Any

import msgspec
from django.utils.translation import gettext as _
from msgspec import Struct

from campaign.models import Role
from campaign.seating import consent, requests
from campaign.seating.viewer import NOBODY, Viewer
from campaign.timeline import reader
from campaign.wording import listing
from rules.kernel.decks import BLANK
from rules.kernel.prompts import Answer, Question
from rules.kernel.verbs import AGREE, GIVE, TAKE

from ..presenter import AnyPresenter


class Needed(Struct, frozen=True):
    text: str
    me: bool = False
    stuck: bool = False  # the seat is free or its holder is away, so Seats can help


def is_my_turn(viewer: Viewer, question: Question) -> bool:
    asked = consent.pending(viewer)
    voting = asked is not None and viewer.me in consent.awaited(viewer, asked)
    return viewer.seated and (voting or viewer.speaks_for(question.seat))


def needed(viewer: Viewer, question: Question) -> Needed:
    duty = viewer.duty
    if duty.awaited:
        seat = duty.first[0] if duty.answering is None else duty.answering
        return Needed(_("%(bot)s is playing") % {"bot": viewer.name_at(seat)})
    if duty.delegated is not None:
        return Needed(_("This is for good, so you choose for the bot."), me=viewer.takes_part)
    if question.seat is None:
        if viewer.takes_part and not viewer.speaks_for(None):
            return Needed(_("Waiting for the team"))
        return Needed(_for_the_group(viewer, question), me=viewer.takes_part)
    holder, name = viewer.holder(question.seat), {"name": viewer.name_at(question.seat)}
    if holder is None:
        return Needed(_("Nobody holds this seat"), stuck=True)
    if holder == viewer.me:
        return Needed(_("Your turn"), me=True)
    if viewer.is_away(holder):
        return Needed(_("Waiting for %(name)s, who is away") % name, stuck=True)
    return Needed(_("Waiting for %(name)s") % name)


def _for_the_group(viewer: Viewer, question: Question) -> str:
    able = {viewer.holder(answer.by) for answer in question.answers if answer.by is not None}
    if names := [name for person, name in viewer.names.items() if person in able]:
        text = _("A chance for %(names)s. Any player can carry on.")
        return text % {"names": listing(names)}
    return _("Decide together. Any player can answer.")


def proposal(viewer: Viewer, presenter: AnyPresenter, question: Question) -> str:
    """What a player is being asked to agree to."""
    head, words = reader.head_of(viewer.campaign), presenter.words
    if question.routine != AGREE or question.seat is None:
        return ""
    first: dict[str, object] = next(iter(msgspec.json.decode(head.inputs)), {})
    if "verb" not in first:  # a correction has come in between
        return ""
    answer = msgspec.convert(first, Answer)
    named = [card for card in (answer.card, *answer.cards) if card]
    hidden = any(BLANK in player.hand for player in presenter.view.seats)
    if named and hidden and question.seat not in viewer.visible_seats:
        return ""
    cards = listing(map(words.the_card, named))
    name = viewer.names.get(NOBODY if head.person is None else head.person, _("Someone"))
    if head.by_bot:
        name = presenter.name(presenter.view.active if answer.by is None else answer.by)
    parts = {
        "name": name,
        "who": presenter.name(question.seat),
        "what": cards or words.count("cubes", answer.count),
        "other": answer.take and words.the_card(answer.take),
        "place": answer.place and words.place(answer.place),
    }
    if answer.take and cards:
        return _("%(name)s wants to swap %(what)s for %(other)s.") % parts
    if answer.pick == GIVE:
        return _("%(name)s wants to give %(what)s to %(who)s.") % parts
    if answer.pick == TAKE:
        return _("%(name)s wants to take %(what)s from %(who)s.") % parts
    if not answer.place:
        return ""
    moving = words.inflect(_("%(name)s wants to move %(who)s to %(place)s.") % parts)
    before = reader.view_when(viewer.campaign, head.revision - 1, viewer.visible_seats)
    warning = before.warnings.get(answer) if before else None
    return f"{moving} {words.say(warning)}" if warning else moving


def _curtain(viewer: Viewer, presenter: AnyPresenter, question: Question) -> dict[str, Any]:
    """For a device that both sides share: whether it has to change hands."""
    team, against = viewer.sides
    if not against:
        return {}
    unveiled, asked = viewer.visible_seats == against, question.seat in against
    return {
        "unveiled": unveiled,
        "hostile_name": presenter.name(against[0]),
        "pass_on": bool(team) and asked and not unveiled,
        "pass_back": bool(team) and unveiled and not asked,
    }


def context(viewer: Viewer, presenter: AnyPresenter, question: Question) -> dict[str, Any]:
    """What the table page shows about people."""
    campaign = viewer.campaign
    shown: dict[str, Any] = {
        "takes_part": viewer.takes_part,
        "together": viewer.seated or viewer.role == Role.SPECTATOR,
        "holding": campaign.hold,
        "table_request": (request := requests.shown_to(viewer, presenter.words)),
        **_curtain(viewer, presenter, question),
    }
    if shown["together"]:
        mine = viewer.attendances.get(viewer.me)
        shown["followed_to"] = mine.revision if mine else 0
    if viewer.seated:
        who = needed(viewer, question)
        shown |= {
            "needed": who,
            "my_turn": who.me or bool(request and request["asks_me"]),
            "holding": not set(viewer.mine).isdisjoint(viewer.holding),
            "proposal": proposal(viewer, presenter, question),
        }
    elif elsewhere := viewer.elsewhere():
        shown["needed"] = Needed(elsewhere)
    elif viewer.duty.awaited or viewer.duty.delegated is not None:
        shown["needed"] = needed(viewer, question)
    elif viewer.bots and reader.head_of(campaign).by_bot:
        shown["proposal"] = proposal(viewer, presenter, question)
    return shown
