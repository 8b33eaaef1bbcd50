"""What affects everyone at a table: asked of them first, and then logged by name."""

from collections.abc import Callable, Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaign.models import Campaign
from campaign.timeline import reader, undo, writer
from campaign.titles import title_of
from rules.kernel import undone as phrases
from rules.kernel.facts import Fact

from . import consent, log, seats, undoing
from .bot_seats import seat_bots
from .consent import Consent, Kind
from .offers import offers_of
from .viewer import SeatingError, Viewer


def request(viewer: Viewer, kind: Kind, **details: Any) -> None:
    """Done at once if nobody else has a say. Hold the lock. Raises SeatingError."""
    if given := consent.ask(viewer, kind, **details):
        _CHANGES[given.kind](viewer, given)


def reply(viewer: Viewer, revision: int, *, agree: bool, to: str = "") -> undo.Undo | None:
    """`to` is the id of the request that the page showed. Returns what was taken back, if any."""
    with writer.locked(viewer.campaign):
        asked = consent.pending(viewer)
        if revision != viewer.campaign.revision or (asked and to not in ("", str(asked.pk))):
            raise writer.StaleError
        given = asked and consent.reply(viewer, asked, agree=agree)
        if given and given.kind == Kind.UNDO:
            return undoing.carry_out(viewer, given)
        if given:
            _CHANGES[given.kind](viewer, given)
        return None


def give_up(viewer: Viewer) -> None:
    """Raises IllegalMoveError, before anyone is asked, if this game cannot be given up."""
    campaign, title = viewer.campaign, title_of(viewer.campaign)
    state = title.load(reader.head_of(campaign))
    title.engine.apply(state, title.give_up, title.dealer(campaign))
    request(viewer, Kind.GIVE_UP)


def start_on_one_screen(
    viewer: Viewer, players: Sequence[str], bots: Sequence[str], game: Campaign.NextGame
) -> None:
    """If the game has secrets, they show on this person's screen alone."""
    details = {"players": list(players), "bots": list(bots), "game": game}
    if offers_of(viewer.campaign).will_have_secrets(game):
        request(viewer, Kind.START, **details)
    else:
        _start(viewer, Consent(Kind.START, viewer.me, details))


def _log(viewer: Viewer, given: Consent, *facts: Fact) -> None:
    agreed = tuple(map(viewer.signature, given.agreed))
    consented = [phrases.CONSENTED(agreed=agreed)] if agreed else []
    log.write(viewer.campaign, [*facts, *consented], viewer.actor(given.person))


def _give_up(viewer: Viewer, given: Consent) -> None:
    _log(viewer, given, phrases.GAVE_UP(asker=viewer.signature(given.person)))
    # It is nobody's own move, so taking it back needs the table too.
    writer.play(
        viewer.campaign, title_of(viewer.campaign).give_up, actor=viewer.actor(given.person)
    )


def _use_one_screen(viewer: Viewer, given: Consent) -> None:
    campaign = viewer.campaign
    campaign.seated_game = 0
    campaign.screen_holder = given.person if seats.has_secrets(campaign) else None
    campaign.save(update_fields=("seated_game", "screen_holder"))
    _log(viewer, given, phrases.ONE_SCREEN(asker=viewer.signature(given.person)))


def _stop_asking(viewer: Viewer, given: Consent) -> None:
    viewer.campaign.approval = False
    viewer.campaign.save(update_fields=("approval",))
    _log(viewer, given, phrases.NOT_ASKING(asker=viewer.signature(given.person)))


def _pass_seat(viewer: Viewer, given: Consent) -> None:
    number, to = given.details["seat"], given.details["to"]
    if to not in viewer.players:
        raise SeatingError(_("Only a player in this campaign can hold a seat."))
    told = seats.give(viewer, number, to, by=given.person)
    campaign = viewer.campaign
    if who := title_of(campaign).who(reader.seen_from(campaign), number):
        told.append(phrases.SECRETS_SHOWN(holder=viewer.signature(to), who=who))
    _log(viewer, given, *told)


def _start(viewer: Viewer, given: Consent) -> None:
    campaign, details = viewer.campaign, given.details
    actor = viewer.actor(given.person)
    offers_of(campaign).start(details["game"], details["players"], actor)
    seat_bots(campaign, details["bots"])
    if seats.has_secrets(campaign):
        _use_one_screen(viewer, given)


_CHANGES: dict[str, Callable[[Viewer, Consent], None]] = {
    Kind.GIVE_UP: _give_up,
    Kind.ONE_SCREEN: _use_one_screen,
    Kind.STOP_ASKING: _stop_asking,
    Kind.SEAT: _pass_seat,
    Kind.START: _start,
}
