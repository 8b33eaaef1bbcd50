"""The eight abilities on the starting sticker sheet."""

from collections.abc import Iterable

from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import CARDS
from ..cubes import from_stockpile, place_supplies
from ..hands import city_cards, colours, discard, retrieve
from ..hooks import Feature
from ..movement import destinations
from ..payment import Price
from ..pieces import is_depot
from ..spending import Ability
from ..state import State
from .building import BuildCentre
from .jobs import MovesAnyPawn
from .travel import Drive, Travel


class Architect(Ability):
    id = "architect"
    name = _("Architect")
    text = _("A supply centre costs you 1 card fewer.")
    cost = 3

    def card_price(self, price: Price) -> Price:
        return price.plus(-1, BuildCentre.id)


class Helmsman(Travel, Ability):
    id = "helmsman"
    name = _("Helmsman")
    text = _("Once a turn, take one Drive/Ferry for free.")
    cost = 3
    free = once = True
    counts_as = Drive.id

    def routes(self, s: State, seat: int) -> Iterable[tuple[str, Iterable[str]]]:
        yield "", s.world.neighbours(s.at(seat))


class Courier(Ability):
    id = "courier"
    name = _("Courier")
    text = _("When you deliver supplies, they may go to one adjacent place instead.")
    cost = 3

    def delivery_places(self, places: tuple[str, ...], s: State, seat: int) -> tuple[str, ...]:
        return places + s.world.neighbours(s.at(seat))


class Supplier(Ability):
    id = "supplier"
    name = _("Supplier")
    text = _("Once a turn, as an action: send 1 stockpile cube to a city whose card you hold.")
    needs = _("You need a city card, and the stockpile needs a cube.")
    cost = 3
    once = True

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        cities = dict.fromkeys(CARDS[card].place for card in city_cards(s.seats[seat].hand))
        return (Answer(self.id, place=city) for city in cities if s.stockpile)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        place_supplies(s, answer.place, from_stockpile(s, 1), self.id)


class Trade(Feature):
    """Discard some cards, and take one that was on the discard pile before."""

    needs = _("You need the cards to pay, and the discard pile needs one that you can take.")

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        discard(s, seat, *(answer.cards or (answer.card,)))
        retrieve(s, seat, answer.take, self.id)


class SameColourTrade(Trade):
    def options(self, s: State, seat: int) -> Iterable[Answer]:
        for card in city_cards(s.seats[seat].hand):
            for take in city_cards(s.player_discard):
                if set(colours(s, card)) & set(colours(s, take)):
                    yield Answer(self.id, card=card, take=take)


class Broker(SameColourTrade, Ability):
    id = "broker"
    name = _("Broker")
    text = _("As an action: discard a city card, and take another of its colour from the discards.")
    cost = 2


class Coordinator(MovesAnyPawn, Ability):
    id = "coordinator"
    name = _("Coordinator")
    text = _("For free, as often as you like: bring a pawn from an adjacent place to yours.")
    needs = _("Another pawn must stand in an adjacent place.")
    cost = 2
    free = True

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        here = s.at(seat)
        for other in s.all_seats:
            if s.at(other) in s.world.neighbours(here) and destinations(s, other, (here,), self):
                yield Answer(self.id, seat=other, place=here)


class RecordKeeper(Ability):
    id = "record-keeper"
    name = _("Record Keeper")
    text = _("Your hand limit is 1 higher.")
    cost = 1

    def hand_limit(self, limit: int) -> int:
        return limit + 1


class Runner(Travel, Ability):
    id = "runner"
    name = _("Runner")
    text = _("As an action at a haven or centre: discard any city card to go anywhere on the grid.")
    cost = 1

    def routes(self, s: State, seat: int) -> Iterable[tuple[str, Iterable[str]]]:
        if is_depot(s, s.at(seat)):
            for card in city_cards(s.seats[seat].hand):
                yield card, s.world.grid
