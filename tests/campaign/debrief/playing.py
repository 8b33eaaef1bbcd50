"""Short games with a known course."""

from campaign.debrief.stretches import END_ACTIONS
from campaign.timeline import writer
from rules.kernel.prompts import revealed
from tests.campaign.table.tapping import Seated
from tests.rules.season2.positions import table

SIX_CARDS = "lagos lagos london cairo tripoli istanbul"


def end_turn(campaign, cards):
    """The cards come in this order, the player cards first."""
    names = iter(cards.split())

    def dealer(_state, draw):
        name = next(names)
        return revealed(next(card for card in draw.outcomes() if name in card.split(":")))

    writer.play(campaign, END_ACTIONS, dealer=dealer)


def last_turns(client, **position):
    """Season 2, with no epidemic left, and player cards for one draw."""
    position = {"deck": "london cairo", "infection_deck": SIX_CARDS} | position
    return Seated(client, table(**position).state)


def lost_after_lagos_twice(client):
    """Lagos, which has one supply cube, comes up twice. Then the player deck runs out."""
    supplies = dict.fromkeys(SIX_CARDS.split(), 1)
    t = last_turns(client, supplies=supplies)
    t.tap("verb=make-supplies").tap("verb=make-supplies")
    end_turn(t.campaign, "london cairo lagos lagos")
    t.tap("place=london&verb=drive")
    end_turn(t.campaign, "")
    return t
