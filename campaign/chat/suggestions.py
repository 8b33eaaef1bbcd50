"""The suggestions that still stand, and whether the reader can play them."""

from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from campaign.models import Message
from campaign.table.draft import Draft
from rules.kernel.decks import BLANK
from rules.kernel.prompts import Answer

from .lines import sender
from .position import MOVE, Action, Pawn, Position, action


@dataclass(frozen=True, slots=True)
class Standing:
    message: Message
    sender: str
    pawn: Pawn
    action: Action
    title: str
    note: str
    choice: str  # the draft that accepts it; empty if this reader cannot
    legal: bool
    aim: str  # for an event: the pawn and place to choose once it is played


def current(position: Position) -> list[Message]:
    """Each sender's latest for each pawn, until that pawn has had its turn. Newest first."""
    made = position.campaign.chat.filter(kind=Message.Kind.SUGGESTION, game=position.game)
    if not (position.campaign.under_way and made.exists() and position.pawns):
        return []
    pawns = {(pawn.seat, pawn.character) for pawn in position.pawns}
    latest = {
        (each.member_id, each.seat): each
        for each in made.filter(last_turn__gte=position.view.turn)
        if (each.seat, each.character) in pawns and position.knows(each.place)
    }
    return sorted(latest.values(), key=lambda each: -each.pk)


def standing(
    position: Position, suggestions: list[Message], may_answer: Callable[[Answer], bool]
) -> list[Standing]:
    """Those not yet played, the legal ones first."""
    played = position.played(suggestions) if suggestions else set()
    rows = [_row(position, each, may_answer) for each in suggestions if each.pk not in played]
    return sorted(rows, key=lambda row: not row.legal)


def _row(position: Position, message: Message, may_answer: Callable[[Answer], bool]) -> Standing:
    pawn = next(pawn for pawn in position.pawns if pawn.seat == message.seat)
    draft, act = position.draft(message), action(message.verb, position.words)
    title = _("%(who)s to %(place)s") if act.id == MOVE else _("%(who)s: %(action)s in %(place)s")
    names = {"who": pawn.name, "action": act.name, "place": position.words.place(message.place)}
    if not act.takes_place:
        title = _("Play %(event)s") % {"event": "%(action)s"}
    title = position.words.inflect(title % names)
    event = act.id != MOVE and position.words.title.terms[act.id].is_event
    if draft:
        note = "" if event else _price(position, draft)
    elif message.seat != position.view.active and not event:
        note = _("A plan for a later turn.")
    elif not event and BLANK in position.view.seats[position.view.active].hand:
        note = _("Only its player sees whether it can be played.")
    else:
        note = _("It cannot be played now.")
    choice = draft.plus() if draft and may_answer(draft.fitting[0]) else ""
    aim = (
        urlencode({"seat": pawn.seat, "place": message.place}) if event and act.takes_place else ""
    )
    return Standing(message, sender(message), pawn, act, title, note, choice, bool(draft), aim)


def _price(position: Position, draft: Draft) -> str:
    """One tap plays it, so a card that it takes is named beforehand."""
    if draft.open_slot or not draft.fitting[0].card:
        return ""
    return _("It uses %(card)s.") % {"card": position.words.the_card(draft.fitting[0].card)}
