"""Drawing from the infection deck: the infection phase, and cards from the bottom."""

from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Draw
from .acting import Window
from .catalogue import CARDS
from .disease import BY_CARD, strike
from .hooks import FEATURES, Feature, word
from .moments import BETWEEN_INFECTIONS
from .phrases import phrase
from .state import INFECTION_RATES, State, Step

INFECTION = word("infection", _("Infection"), kind="cause", icon="biohazard")

DRAWN = phrase("infection-drawn", _("Infection card: {cards}."), "quiet")
RATE_ROSE = phrase(
    "rate-rose", _("The infection rate marker moved on. The rate is {number}."), "bad"
)
RENEWED = phrase("deck-renewed", _("The infection deck ran out, so its discards were shuffled."))


def infection_rate(s: State) -> int:
    return s.rules().fold(Feature.infection_rate, INFECTION_RATES[s.rate_step])


def cards_to_draw(s: State) -> int:
    return s.rules().fold(Feature.infection_cards, infection_rate(s), s)


def raise_rate(s: State) -> None:
    if s.rate_step + 1 < len(INFECTION_RATES):
        s.rate_step += 1
        s.tell(RATE_ROSE(number=INFECTION_RATES[s.rate_step]))


def restack(s: State) -> None:
    s.infection_deck = s.infection_deck.shuffle_on_top(s.infection_discard)
    s.infection_discard = ()


class FromInfectionDeck(Step, frozen=True, tag="from-infection-deck"):
    """A draw. An empty deck is first made anew from its discards."""

    def ask(self, s: State) -> Draw | None:
        return s.infection_deck.draw() if s.infection_deck.layers else None

    def run(self, s: State) -> None:
        restack(s)
        s.tell(RENEWED())
        s.then(self)


class BottomCard(FromInfectionDeck, frozen=True, tag="bottom-card"):
    """Discard from the bottom until a city comes up, and hand its card to the feature."""

    cause: str

    def ask(self, s: State) -> Draw | None:
        return s.infection_deck.draw(bottom=True) if s.infection_deck.layers else None

    def resolve(self, s: State, answer: Answer) -> None:
        s.infection_deck = s.infection_deck.remove(answer.card)
        s.infection_discard += (answer.card,)
        if CARDS[answer.card].place:
            s.tell(DRAWN(cards=(answer.card,)))
            FEATURES[self.cause].bottom_card(s, answer.card)
        else:
            s.then(self)


class InfectionPhase(Step, frozen=True, tag="infection-phase"):
    def run(self, s: State) -> None:
        s.then(s.rules().fold(Feature.instead, BeginInfections(), s))


class BeginInfections(Step, frozen=True, tag="begin-infections"):
    def run(self, s: State) -> None:
        s.turn.strains = ()
        s.rules().each(Feature.infections_begin, s)
        s.then(Infections())


class Infections(Step, frozen=True, tag="infections"):
    """The rest of an infection phase. The rate is read anew for each card."""

    drawn: int = 0
    offered: bool = False  # events have had their chance since the last card

    def run(self, s: State) -> None:
        if self.drawn >= cards_to_draw(s):
            s.rules().each(Feature.infections_end, s)
        elif self.drawn and not self.offered and Window(BETWEEN_INFECTIONS).ask(s):
            s.then(Window(BETWEEN_INFECTIONS), Infections(self.drawn, offered=True))
        else:
            s.then(InfectionCard(self.drawn))


class InfectionCard(FromInfectionDeck, frozen=True, tag="infection-card"):
    drawn: int  # before this one

    def resolve(self, s: State, answer: Answer) -> None:
        card = CARDS[answer.card]
        s.infection_deck = s.infection_deck.remove(card.id)
        if card.place:
            s.infection_discard += (card.id,)
            s.tell(DRAWN(cards=(card.id,)))
            doses = strike(s, card.place, 1, INFECTION, BY_CARD)
            s.turn.strains += (card.colour, doses[0][0])
            s.rules().each(Feature.infection_resolved, s)
        else:
            FEATURES[card.feature].drawn(s, card.id)
        counts = card.place or FEATURES[card.feature].counts_as_draw
        s.then(Infections(self.drawn + 1) if counts else self)
