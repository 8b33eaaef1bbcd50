"""Moving cards between hands and piles, and what a card counts as."""

from ..kernel.decks import without
from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer, Question
from .catalogue import CARDS, Ids
from .hooks import Feature
from .phrases import phrase
from .state import State, Step
from .verbs import DISCARD

HAND_LIMIT = 7

DISCARDED = phrase("discarded", _("{who} discarded {cards}."), "quiet")
GAVE = phrase("gave-card", _("{who} gave {card} to {other}."))
RETRIEVED = phrase("retrieved", _("{cause}: {who} took {card} from the discard pile."), "good")
SET_ASIDE = phrase("set-aside", _("{cause}: {cards} went to the Game End area."), "good")
DESTROYED = phrase("card-destroyed", _("{card} was destroyed for good."), "alarm")
MUST_DISCARD = phrase("must-discard", _("{cause}: {who} must discard a card."))
WILL_DESTROY = phrase("will-destroy", _("This destroys {card} for the rest of the campaign."))


def hand_limit(s: State, seat: int) -> int:
    return s.rules(seat).fold(Feature.hand_limit, HAND_LIMIT)


def city_cards(cards: Ids, place: str | None = None) -> list[str]:
    return [c for c in cards if CARDS[c].kind == "city" and place in (None, CARDS[c].place)]


def infection_cards(cards: Ids, place: str | None = None) -> list[str]:
    return [c for c in cards if CARDS[c].kind == "infection" and place in (None, CARDS[c].place)]


def colours(s: State, card: str, purpose: str = "") -> tuple[str, ...]:
    return s.world.on_card(card).fold(Feature.colours, (CARDS[card].colour,), purpose)


def of_colour(s: State, cards: Ids, colour: str, purpose: str = "") -> list[str]:
    return [card for card in city_cards(cards) if colour in colours(s, card, purpose)]


def holding(s: State, seat: int, feature: str) -> list[str]:
    """The cards in a hand that have this feature printed or stuck on them."""
    stuck = s.world.stuck
    return [c for c in s.seats[seat].hand if feature in (CARDS[c].feature, stuck.get(c))]


def holder(s: State, card: str) -> int:
    return next(seat for seat in s.all_seats if card in s.seats[seat].hand)


def take_from_hand(s: State, seat: int, card: str) -> None:
    s.seats[seat].hand = without(s.seats[seat].hand, card)


def discard(s: State, seat: int, *cards: str, quietly: bool = False) -> None:
    for card in cards:
        take_from_hand(s, seat, card)
    s.player_discard += cards
    if cards and not quietly:
        s.tell(DISCARDED(who=s.who(seat), cards=cards))


def give(s: State, giver: int, taker: int, card: str) -> None:
    take_from_hand(s, giver, card)
    s.seats[taker].hand += (card,)
    s.tell(GAVE(who=s.who(giver), card=card, other=s.who(taker)))


def retrieve(s: State, seat: int, card: str, cause: str) -> None:
    s.player_discard = without(s.player_discard, card)
    s.seats[seat].hand += (card,)
    s.tell(RETRIEVED(cause=cause, who=s.who(seat), card=card))


def take_from_discards(s: State, card: str) -> None:
    if CARDS[card].for_infection_deck:
        s.infection_discard = without(s.infection_discard, card)
    else:
        s.player_discard = without(s.player_discard, card)


def put_on_discards(s: State, card: str) -> None:
    if CARDS[card].for_infection_deck:
        s.infection_discard += (card,)
    else:
        s.player_discard += (card,)


def set_aside(s: State, card: str, cause: str) -> None:
    take_from_discards(s, card)
    s.game_end_area += (card,)
    s.tell(SET_ASIDE(cause=cause, cards=(card,)))


def destroy(s: State, card: str) -> None:
    """Destroy a card that lies on its discard pile."""
    take_from_discards(s, card)
    world = s.world
    s.world = world.change(cards=without(world.cards, card), destroyed=(*world.destroyed, card))
    s.tell(DESTROYED(card=card))


class DiscardOne(Step, frozen=True, tag="discard-one"):
    """A forced discard: one of `cards`, or of the whole hand. Nothing happens if there is none."""

    seat: int
    cause: str
    cards: Ids = ()

    def ask(self, s: State) -> Question | None:
        hand = s.seats[self.seat].hand
        answers = tuple(Answer(DISCARD, card=c) for c in hand if not self.cards or c in self.cards)
        text = MUST_DISCARD(cause=self.cause, who=s.who(self.seat))
        return Question(text, self.seat, answers) if answers else None

    def resolve(self, s: State, answer: Answer) -> None:
        discard(s, self.seat, answer.card)
