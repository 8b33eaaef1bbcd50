"""Messages as lines of plain text, in the reader's language."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.models import Message
from campaign.wording import Vocabulary

from .position import MOVE, action

Kind = Message.Kind

FRESH = timedelta(seconds=15)  # a place that was pointed at longer ago is not marked unasked


@dataclass(frozen=True, slots=True)
class Line:
    message: Message
    sender: str
    text: str
    icon: str
    mine: bool
    fresh: bool


def sender(message: Message) -> str:
    return message.author or _("Host")


def line(message: Message, words: Vocabulary, reader: int | None) -> Line:
    """`reader` is a member's id, or None for the owner."""
    text, icon = (message.text, "") if message.kind == Kind.TEXT else _sentence(message, words)
    fresh = timezone.now() - message.sent < FRESH
    return Line(message, sender(message), text, icon, message.member_id == reader, fresh)


def _sentence(message: Message, words: Vocabulary) -> tuple[str, str]:
    names = {"sender": sender(message)}
    if message.kind == Kind.JOINED:
        return _("%(sender)s takes a seat.") % names, "user-plus"
    if message.kind == Kind.STARTED:
        return _("%(sender)s starts the game.") % names, "play"
    names["place"] = words.place(message.place)
    if message.kind == Kind.POINT:
        return words.inflect(_("%(sender)s points at %(place)s.") % names), "map-pin"
    act = action(message.verb, words)
    names |= {"who": words.character(message.character), "action": act.name}
    if not act.takes_place:
        return _("%(sender)s suggests playing “%(action)s”.") % names, act.icon
    if act.id == MOVE:
        return words.inflect(
            _("%(sender)s suggests moving %(who)s to %(place)s.") % names
        ), act.icon
    return words.inflect(
        _("%(sender)s suggests “%(action)s” for %(who)s in %(place)s.") % names
    ), act.icon
