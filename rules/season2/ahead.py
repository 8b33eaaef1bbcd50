"""What is left of the turn, as far as the decks are concerned."""

from msgspec import Struct

from .acting import CARDS_PER_TURN
from .catalogue import CARDS
from .epidemic import Epidemic, Intensify
from .infection import (
    EPIDEMIC,
    INFECTIONS,
    DrawInfection,
    LoseSupplies,
    MoreInfections,
    RenewDeck,
)
from .state import State
from .turn import DrawCards, InfectionPhase


class Ahead(Struct, frozen=True, kw_only=True):
    """The defaults are a whole turn. Once a turn's infections are over, it is the next one."""

    cards: int = CARDS_PER_TURN  # player cards still to draw
    epidemics: int = 0  # drawn, but not begun
    bottom_card: bool = False  # the epidemic under way has yet to draw its card
    intensify: bool = False  # the epidemic under way has yet to intensify
    infections: int | None = None  # cards still to draw, once the phase has begun
    diverted: bool = False  # the next of those will not infect its city
    renew: bool = False  # an empty infection deck is about to be shuffled anew
    losing: tuple[tuple[str, int], ...] = ()  # supplies that a card just drawn is about to take


def ahead(s: State) -> Ahead:
    steps = [step.if_left_alone() for step in s.agenda]
    causes = [step.cause for step in steps if isinstance(step, DrawInfection)]
    from_top = [cause for cause in causes if cause != EPIDEMIC]
    left = len(from_top) + sum(step.left for step in steps if isinstance(step, MoreInfections))
    drawn = next((step.drawn for step in steps if isinstance(step, DrawCards)), None)
    if drawn is not None:
        cards = CARDS_PER_TURN - len(drawn)
    else:
        cards = 0 if left or s.awaits(InfectionPhase) else CARDS_PER_TURN
    in_hand = sum(CARDS[card].kind == "epidemic" for card in drawn or ())
    return Ahead(
        cards=cards,
        epidemics=in_hand + sum(isinstance(step, Epidemic) for step in steps),
        bottom_card=EPIDEMIC in causes,
        intensify=s.awaits(Intensify),
        infections=left or None,
        diverted=any(cause != INFECTIONS for cause in from_top),
        renew=s.awaits(RenewDeck),
        losing=tuple((step.place, step.cubes) for step in steps if isinstance(step, LoseSupplies)),
    )
