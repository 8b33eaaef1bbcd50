"""The verbs that every game shares: ask, apply, dump and load."""

from collections.abc import Callable, Iterator
from functools import cached_property, reduce
from operator import or_
from typing import Any, Generic, NamedTuple

import msgspec

from .agenda import Halt, S, Step
from .errors import IllegalMoveError, MalformedError
from .facts import Fact
from .prompts import Answer, Chance, Prompt, Question


class Outcome(NamedTuple, Generic[S]):
    state: S
    facts: list[Fact]
    reveals: list[Answer]  # what the dealer answered on the way


class Engine(Generic[S]):
    def __init__(self, state: type[S], steps: type[Step[S]], refusal: Fact) -> None:
        self._state = state
        self._steps = steps
        self._refusal = refusal

    def ask(self, state: S) -> Prompt | None:
        """What the state is waiting for; None when nothing is under way."""
        return state.prompt

    def apply(
        self,
        state: S,
        move: Answer | Step[S],
        dealer: Callable[[S, Chance], Answer | None] | None = None,
    ) -> Outcome[S]:
        """Answer the prompt, or put a command ahead of it, and run on to the next prompt.

        `state` is left as it was. Draws and scratches that no dealer answers are prompts too.
        """
        s, answer, reveals = state.copy(), None, []
        if not isinstance(move, Answer):
            s.agenda.append(move)
        elif state.prompt is not None and state.prompt.accepts(move):
            answer = move
        else:
            reason = state.agenda[-1].why_not(state, move) if state.prompt else None
            raise IllegalMoveError(reason or self._refusal)
        while s.agenda:  # a step may put a new list there
            if answer is None and (prompt := s.agenda[-1].ask(s)) is not None:
                if isinstance(prompt, Question) or not (answer := dealer and dealer(s, prompt)):
                    s.prompt = prompt
                    break
                reveals.append(answer)
            try:
                if answer is None:
                    s.agenda.pop().run(s)
                else:
                    s.agenda.pop().resolve(s, answer)
            except Halt:
                pass
            answer = None
            while s.queued:
                s.agenda.append(s.queued.pop())
        facts, s.told = s.told, []
        return Outcome(s, facts, reveals)

    def dump(self, state: S) -> bytes:
        return msgspec.json.encode(state)

    def load(self, data: bytes | str) -> S:
        try:
            state = msgspec.json.decode(data, type=self._state)
            state.agenda = msgspec.convert({"agenda": state.agenda}, self._agenda_type).agenda
        except (msgspec.DecodeError, UnicodeError) as error:
            raise MalformedError(f"Not a saved game: {error}") from error
        return state

    def step_types(self) -> list[type[Step[S]]]:
        return list(_descendants(self._steps))

    @cached_property
    def _agenda_type(self) -> Any:
        """A struct, since msgspec would otherwise take the union apart at every load."""
        steps = reduce(or_, self.step_types())
        return msgspec.defstruct("Saved", [("agenda", list[steps])])  # type: ignore[valid-type]


def _descendants(base: type[Step[S]]) -> Iterator[type[Step[S]]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _descendants(kind)
