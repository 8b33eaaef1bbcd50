"""A check that nothing secret shows: change the secrets, and the view must stay the same."""

from collections.abc import Iterable

from msgspec import structs

from ..kernel.decks import Layer, LayeredDeck, PiledDeck
from ..kernel.facts import Fact, admits
from ..kernel.prompts import Prompt
from .acting import Window
from .catalogue import CARDS, Ids
from .hands import is_open
from .imagining import Chooser
from .state import Leg, State
from .view import Seats, view_of


def leaks(s: State, facts: Iterable[Fact], viewer: Seats, choose: Chooser) -> list[str]:
    """What `viewer` can tell of others' secrets, from the view or from the latest facts."""
    if not (s.playing and s.turn.number):
        return []
    found = [f"{fact.code!r} tells a secret" for fact in facts if _tells(s, fact, viewer)]
    twin = s.copy()
    if pairs := _look_alikes(s, viewer):
        # One swap at a time, as two that share a card could make a position that cannot be.
        secrets, others = pairs[int(choose([str(at) for at in range(len(pairs))]))]
        _swap(twin, choose(secrets), choose(others))
    _move_hostile(twin, viewer, choose)
    if twin == s:
        return found
    prompt: Prompt | None = s.agenda[-1].ask(s)
    other = twin.agenda[-1].ask(twin)
    # A player who has begun to use a card has shown that the hand allows it.
    committed = other is None and not isinstance(s.agenda[-1], Window)
    if not committed:
        seen, seen_of_twin = view_of(s, prompt, viewer), view_of(twin, other, viewer)
        if seen != seen_of_twin:
            fields = (
                f for f in seen.__struct_fields__ if getattr(seen, f) != getattr(seen_of_twin, f)
            )
            found += (f"the view's {field} depends on a secret" for field in fields)
    return found


def _unseen(s: State, seats: Iterable[int], viewer: Seats) -> Ids:
    hidden = (seat for seat in seats if seat not in viewer and not is_open(s, seat))
    return tuple(card for seat in hidden for card in s.seats[seat].hand if card not in s.shown)


def _tells(s: State, fact: Fact, viewer: Seats) -> bool:
    if not admits(fact.audience, viewer):
        return False
    named = {each for v in fact.params.values() for each in (v if isinstance(v, tuple) else (v,))}
    peeked = {seen.card for seen in s.player_deck.top if seen.hidden_from(viewer)}
    if not named.isdisjoint((*_unseen(s, range(len(s.seats)), viewer), *s.boxed, *peeked)):
        return True
    if s.hostile is None or s.hostile in viewer or fact.params.get("who") != s.who(s.hostile):
        return False
    return s.at(s.hostile) in named and s.at(s.hostile) != s.sighting


def _look_alikes(s: State, viewer: Seats) -> list[tuple[Ids, Ids]]:
    """Pairs of some secret cards, and others that the viewer could not tell from them."""
    deck = s.player_deck
    in_deck = tuple(card for pool in deck.pools.values() for card in pool if CARDS[card].for_hand)
    peeked = [seen for seen in deck.top if seen.hidden_from(viewer)]
    groups = [
        (_unseen(s, s.team, viewer), in_deck),
        (s.boxed, tuple(card for card in in_deck if CARDS[card].kind == "event")),
        *(((seen.card,), deck.pools[seen.group.split("|")[1]]) for seen in peeked),
    ]
    layers = s.infection_deck.layers
    glimpsed = [layer.seen for layer in layers if layer.seen]
    for seen in (*s.face_down, *glimpsed):
        if seen.hidden_from(viewer):
            shuffles = seen.group.split("|")
            rest = (layer for layer in layers if layer.shuffle in shuffles and not layer.seen)
            groups.append(
                ((seen.card,), tuple(c for layer in rest for c in layer.cards if CARDS[c].place))
            )
    return [group for group in groups if all(group)]


def _swap(s: State, a: str, b: str) -> None:
    def other(card: str) -> str:
        return b if card == a else a if card == b else card

    def swapped(cards: Ids) -> Ids:
        return tuple(map(other, cards)) if a in cards or b in cards else cards

    for player in s.seats:
        player.hand = swapped(player.hand)
    s.boxed = swapped(s.boxed)
    s.face_down = tuple(structs.replace(seen, card=other(seen.card)) for seen in s.face_down)
    deck = s.player_deck
    top = tuple(structs.replace(seen, card=other(seen.card)) for seen in deck.top)
    pools = {pool: swapped(cards) for pool, cards in deck.pools.items()}
    s.player_deck = PiledDeck(deck.name, pools, deck.piles, top)
    layers = tuple(
        Layer(
            layer.shuffle,
            tuple(sorted(swapped(layer.cards))),
            layer.seen and structs.replace(layer.seen, card=other(layer.seen.card)),
        )
        for layer in s.infection_deck.layers
    )
    s.infection_deck = LayeredDeck("infection", layers, s.infection_deck.shuffles)


def _move_hostile(s: State, viewer: Seats, choose: Chooser) -> None:
    seat = s.hostile
    if seat is None or seat in viewer:
        return
    s.route = (Leg(0, s.who(seat), choose(s.board.places)),)
    if s.at(seat) and not s.with_seat(seat):
        taken = {s.at(each) for each in s.team}
        s.seats[seat].place = choose([place for place in s.board.places if place not in taken])
    if s.turn.seat == seat:
        s.turn.actions, s.turn.used = 1 - min(1, s.turn.actions), ()
