"""After the world was changed by hand, bring the cards and cubes on the table into line."""

from msgspec import structs

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import gettext_noop as _
from ..catalogue import CARDS, Ids
from ..hands import put_on_discards
from ..phrases import phrase
from ..state import State
from ..world import World

IN_THE_DECK = phrase(
    "hand-in-the-deck",
    _("{card} is somewhere in the player deck. Record this once it is drawn, or after the game."),
)

_PILES = ("player_discard", "infection_discard", "game_end_area", "left_out")


def follow_the_world(s: State, before: State) -> None:
    if not (s.playing and s.tracked != "result"):
        for name in (*_PILES, "stockpile"):
            setattr(s, name, getattr(before, name))
        return
    was, now = _in_play(before.world), _in_play(s.world)
    for card in was:
        if card not in now:
            _take_off(s, card, before.world)
    placed = {card for name in _PILES for card in getattr(s, name)}
    placed |= {*s.player_deck.cards, *s.infection_deck.cards}
    for card in now:
        if card not in was and card not in placed:
            if CARDS[card].kind in ("rationed", "epidemic"):
                s.left_out += (card,)
            else:
                put_on_discards(s, card)
    if (lost := before.world.cubes - s.world.cubes) > 0:
        from_reserve = min(lost, s.reserve)
        s.reserve -= from_reserve
        s.stockpile = max(0, s.stockpile - (lost - from_reserve))


def _in_play(world: World) -> Ids:
    return tuple(card for card in world.cards if card not in world.stored_cards)


def _take_off(s: State, card: str, world: World) -> None:
    if card in s.infection_deck.cards:
        _take_from_infection_deck(s, card, world)
    elif card in s.player_deck.cards and not s.tracked:
        raise IllegalMoveError(IN_THE_DECK(card=card))
    for name in _PILES:
        setattr(s, name, tuple(each for each in getattr(s, name) if each != card))
    for seat in s.seats:
        seat.hand = tuple(each for each in seat.hand if each != card)


def _take_from_infection_deck(s: State, card: str, world: World) -> None:
    """The real card was in someone's fingers, so a discarded copy just like it was meant."""
    deck, left = s.infection_deck, _in_play(s.world)
    alike = (c for c in s.infection_discard if c in left and world.face(c) == world.face(card))
    twin = next(alike, None)
    if twin is None or any(layer.seen and card in layer.cards for layer in deck.layers):
        s.infection_deck = deck.remove(card)
        return
    layers = tuple(
        structs.replace(layer, cards=tuple(sorted(twin if c == card else c for c in layer.cards)))
        for layer in deck.layers
    )
    s.infection_deck = structs.replace(deck, layers=layers)
    s.infection_discard = tuple(each for each in s.infection_discard if each != twin)
