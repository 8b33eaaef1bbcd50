"""What a group that caught up has yet to enter, and which values are guesses until then.

The world always holds a value: the printed one, unless another was entered.
"""

from msgspec import Struct

from ..kernel.facts import Fact
from .catalogue import PLACES, STARTING_HAVENS, Ids
from .hooks import FEATURES
from .world import STILL_UNKNOWN, Character, World

__all__ = [
    "CARD_FACES",
    "CARD_STICKERS",
    "GUESSED",
    "HOMES",
    "HOMES_TOLD",
    "LINKS",
    "MARKS",
    "PLACE_CARDS",
    "POPULATIONS",
    "PRODUCTION",
    "STILL_UNKNOWN",
    "Unknown",
    "grid_cities",
    "grid_population",
]

# The topics of the checklist, besides each character's card and each ledger.
HOMES, LINKS, POPULATIONS = "homes", "links", "populations"
CARD_STICKERS, PRODUCTION, DESTROYED = "card-stickers", "production", "destroyed"

CHECKED, HOMES_TOLD = "checked", "homes-told"
GUESSED = "guessed-populations"  # "place/number" for each one that play worked out from a guess
LISTS = (STILL_UNKNOWN, CHECKED, HOMES_TOLD, GUESSED)

# The topics that each thing depends on. Sealed features add to these.
MARKS: set[str] = set()  # what is stuck on places
PLACE_CARDS = {LINKS, DESTROYED}  # which city and infection cards are in the decks
CARD_FACES = {CARD_STICKERS, PRODUCTION}
FACTS: dict[str, set[str]] = {}  # by the code of a status or score line


class Unknown(Struct, frozen=True):
    world: World

    def any_of(self, *topics: str) -> bool:
        # Until the openings are confirmed there is no checklist, and nothing is known.
        return (bool(topics) and self.openings) or any(t in self.topics for t in topics)

    @property
    def topics(self) -> Ids:
        return self.world.listed(STILL_UNKNOWN)

    @property
    def openings(self) -> bool:
        return self.world.catching_up and self.world.begun

    @property
    def grid(self) -> bool:
        return self.any_of(LINKS)

    @property
    def marks(self) -> bool:
        return self.any_of(*MARKS)

    @property
    def place_cards(self) -> bool:
        return self.any_of(*PLACE_CARDS)

    @property
    def player_deck(self) -> bool:
        return self.any_of(*PLACE_CARDS, PRODUCTION)

    def population(self, place: str) -> bool:
        if not self.any_of(POPULATIONS):
            return False
        number = self.world.population[place]
        guessed = f"{place}/{number}" in self.world.listed(GUESSED)
        return guessed or number == PLACES[place].population

    def home(self, character: Character) -> bool:
        given = getattr(FEATURES[character.job], "home", "")
        told = character.id in self.world.listed(HOMES_TOLD) or character.home != STARTING_HAVENS[0]
        return HOMES in self.topics and not (given or told)

    def card(self, character: Character) -> bool:
        """Whether it may have exposure, scars and abilities besides those that are recorded."""
        return self.any_of(character.id)

    def fact(self, fact: Fact) -> bool:
        return self.any_of(*FACTS.get(fact.code, ()))


def grid_cities(world: World) -> int | None:
    """Without the links, the calendar may still say how many there were after the last game."""
    if not Unknown(world).grid:
        return len(world.grid_cities)
    return next((row.grid_cities for row in world.calendar if row.game == world.games_begun), None)


def grid_population(world: World) -> int | None:
    unknown = Unknown(world)
    if unknown.grid or any(map(unknown.population, world.grid)):
        return None
    return sum(world.population[place] for place in world.grid)
