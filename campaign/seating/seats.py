"""A seat changing hands: its row, its name in the game, and what the log is to say."""

from campaign.models import Campaign
from campaign.timeline import reader
from campaign.titles import title_of
from rules.kernel import undone as phrases
from rules.kernel.facts import Fact

from .bot_duty import is_secretive
from .bot_seats import change_hands
from .viewer import Viewer


def has_secrets(campaign: Campaign) -> bool:
    if not (campaign.under_way and title_of(campaign).private_seats):
        return False
    view = reader.seen_from(campaign)
    return any(is_secretive(view, seat) for seat in range(len(view.seats)))


def knows_secrets(viewer: Viewer, person: int, name: str) -> bool:
    """Whether that person holds a seat with secrets, or could take it back without asking."""
    if not (viewer.seated and viewer.game and has_secrets(viewer.campaign)):
        return False
    view = reader.seen_from(viewer.campaign)
    theirs = (
        s for s in viewer.hostile if viewer.holder(s) == person or viewer.game.person(s) == name
    )
    return any(is_secretive(view, seat) for seat in theirs)


def would_show_secrets(viewer: Viewer, number: int, to: int) -> bool:
    """Whether that person would learn something from this seat that they have not known."""
    campaign = viewer.campaign
    game = reader.running_game(campaign)
    if not (game and has_secrets(campaign)):
        return False
    secretive, name = is_secretive(reader.seen_from(campaign), number), viewer.players[to]
    if not viewer.seated:  # a bot that stood in for someone at this screen gives the seat back
        return secretive and not game.person(number)
    if game.person(number) == name and viewer.holder(number) is None:
        return False
    against = (seat for seat, hostile in viewer.hostile.items() if hostile)
    return secretive or any(viewer.holder(s) == to or game.person(s) == name for s in against)


def give(viewer: Viewer, number: int, to: int, *, by: int) -> list[Fact]:
    campaign = viewer.campaign
    if campaign.under_way and not viewer.seated:
        change_hands(campaign, number, "")
    else:
        place = {"member_id": to or None, "ready": False, "bot": ""}
        campaign.seats.update_or_create(number=number, defaults=place)
        if campaign.under_way:
            change_hands(campaign, number, "")
            credit(viewer, number, to)
    asker = viewer.signature(by)
    if to == by:
        return [phrases.SEAT_TAKEN(asker=asker, number=number + 1)]
    return [phrases.SEAT_PASSED(asker=asker, number=number + 1, holder=viewer.signature(to))]


def credit(viewer: Viewer, number: int, person: int) -> None:
    """A game counts for whoever holds the seat when it ends."""
    game = reader.running_game(viewer.campaign)
    if game is None or game.won is not None:
        return
    typed = game.person(number) and game.person(number) not in viewer.players.values()
    if typed and viewer.is_nameless(person):
        return  # a name typed at the start says more than "Host"
    seats = range(len(reader.seen_from(viewer.campaign).seats))
    game.players = [viewer.players[person] if s == number else game.person(s) for s in seats]
    game.save(update_fields=("players",))
