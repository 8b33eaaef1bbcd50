"""Package 6, which keeps cards out of the decks: stickers I and R."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Draw
from ..catalogue import CARDS, Ids
from ..hands import city_cards, infection_cards, take_from_discards
from ..hooks import Feature
from ..infection import EPIDEMIC, DrawInfection, turn_up
from ..phrases import phrase
from ..state import State, Step
from ..world import World
from .sticker import Rule

CAPACITY = 30  # of each kind of card

WILL_BOX = phrase("will-box", _("This puts {card} in package 6, for later games too."))
WILL_UNBOX = phrase("will-unbox", _("This takes {card} out of package 6, for later games too."))
BOXED = phrase("boxed", _("{cause} put {card} in package 6."), "good")
WHICH_CARD = phrase("box-card", _("Epidemic: which card comes out of package 6?"))
UNBOXED = phrase("unboxed", _("{card} came out of package 6."))


class BoxSix(Feature):
    id = "box-six"
    kind = "store"
    name = _("Package 6")
    text = _(
        "Holds up to 30 player cards and 30 infection cards from game to game. They are in no "
        "deck, and cannot be upgraded."
    )
    icon = "box"

    def stored(self, world: World) -> Ids:
        # A correction can take a city off the grid, and its cards out of play, while they lie here.
        return tuple(card for card in world.listed(self.id) if card in world.cards)


def boxed(s: State) -> Ids:
    return s.world.stored_cards


def fits(s: State, card: str) -> bool:
    return sum(CARDS[each].kind == CARDS[card].kind for each in boxed(s)) < CAPACITY


def put_in_box(s: State, card: str, cause: str) -> None:
    take_from_discards(s, card)
    s.world = s.world.add_to(BoxSix.id, card)
    s.tell(BOXED(cause=cause, card=card))


def take_from_box(s: State, card: str) -> None:
    s.world = s.world.remove_from(BoxSix.id, card)
    s.tell(UNBOXED(card=card))


class Inoculate(Rule):
    id = "inoculate"
    label = "I"
    name = _("Inoculate")
    text = _(
        "For free, as often as you like: move a card of your city from a discard pile to package 6."
    )
    needs = _("A card of your city must be on a discard pile, and package 6 must have room.")
    icon = "syringe"
    free = True
    includes = (BoxSix.id,)

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        city = s.at(seat)
        cards = infection_cards(s.infection_discard, city) + city_cards(s.player_discard, city)
        return (Answer(self.id, card=card) for card in cards if fits(s, card))

    def warning(self, s: State, answer: Answer) -> Fact | None:
        return WILL_BOX(card=answer.card)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        put_in_box(s, answer.card, self.id)


class BoxEpidemics(Rule):
    id = "box-epidemics"
    label = "R"
    name = _("Epidemics return")
    text = _(
        "If any infection cards are kept in package 6, an epidemic takes one of them at random "
        "in place of the bottom card of the deck. That card is back in the deck for good."
    )

    def instead(self, step: Step, s: State) -> Step:
        if step == DrawInfection(EPIDEMIC) and infection_cards(boxed(s)):
            return DrawFromBox()
        return step

    def epidemic_draws_from(self, world: World) -> Iterable[str]:
        return infection_cards(world.stored_cards)


class DrawFromBox(Step, frozen=True, tag="draw-from-box"):
    def ask(self, s: State) -> Draw:
        cards = tuple(sorted(infection_cards(boxed(s))))
        return Draw.one_of(f"box/{s.infection_deck.shuffles}/{len(cards)}", cards)

    def revealing(self, s: State) -> Fact:
        return WHICH_CARD()

    def resolve(self, s: State, answer: Answer) -> None:
        take_from_box(s, answer.card)
        turn_up(s, answer.card, EPIDEMIC)

    def if_left_alone(self) -> Step:
        return DrawInfection(EPIDEMIC)
