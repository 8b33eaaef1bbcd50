"""A real box: what the group does to it by itself, what it holds, and how to lay it out."""

from collections import Counter

from ..kernel.agenda import Step
from ..kernel.prompts import Answer, Scratch
from .calendar import YEAR
from .catalogue import Ids
from .chores import Chore, Copy, chores
from .legacy_deck import next_stretch
from .records import HandEntry, RestoreGame, VoidGame
from .records.markings import (
    Changes,
    Markings,
    changed,
    changes_between,
    differences,
    markings,
    of_kind,
    reversal,
)
from .setup import PrepareBoard
from .spending import COMMIT
from .state import Seat, State
from .tracker.numbers import SetUp, worked_out
from .world import World

__all__ = [
    "Changes",
    "Chore",
    "Copy",
    "Markings",
    "added",
    "cards_are_due",
    "changed",
    "changes_between",
    "chores",
    "differences",
    "made_by_hand",
    "markings",
    "next_set_up",
    "of_kind",
    "reversal",
]


def made_by_hand(before: State, move: Answer | Step[State], after: State) -> Changes:
    """The changes of a move that the group has made in its box too, unless it says otherwise."""
    if isinstance(move, VoidGame | RestoreGame):
        return {}
    changes = changes_between(before.world, after.world)
    if not (before.agenda or after.agenda):
        return changes
    if not after.tracked:
        scratched = before.agenda and isinstance(before.agenda[-1].ask(before), Scratch)
        return of_kind(changes, "exposure") if scratched else {}
    if isinstance(move, HandEntry) or (after.playing and move != COMMIT):
        return changes
    return of_kind(changes, "opened")  # the game-end steps have the group read and open


def added(before: Ids, after: Ids) -> Ids:
    return tuple((Counter(after) - Counter(before)).elements())


def cards_are_due(world: World) -> bool:
    """Whether the next set-up reads on in the legacy deck. The top card's back says so."""
    cards = next_stretch(world)
    reached = YEAR[: YEAR.index(world.month) + 1] if world.month else ()
    return bool(cards) and cards[0].stop in reached


def next_set_up(world: World, month: str, players: int) -> tuple[State, SetUp]:
    """The prepared board and its numbers. No legacy card is read for it."""
    s = State(world=world, month=month, seats=[Seat() for _seat in range(players)])
    PrepareBoard().run(s)
    return s, worked_out(s)
