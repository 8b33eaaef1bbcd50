"""Where bots sit: anything that holds a campaign, takes moves and deals the cards."""

from typing import Protocol

from .. import season2
from ..kernel.agenda import Step
from ..kernel.prompts import Answer
from ..season2 import State

Move = Answer | Step[State]


class Table(Protocol):
    @property
    def state(self) -> State: ...

    def play(self, move: Move) -> object:
        """Apply an answer or a command, and answer every draw and scratch that follows."""


class MemoryTable:
    """A table that stores nothing. It starts with an unopened box, unless given a state."""

    def __init__(self, secret: str, state: State | None = None) -> None:
        self.state = season2.new_campaign() if state is None else state
        self._dealer = season2.Dealer(secret)

    def play(self, move: Move) -> None:
        self.state = season2.apply(self.state, move, self._dealer).state
