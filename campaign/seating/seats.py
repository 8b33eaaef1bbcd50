"""A seat changing hands: its row, its name in the game, and what the log is to say."""

from rules.kernel import undone as phrases
from rules.kernel.facts import Fact

from ..bots.duty import is_secretive
from ..bots.seats import change_hands
from ..models import Campaign
from ..timeline import reader
from ..titles import title_of
from .company import Company


def has_secrets(campaign: Campaign) -> bool:
    if not (campaign.under_way and title_of(campaign).private_seats):
        return False
    view = reader.seen_from(campaign)
    return any(is_secretive(view, seat) for seat in range(len(view.seats)))


def would_show_secrets(company: Company, number: int, to: int) -> bool:
    """Whether that person would learn something from this seat that they have not known."""
    campaign = company.campaign
    game = reader.running_game(campaign)
    if not (game and has_secrets(campaign)):
        return False
    secretive, name = is_secretive(reader.seen_from(campaign), number), company.players[to]
    if not company.seated:  # a bot that stood in for someone at this screen gives the seat back
        return secretive and not game.person(number)
    if game.person(number) == name and company.holder(number) is None:
        return False
    against = (seat for seat, hostile in company.hostile.items() if hostile)
    return secretive or any(company.holder(s) == to or game.person(s) == name for s in against)


def give(company: Company, number: int, to: int, *, by: int) -> list[Fact]:
    campaign = company.campaign
    if campaign.under_way and not company.seated:
        change_hands(campaign, number, "")
    else:
        place = {"member_id": to or None, "ready": False, "bot": ""}
        campaign.seats.update_or_create(number=number, defaults=place)
        if campaign.under_way:
            change_hands(campaign, number, "")
            credit(company, number, to)
    asker = company.signature(by)
    if to == by:
        return [phrases.SEAT_TAKEN(asker=asker, number=number + 1)]
    return [phrases.SEAT_PASSED(asker=asker, number=number + 1, holder=company.signature(to))]


def credit(company: Company, number: int, person: int) -> None:
    """A game counts for whoever holds the seat when it ends."""
    game = reader.running_game(company.campaign)
    if game is None or game.won is not None:
        return
    typed = game.person(number) and game.person(number) not in company.players.values()
    if typed and company.is_nameless(person):
        return  # a name typed at the start says more than "Host"
    seats = range(len(reader.seen_from(company.campaign).seats))
    game.players = [company.players[person] if s == number else game.person(s) for s in seats]
    game.save(update_fields=("players",))
