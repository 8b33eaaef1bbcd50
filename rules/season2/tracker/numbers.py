"""The numbers of a set-up, worked out for a group that is laying out its own box."""

from msgspec import Struct

from ...kernel.decks import PiledDeck
from ..catalogue import CARDS, Ids
from ..hooks import Feature
from ..setup import HAND_SIZES, epidemics_for, loose_cards
from ..state import State
from ..unknown import Unknown


class SetUp(Struct, frozen=True):
    stockpile: int
    infection_cards: int
    events: Ids  # to choose from
    events_allowed: int
    always_in: Ids  # besides city cards
    city_cards: int
    hand: int
    piles: tuple[int, ...]  # top first, before each gets its epidemic
    stickers: dict[int, Ids]  # the campaign's own rules, by step
    # False where the numbers above rest on something that the group has yet to enter.
    place_cards_known: bool
    piles_known: bool
    epidemics_known: bool
    pieces_known: bool


def worked_out(s: State, events: int | None = None) -> SetUp:
    """For a board that has been prepared. Without `events`, all that are allowed go in."""
    cards = loose_cards(s)

    def of_kind(*kinds: str) -> Ids:
        return tuple(card for card in cards if CARDS[card].kind in kinds)

    allowed = min(s.world.rationing_in(s.month), len(of_kind("rationed")))
    always_in, cities = of_kind("produce", "unrationed", "item"), of_kind("city")
    hand = HAND_SIZES[len(s.seats)]
    left = len(cities + always_in) + (allowed if events is None else events) - hand * len(s.seats)
    deck = PiledDeck.shuffled("", "ordinary", map(str, range(left)))
    piles = deck.split(epidemics_for(s, cities), {}).piles
    stickers: dict[int, Ids] = {}
    for feature in s.rules().features:
        if feature.setup_step:
            stickers[feature.setup_step] = (*stickers.get(feature.setup_step, ()), feature.id)
    unknown = Unknown(s.world)
    return SetUp(
        stockpile=s.stockpile,
        infection_cards=len(of_kind("infection", "menace")),
        events=of_kind("rationed"),
        events_allowed=allowed,
        always_in=always_in,
        city_cards=len(cities),
        hand=hand,
        piles=tuple(pile.slots["ordinary"] for pile in piles),
        stickers=stickers,
        place_cards_known=not unknown.place_cards,
        piles_known=not unknown.player_deck,
        epidemics_known=not (unknown.place_cards and s.rules().having(Feature.epidemics)),
        pieces_known=not unknown.marks,
    )
