"""Infection cards and what they do: lost supplies, plague, incidents and outbreaks."""

from itertools import compress

from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Draw
from .acting import Window
from .catalogue import CARDS
from .cubes import lose_supplies
from .ending import TOO_MANY_INCIDENTS, finish
from .hands import infection_cards
from .hooks import Feature, word
from .phrases import phrase
from .state import INCIDENT_LIMIT, INFECTION_RATES, State, Step

MAX_PLAGUE = 3

# Why an infection card is drawn.
SET_UP, INFECTIONS, EPIDEMIC = "set-up", "infections", "epidemic"

BETWEEN_INFECTIONS = word(
    "between-infections", _("Another infection card is coming"), kind="window"
)

TOP_CARD = phrase("top-card", _("Infections: {card_count} to go. Which is next?"))
BOTTOM_CARD = phrase("bottom-card", _("Epidemic: which is the bottom card?"))
DRAWN = phrase("infection-drawn", _("Infection card: {cards}."), "quiet")
LOST = phrase("supplies-lost", _("{place} lost {cubes}."), "bad")
NOTHING_TO_LOSE = phrase("nothing-to-lose", _("{place} had no supplies to lose."))
PROTECTED = phrase("protected", _("{cause} protected {place}."), "good")
INCIDENT = phrase("incident", _("Plague reached {place}: incident {number} of 8."), "alarm")
OUTBREAK = phrase("outbreak", _("Outbreak in {place}!"), "alarm")
PLAGUE_REMOVED = phrase("plague-removed", _("{cause} cleared plague from {place}."), "good")
RATE = phrase("infection-rate", _("The infection marker moved on. The rate is {number}."), "bad")
EXHAUSTED = phrase("deck-exhausted", _("The infection deck ran out and was shuffled anew."), "bad")


def raise_rate(s: State) -> None:
    s.rate_step = min(s.rate_step + 1, len(INFECTION_RATES) - 1)
    s.tell(RATE(number=s.infection_rate))


def shuffle_discards_on_top(s: State) -> None:
    s.infection_deck = s.infection_deck.shuffle_on_top(s.infection_discard)
    s.infection_discard = ()


def renew_if_exhausted(s: State) -> None:
    if not s.infection_deck.layers and s.infection_discard:
        s.tell(EXHAUSTED())
        shuffle_discards_on_top(s)
        raise_rate(s)


def remove_plague(s: State, place: str, cubes: int, cause: str) -> None:
    s.plague[place] -= min(cubes, s.plague[place])
    if not s.plague[place]:
        del s.plague[place]
    s.tell(PLAGUE_REMOVED(cause=cause, place=place))


def infect(s: State, city: str) -> None:
    """Infect a city, and follow the chain of outbreaks to its end."""
    outbreaks: list[str] = []
    _strike(s, city, outbreaks)
    for place in outbreaks:  # grows as the chain spreads
        s.tell(OUTBREAK(place=place))
        for neighbour in s.world.neighbours(place):
            _strike(s, neighbour, outbreaks)


def _strike(s: State, place: str, outbreaks: list[str]) -> None:
    if place in s.supplies:
        lose_supplies(s, place, 1)
        s.tell(LOST(place=place, cubes=1))
    elif s.plague.get(place, 0) < MAX_PLAGUE:
        s.plague[place] = s.plague.get(place, 0) + 1
        s.incidents += 1
        s.tell(INCIDENT(place=place, number=s.incidents))
        if s.incidents == INCIDENT_LIMIT:
            finish(s, TOO_MANY_INCIDENTS)
    elif place not in outbreaks:
        if guard := s.rules().first(Feature.stops_outbreak, s, place):
            s.tell(PROTECTED(cause=guard.id, place=place))
        else:
            outbreaks.append(place)


class Infections(Step, frozen=True, tag="infections"):
    def run(self, s: State) -> None:
        s.then(MoreInfections(s.infection_rate))


class MoreInfections(Step, frozen=True, tag="more-infections"):
    """The count is fixed when the phase begins, so a rate raised midway waits a turn."""

    left: int
    window: bool = False

    def run(self, s: State) -> None:
        if self.window:  # what is played there may replace the draw, so that is queued later
            s.then(Window(BETWEEN_INFECTIONS), MoreInfections(self.left))
            return
        s.then_or_instead(DrawInfection(INFECTIONS))
        if self.left > 1:
            s.then(MoreInfections(self.left - 1, window=True))


class DrawInfection(Step, frozen=True, tag="draw-infection"):
    cause: str

    def ask(self, s: State) -> Draw | None:
        deck = s.infection_deck
        if deck.layers and self._a_city_is_left(s):
            return deck.draw(bottom=self.cause == EPIDEMIC)
        return None

    def run(self, s: State) -> None:
        if self._a_city_is_left(s):
            renew_if_exhausted(s)
            s.then(self)

    def resolve(self, s: State, answer: Answer) -> None:
        s.infection_deck = s.infection_deck.remove(answer.card)
        turn_up(s, answer.card, self.cause)

    def revealing(self, s: State) -> Fact:
        if self.cause == EPIDEMIC:
            return BOTTOM_CARD()
        coming = (step.left if isinstance(step, MoreInfections) else 1 for step in s.agenda)
        draws = (isinstance(step, MoreInfections | DrawInfection) for step in s.agenda)
        return TOP_CARD(card_count=sum(compress(coming, draws)))

    @staticmethod
    def _a_city_is_left(s: State) -> bool:
        # Without this, cards that call for another draw could go round for ever.
        piles = (*(layer.cards for layer in s.infection_deck.layers), s.infection_discard)
        return any(infection_cards(cards) for cards in piles)


def turn_up(s: State, card: str, cause: str) -> None:
    # Nothing may be played while a card resolves, so it can lie on the discards already.
    s.infection_discard += (card,)
    s.tell(DRAWN(cards=(card,)))
    s.then_or_instead(Infect(card, cause))
    if cause != EPIDEMIC:
        s.then(RenewDeck())


class RenewDeck(Step, frozen=True, tag="renew-deck"):
    def run(self, s: State) -> None:
        renew_if_exhausted(s)


class Infect(Step, frozen=True, tag="infect"):
    card: str
    cause: str

    def run(self, s: State) -> None:
        city, upgrade = CARDS[self.card].place, s.world.on_card(self.card)
        cubes = s.supplies.get(city, 0)
        if guard := upgrade.first(Feature.protects, s, city, self.cause):
            s.tell(PROTECTED(cause=guard.id, place=city))
        elif cubes:
            epidemic = self.cause == EPIDEMIC
            lost = s.rules().fold(Feature.epidemic_loss, cubes) if epidemic else 1
            s.then_or_instead(LoseSupplies(city, lost))
        elif self.cause == EPIDEMIC:
            s.tell(NOTHING_TO_LOSE(place=city))
        else:
            infect(s, city)
        upgrade.each(Feature.infection_resolved, s, self.card, self.cause)


class LoseSupplies(Step, frozen=True, tag="lose-supplies"):
    place: str
    cubes: int

    def run(self, s: State) -> None:
        if self.cubes:
            lose_supplies(s, self.place, self.cubes)
            s.tell(LOST(place=self.place, cubes=self.cubes))
