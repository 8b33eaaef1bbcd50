"""What affects everyone at a table: asked of them first, and then logged by name."""

from collections.abc import Callable, Sequence
from typing import Any

from django.utils.translation import gettext as _

from rules import classic, season2
from rules.kernel import undone as phrases
from rules.kernel.facts import Fact

from ..bots.seats import seat_bots
from ..classic import setting_up
from ..models import Campaign
from ..timeline import reader, undo, writer
from ..titles import title_of
from . import consent, log, seats, undoing
from .company import Company, SeatingError
from .consent import Consent, Kind


def request(company: Company, kind: Kind, **details: Any) -> None:
    """Done at once if nobody else has a say. Hold the lock. Raises SeatingError."""
    if given := consent.ask(company, kind, **details):
        _CHANGES[given.kind](company, given)


def reply(company: Company, revision: int, *, agree: bool, to: str = "") -> undo.Undo | None:
    """`to` is the id of the request that the page showed. Returns what was taken back, if any."""
    with writer.locked(company.campaign):
        asked = consent.pending(company)
        if revision != company.campaign.revision or (asked and to not in ("", str(asked.pk))):
            raise writer.StaleError
        given = asked and consent.reply(company, asked, agree=agree)
        if given and given.kind == Kind.UNDO:
            return undoing.carry_out(company, given)
        if given:
            _CHANGES[given.kind](company, given)
        return None


def give_up(company: Company) -> None:
    """Raises IllegalMoveError, before anyone is asked, if this game cannot be given up."""
    campaign, title = company.campaign, title_of(company.campaign)
    state = title.load(reader.head_of(campaign))
    title.engine.apply(state, _giving_up(campaign), title.dealer(campaign))
    request(company, Kind.GIVE_UP)


def start_on_one_screen(
    company: Company, players: Sequence[str], bots: Sequence[str], *, rematch: bool
) -> None:
    """A classic game. If it has secrets, they show on this person's screen alone."""
    details = {"players": list(players), "bots": list(bots), "rematch": rematch}
    if setting_up.will_have_secrets(company.campaign, rematch=rematch):
        request(company, Kind.START, **details)
    else:
        _start(company, Consent(Kind.START, company.me, details))


def _giving_up(campaign: Campaign) -> writer.Move:
    return classic.Abandon() if campaign.is_classic else season2.LeavePrologue()


def _log(company: Company, given: Consent, *facts: Fact) -> None:
    agreed = tuple(map(company.signature, given.agreed))
    consented = [phrases.CONSENTED(agreed=agreed)] if agreed else []
    log.write(company.campaign, [*facts, *consented], company.actor(given.person))


def _give_up(company: Company, given: Consent) -> None:
    _log(company, given, phrases.GAVE_UP(asker=company.signature(given.person)))
    # It is nobody's own move, so taking it back needs the table too.
    writer.play(company.campaign, _giving_up(company.campaign), actor=company.actor(given.person))


def _use_one_screen(company: Company, given: Consent) -> None:
    campaign = company.campaign
    campaign.seated_game = 0
    campaign.screen_holder = given.person if seats.has_secrets(campaign) else None
    campaign.save(update_fields=("seated_game", "screen_holder"))
    _log(company, given, phrases.ONE_SCREEN(asker=company.signature(given.person)))


def _stop_asking(company: Company, given: Consent) -> None:
    company.campaign.approval = False
    company.campaign.save(update_fields=("approval",))
    _log(company, given, phrases.NOT_ASKING(asker=company.signature(given.person)))


def _pass_seat(company: Company, given: Consent) -> None:
    number, to = given.details["seat"], given.details["to"]
    if to not in company.players:
        raise SeatingError(_("Only a player in this campaign can hold a seat."))
    told = seats.give(company, number, to, by=given.person)
    campaign = company.campaign
    if who := title_of(campaign).who(reader.seen_from(campaign), number):
        told.append(phrases.SECRETS_SHOWN(holder=company.signature(to), who=who))
    _log(company, given, *told)


def _start(company: Company, given: Consent) -> None:
    campaign, details = company.campaign, given.details
    actor = company.actor(given.person)
    setting_up.start(campaign, details["players"], rematch=details["rematch"], actor=actor)
    seat_bots(campaign, details["bots"])
    if seats.has_secrets(campaign):
        _use_one_screen(company, given)


_CHANGES: dict[str, Callable[[Company, Consent], None]] = {
    Kind.GIVE_UP: _give_up,
    Kind.ONE_SCREEN: _use_one_screen,
    Kind.STOP_ASKING: _stop_asking,
    Kind.SEAT: _pass_seat,
    Kind.START: _start,
}
