"""Who is needed and for what, in words."""

from typing import Any

import msgspec
from django.utils.translation import gettext as _
from msgspec import Struct

from rules.kernel.decks import BLANK
from rules.kernel.prompts import Answer, Question
from rules.kernel.verbs import AGREE, GIVE, TAKE

from ..models import Role
from ..table.kit import AnyKit
from ..timeline import reader
from ..wording import listing
from . import consent, requests
from .company import NOBODY, Company


class Needed(Struct, frozen=True):
    text: str
    me: bool = False
    stuck: bool = False  # the seat is free or its holder is away, so Seats can help


def is_my_turn(company: Company, question: Question) -> bool:
    asked = consent.pending(company)
    voting = asked is not None and company.me in consent.awaited(company, asked)
    return company.seated and (voting or company.speaks_for(question.seat))


def needed(company: Company, question: Question) -> Needed:
    duty = company.duty
    if duty.awaited:
        seat = duty.first[0] if duty.answering is None else duty.answering
        return Needed(_("%(bot)s is playing") % {"bot": company.name_at(seat)})
    if duty.delegated is not None:
        return Needed(_("This is for good, so you choose for the bot."), me=company.takes_part)
    if question.seat is None:
        return Needed(_for_the_group(company, question), me=company.takes_part)
    holder, name = company.holder(question.seat), {"name": company.name_at(question.seat)}
    if holder is None:
        return Needed(_("Nobody holds this seat"), stuck=True)
    if holder == company.me:
        return Needed(_("Your turn"), me=True)
    if company.is_away(holder):
        return Needed(_("Waiting for %(name)s, who is away") % name, stuck=True)
    return Needed(_("Waiting for %(name)s") % name)


def _for_the_group(company: Company, question: Question) -> str:
    able = {company.holder(answer.by) for answer in question.answers if answer.by is not None}
    if names := [name for person, name in company.names.items() if person in able]:
        text = _("A chance for %(names)s. Any player can carry on.")
        return text % {"names": listing(names)}
    return _("Decide together. Any player can answer.")


def proposal(company: Company, kit: AnyKit, question: Question) -> str:
    """What a player is being asked to agree to."""
    head, words = reader.head_of(company.campaign), kit.words
    if question.routine != AGREE or question.seat is None:
        return ""
    first: dict[str, object] = next(iter(msgspec.json.decode(head.inputs)), {})
    if "verb" not in first:  # a correction has come in between
        return ""
    answer = msgspec.convert(first, Answer)
    named = [card for card in (answer.card, *answer.cards) if card]
    hidden = any(BLANK in player.hand for player in kit.view.seats)
    if named and hidden and question.seat not in company.eyes:
        return ""
    cards = listing(map(words.the_card, named))
    name = company.names.get(NOBODY if head.person is None else head.person, _("Someone"))
    if head.by_bot:
        name = kit.name(kit.view.active if answer.by is None else answer.by)
    parts = {
        "name": name,
        "who": kit.name(question.seat),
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
    return _("%(name)s wants to move %(who)s to %(place)s.") % parts if answer.place else ""


def _curtain(company: Company, kit: AnyKit, question: Question) -> dict[str, Any]:
    """For a device that both sides share: whether it has to change hands."""
    team, against = company.sides
    if not against:
        return {}
    unveiled, asked = company.eyes == against, question.seat in against
    return {
        "unveiled": unveiled,
        "hostile_name": kit.name(against[0]),
        "pass_on": bool(team) and asked and not unveiled,
        "pass_back": bool(team) and unveiled and not asked,
    }


def context(company: Company, kit: AnyKit, question: Question) -> dict[str, Any]:
    """What the table page shows about people."""
    campaign = company.campaign
    shown: dict[str, Any] = {
        "takes_part": company.takes_part,
        "together": company.seated or company.role == Role.SPECTATOR,
        "holding": campaign.hold,
        "table_request": (request := requests.shown_to(company, kit.words)),
        **_curtain(company, kit, question),
    }
    if shown["together"]:
        mine = company.attendances.get(company.me)
        shown["followed_to"] = mine.revision if mine else 0
    if company.seated:
        who = needed(company, question)
        shown |= {
            "needed": who,
            "my_turn": who.me or bool(request and request["asks_me"]),
            "holding": not set(company.mine).isdisjoint(company.holding),
            "proposal": proposal(company, kit, question),
        }
    elif elsewhere := company.elsewhere():
        shown["needed"] = Needed(elsewhere)
    elif company.duty.awaited or company.duty.delegated is not None:
        shown["needed"] = needed(company, question)
    elif company.bots and reader.head_of(campaign).by_bot:
        shown["proposal"] = proposal(company, kit, question)
    return shown
