"""A request to the table, in words."""

from typing import Any

from django.utils.translation import gettext as _

from ..models import TableRequest
from ..table import news
from ..timeline import reader, undo
from ..wording import Vocabulary, listing
from . import consent, seats
from .company import Company
from .consent import Kind


def shown_to(company: Company, words: Vocabulary) -> dict[str, Any] | None:
    asked = consent.pending(company)
    if asked is None or (asked.refused_by is not None and asked.person != company.me):
        return None
    names, awaited, refused = company.players, consent.awaited(company, asked), asked.refused_by
    has_a_say = company.me in (asked.person, *consent.voters(company, asked.person))
    shown = {
        "id": asked.pk,
        "name": names[asked.person],
        "mine": asked.person == company.me,
        "asks_me": company.me in awaited,
        "may_finish": has_a_say and not awaited,
        "awaited": listing(names[person] for person in awaited),
        "refused_by": refused is not None and names.get(refused, _("Someone")),
    }
    if asked.kind != Kind.UNDO:
        return shown | {
            "what": _sentence(company, asked, words),
            "warning": _warning(company, asked),
        }
    plan = undo.plan(company.campaign)
    assert plan is not None
    facts, seen = (
        plan.facts(company.eyes),
        _("Nothing is shuffled again, so you will know what is coming."),
    )
    lines = news.headlines(facts, words) or news.lines(facts, words)
    return shown | {"undo": True, "lines": lines, "warning": plan.past_a_reveal and seen}


def _sentence(company: Company, asked: TableRequest, words: Vocabulary) -> str:
    if asked.kind == Kind.SEAT:
        seat, name = asked.details["seat"], company.players.get(asked.details["to"], _("Someone"))
        who = words.title.who(reader.seen_from(company.campaign), seat)
        role = words.character(who) if who else _("Seat %(number)s") % {"number": seat + 1}
        return _("Let %(name)s take over this seat: %(role)s.") % {"name": name, "role": role}
    sentences: dict[str, str] = {
        Kind.GIVE_UP: _("Give this game up, for everyone."),
        Kind.ONE_SCREEN: _("Play the rest of this game on one screen, without seats."),
        Kind.STOP_ASKING: _("Let trades, and moving another player’s pawn, happen without asking."),
        Kind.START: _("Play the next game on one screen, without seats."),
    }
    return sentences[asked.kind]


def _warning(company: Company, asked: TableRequest) -> str:
    if asked.kind == Kind.SEAT:
        return _("They will see that seat’s secrets.")
    if asked.kind == Kind.STOP_ASKING or not (
        asked.kind == Kind.START or seats.has_secrets(company.campaign)
    ):
        return ""
    if asked.kind == Kind.GIVE_UP:
        return _("All its secrets will be shown.")
    return _("%(name)s’s screen can then show every secret. The others only watch.") % {
        "name": company.players[asked.person]
    }
