"""A real infection deck: which copy a player means, and cards that are not where we had them."""

from typing import Literal

from msgspec import structs

from ...kernel.decks import Layer, Seen
from ...kernel.errors import IllegalMoveError
from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer, Draw, revealed
from ..catalogue import CARDS, Ids
from ..hands import destroy
from ..hooks import Feature, word
from ..infection import EPIDEMIC, turn_up
from ..phrases import NOT_NOW, phrase
from ..refusals import known
from ..state import State, Step
from .following import require_tracked

Pile = Literal["discards", "deck", "aside"]

DISCARDS = word("to-discards", _("The discard pile"), icon="layers")
DECK_TOP = word("to-deck-top", _("The top of the deck"), icon="arrow-up")
AREA = word("to-game-end-area", _("The Game End area"), icon="hourglass")
DESTROYED = word("to-destroyed", _("Destroyed for good"), icon="trash-2")

MOVED = phrase("card-moved", _("{card} was moved. It is now here: {term}."))
DIFFERS = phrase("deck-differs", _("The real deck differs: it gave {card}."), "correction")
NOT_THERE = phrase("card-not-there", _("By this record {card} is not in that pile."))
AS_THEY_LIE = phrase("as-they-lie", _("Tap the cards as they lie now, top first: {number} to go."))
LIES = phrase("lies-at", _("Card {number} from the top is {card}."), "quiet")


def kind_of(card: str) -> str:
    return CARDS[card].place or CARDS[card].feature


def kinds_in_play(s: State) -> Ids:
    """Those of the set-up, whatever has become of them, and then any that have joined the deck."""
    cards = (card for card in s.world.cards if CARDS[card].for_infection_deck)
    later = (kind_of(card) for card in cards if card not in s.game_end_area)
    return tuple(dict.fromkeys((*s.first_kinds, *later)))


def copies(s: State, kind: str) -> list[str]:
    """From the top of the deck down, then the other piles. In each, plain copies come first."""
    layers = (layer.cards for layer in s.infection_deck.layers)
    piles = (*layers, s.infection_discard, s.game_end_area, s.world.stored_cards)
    return [card for pile in piles for card in _of_kind(s, pile, kind)]


def _of_kind(s: State, cards: Ids, kind: str) -> list[str]:
    found = (card for card in cards if CARDS[card].for_infection_deck and kind_of(card) == kind)
    return sorted(found, key=lambda card: card in s.world.stuck)


def destinations(s: State) -> Ids:
    stores = (feature.id for feature, _hook in s.world.in_force.having(Feature.stored))
    return (AREA, *stores, DISCARDS, DECK_TOP, DESTROYED)


def _pull(s: State, card: str) -> None:
    """Take an infection card out of wherever the record has it."""
    known(card in s.world.cards and CARDS[card].for_infection_deck)
    s.infection_deck = s.infection_deck.remove(card)
    s.infection_discard = tuple(each for each in s.infection_discard if each != card)
    s.game_end_area = tuple(each for each in s.game_end_area if each != card)
    for store, stored in s.world.in_force.having(Feature.stored):
        if card in stored(s.world):
            s.world = s.world.remove_from(store.id, card)


def _put_in_deck(s: State, card: str, depth: int = 0) -> None:
    layer, layers = Layer(card, (card,), Seen(card, card)), s.infection_deck.layers
    layers = (*layers[:depth], layer, *layers[depth:])
    s.infection_deck = structs.replace(s.infection_deck, layers=layers)


def _exchange(s: State, one: str, other: str) -> None:
    def exchanged(cards: Ids) -> Ids:
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    layers = []
    for layer in s.infection_deck.layers:
        cards = tuple(sorted(exchanged(layer.cards)))
        seen = layer.seen and structs.replace(layer.seen, card=cards[0])
        layers.append(Layer(layer.shuffle, cards, seen))
    s.infection_deck = structs.replace(s.infection_deck, layers=tuple(layers))
    s.infection_discard, s.game_end_area = map(exchanged, (s.infection_discard, s.game_end_area))


class MoveCard(Step, frozen=True, tag="move-card"):
    """With a `source`, `card` stands for any copy there that looks like it."""

    card: str
    to: str
    source: Pile | None = None

    def run(self, s: State) -> None:
        require_tracked(s, decks=True)
        known(self.to in destinations(s), s.turn.number, self.card in CARDS)
        card = self._copy_meant(s) if self.source else self.card
        _pull(s, card)
        if self.to == AREA:
            s.game_end_area += (card,)
        elif self.to == DECK_TOP:
            _put_in_deck(s, card)
        elif self.to in (DISCARDS, DESTROYED):
            s.infection_discard += (card,)
        else:
            s.world = s.world.add_to(self.to, card)
        if self.to == DESTROYED:
            destroy(s, card)
        else:
            s.tell(MOVED(card=card, term=self.to))

    def _copy_meant(self, s: State) -> str:
        world, kind = s.world, kind_of(self.card)
        alike = [card for card in copies(s, kind) if world.face(card) == world.face(self.card)]
        for pile in self._piles(s):
            there = _of_kind(s, pile, kind)
            if found := [card for card in there if card in alike]:
                return found[0]
            # A draw names only the city, so which copy it was may have been guessed wrong.
            if there and alike and not {there[0], alike[0]} & {*world.stored_cards}:
                _exchange(s, there[0], alike[0])
                return alike[0]
        raise IllegalMoveError(NOT_THERE(card=self.card))

    def _piles(self, s: State) -> list[Ids]:
        layers = [layer.cards for layer in s.infection_deck.layers]
        if self.source == "discards":  # which an epidemic puts on top as soon as its card is named
            return [s.infection_discard] if s.infection_discard else layers[:1]
        return layers if self.source == "deck" else [s.game_end_area + s.world.stored_cards]


class DrewAnother(Step, frozen=True, tag="drew-another"):
    """Answers an infection draw with a card that the record had somewhere else."""

    card: str

    def run(self, s: State) -> None:
        require_tracked(s, decks=True)
        draw = s.agenda[-1].ask(s)
        if not isinstance(draw, Draw):
            raise IllegalMoveError(NOT_NOW())
        layers = [layer.cards for layer in s.infection_deck.layers]
        naming = isinstance(s.agenda[-1], NameTopCards)
        from_deck = draw.sources[0].cards in layers
        depth = layers.index(draw.sources[0].cards) if from_deck and not draw.bottom else 0
        if any(self.card in cards for cards in layers[:depth]):  # it has just been looked at
            raise IllegalMoveError(NOT_NOW())
        drawing = s.agenda.pop()
        s.tell(DIFFERS(card=self.card))
        if naming:
            drawing.resolve(s, revealed(self.card))
            return
        _pull(s, self.card)
        if from_deck:
            _put_in_deck(s, self.card, depth)
            drawing.resolve(s, revealed(self.card))
        else:
            turn_up(s, self.card, EPIDEMIC)


class NameTopCards(Step, frozen=True, tag="name-top-cards"):
    """The group has looked at the top cards, and put them back in an order of its own."""

    count: int
    named: int = 0

    def ask(self, s: State) -> Draw | None:
        below = s.infection_deck.cards[self.named :]
        return Draw.one_of("as-they-lie", below) if below and self.named < self.count else None

    def revealing(self, s: State) -> Fact:
        return AS_THEY_LIE(number=min(self.count, len(s.infection_deck.cards)) - self.named)

    def resolve(self, s: State, answer: Answer) -> None:
        if answer.card in s.infection_deck.cards[: self.named]:
            raise IllegalMoveError(NOT_NOW())
        _pull(s, answer.card)
        _put_in_deck(s, answer.card, self.named)
        s.tell(LIES(card=answer.card, number=self.named + 1))
        s.then(NameTopCards(self.count, self.named + 1))
