"""Paying a set of city cards of one colour, for a supply centre or a recon."""

from itertools import combinations

from msgspec import Struct, structs

from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Question
from .catalogue import CARDS, Ids
from .hands import discard, of_colour
from .hooks import Feature
from .phrases import phrase
from .state import State, Step
from .verbs import DISCARD

WHICH_CARDS = phrase("which-cards", _("{term}: which cards does {who} pay?"))


class Price(Struct, frozen=True):
    purpose: str  # the action that is paid for
    colour: str
    cards: int
    different: int = 0  # how many of the cards must name different cities

    def plus(self, cards: int, purpose: str) -> "Price":
        return structs.replace(self, cards=self.cards + cards) if purpose == self.purpose else self


def price_for(s: State, seat: int, printed: Price) -> Price:
    price = s.rules(seat).fold(Feature.card_price, printed)
    cards = max(1, price.cards)
    return structs.replace(price, cards=cards, different=min(price.different, cards))


def can_pay(s: State, seat: int, price: Price) -> bool:
    return _covers(s, _eligible(s, seat, price), price)


def ways_to_pay(s: State, seat: int, price: Price) -> list[Ids]:
    """Every set of cards that covers the price and has no card to spare."""
    cards = _eligible(s, seat, price)
    return [
        way
        for size in range(1, len(cards) + 1)
        for way in combinations(cards, size)
        if _covers(s, way, price)
        and not any(_covers(s, fewer, price) for fewer in combinations(way, size - 1))
    ]


def _eligible(s: State, seat: int, price: Price) -> Ids:
    return tuple(of_colour(s, s.seats[seat].hand, price.colour, price.purpose))


def _covers(s: State, cards: Ids, price: Price) -> bool:
    total = 0
    by_city: dict[str, int] = {}
    for card in cards:
        worth = s.world.on_card(card).fold(Feature.worth, 1, price.purpose)
        total += worth
        by_city[CARDS[card].place] = max(worth, by_city.get(CARDS[card].place, 0))
    return total >= price.cards and sum(by_city.values()) >= price.different


class Pay(Step, frozen=True, tag="pay"):
    seat: int
    price: Price

    def ask(self, s: State) -> Question | None:
        ways = ways_to_pay(s, self.seat, self.price)
        if len({tuple(sorted(map(s.world.face, way))) for way in ways}) == 1:
            return None
        text = WHICH_CARDS(term=self.price.purpose, who=s.who(self.seat))
        return Question(text, self.seat, tuple(Answer(DISCARD, cards=way) for way in ways))

    def run(self, s: State) -> None:
        discard(s, self.seat, *ways_to_pay(s, self.seat, self.price)[0])

    def resolve(self, s: State, answer: Answer) -> None:
        discard(s, self.seat, *answer.cards)
