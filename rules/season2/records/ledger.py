"""Ledgers: the hook by which a feature says what can be recorded about it.

A ledger is a list of things that are ticked or not, or a count. One page serves them all, and
core code names none that is sealed.
"""

from typing import Any, Literal

from msgspec import Struct

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ..catalogue import Ids
from ..hooks import FEATURES
from ..refusals import known, within
from ..state import State
from ..world import World
from .entry import HandEntry, by_hand, differs

# The parts of a game's outcome that can be kept when it is voided.
Part = Literal["opened", "scratched", "map", "cards", "purchases"]

COUNTED = by_hand("counted", _("{term}: {number} used, not {before}."))


class Item(Struct, frozen=True):
    """Something to tick. It is shown by its card, or else by its place, its term or both."""

    id: str
    place: str = ""
    card: str = ""
    term: str = ""


class Ledger:
    """A subclass with an `id` of its own is entered in LEDGERS."""

    id: str
    term: str  # offered once the campaign knows this
    title = ""  # the term's name, unless given
    hint = ""
    done = ""  # the word for a tick that is part of play, and so has a button at a real table
    icon = ""
    part: Part
    to_do = False  # whether a group sets out to tick its items
    rare = False  # seldom changes during a game
    first = False  # listed and entered before the others, since it opens what they need
    follows_from_openings = False  # so that catching up need not ask
    most = 0  # above 0 for a count

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "id" in vars(cls):
            LEDGERS[cls.id] = cls()

    @property
    def name(self) -> str:
        return self.title or FEATURES[self.term].name

    def offered(self, world: World) -> bool:
        return self.term in world.known

    def items(self, world: World) -> list[Item]:
        """All that can be ticked, and all that is."""
        return []

    def held(self, world: World) -> Ids:
        """The ticked items; for a count, as many of anything."""
        return world.listed(self.id)

    def remaining(self, world: World) -> list[Item]:
        """What play could still tick."""
        held = self.held(world)
        return [item for item in self.items(world) if item.id not in held]

    def tick(self, s: State, item: str) -> None:
        raise NotImplementedError(self.id)

    def untick(self, s: State, item: str) -> None:
        raise NotImplementedError(self.id)

    def objections(self, world: World, item: str) -> list[Fact]:
        """To ticking this."""
        return []

    def leads_to(self, world: World) -> Ids:
        """The sealed things that a tick could open now."""
        return ()

    def set_count(self, s: State, number: int) -> None:
        entries = (*self.held(s.world), *("",) * number)[:number]
        s.world = s.world.with_list(self.id, entries)


LEDGERS: dict[str, Ledger] = {}


def all_ledgers() -> list[Ledger]:
    return sorted(LEDGERS.values(), key=lambda ledger: not ledger.first)


def ledgers(world: World) -> list[Ledger]:
    return [ledger for ledger in all_ledgers() if ledger.offered(world)]


def _ledger(world: World, id: str) -> Ledger:
    known(id in LEDGERS and LEDGERS[id].offered(world))
    return LEDGERS[id]


class Tick(HandEntry, frozen=True, tag="hand-tick"):
    ledger: str
    item: str
    on: bool = True

    def enter(self, s: State) -> None:
        ledger = _ledger(s.world, self.ledger)
        known(any(item.id == self.item for item in ledger.items(s.world)))
        if self.on != (self.item in ledger.held(s.world)):
            (ledger.tick if self.on else ledger.untick)(s, self.item)

    def objections(self, s: State) -> list[Fact]:
        ledger = _ledger(s.world, self.ledger)
        new = self.on and self.item not in ledger.held(s.world)
        return ledger.objections(s.world, self.item) if new else []


class SetCount(HandEntry, frozen=True, tag="hand-count"):
    ledger: str
    number: int
    seen: int | None = None

    def enter(self, s: State) -> None:
        ledger = _ledger(s.world, self.ledger)
        known(ledger.most)
        within(self.number, ledger.most)
        if differs(before := len(ledger.held(s.world)), self.number, self.seen):
            s.tell(COUNTED(term=ledger.term, number=self.number, before=before))
            ledger.set_count(s, self.number)
