"""A request to the table, in words."""

from typing import Any

from django.utils.translation import gettext as _

from campaign.models import TableRequest
from campaign.timeline import reader, undo
from campaign.wording import Vocabulary, listing, news

from . import consent, seats
from .consent import Kind
from .viewer import Viewer


def shown_to(viewer: Viewer, words: Vocabulary) -> dict[str, Any] | None:
    asked = consent.pending(viewer)
    if asked is None or (asked.refused_by is not None and asked.person != viewer.me):
        return None
    names, awaited, refused = viewer.players, consent.awaited(viewer, asked), asked.refused_by
    has_a_say = viewer.me in (asked.person, *consent.voters(viewer, asked.person))
    shown = {
        "id": asked.pk,
        "name": names[asked.person],
        "mine": asked.person == viewer.me,
        "asks_me": viewer.me in awaited,
        "may_finish": has_a_say and not awaited,
        "awaited": listing(names[person] for person in awaited),
        "refused_by": refused is not None and names.get(refused, _("Someone")),
    }
    if asked.kind != Kind.UNDO:
        return shown | {
            "what": _sentence(viewer, asked, words),
            "warning": _warning(viewer, asked),
        }
    plan = undo.plan(viewer.campaign)
    assert plan is not None
    facts, seen = (
        plan.facts(viewer.visible_seats),
        _("Nothing is shuffled again, so you will know what is coming."),
    )
    lines = news.headlines(facts, words) or news.lines(facts, words)
    return shown | {"undo": True, "lines": lines, "warning": plan.past_a_reveal and seen}


def _sentence(viewer: Viewer, asked: TableRequest, words: Vocabulary) -> str:
    if asked.kind == Kind.SEAT:
        seat, name = asked.details["seat"], viewer.players.get(asked.details["to"], _("Someone"))
        who = words.title.who(reader.seen_from(viewer.campaign), seat)
        role = words.character(who) if who else _("Seat %(number)s") % {"number": seat + 1}
        return _("Let %(name)s take over this seat: %(role)s.") % {"name": name, "role": role}
    sentences: dict[str, str] = {
        Kind.GIVE_UP: _("Give this game up, for everyone."),
        Kind.ONE_SCREEN: _("Play the rest of this game on one screen, without seats."),
        Kind.STOP_ASKING: _("Let trades, and moving another player’s pawn, happen without asking."),
        Kind.START: _("Play the next game on one screen, without seats."),
    }
    return sentences[asked.kind]


def _warning(viewer: Viewer, asked: TableRequest) -> str:
    if asked.kind == Kind.SEAT:
        return _("They will see that seat’s secrets.")
    if asked.kind == Kind.STOP_ASKING or not (
        asked.kind == Kind.START or seats.has_secrets(viewer.campaign)
    ):
        return ""
    if asked.kind == Kind.GIVE_UP:
        return _("All its secrets will be shown.")
    return _("%(name)s’s screen can then show every secret. The others only watch.") % {
        "name": viewer.players[asked.person]
    }
