"""The world: everything that a campaign keeps from one game to the next."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct, structs

from ..kernel.decks import without
from ..kernel.hooks import InForce
from .catalogue import CARDS, CONTENTS, MONTHS, PLACES, RECONS, STARTING_HAVENS, Ids, Link, Recon
from .hooks import FEATURES, Feature, in_force, with_included

PROLOGUE = "prologue"
STARTING_RATIONING = 4
CHARACTER_SLOTS = 5
EXPOSURE_BOXES = 7
DISCOVERED = "discovered"  # the list of terms that were come across in play
STILL_UNKNOWN = "still-unknown"  # the list of what a group that caught up has yet to enter
OPENINGS = "openings"  # on that list until the group has confirmed what it has opened


class Character(Struct, frozen=True, omit_defaults=True):
    """The part of a character card that rules read. Name, age and portrait are the site's."""

    id: str
    job: str  # as created; a scar may have covered it since
    home: str
    stickers: Ids
    scratched: Ids = ()  # what each exposure box showed, from the left
    fate: Literal["", "died", "lost"] = ""
    died_at: str = ""

    @property
    def free_slots(self) -> int:
        return CHARACTER_SLOTS - len(self.stickers)


class Played(Struct, frozen=True, omit_defaults=True):
    """A row of the calendar."""

    game: int
    month: str
    attempt: int
    rationing: int
    won: bool
    grid_cities: int | None = None  # unknown for a game that was entered afterwards
    characters: Ids = ()


class GameResult(Struct, frozen=True, omit_defaults=True):
    """All that the game-end steps need to know about a game, however it was played."""

    won: bool
    ending: str = ""
    prologue: bool = False
    plague: Ids = ()
    pieces: dict[str, Ids] = {}  # the places that held each kind of piece
    objectives: Ids = ()
    characters: Ids = ()


class World(Struct, frozen=True, omit_defaults=True, dict=True):
    """Never changed in place: a change makes a new world, which is how storage notices it."""

    month: str | None = "january"  # None once the campaign is over
    attempt: int = 1
    rationing: int = STARTING_RATIONING
    games_begun: int = 0
    calendar: tuple[Played, ...] = ()
    opened: Ids = ()  # the box, packages, doors and legacy cards, in order
    regions: Ids = ()
    population: dict[str, int] = {}  # of every place on the map
    links: tuple[Link, ...] = ()
    grid: Ids = ()
    cubes: int = 0
    cards: Ids = ()  # neither sealed, destroyed, nor waiting for their city to join the grid
    destroyed: Ids = ()
    stuck: dict[str, str] = {}  # the feature on each changed card
    crossed: dict[str, int] = {}  # boxes used up on each card
    characters: tuple[Character, ...] = ()
    stickers: Ids = ()  # still on the sheets, one entry a copy
    rules: Ids = ()
    options: Ids = ()
    objectives: Ids = ()
    lists: dict[str, Ids] = {}  # what features keep between games, each under its own name

    def change(self, **changes: Any) -> "World":
        return structs.replace(self, **changes)

    def listed(self, name: str) -> Ids:
        return self.lists.get(name, ())

    def with_list(self, name: str, items: Ids) -> "World":
        return self.change(lists=self.lists | {name: items})

    def add_to(self, name: str, *items: str) -> "World":
        return self.with_list(name, (*self.listed(name), *items))

    def remove_from(self, name: str, item: str) -> "World":
        return self.with_list(name, without(self.listed(name), item))

    def discover(self, *terms: str) -> "World":
        new = [term for term in terms if term not in self.listed(DISCOVERED)]
        return self.add_to(DISCOVERED, *new) if new else self

    def take_sticker(self, sticker: str) -> "World":
        return self.change(stickers=without(self.stickers, sticker))

    def cross_off(self, card: str) -> "World":
        return self.change(crossed=self.crossed | {card: self.crossed.get(card, 0) + 1})

    def character(self, id: str) -> Character | None:
        return next((each for each in self.characters if each.id == id), None)

    def change_character(self, id: str, **changes: Any) -> "World":
        cast = (structs.replace(c, **changes) if c.id == id else c for c in self.characters)
        return self.change(characters=tuple(cast))

    def rationing_in(self, month: str) -> int:
        """The rationing level of a game that begins now, in the prologue or the present month."""
        return STARTING_RATIONING if month == PROLOGUE else self.rationing

    def objectives_in(self, month: str) -> Ids:
        return MONTHS[PROLOGUE].rules if month == PROLOGUE else self.objectives

    def on_card(self, card: str) -> InForce[Feature]:
        return in_force((self.stuck[card],) if card in self.stuck else ())

    def face(self, card: str) -> tuple[str | int, ...]:
        """Equal for two cards that nobody could tell apart."""
        c = CARDS[card]
        return (
            c.kind,
            c.place,
            c.feature,
            c.boxes,
            self.crossed.get(card, 0),
            self.stuck.get(card, ""),
        )

    def neighbours(self, place: str) -> Ids:
        return self._neighbours.get(place, ())

    def lanes_from(self, port: str) -> Ids:
        return self._lanes.get(port, ())

    def linked_to_havens(self) -> set[str]:
        """Every place that links lead to from a starting haven. The grid may hold more."""
        return {place for haven in STARTING_HAVENS for place in reachable(haven, self.neighbours)}

    def sea_routes(self, place: str) -> Ids:
        """Every other port that a run of sea lanes leads to."""
        routes = self._sea_routes
        if place not in routes:
            routes[place] = reachable(place, self.lanes_from)[1:]
        return routes[place]

    @property
    def begun(self) -> bool:
        """Whether January has started, after which there is no going back to the prologue."""
        return self.legacy_cards_read > 0 or any(row.month != PROLOGUE for row in self.calendar)

    @property
    def catching_up(self) -> bool:
        return OPENINGS in self.listed(STILL_UNKNOWN)

    @property
    def legacy_cards_read(self) -> int:
        return sum(CONTENTS[id].kind == "card" for id in self.opened)

    @property
    def living(self) -> list[Character]:
        return [character for character in self.characters if not character.fate]

    @cached_property
    def grid_cities(self) -> Ids:
        return tuple(place for place in self.grid if not PLACES[place].haven)

    @cached_property
    def grid_havens(self) -> Ids:
        return tuple(place for place in self.grid if PLACES[place].haven)

    @cached_property
    def recons(self) -> tuple[Recon, ...]:
        """The recons that can still be made."""
        return tuple(
            recon
            for recon in RECONS
            if recon.place in self.population
            and recon.opens not in self.opened
            and (not recon.after or recon.after in self.opened)
        )

    @cached_property
    def active(self) -> Ids:
        """The features in force for everyone."""
        on_infections = (f for card, f in self.stuck.items() if CARDS[card].for_infection_deck)
        return (*self.rules, *self.options, *self.objectives, *on_infections)

    @cached_property
    def in_force(self) -> InForce[Feature]:
        return in_force(self.active)

    @cached_property
    def stored_cards(self) -> Ids:
        return tuple(self.in_force.gather(Feature.stored, self))

    @property
    def stores(self) -> dict[str, str]:
        """The store that each card lies in, for those that are kept out of the decks."""
        keeping = self.in_force.having(Feature.stored)
        return {card: feature.id for feature, kept in keeping for card in kept(self)}

    @property
    def marks(self) -> list[tuple[str, str]]:
        """Pairs of a place and what is on it for good."""
        return list(self.in_force.gather(Feature.marks, self))

    @cached_property
    def known(self) -> Ids:
        """Every term that this campaign has come across. All others are still secret."""
        terms = [term for id in self.opened for term in CONTENTS[id].terms]
        return with_included((*terms, *self.listed(DISCOVERED), *self.active))

    def known_of_kind(self, *kinds: str) -> list[Feature]:
        return [FEATURES[id] for id in self.known if FEATURES[id].kind in kinds]

    @cached_property
    def seats_rules(self) -> dict[tuple[object, ...], InForce[Feature]]:
        """For `State.rules` to fill, as nearly every rule asks for them."""
        return {}

    @cached_property
    def _neighbours(self) -> dict[str, Ids]:
        return _adjacency(self.links)

    @cached_property
    def _lanes(self) -> dict[str, Ids]:
        return _adjacency(link for link in self.links if link.kind == "lane")

    @cached_property
    def _sea_routes(self) -> dict[str, Ids]:
        return {}


def reachable(start: str, neighbours: Callable[[str], Iterable[str]]) -> Ids:
    """`start` and all that can be walked to from it, nearest first."""
    found = [start]
    for place in found:
        found.extend([each for each in neighbours(place) if each not in found])
    return tuple(found)


def _adjacency(links: Iterable[Link]) -> dict[str, Ids]:
    ends: dict[str, set[str]] = {}
    for link in links:
        ends.setdefault(link.a, set()).add(link.b)
        ends.setdefault(link.b, set()).add(link.a)
    return {place: tuple(sorted(others)) for place, others in ends.items()}
