"""What the sealed cards and stickers are worth. See ../worth.py."""

from ....season2 import World
from ....season2.catalogue import CARDS

IN_HAND = {
    "data-transfer": 5.0,
    "dispersal": 3.0,
    "drastic-measures": 2.0,
    "extended-forecast": 4.0,
    "hidden-stockpile": 5.0,
    "it-worked-the-first-time": 5.0,
    "extended-time": 3.0,
    "inoculation-unit": 6.0,
    "expeditionary-voyage": 2.5,
    "cautious-approach": 5.0,
    "mobile-shelters": 2.0,
    "decontamination-kit": 1.2,
    "renewal": 0.5,
    "biodome-prototype": 1.5,
    "relocation": 6.0,
    "strategic-reserves": 1.0,
    "experimental-vaccine": 7.0,
    "riot-control": 4.0,
    "portable-lab": 2.5,
}

EVENTS = {
    "hidden-stockpile": 10.0,
    "cautious-approach": 9.5,
    "inoculation-unit": 9.2,
    "data-transfer": 8.0,
    "it-worked-the-first-time": 7.0,
    "extended-time": 6.5,
    "extended-forecast": 5.5,
    "expeditionary-voyage": 4.0,
    "mobile-shelters": 3.0,
    "drastic-measures": 2.5,
    "dispersal": 2.0,
}

STICKERS = {
    "immunologist": 5.0,
    "scientist": 8.0,
    "vector-control-expert": 2.0,
    "sanitation-officer": 9.0,
    "captain": 5.0,
    "outrider": 5.0,
    "facilitator": 5.5,
    "foreman": 2.5,
    "lookout": 6.0,
    "scout": 1.5,
    "smuggler": 2.2,
    "investigator": 12.0,
    "soldier": 2.0,
    "navigator": 1.4,
    "misinformation-specialist": 0.5,
    "saboteur": 0.5,
    "rehab-nurse": 0.1,
    "permanent-centre": 8.0,
    "permanent-tower": 3.5,
    "permanent-shelter": 1.5,
    "broken-link": 2.0,
    "rebirth": 4.0,
    "decryption-key": 1.5,
    "local-operatives": 4.0,
    "weak": -1.3,
    "impatient": -0.4,
    "exhausted": -0.9,
    "missing-the-sea": -1.1,
    "embezzler": -4.8,
    "disoriented": -0.2,
    "susceptible": -0.7,
    "fear-of-needles": -3.0,
    "fear-of-flying": -2.5,
    "carrier": 0.0,
}


def unsearched(world: World, card: str) -> int:
    return CARDS[card].boxes - world.crossed.get(card, 0)


def suits(world: World, purchase: str, card: str) -> bool:
    """Whether a card upgrade would do anything on this card."""
    if purchase == "rebirth":
        return world.population[CARDS[card].place] >= 6
    return purchase != "local-operatives" or CARDS[card].colour != "red"
