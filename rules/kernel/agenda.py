"""The agenda: a stack of small frozen steps, so that a game can be saved at any question."""

from functools import cached_property
from typing import Any, Generic, NoReturn, Self, TypeVar

from msgspec import Struct

from .facts import Fact
from .prompts import Answer, Prompt


class Halt(Exception):
    """Leaves the running step at once, wherever it is. Only the engine catches it."""


class Position(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, dict=True):
    """What every game's state has. `queued` and `told` are empty between answers."""

    agenda: list[Any] = []
    queued: list[Any] = []
    told: list[Fact] = []

    @cached_property
    def prompt(self) -> Prompt | None:
        prompt: Prompt | None = self.agenda[-1].ask(self) if self.agenda else None
        return prompt

    def copy(self) -> Self:
        s: Self = self.__copy__()  # type: ignore[attr-defined]
        s.agenda, s.queued, s.told = self.agenda[:], [], []
        return s

    def then(self, *steps: "Step[Any]") -> None:
        """Do these next, after whatever the running step has queued so far."""
        self.queued.extend(steps)

    def tell(self, fact: Fact) -> None:
        self.told.append(fact)

    def awaits(self, kind: "type[Step[Any]]") -> bool:
        return any(isinstance(step, kind) for step in self.agenda)

    def cancel(self, kind: "type[Step[Any]]") -> None:
        """Drop the nearest step of this kind."""
        del self.agenda[max(i for i, step in enumerate(self.agenda) if isinstance(step, kind))]

    def halt(self, *steps: "Step[Any]") -> NoReturn:
        """Drop everything that was going to happen, and do these instead."""
        self.agenda.clear()
        self.queued[:] = steps
        raise Halt


S = TypeVar("S", bound=Position)


class Step(Struct, Generic[S], frozen=True, omit_defaults=True, tag_field="step"):
    """One thing that is going to happen. Each has an explicit tag, as steps are stored.

    If `ask` gives a prompt, the game waits and `resolve` takes the answer. Otherwise `run`
    does the work. `ask` changes nothing.
    """

    def ask(self, s: S) -> Prompt | None:
        return None

    def run(self, s: S) -> None:
        return None

    def resolve(self, s: S, answer: Answer) -> None:
        return None

    def why_not(self, s: S, answer: Answer) -> Fact | None:
        """The reason to give for an answer that this step's prompt does not take."""
        return None
