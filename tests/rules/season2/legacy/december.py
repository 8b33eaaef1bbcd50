"""A December table: 82 city cards, 12 Gather cards, package 6, a forsaken city and four players."""

from random import Random

from rules.kernel.decks import LayeredDeck
from rules.season2.catalogue import CARDS
from tests.rules.season2.enumeration import lay_out
from tests.rules.season2.positions import table

PACKAGES = " ".join(f"package-{number}" for number in range(1, 9))
GATHERS = [card for card in CARDS if card.startswith("gather:")]
INFECTIONS = [card for card in CARDS if CARDS[card].kind == "infection"]
# The round spans two piles, so either epidemic or both can come.
PILES = [(4, 1), (8, 1), (8, 1), (8, 1)]


def late_table(boxed=(), **position):
    t = table(opened=PACKAGES, rules="forsaken-cities box-epidemics", **position)
    s = t.state.copy()
    for card in boxed:
        s.world = s.world.add_to("box-six", card)
    cards = (c for c in s.world.cards if CARDS[c].for_infection_deck and c not in boxed)
    s.infection_deck = LayeredDeck("infection")
    s.infection_discard, s.game_end_area = (), tuple(cards)
    t.state = s
    return t


def december(seed):
    random = Random(seed)
    cards = random.sample(INFECTIONS, len(INFECTIONS))
    cities = sorted({CARDS[card].place for card in cards})
    t = late_table(
        boxed=cards[:12],
        players=4,
        grid=cities,
        population=dict.fromkeys(cities, 3) | {"denver": 0, "london": 6},
        stuck={
            "infection:lagos:1": "well-stocked",
            "infection:cairo:1": "well-stocked",
            "infection:london:1": "rebirth",
        },
        supplies={city: random.choice([0, 0, 1, 1, 2]) for city in cities},
        rate_step=3,
    )
    layers = [cards[12:17] + GATHERS[:4], cards[17:23] + GATHERS[4:7], cards[23:27], cards[35:]]
    return lay_out(t, layers, cards[27:35] + GATHERS[7:], PILES).state
