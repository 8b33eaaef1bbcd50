"""What all entries by hand share: when they may be made, and keeping the table in step."""

from collections.abc import Callable
from typing import Any, TypeVar

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import Fact, Phrase
from ...kernel.facts import gettext_noop as _
from ..characters import TakeSeat
from ..corrections import NOT_HERE
from ..invariants import broken_invariants
from ..objectives import CheckObjectives
from ..phrases import phrase
from ..state import State, Step
from ..world import World
from .table import follow_the_world

T = TypeVar("T")

TAG_PREFIX = "hand-"  # every entry's tag starts with it, which is how a log finds them

# What play would have done on top of an entry, given the world before it. Sealed code adds these.
CONSEQUENCES: list[Callable[[State, World], None]] = []

CONFLICT = phrase(
    "hand-conflict", _("Someone changed that after this page was opened. Look again first.")
)
IN_USE = phrase("hand-in-use", _("Something that was recorded since depends on that."))
IN_PROLOGUE = phrase("hand-in-prologue", _("Nothing changes for good in the prologue."))


class ConflictError(IllegalMoveError):
    """Two people changed one value."""


def by_hand(code: str, sentence: str) -> Phrase:
    return phrase(f"hand-{code}", sentence, "correction")


def differs(now: T, wanted: T, seen: T | None) -> bool:
    """Whether there is anything to do. `seen` is what the editor saw; None overwrites."""
    if now != wanted and seen is not None and seen != now:
        raise ConflictError(CONFLICT())
    return now != wanted


def on_screen(s: State) -> bool:
    return s.playing and not s.tracked


class HandEntry(Step, frozen=True, tag="hand-entry"):
    """A permanent change that a person reports. Only a death mid-game leads to a question."""

    def enter(self, s: State) -> None:
        raise NotImplementedError

    def objections(self, s: State) -> list[Fact]:
        return []

    def settles(self, objection: Fact) -> bool:
        """Whether this answers an objection to another entry that is made with it."""
        return False

    def warnings(self, s: State) -> list[Fact]:
        """What the rules would not allow. Raises IllegalMoveError for what cannot be at all."""
        self.run(s.copy())
        return [*([IN_PROLOGUE()] if s.playing and s.prologue else []), *self.objections(s)]

    def run(self, s: State) -> None:
        if on_screen(s) and not (s.agenda and s.agenda[-1].at_rest):
            raise IllegalMoveError(NOT_HERE())
        before = s.copy()
        self.enter(s)
        for consequence in CONSEQUENCES:
            consequence(s, before.world)
        follow_the_world(s, before)
        _keep_seats_of_the_living(s, before)
        if _broken(s) - _broken(before):
            raise IllegalMoveError(IN_USE())
        if on_screen(s) and s.turn.number and s.told:
            s.then(CheckObjectives())


def _keep_seats_of_the_living(s: State, before: State) -> None:
    """A death that is taken back needs no replacement."""
    back = {each.id for each in s.world.living} - {each.id for each in before.world.living}
    s.agenda = [e for e in s.agenda if not (isinstance(e, TakeSeat) and s.who(e.seat) in back)]


def _broken(s: State) -> set[str]:
    return set(broken_invariants(s if on_screen(s) else State(world=s.world)))


class Together(HandEntry, frozen=True, tag="hand-together"):
    """Several entries, in order: all are made, or none."""

    entries: tuple[Any, ...]  # of HandEntry; a union of steps cannot contain itself

    def enter(self, s: State) -> None:
        for entry in self.entries:
            before = s.copy()
            entry.enter(s)
            follow_the_world(s, before)

    def objections(self, s: State) -> list[Fact]:
        trial, found = State(world=s.world, month=s.month, tracked="result"), list[Fact]()
        for entry in self.entries:
            found += [each for each in entry.objections(trial) if each not in found]
            trial = trial.copy()
            entry.enter(trial)
        return [each for each in found if not any(e.settles(each) for e in self.entries)]
