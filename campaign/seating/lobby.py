"""Taking, leaving and passing on seats, and starting a game once everyone is ready."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign import access
from campaign.models import BotLevel, Campaign, Member, Role, Seat, TableRequest
from campaign.models.seating import OWNER
from campaign.timeline import reader, writer
from campaign.titles import title_of
from campaign.wording import listing, words_for
from rules.kernel import undone as phrases
from rules.kernel.errors import IllegalMoveError
from rules.kernel.facts import Fact

from . import changes, log, seats
from .bot_seats import change_hands, seat_bots
from .consent import Kind
from .offers import offers_of
from .viewer import SeatingError, Viewer


def seat_numbers(campaign: Campaign) -> range:
    most = max(title_of(campaign).seat_counts)
    return range(len(reader.seen_from(campaign).seats) if campaign.under_way else most)


@contextmanager
def _as_player(request: HttpRequest, campaign: Campaign) -> Iterator[Viewer]:
    with writer.locked(campaign):
        viewer = Viewer.of(request, campaign)
        if viewer.role == Role.SPECTATOR or (viewer.elsewhere() and viewer.me != OWNER):
            viewer.check_takes_part()
        yield viewer


def _sit(viewer: Viewer, number: int, person: int) -> None:
    if seats.would_show_secrets(viewer, number, person):
        changes.request(viewer, Kind.SEAT, seat=number, to=person)
    else:
        _log(viewer, *seats.give(viewer, number, person, by=viewer.me))


def _log(viewer: Viewer, *facts: Fact) -> None:
    log.write(viewer.campaign, facts, viewer.actor(viewer.me))


def take_seat(request: HttpRequest, campaign: Campaign, number: int | None = None) -> int:
    """Sit down at that seat, or at the first free one. A bot gives way. Raises SeatingError."""
    with _as_player(request, campaign) as viewer:
        if campaign.under_way and not viewer.seated:
            raise SeatingError(_("In this game, any player can answer for any seat."))
        if number in viewer.mine:
            return number
        free = [each for each in seat_numbers(campaign) if each not in viewer.seats]
        if number is not None and number not in free:
            raise SeatingError(_("That seat is not free."))
        if not free:
            raise SeatingError(_("Every seat is taken."))
        number = min(free, key=viewer.bots.__contains__) if number is None else number
        _sit(viewer, number, viewer.me)
        return number


def pass_seat(request: HttpRequest, campaign: Campaign, number: int, to: int | None) -> None:
    """Hand a seat to a person, or leave it free. The owner may do so with anyone's."""
    with _as_player(request, campaign) as viewer:
        if viewer.holder(number) == to and number not in viewer.bots:
            return
        if viewer.role != Role.OWNER and number not in (*viewer.mine, *viewer.bots):
            raise SeatingError(_("Only its holder or the owner can pass a seat on."))
        if number not in seat_numbers(campaign):
            raise SeatingError(_("This game has no such seat."))
        if campaign.under_way and not viewer.seated:
            if number in viewer.bots:
                _sit(viewer, number, viewer.me)
        elif to is None:
            campaign.seats.filter(number=number).delete()
            if campaign.under_way:
                change_hands(campaign, number, "")
            _log(viewer, phrases.SEAT_FREED(asker=viewer.signature(viewer.me), number=number + 1))
        elif to in viewer.players:
            _sit(viewer, number, to)
        else:
            raise SeatingError(_("Only a player in this campaign can hold a seat."))


def seat_bot(request: HttpRequest, campaign: Campaign, number: int, level: str) -> None:
    """Any player may give a bot a seat that is not another person's."""
    with _as_player(request, campaign) as viewer:
        if level not in BotLevel.values or number not in seat_numbers(campaign):
            raise SeatingError(_("This game has no such seat."))
        if campaign.under_way and not title_of(campaign).on_screen(reader.seen_from(campaign)):
            raise SeatingError(_("No game is being played on screen."))
        seats_count = viewer.seated or not campaign.under_way
        anothers = seats_count and viewer.holder(number) not in (None, viewer.me)
        if anothers and viewer.role != Role.OWNER:
            raise SeatingError(_("Only its holder or the owner can pass a seat on."))
        if seats_count:
            campaign.seats.update_or_create(number=number, defaults={"member": None, "bot": level})
        if campaign.under_way and viewer.bots.get(number) != level:
            change_hands(campaign, number, level)
            asker = viewer.signature(viewer.me)
            _log(viewer, phrases.SEAT_TO_BOT(asker=asker, number=number + 1))


def free_seats_of(member: Member) -> None:
    """For a guest whom the owner removes, or lets only watch."""
    for seat in member.seats.select_related("campaign"):
        viewer = Viewer(seat.campaign, OWNER, Role.OWNER)
        seat.delete()
        if viewer.seated:
            _log(viewer, phrases.SEAT_FREED(asker=viewer.signature(OWNER), number=seat.number + 1))


def set_ready(request: HttpRequest, campaign: Campaign, *, ready: bool) -> None:
    with _as_player(request, campaign) as viewer:
        campaign.seats.filter(number__in=viewer.mine).update(ready=ready)


def choose_game(request: HttpRequest, campaign: Campaign, kind: str) -> None:
    """Nobody is ready for a game that they have not seen named."""
    with _as_player(request, campaign):
        offers = offers_of(campaign)
        if campaign.under_way or kind not in [str(offer.kind) for offer in offers.all()]:
            raise SeatingError(_("That game cannot be played next."))
        if kind != offers.chosen:
            campaign.next_game = kind
            campaign.save(update_fields=("next_game",))
            campaign.seats.update(ready=False)


def set_approval(request: HttpRequest, campaign: Campaign, *, approval: bool) -> None:
    with _as_player(request, campaign) as viewer:
        if viewer.role != Role.OWNER:
            viewer.check_takes_part()
        if approval == campaign.approval:
            return
        if campaign.under_way and not approval:
            changes.request(viewer, Kind.STOP_ASKING)
            return
        campaign.approval = approval
        campaign.save(update_fields=("approval",))
        _log(viewer, phrases.ASKING(asker=viewer.signature(viewer.me)))


def set_seated(request: HttpRequest, campaign: Campaign, *, seated: bool) -> None:
    """Go over from one screen to seats in the middle of a game, or, for the owner, back."""
    with _as_player(request, campaign) as viewer:
        if viewer.role != Role.OWNER:
            raise SeatingError(_("Only the owner can change that during a game."))
        game = reader.head_of(campaign).game
        on_screen = title_of(campaign).on_screen(reader.seen_from(campaign))
        if not (campaign.under_way and game and on_screen):
            raise SeatingError(_("No game is being played on screen."))
        if seated and not viewer.seated:
            _give_out_seats(viewer, game)
        elif viewer.seated and not seated:
            changes.request(viewer, Kind.ONE_SCREEN)


def _give_out_seats(viewer: Viewer, game: int) -> None:
    campaign = viewer.campaign
    campaign.seats.exclude(number__in=seat_numbers(campaign)).delete()
    if seats.has_secrets(campaign):
        # Whoever sat there in the lobby has not seen these secrets, so each seat is passed on.
        holder = campaign.screen_holder if campaign.screen_holder in viewer.players else OWNER
        for number in set(seat_numbers(campaign)) - viewer.bots.keys():
            place = {"member_id": holder or None, "bot": ""}
            campaign.seats.update_or_create(number=number, defaults=place)
    else:
        for number, seat in viewer.seats.items():
            seats.credit(viewer, number, seat.person)
    campaign.seated_game = game
    campaign.save(update_fields=("seated_game",))
    # Those who had a say in a request have changed.
    TableRequest.objects.filter(campaign=campaign).delete()
    _log(viewer, phrases.SEATED(asker=viewer.signature(viewer.me)))


def obstacle(viewer: Viewer) -> str:
    """Why this person cannot start the game yet. To start it is to be ready."""
    offers = offers_of(viewer.campaign)
    if viewer.campaign.under_way:
        return _("A game is under way already.")
    if offers.chosen is None:
        return _("This campaign has no game to start at present.")
    if not viewer.mine and viewer.role != Role.OWNER:
        return _("Take a seat first.")
    if viewer.taken < min(title_of(viewer.campaign).seat_counts):
        return _("A game needs at least two seats. Take another, or add a bot.")
    if reason := offers.obstacle(viewer.taken):
        return reason
    late = {s.person for s in viewer.seats.values() if not s.ready} - {viewer.me}
    if names := [name for person, name in viewer.names.items() if person in late]:
        return _("Not ready yet: %(names)s.") % {"names": listing(names)}
    return ""


def start(request: HttpRequest, campaign: Campaign, *, named: str = "") -> Campaign:
    """Returns what is being played: `campaign`, or its practice copy. Raises SeatingError.

    `named` is the kind of game that the caller was shown.
    """
    with _as_player(request, campaign) as viewer:
        if reason := obstacle(viewer):
            raise SeatingError(reason)
        numbers, bots = sorted((*viewer.seats, *viewer.bots)), viewer.bots
        names = ["" if number in bots else viewer.name_at(number) for number in numbers]
        offers = offers_of(campaign)
        if not (chosen := offers.chosen) or (named and named != chosen):
            raise SeatingError(_("Meanwhile another game was chosen. Check it, then start."))
        try:
            played = offers.start(chosen, names, access.actor(request, campaign))
        except IllegalMoveError as refusal:
            raise SeatingError(words_for(campaign).say(refusal.reason)) from refusal
        campaign.next_game, campaign.updated = "", timezone.now()  # calls the lobby to the table
        campaign.save(update_fields=("next_game", "updated"))
        campaign.seats.update(ready=False)
        played.seats.all().delete()
        Seat.objects.bulk_create(
            Seat(campaign=played, number=at, bot=bots[number])
            if number in bots
            else Seat(campaign=played, number=at, member=viewer.seats[number].member)
            for at, number in enumerate(numbers)
        )
        seat_bots(played, [bots.get(number, "") for number in numbers])
        played.seated_game, played.approval = reader.head_of(played).game, campaign.approval
        played.save(update_fields=("seated_game", "approval"))
        return played
