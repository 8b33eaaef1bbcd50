"""A game's components as one view shows them: all that differs in how the titles are drawn."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar

from django.utils.translation import gettext as _
from msgspec import Struct

from campaign.maps import Piece, Scene
from campaign.titles import AnyTitle, AnyView
from campaign.ui.faces import CardFace, StickerFace
from campaign.wording import Vocabulary
from rules.kernel.facts import Fact

V_co = TypeVar("V_co", bound=AnyView, covariant=True)
W_co = TypeVar("W_co", bound=Vocabulary, covariant=True)


class Count(Struct, frozen=True):
    """Things that a seat carries. A colour, if they have one, is drawn in place of the icon."""

    icon: str
    label: str
    number: int
    colour: str = ""


class Person(Struct, frozen=True):
    """Who is played at a seat."""

    name: str
    portrait: str = ""  # an address, or the name of an icon
    explained_by: str = ""  # the query that explains them
    stickers: tuple[StickerFace, ...] = ()
    remark: str = ""
    counts: tuple[Count, ...] = ()
    kept: tuple[str, ...] = ()  # cards beside the hand
    in_danger: bool = False


@dataclass(frozen=True)
class Marks:
    """What the page asks the map to point out."""

    lit: Mapping[str, str] = field(default_factory=dict)  # can be tapped, with its price or none
    chosen: Collection[str] = ()
    pulsing: Collection[str] = ()
    risks: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Presenter(ABC, Generic[V_co, W_co]):
    view: V_co
    words: W_co
    usual_actions: ClassVar[tuple[str, ...]] = ()  # first in the bar, where a phone shows them
    odd_moves: ClassVar[tuple[str, ...]] = ()  # actions whose names do not go with "to Cairo"

    @property
    def title(self) -> AnyTitle:
        return self.words.title

    @abstractmethod
    def card(self, id: str) -> CardFace: ...

    @abstractmethod
    def sticker(self, id: str) -> StickerFace: ...

    @abstractmethod
    def person(self, seat: int) -> Person: ...

    @abstractmethod
    def scene(self, marks: Marks) -> Scene: ...

    @abstractmethod
    def pile_changes(self, fact: Fact) -> list[tuple[str, Piece]]:
        """The places whose piles a fact changed, each with what it gained: below 0 for a loss."""

    @abstractmethod
    def progress(self) -> list[str]:
        """How near the team is to winning and to losing, in sentences."""

    def characters(self) -> dict[str, Person]:
        """Those that an answer's `who` can name."""
        return {}

    def feature_on(self, card: str) -> str:
        """What is played by tapping a card."""
        return self.title.cards[card].feature

    def out_of_reach(self, action: str) -> bool:
        """Whether an action cannot come up in this game, and so needs no button."""
        return False

    def opened(self, facts: list[Fact]) -> object:
        """What these facts have opened, laid out, unless it is on the table right now."""
        return None

    def journey(self, verb: str, place: str) -> str:
        """A pawn's move in words, as in "Sail to Cairo"."""
        fits = self.title.terms[verb].kind in ("action", "rule") and verb not in self.odd_moves
        text = _("%(how)s to %(place)s") if fits else _("%(how)s: go to %(place)s")
        names = {"how": self.words.term(verb), "place": self.words.place(place)}
        return self.words.inflect(text % names)

    def name(self, seat: int) -> str:
        who = self.title.who(self.view, seat)
        return self.words.character(who) if who else _("Player %(number)d") % {"number": seat + 1}

    def pile(self, cards: Collection[str]) -> list[tuple[CardFace, int]]:
        """A pile's different cards, each with its number of copies."""
        groups: dict[Hashable, list[str]] = {}
        for card in self.title.in_hand_order(cards):
            groups.setdefault(self.title.face(self.view, card), []).append(card)
        return [(self.card(group[0]), len(group)) for group in groups.values()]


AnyPresenter = Presenter[AnyView, Vocabulary]
