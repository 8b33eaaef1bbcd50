"""What the timeline, the lobby, the chat and the table need of any game's engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, Generic, Protocol, TypeVar

from campaign.models import Campaign, Entry
from rules.kernel.agenda import S
from rules.kernel.engine import Engine
from rules.kernel.facts import Phrase
from rules.kernel.prompts import Answer, Chance

V = TypeVar("V")


class Term(Protocol):
    id: str
    kind: str
    name: str
    text: str
    icon: str
    needs: str
    moves: bool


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


class Title(ABC, Generic[S, V]):
    """One of the boxes that Haven Log plays, with its state `S` and its view `V`."""

    id: str
    engine: Engine[S]
    terms: Mapping[str, Term]
    phrases: Mapping[str, Phrase]
    cards: Mapping[str, Card]
    places: Mapping[str, Place]
    colours: tuple[str, ...]
    seat_counts: range
    private_seats = False  # whether a seat can know what the others do not

    @abstractmethod
    def blank(self) -> S:
        """The state that empty models stand for."""

    @abstractmethod
    def new(self) -> S: ...

    @abstractmethod
    def load(self, entry: Entry) -> S: ...

    @abstractmethod
    def dump(self, state: S) -> bytes:
        """All but the world."""

    def world(self, state: S) -> object:
        """What outlasts a game and is stored apart, if anything does."""
        return None

    @abstractmethod
    def broken_invariants(self, state: S) -> list[str]: ...

    @abstractmethod
    def dealer(self, campaign: Campaign) -> Callable[[S, Chance], Answer | None]: ...

    @abstractmethod
    def game(self, state: S) -> int:
        """The number of the latest game."""

    @abstractmethod
    def half_made(self, state: S) -> bool: ...

    @abstractmethod
    def view(self, state: S, seats: tuple[int, ...]) -> V: ...

    @abstractmethod
    def on_screen(self, view: V) -> bool: ...

    @abstractmethod
    def who(self, view: V, seat: int) -> str:
        """The character or role, as facts name it. Empty until it has been chosen."""

    def hostile(self, view: V) -> tuple[int, ...]:
        """The seats that play against the rest."""
        return ()

    @abstractmethod
    def next_turn_of(self, view: V, seat: int) -> int:
        """The number of a seat's present turn, or else of its coming one."""

    @abstractmethod
    def places_in_play(self, view: V) -> Iterable[str]: ...

    @abstractmethod
    def face(self, view: V, card: str) -> Hashable:
        """Equal for cards that nobody could tell apart."""

    @abstractmethod
    def actions(self, state: S, seat: int) -> Iterable[str]:
        """All that a seat has, whether or not it is its turn."""

    def in_hand_order(self, cards: Iterable[str]) -> list[str]:
        """City cards by colour and name, then the rest by kind, then any that lie face down."""

        def order(id: str) -> tuple[int, str, str]:
            if id not in self.cards:
                return len(self.colours) + 1, "", id
            card, colours = self.cards[id], self.colours
            return colours.index(card.colour) if card.colour else len(colours), card.kind, id

        return sorted(cards, key=order)


AnyTitle = Title[Any, Any]
