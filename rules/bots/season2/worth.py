"""What cards, stickers and characters are worth, in actions over a game."""

from ...season2 import World
from ...season2.catalogue import CARDS
from ...season2.hooks import FEATURES
from ...season2.world import Character
from .legacy import worth as later
from .weights import W

# An event is played once it gains more than it is worth in the hand.
IN_HAND = {
    "airlift": 3.5,
    "one-quiet-night": 6.0,
    "team-bravo": 4.0,
    "resilient-population": 5.0,
} | later.IN_HAND

# In a deck, best first.
EVENTS = {
    "one-quiet-night": 9.0,
    "resilient-population": 8.5,
    "team-bravo": 6.0,
    "airlift": 5.0,
} | later.EVENTS

STICKERS = {
    "laborer": 9.0,
    "instructor": 8.0,
    "administrator": 7.0,
    "farmer": 5.0,
    "radio-operator": 4.0,
    "architect": 12.0,
    "helmsman": 5.0,
    "supplier": 6.0,
    "courier": 9.5,
    "broker": 2.5,
    "coordinator": 4.5,
    "record-keeper": 1.2,
    "runner": 2.8,
    "foundations": 3.5,
    "infrastructure": 7.0,
    "well-stocked": 1.6,
    "lockdown": 1.5,
    "fastidious": -5.0,
    "xenophobia": -1.0,
    "overcautious": -4.5,
    "regretful": -6.0,
    "bacillophobic": -0.6,
    "hoarder": -4.0,
    "obsessed": -4.2,
    "demoralized": -2.0,
    "insomniac": -1.5,
} | later.STICKERS


def in_hand(world: World, card: str, patience: float = 1.0) -> float:
    """Apart from any set that it may belong to."""
    c = CARDS[card]
    if c.kind == "produce":
        return W.produce
    if c.kind == "city":
        return W.card + (card in world.stuck) * 1.0 + later.unsearched(world, card) * 0.8
    return IN_HAND.get(c.feature, 3.0) * patience


def sticker(id: str) -> float:
    return STICKERS.get(id, -2.0 if FEATURES[id].kind == "scar" else 0.0)


def character(who: Character) -> float:
    return sum(map(sticker, who.stickers))


def exposure(who: Character | None) -> float:
    """What the next box costs: the further along the track, the likelier the skull."""
    return W.exposure * (1 + 0.45 * len(who.scratched)) if who else W.exposure * 1.5
