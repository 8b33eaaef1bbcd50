"""A state that agrees with a view, made from the view alone, so that looking ahead cannot cheat."""

from collections.abc import Callable, Sequence
from copy import copy
from itertools import groupby

from ..kernel.decks import BLANK, Layer, LayeredDeck, Pile, PiledDeck, Seen
from .catalogue import CARDS, PRINTED_LINKS, Ids
from .settings import event_cards, event_count
from .setup import ORDINARY
from .state import Seat, State
from .view import View

Chooser = Callable[[Sequence[str]], str]


def imagine(view: View, choose: Chooser = min) -> State:
    """`choose` picks one of some cards or places, for each that is unseen: try `Random.choice`.

    The decks stay unordered, so play the state on with a dealer of your own.
    """
    back = view.backstage
    s = State(
        agenda=list(back.agenda),
        games_begun=view.games_begun,
        settings=view.settings,
        roles=tuple(seat.role for seat in view.seats),
        hostile=view.hostile,
        turn=copy(back.turn),
        extra_links=view.links[len(PRINTED_LINKS) :],
        cubes=view.cubes.copy(),
        supply=view.supply.copy(),
        stock=back.stock,
        cures={colour: cure for colour, cure in view.cures.items() if cure},
        pieces=view.pieces,
        until=back.until,
        memory=back.memory,
        outbreaks=view.outbreaks,
        rate_step=view.rate_step,
        player_discard=view.player_discard,
        infection_discard=view.infection_discard,
        in_play=view.in_play,
        removed=view.removed,
        shown=back.shown,
        lasting=view.lasting,
        route=view.route,
        result=view.result,
    )
    for seat in view.seats:
        tokens = tuple(token for token, count in seat.tokens.items() for _each in range(count))
        s.seats.append(Seat(seat.place, seat.hand, seat.kept, tokens, seat.lasting))
    if s.seats:
        _player_cards(s, view, choose)
        _infection_cards(s, view, choose)
    if s.hostile is not None:
        _hostile(s, view, s.hostile, choose)
    return s


def _pick(pool: list[str], count: int, choose: Chooser, among: Callable[[str], bool]) -> Ids:
    """Take cards out of a pool."""
    picked = []
    for _card in range(count):
        picked.append(choose([card for card in pool if among(card)]))
        pool.remove(picked[-1])
    return tuple(picked)


def _player_cards(s: State, view: View, choose: Chooser) -> None:
    deck = view.player_deck
    pools = {pool: list(cards) for pool, cards in deck.pools.items()}
    ordinary, piles = pools[ORDINARY], [dict(pile) for pile in deck.piles]
    blanks = {seat: s.seats[seat].hand.count(BLANK) for seat in s.team}
    spare = len(ordinary) - sum(blanks.values()) - sum(pile.get(ORDINARY, 0) for pile in piles)
    left_out = len(event_cards(s.settings)) - event_count(s.settings)
    events = min(spare, left_out) if s.turn.number else spare
    s.boxed = _pick(ordinary, events, choose, lambda card: CARDS[card].kind == "event")
    s.boxed += _pick(ordinary, spare - events, choose, lambda card: CARDS[card].kind == "bonus")
    for seat, count in blanks.items():
        known = tuple(card for card in s.seats[seat].hand if card != BLANK)
        s.seats[seat].hand = known + _pick(ordinary, count, choose, lambda c: CARDS[c].for_hand)
    top = []
    for card in deck.top:
        pool = ORDINARY
        if card == BLANK:  # it still counts in the first pile that has any left
            pile = next(pile for pile in piles if any(pile.values()))
            pool = choose([pool for pool, count in pile.items() for _slot in range(count)])
            pile[pool] -= 1
        (known_card,) = (card,) if card else _pick(pools[pool], 1, choose, bool)
        top.append(Seen(known_card, f"imagined|{pool}"))
    left = (
        Pile(f"imagined/{at}", pile, pile) for at, pile in enumerate(piles) if any(pile.values())
    )
    in_pools = {pool: tuple(cards) for pool, cards in pools.items()}
    s.player_deck = PiledDeck("imagined", in_pools, tuple(left), tuple(top))


def _infection_cards(s: State, view: View, choose: Chooser) -> None:
    pools = {stratum.candidates: list(stratum.candidates) for stratum in view.infection_deck}
    layers: list[Layer] = []
    for candidates, run in groupby(view.infection_deck, lambda stratum: stratum.candidates):
        pool, size = pools[candidates], sum(stratum.size for stratum in run)
        if size < len(pool):
            cards = _pick(pool, size, choose, bool)
        else:
            cards, pool[:] = tuple(pool), ()
        layers.append(Layer(f"imagined/{len(layers)}", tuple(sorted(cards))))
    s.infection_deck = LayeredDeck("infection", tuple(layers), view.backstage.shuffles)
    if s.hostile is not None and BLANK in s.seats[s.hostile].hand:
        # Its cards are all those that are nowhere else.
        elsewhere = {*s.infection_deck.cards, *s.infection_discard, *s.in_play, *s.removed}
        every = (card.id for card in CARDS.values() if card.kind == "infection")
        s.seats[s.hostile].hand = tuple(card for card in every if card not in elsewhere)


def _hostile(s: State, view: View, seat: int, choose: Chooser) -> None:
    player = s.seats[seat]
    s.sighting = view.seats[seat].sighting
    s.face_down = tuple(Seen(card, "imagined", (seat,)) for card in player.hand)
    at_large = s.turn.number and not player.lasting  # neither captured nor out of the game
    if at_large and not player.place:
        taken = {s.at(each) for each in s.team}
        player.place = choose([place for place in view.places if place not in taken])
