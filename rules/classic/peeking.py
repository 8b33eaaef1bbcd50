"""Looking at the top cards of a deck, and putting them back in another order."""

from typing import ClassVar, Literal

from ..kernel.decks import LayeredDeck, PiledDeck
from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Draw, Question, Selection
from ..kernel.verbs import CHOOSE
from .catalogue import CARDS, Ids
from .hands import onlookers
from .phrases import phrase
from .state import State, Step

Deck = Literal["infection_deck", "player_deck"]

LOOKED = phrase("looked", _("{who} looked at {card_count} from the top of the deck."), "quiet")
SAW = phrase("saw", _("{cause}: from the top, the cards are {cards}."))
WHAT_ORDER = phrase("what-order", _("{term}: {who} puts the cards in order, the top one first."))
REORDERED = phrase("reordered", _("{cause}: from the top, the cards are now {cards}."))


def _deck(s: State, deck: Deck) -> LayeredDeck | PiledDeck:
    return s.infection_deck if deck == "infection_deck" else s.player_deck


def top_cards(s: State, deck: Deck, count: int) -> Ids:
    """They must have been looked at."""
    return _deck(s, deck).cards[:count]


def look_alike(s: State, a: str, b: str) -> bool:
    """Whether two player cards take the same kind of slot in a pile, for all that others see."""
    if CARDS[a].for_hand and CARDS[b].for_hand and not s.settings.open_hands:
        return True
    pools = {seen.group.split("|")[1] for seen in s.player_deck.top if seen.card in (a, b)}
    return len(pools) == 1


def _tell_onlookers(s: State, seat: int, fact: Fact) -> None:
    s.tell(Fact(fact.code, fact.params, onlookers(s, seat)))


class Look(Step, frozen=True, tag="look"):
    deck: Deck
    count: int
    seat: int
    cause: str
    seen: int = 0

    def ask(self, s: State) -> Draw | None:
        deck = _deck(s, self.deck)
        return deck.peek(self.seen) if self.seen < min(self.count, len(deck.cards)) else None

    def resolve(self, s: State, answer: Answer) -> None:
        by = onlookers(s, self.seat)
        setattr(s, self.deck, _deck(s, self.deck).look(self.seen, answer.card, by))
        s.then(Look(self.deck, self.count, self.seat, self.cause, self.seen + 1))

    def run(self, s: State) -> None:
        if not self.seen:
            return
        if onlookers(s, self.seat) is not None:
            s.tell(LOOKED(cause=self.cause, who=s.who(self.seat), card_count=self.seen))
        cards = top_cards(s, self.deck, self.seen)
        _tell_onlookers(s, self.seat, SAW(cause=self.cause, cards=cards))


class Rearrange(Step, frozen=True, tag="rearrange"):
    private: ClassVar[bool] = True
    deck: Deck
    count: int
    seat: int
    cause: str

    def ask(self, s: State) -> Question:
        top = top_cards(s, self.deck, self.count)
        form = Selection(CHOOSE, top, len(top), len(top), ordered=True)
        text = WHAT_ORDER(term=self.cause, who=s.who(self.seat))
        return Question(text, self.seat, (Answer(CHOOSE, cards=top),), form)

    def resolve(self, s: State, answer: Answer) -> None:
        # Whoever saw some of these cards earlier no longer knows where they lie.
        deck = _deck(s, self.deck).reorder(answer.cards)
        setattr(s, self.deck, deck.known_only_to(onlookers(s, self.seat), self.count))
        _tell_onlookers(s, self.seat, REORDERED(cause=self.cause, cards=answer.cards))


def rearrange(s: State, deck: Deck, most: int, seat: int, cause: str) -> None:
    size = len(s.infection_deck.cards) if deck == "infection_deck" else s.player_deck.size
    count = min(most, size)
    s.then(Look(deck, count, seat, cause), Rearrange(deck, count, seat, cause))
