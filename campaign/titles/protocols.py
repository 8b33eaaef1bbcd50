"""What shared code reads of any engine's objects."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from rules.kernel.decks import PiledView, Stratum
from rules.kernel.facts import Fact
from rules.kernel.prompts import Answer, Prompt


class Term(Protocol):
    id: str
    kind: str
    name: str
    text: str
    icon: str
    needs: str
    moves: bool
    is_event: bool
    takes_place: bool


class Place(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def colour(self) -> str: ...


class Card(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def place(self) -> str: ...
    @property
    def colour(self) -> str: ...
    @property
    def feature(self) -> str: ...


class Action(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def free(self) -> bool: ...
    @property
    def obstacle(self) -> Fact | None: ...


class Seat(Protocol):
    @property
    def place(self) -> str: ...
    @property
    def hand(self) -> tuple[str, ...]: ...
    @property
    def hand_limit(self) -> int: ...


class AnyView(Protocol):
    @property
    def prompt(self) -> Prompt | None: ...
    @property
    def warnings(self) -> Mapping[Answer, Fact]: ...
    @property
    def turn(self) -> int: ...  # 0 during set-up
    @property
    def active(self) -> int: ...
    @property
    def actions_left(self) -> int: ...
    @property
    def actions(self) -> Sequence[Action]: ...
    @property
    def seats(self) -> Sequence[Seat]: ...
    @property
    def player_deck(self) -> PiledView: ...
    @property
    def player_discard(self) -> tuple[str, ...]: ...
    @property
    def infection_deck(self) -> tuple[Stratum, ...]: ...
    @property
    def infection_discard(self) -> tuple[str, ...]: ...
    @property
    def result(self) -> object: ...
    @property
    def at_rest(self) -> bool: ...
    def next_turn_of(self, seat: int) -> int: ...
