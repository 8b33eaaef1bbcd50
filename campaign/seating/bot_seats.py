"""Which seats are bots. A game's row says so, and before it starts, the lobby's seats do."""

from collections.abc import Sequence

from campaign.models import Campaign, Thought
from campaign.timeline import reader


def seat_bots(campaign: Campaign, levels: Sequence[str]) -> None:
    """For the game under way. `levels` has one for each seat, which is empty for a person."""
    number = reader.head_of(campaign).game
    campaign.games.filter(number=number).update(bots=list(levels) if any(levels) else [])
    Thought.objects.filter(campaign=campaign).delete()


def change_hands(campaign: Campaign, seat: int, level: str) -> None:
    """Give a seat in the game under way to a bot, or with no level, take it from one."""
    game = reader.running_game(campaign)
    if game is None or game.bot(seat) == level:
        return
    if game.points:
        return  # the points stay with whoever played
    seats = range(len(reader.seen_from(campaign).seats))
    seat_bots(campaign, [level if each == seat else game.bot(each) for each in seats])


def offer_to_the_lobby(campaign: Campaign, levels: Sequence[str]) -> None:
    """Bots that were chosen on a form sit down wherever nobody does."""
    for number, level in enumerate(levels):
        if level:
            campaign.seats.get_or_create(number=number, defaults={"bot": level})
