"""Reading the legacy deck: from the top, a stretch at a time, and never back."""

from ..kernel.facts import gettext_noop as _
from .calendar import YEAR
from .catalogue import LEGACY_DECK, Contents
from .effects import Happen
from .phrases import phrase
from .state import State
from .unsealing import unseal
from .world import World

OWED = "owed-at-set-up"  # the list of effects whose card was read by hand ahead of its game

OVERDUE = phrase(
    "deck-overdue",
    _("The legacy deck is behind the calendar. Record the last card that you read."),
    "alarm",
)
RECORD_IT = phrase(
    "record-the-choice", _("{term}: record what you chose on the character cards."), "correction"
)


def _stretches() -> list[list[Contents]]:
    found: list[list[Contents]] = []
    for card in LEGACY_DECK:
        if card.stop or card.pause:
            found.append([])
        found[-1].append(card)
    return found


_STRETCHES = _stretches()  # each is a STOP or PAUSE card and the cards behind it


def next_stretch(world: World) -> list[Contents]:
    """The one that holds the top card, whole: an entry by hand may have stopped inside it."""
    unfinished = (each for each in _STRETCHES if each[-1].id not in world.opened)
    return next(unfinished, [])


def month_of(effect: str) -> str:
    """The month whose set-up brings an effect."""
    return next(each[0].stop for each in _STRETCHES for card in each if effect in card.effects)


def read_to_next_stop(s: State, *, pause: bool) -> bool:
    """Read on if the top card is a PAUSE (at game end) or this month's STOP (otherwise)."""
    cards = next_stretch(s.world)
    due = bool(cards) and (cards[0].pause if pause else cards[0].stop == (s.world.month or "end"))
    if due:
        unseal(s, tuple(card.id for card in cards))
    return due


def read_for_set_up(s: State) -> None:
    read_to_next_stop(s, pause=False)
    for effect in s.world.listed(OWED):
        if (month_of(effect), 1) == (s.month, s.world.attempt):
            s.world = s.world.remove_from(OWED, effect)
            s.then(Happen(effect, 0))
    so_far = YEAR[: YEAR.index(s.month) + 1]
    if any(each[0].stop in so_far and each[-1].id not in s.world.opened for each in _STRETCHES):
        s.tell(OVERDUE())
