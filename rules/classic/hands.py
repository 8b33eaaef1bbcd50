"""Moving cards between hands and piles, and who gets to see them."""

from ..kernel.decks import without
from ..kernel.facts import gettext_noop as _
from .catalogue import CARDS, Ids
from .hooks import Feature
from .phrases import phrase
from .state import State

HAND_LIMIT = 7
LOWEST_LIMIT = 6  # under any rules, so smaller hands need no look

DISCARDED = phrase("discarded", _("{who} discarded {cards}."), "quiet")
DREW = phrase("drew", _("{who} drew {cards}."))
DREW_UNSEEN = phrase("drew-unseen", _("{who} drew {card_count}."), "quiet")
GAVE = phrase("gave-card", _("{who} gave {card} to {other}."))
RETRIEVED = phrase("retrieved", _("{who} took {card} from the discard pile."), "good")


def hand_limit(s: State, seat: int) -> int:
    return s.rules(seat).fold(Feature.hand_limit, HAND_LIMIT)


def is_open(s: State, seat: int) -> bool:
    return s.settings.open_hands and seat != s.hostile


def onlookers(s: State, seat: int) -> tuple[int, ...] | None:
    """Who sees what a seat peeks at. A team with open hands has no secrets from itself."""
    if not is_open(s, seat):
        return (seat,)
    return None if s.hostile is None else tuple(s.team)


def city_cards(cards: Ids) -> Ids:
    return tuple([card for card in cards if CARDS[card].kind == "city"])


def tell_of_draw(s: State, seat: int, cards: Ids) -> None:
    drew = DREW(who=s.who(seat), cards=cards)
    if is_open(s, seat):
        s.tell(drew)
    else:
        s.tell(DREW_UNSEEN(who=s.who(seat), card_count=len(cards)))
        s.tell(drew.only_for(seat))


def show(s: State, card: str) -> None:
    """Everyone has seen this card, and can follow it for as long as it is in a hand."""
    if card not in s.shown:
        s.shown += (card,)


def take_from_hand(s: State, seat: int, card: str) -> None:
    s.seats[seat].hand = without(s.seats[seat].hand, card)
    if card in s.shown:
        s.shown = without(s.shown, card)
    if seat == s.hostile:
        s.face_down = tuple(seen for seen in s.face_down if seen.card != card)


def put_in_hand(s: State, seat: int, card: str) -> None:
    """In the sight of all."""
    s.seats[seat].hand += (card,)
    show(s, card)


def discard(s: State, seat: int, *cards: str, quietly: bool = False) -> None:
    for card in cards:
        take_from_hand(s, seat, card)
        if CARDS[card].for_infection_deck:
            s.infection_discard += (card,)
        else:
            s.player_discard += (card,)
    if cards and not quietly:
        s.tell(DISCARDED(who=s.who(seat), cards=cards))


def give(s: State, giver: int, taker: int, card: str) -> None:
    take_from_hand(s, giver, card)
    put_in_hand(s, taker, card)
    s.tell(GAVE(who=s.who(giver), card=card, other=s.who(taker)))


def retrieve(s: State, seat: int, card: str, cause: str) -> None:
    s.player_discard = without(s.player_discard, card)
    put_in_hand(s, seat, card)
    s.tell(RETRIEVED(cause=cause, who=s.who(seat), card=card))
