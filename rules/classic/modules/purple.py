"""What the three modules with a fifth disease have in common."""

from ..catalogue import CARDS, COLOURS, PURPLE, Ids
from ..disease import BY_CARD, Doses
from ..hands import city_cards
from ..settings import Module
from ..setup import add_colour
from ..state import State


def cities_with_purple(s: State, cards: Ids) -> int:
    return sum(s.count(CARDS[card].place, PURPLE) > 0 for card in cards)


class PurpleDisease(Module):
    cubes = 12
    infected_cities = 1  # that the cards for its cure must name
    grows_by: Ids = (BY_CARD,)  # the infections that add to it, where it is already

    def box_opened(self, s: State) -> None:
        add_colour(s, PURPLE, self.cubes)

    def doses(self, doses: Doses, s: State, place: str, how: str) -> Doses:
        return [*doses, (PURPLE, 1)] if how in self.grows_by and s.count(place, PURPLE) else doses

    def cure_cards(self, cards: Ids, s: State, seat: int, colour: str) -> Ids:
        return city_cards(s.seats[seat].hand) if colour == PURPLE else cards

    def spoils_cure(self, s: State, colour: str, cards: Ids) -> bool:
        return colour == PURPLE and cities_with_purple(s, cards) < self.infected_cities

    def wins(self, won: bool, s: State) -> bool:
        return won or (all(colour in s.cures for colour in COLOURS) and not s.places_with(PURPLE))
