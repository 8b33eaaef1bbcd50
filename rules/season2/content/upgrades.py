"""The starting card upgrades, and buying population."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import MAX_POPULATION, PLACES
from ..epidemic import BEFORE_INTENSIFY
from ..grid import with_population
from ..hands import WILL_DESTROY, destroy, discard
from ..infection import EPIDEMIC
from ..phrases import phrase
from ..spending import CityCardUpgrade, InfectionCardUpgrade, Purchase
from ..state import State
from ..world import GameResult, World
from .basics import WELL_STOCKED_YIELDS
from .building import BuildCentre

USED = phrase("used", _("{who} used {term}."))


class BuildingCard(CityCardUpgrade):
    cards: int

    def worth(self, cards: int, purpose: str) -> int:
        return self.cards if purpose == BuildCentre.id else cards


class Foundations(BuildingCard):
    id = "foundations"
    name = _("Foundations")
    text = _("Worth 2 cards towards a supply centre.")
    cost = 1
    cards = 2


class Infrastructure(BuildingCard):
    id = "infrastructure"
    name = _("Infrastructure")
    text = _("Worth 3 cards towards a supply centre.")
    cost = 2
    cards = 3


class WellStocked(InfectionCardUpgrade):
    id = "well-stocked"
    name = _("Well Stocked")
    text = _("This card takes nothing from its city while that has 2 or more supply cubes.")
    cost = 1

    def protects(self, s: State, place: str, cause: str) -> bool:
        if cause == EPIDEMIC and WELL_STOCKED_YIELDS in s.world.options:
            return False
        return s.supplies.get(place, 0) >= 2


class Lockdown(InfectionCardUpgrade):
    id = "lockdown"
    name = _("Lockdown")
    text = _("While this card is in the discard pile, anyone may discard a card to destroy it.")
    icon = "lock"
    cost = 1

    def anytime(self, s: State, seat: int) -> Iterable[Answer]:
        for target in s.infection_discard:
            if s.world.stuck.get(target) == self.id:
                for card in s.seats[seat].hand:
                    yield Answer(self.id, by=seat, card=card, take=target)

    def names(self, s: State, window: str) -> bool:
        return window == BEFORE_INTENSIFY

    def warning(self, s: State, answer: Answer) -> Fact | None:
        return WILL_DESTROY(card=answer.take)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        s.tell(USED(who=s.who(seat), term=self.id))
        discard(s, seat, answer.card)
        destroy(s, answer.take)


class Population(Purchase):
    id = "population"
    kind = "growth"
    name = _("Population")
    text = _("Raise a place's population by 1, up to 8. A city at 0 costs 1 unit extra.")
    icon = "users"
    cost = 1
    sticker = False

    def targets(self, world: World, result: GameResult | None) -> Iterable[Answer]:
        growing = (place for place, size in world.population.items() if size < MAX_POPULATION)
        return (Answer(self.id, place=place) for place in growing)

    def surcharge(self, world: World, answer: Answer) -> int:
        return world.population[answer.place] == 0 and not PLACES[answer.place].haven

    def apply(self, world: World, answer: Answer) -> tuple[World, Fact]:
        return with_population(world, answer.place, world.population[answer.place] + 1)
