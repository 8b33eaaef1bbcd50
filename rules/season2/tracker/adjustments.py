"""Bringing the record into line with the real table: cubes, tracks, and where a card is."""

from msgspec import structs

from ...kernel.decks import Layer, Seen
from ...kernel.errors import IllegalMoveError
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Draw, revealed
from ..catalogue import CARDS
from ..hands import destroy
from ..hooks import FEATURES, Feature, word
from ..infection import EPIDEMIC, INFECTIONS, MAX_PLAGUE, DrawInfection, MoreInfections, turn_up
from ..phrases import NOT_NOW, phrase
from ..pieces import Piece
from ..refusals import known
from ..state import INFECTION_RATES, State, Step
from .following import require_tracked
from .player_deck import after_drawing

MOST = 99

DISCARDS = word("to-discards", _("The discard pile"), icon="layers")
DECK_TOP = word("to-deck-top", _("The top of the deck"), icon="arrow-up")
AREA = word("to-game-end-area", _("The Game End area"), icon="hourglass")
DESTROYED = word("to-destroyed", _("Destroyed for good"), icon="trash-2")

OUT_OF_RANGE = phrase("not-a-count", _("That is more than the game has, or less than none."))
PLACE_SET = phrase("place-set", _("{place} now has {cubes} and {number} plague."), "quiet")
TRACKS_SET = phrase("tracks-set", _("Incidents: {number}. Infection rate: {rate}."), "correction")
MOVED = phrase("card-moved", _("{card} was moved. It is now here: {term}."))
DIFFERS = phrase("deck-differs", _("The real deck differs: it gave {card}."), "correction")
STOPPED = phrase("infections-stopped", _("The rest of the infection phase was skipped."), "good")
TAKEN = phrase("out-of-turn", _("{card_count} left the player deck, {number} of them epidemics."))


def destinations(s: State) -> tuple[str, ...]:
    stores = (feature.id for feature, _hook in s.world.in_force.having(Feature.stored))
    return (AREA, *stores, DISCARDS, DECK_TOP, DESTROYED)


def _check(*holds: bool) -> None:
    if not all(holds):
        raise IllegalMoveError(OUT_OF_RANGE())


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


class MoveCard(Step, frozen=True, tag="move-card"):
    card: str
    to: str

    def run(self, s: State) -> None:
        require_tracked(s, decks=True)
        known(self.to in destinations(s), s.turn.number)
        _pull(s, self.card)
        if self.to == AREA:
            s.game_end_area += (self.card,)
        elif self.to == DECK_TOP:
            _put_in_deck(s, self.card)
        elif self.to in (DISCARDS, DESTROYED):
            s.infection_discard += (self.card,)
        else:
            s.world = s.world.add_to(self.to, self.card)
        if self.to == DESTROYED:
            destroy(s, self.card)
        else:
            s.tell(MOVED(card=self.card, term=self.to))


class DrewAnother(Step, frozen=True, tag="drew-another"):
    """Answers an infection draw with a card that the record had somewhere else."""

    card: str

    def run(self, s: State) -> None:
        require_tracked(s, decks=True)
        draw = s.agenda[-1].ask(s)
        if not isinstance(draw, Draw):
            raise IllegalMoveError(NOT_NOW())
        layers = [layer.cards for layer in s.infection_deck.layers]
        from_deck = draw.sources[0].cards in layers
        depth = layers.index(draw.sources[0].cards) if from_deck and not draw.bottom else 0
        if any(self.card in cards for cards in layers[:depth]):  # it has just been looked at
            raise IllegalMoveError(NOT_NOW())
        drawing = s.agenda.pop()
        _pull(s, self.card)
        s.tell(DIFFERS(card=self.card))
        if from_deck:
            _put_in_deck(s, self.card, depth)
            drawing.resolve(s, revealed(self.card))
        else:
            turn_up(s, self.card, EPIDEMIC)


class StopInfections(Step, frozen=True, tag="stop-infections"):
    def run(self, s: State) -> None:
        require_tracked(s, decks=True)
        if not stoppable(s):
            raise IllegalMoveError(NOT_NOW())
        s.agenda[:] = [step for step in s.agenda[:-1] if not isinstance(step, MoreInfections)]
        s.tell(STOPPED())


def stoppable(s: State) -> bool:
    drawing = s.agenda[-1] if s.agenda else None
    return isinstance(drawing, DrawInfection) and drawing.cause == INFECTIONS


class OutOfTurn(Step, frozen=True, tag="out-of-turn"):
    """Player cards left the deck outside the draw phase. Epidemics among them did nothing."""

    cards: int
    epidemics: int = 0

    def run(self, s: State) -> None:
        require_tracked(s, decks=True)
        _check(0 <= self.epidemics <= self.cards, 0 < self.cards <= s.player_deck.size)
        s.player_deck = after_drawing(s.player_deck, self.cards, self.epidemics)[0]
        s.tell(TAKEN(card_count=self.cards, number=self.epidemics))


class SetPlace(Step, frozen=True, tag="set-place"):
    """What lies on a place. Plague that is added counts as incidents."""

    place: str
    supplies: int
    plague: int
    pieces: dict[str, int] = {}

    def run(self, s: State) -> None:
        require_tracked(s)
        known(self.place in s.world.population)
        known(*(id in s.world.known and isinstance(FEATURES[id], Piece) for id in self.pieces))
        _check(*(0 <= count <= MOST for count in (self.supplies, *self.pieces.values())))
        _check(0 <= self.plague <= MAX_PLAGUE)
        s.incidents += max(0, self.plague - s.plague.get(self.place, 0))
        s.supplies = {p: n for p, n in (s.supplies | {self.place: self.supplies}).items() if n}
        s.plague = {p: n for p, n in (s.plague | {self.place: self.plague}).items() if n}
        for kind, count in self.pieces.items():
            elsewhere = (place for place in s.pieces.get(kind, ()) if place != self.place)
            s.pieces[kind] = (*elsewhere, *(self.place,) * count)
        s.tell(PLACE_SET(place=self.place, cubes=self.supplies, number=self.plague))


class SetTracks(Step, frozen=True, tag="set-tracks"):
    incidents: int
    rate_step: int

    def run(self, s: State) -> None:
        require_tracked(s, decks=True)
        _check(0 <= self.incidents <= MOST, 0 <= self.rate_step < len(INFECTION_RATES))
        s.incidents, s.rate_step = self.incidents, self.rate_step
        s.tell(TRACKS_SET(number=s.incidents, rate=s.infection_rate))
