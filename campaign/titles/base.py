"""All that shared code needs of a game. CONTRIBUTING.md says how to add one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rules.kernel.agenda import S, Step
from rules.kernel.engine import Engine
from rules.kernel.facts import Fact, Phrase
from rules.kernel.prompts import Answer, Chance, Question

from .protocols import AnyView, Card, Place, Term

if TYPE_CHECKING:
    from django.http import HttpRequest, HttpResponse
    from django.urls import URLPattern, URLResolver

    from campaign.backups.schema import Document
    from campaign.debrief.criteria import Criteria
    from campaign.models import Campaign, Entry, Game
    from campaign.reports import Kind
    from campaign.reports.sharing import Picture
    from campaign.search.entries import Reference
    from campaign.seating.offers import Offers
    from campaign.table.correction import Correction
    from campaign.table.page import TablePage
    from campaign.table.presenter import AnyPresenter
    from campaign.wording import Vocabulary
    from rules.bots import Plan

V = TypeVar("V", bound=AnyView)
Context = dict[str, Any]


@dataclass(frozen=True)
class Summary:
    """A campaign on the start page."""

    heading: str
    status: str
    url: str
    button: str


@dataclass(frozen=True)
class OfflinePage:
    """A page that devices keep. Its address has no query, and fetching it changes nothing."""

    url: str
    label: str = ""  # empty if another kept page leads to it
    icon: str = ""


class Title(ABC, Generic[S, V]):
    """A game, with its engine's state `S` and view `V`. Its templates are in templates/<id>/."""

    id: str  # as stored in `Campaign.title`, and the name of the route to a campaign's first page
    engine: Engine[S]
    view_type: type[V]
    terms: Mapping[str, Term]
    phrases: Mapping[str, Phrase]
    cards: Mapping[str, Card]
    places: Mapping[str, Place]
    colours: tuple[str, ...]
    seat_counts: range
    private_seats = False  # whether a seat can know what the others do not
    give_up: Step[Any]

    urlpatterns: Sequence[URLPattern | URLResolver]
    home_tab: str  # the names of routes
    guest_route: str  # where a guest arrives between games
    game_route: str  # to a game's log, by its number
    reports_route: str
    rules_route: str
    words: Callable[[Campaign], Vocabulary]
    offers: Callable[[Campaign], Offers]
    presenter: Callable[[Any, Any], AnyPresenter]
    table_page: Callable[..., TablePage[Any]]
    explanations: Mapping[str, Callable[[Campaign, Any, str], Context | None]]
    corrections: Mapping[str, type[Correction[Any]]] = {}
    reports: Mapping[str, Kind]  # the default is first
    criteria: Criteria  # for the debrief

    # The engine.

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

    def deal(self, state: S) -> int:
        """Equal for games that are dealt from the same shuffles."""
        return self.game(state)

    def as_practice(self, state: S) -> S:
        """A game under way, made so that it opens nothing and nothing follows from it."""
        return state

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
    def places_in_play(self, view: V) -> Iterable[str]: ...

    @abstractmethod
    def face(self, view: V, card: str) -> Hashable:
        """Equal for cards that nobody could tell apart."""

    @abstractmethod
    def actions(self, state: S, seat: int) -> Iterable[str]:
        """All that a seat has, whether or not it is its turn."""

    @abstractmethod
    def event_obstacle(self, state: S, seat: int, event: str) -> Fact | None:
        """Why a held event cannot be played at this moment, whatever its own conditions."""

    def in_hand_order(self, cards: Iterable[str]) -> list[str]:
        """City cards by colour and name, then the rest by kind, then any that lie face down."""

        def order(id: str) -> tuple[int, str, str]:
            if id not in self.cards:
                return len(self.colours) + 1, "", id
            card, colours = self.cards[id], self.colours
            return colours.index(card.colour) if card.colour else len(colours), card.kind, id

        return sorted(cards, key=order)

    def has_secrets(self, view: V, seat: int) -> bool:
        """Whether a seat knows more than a spectator does."""
        return False

    def question(self, view: V) -> Question | None:
        """The prompt as a list of answers."""
        return view.prompt if isinstance(view.prompt, Question) else None

    # Bots and the advisor.

    def is_permanent(self, view: V) -> bool:
        """Whether the present choice is for good, so that bots leave it to people."""
        return False

    def is_shopping(self, view: V) -> bool:
        return False

    def set_up_advice(self, view: V) -> Callable[[], Plan] | None:
        """While real components are being laid out: what plans where they go."""
        return None

    # Storage. Each is called in the transaction that stores the change.

    @abstractmethod
    def write_models(self, campaign: Campaign, before: S, after: S) -> None: ...

    def on_create(self, campaign: Campaign, state: S) -> None:
        return

    def on_move(
        self, campaign: Campaign, entry: Entry, before: S, move: Any, after: S, by_hand: Any
    ) -> None:
        """Before `entry` is saved. `by_hand` is what the caller gave the writer."""
        return

    def on_undo(self, campaign: Campaign, entry: Entry) -> None:
        return

    def on_restore(self, campaign: Campaign, document: Document) -> None:
        """Once a backup's timeline is stored."""
        return

    def check_worlds(self, campaign: Campaign, *, edited: bool) -> None:
        """Of a restored backup, before its entries. Raises BackupError."""
        return

    @abstractmethod
    def check_pages(self, campaign: Campaign) -> None:
        """Works out what the title's own pages show. Raises BackupError."""

    def box_in_step(self, campaign: Campaign) -> Mapping[str, object]:
        """What a real box shows once it equals the record."""
        return {}

    # Shared pages and commands.

    @abstractmethod
    def summary(self, campaign: Campaign) -> Summary: ...

    @abstractmethod
    def game_name(self, game: Game) -> str: ...

    @abstractmethod
    def describe(self, campaign: Campaign) -> tuple[Context, str]:
        """For `havenlog show_campaign`: as data, and as text."""

    def offline_pages(self, campaign: Campaign) -> Sequence[OfflinePage]:
        """None of them may show what only one seat knows."""
        return ()

    @abstractmethod
    def pictures(self, campaign: Campaign) -> Mapping[str, Picture]:
        """What can be sent to a group chat, the default first. A game's id is its number."""

    @abstractmethod
    def reference(self, campaign: Campaign) -> Reference:
        """The rules that can be looked up, in the active language. Nothing sealed is in it."""

    def own_table(self, request: HttpRequest, campaign: Campaign, view: V) -> HttpResponse | None:
        """A page that takes the place of the shared table, at its address, for this view."""
        return None

    def welcome_context(self) -> Context:
        """For the start page, while it has no campaigns."""
        return {}

    def settings_context(self, campaign: Campaign) -> Context:
        return {}

    def set_option(self, request: HttpRequest, campaign: Campaign, id: str, *, on: bool) -> None:
        """A house rule, from the settings."""
        return

    def result_url(self, campaign: Campaign, game: int) -> str:
        """Where an open table goes if it missed the end of that game."""
        return ""


AnyTitle = Title[Any, Any]
