"""Every hook that a Season 2 feature can have. Core code calls these, and names no feature."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any

from ..kernel.facts import Fact
from ..kernel.hooks import Glossary, InForce, Term
from ..kernel.prompts import Answer

if TYPE_CHECKING:
    from .payment import Price
    from .spending import Remedy
    from .state import State, Step
    from .world import GameResult, World


class Feature(Term):
    """A rule, job, ability, scar, upgrade, event or objective.

    A subclass with an `id` of its own is entered in FEATURES. A feature is in force for
    everyone (the world's rules and objectives, and what lasts for this game) or for one seat
    (its character's stickers, and the cards in its hand).
    """

    includes: tuple[str, ...] = ()  # features that come with this one
    needs = ""  # what it takes, shown when it cannot be used
    free = False  # costs no action
    once = False  # once in a turn
    moves = False  # takes the player's own pawn to the answer's `place`
    is_event = False  # played from a hand at any time, as its own verb
    takes_place = False  # an event whose player then chooses a place
    in_prologue = True  # an action that the prologue has too
    follows = ""  # the action that has to come straight before this one
    counts_as = ""  # the basic action that this is a way of doing
    slots = 1  # that it fills on a character card
    unscratched_scars = 0  # that it hands out with no exposure box to show for them
    skips_infections = False  # lasts until it has replaced one infection phase
    setup_step = 0  # the step of set-up that it belongs in
    tracked = False  # an event that a tracked game has to hear of, as it changes the draws

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "id" in vars(cls):
            FEATURES.add(cls())

    @property
    def does(self) -> str:
        return self.counts_as or self.id

    # Actions. An answer's verb is the id of the feature that performs it.

    def options(self, s: State, seat: int) -> Iterable[Answer]:
        """The ways to use this in the seat's own action phase."""
        return ()

    def anytime(self, s: State, seat: int) -> Iterable[Answer]:
        """The ways to use this whenever an event could be played."""
        return ()

    def names(self, s: State, window: str) -> bool:
        """Whether the game should stop for this in a window, a closed one included."""
        return False

    def urgent(self, s: State) -> bool:
        """Whether playing this just before the infections could change what they do."""
        return False

    def involves(self, s: State, answer: Answer) -> Iterable[int]:
        """The seats whose pawn, cards or cubes the answer moves. They have to agree."""
        return ()

    def warning(self, s: State, answer: Answer) -> Fact | None:
        """What the answer would change for good or reveal, to be confirmed first."""
        return None

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        raise NotImplementedError(self.id)

    # Permissions: the first feature to say yes is the reason.

    def forbids(self, s: State, seat: int, action: Feature) -> bool:
        return False

    def makes_free(self, s: State, seat: int, action: Feature) -> bool:
        return False

    def stops_move(self, s: State, seat: int, to: str, how: Feature) -> bool:
        return False

    def stops_outbreak(self, s: State, place: str) -> bool:
        return False

    def waives_centre(self, s: State, seat: int) -> bool:
        return False

    def protects(self, s: State, place: str, cause: str) -> bool:
        """On an infection card: its city comes to no harm from this draw."""
        return False

    # Modifiers: each takes a value first and returns it changed.

    def stockpile(self, cubes: int, world: World) -> int:
        return cubes

    def epidemics(self, count: int, city_cards: int) -> int:
        return count

    def hand_limit(self, limit: int) -> int:
        return limit

    def carry_limit(self, limit: int) -> int:
        return limit

    def actions(self, count: int, s: State, seat: int) -> int:
        return count

    def dangers(self, s: State, seat: int) -> Iterable[str]:
        """What exposes a character who starts a turn here, besides plague."""
        return ()

    def exposures(self, count: int, s: State, seat: int, cause: str) -> int:
        return count

    def card_price(self, price: Price) -> Price:
        return price

    def cube_price(self, cubes: int, action: str) -> int:
        return cubes

    def colours(self, colours: tuple[str, ...], purpose: str) -> tuple[str, ...]:
        """On a city card: the colours it counts as."""
        return colours

    def worth(self, cards: int, purpose: str) -> int:
        """On a city card: how many cards it counts as."""
        return cards

    def supplies_made(self, cubes: int, s: State, seat: int) -> int:
        return cubes

    def deliverable(self, cubes: int) -> int:
        return cubes

    def delivery_places(self, places: tuple[str, ...], s: State, seat: int) -> tuple[str, ...]:
        return places

    def transfer_partners(self, seats: list[int], s: State, seat: int) -> list[int]:
        return seats

    def epidemic_loss(self, cubes: int) -> int:
        return cubes

    def shrinks(self, why: tuple[str, ...], result: GameResult, place: str) -> tuple[str, ...]:
        """Why a place loses population at game end, as codes of phrases. None: it does not."""
        return why

    def productive(self, cities: list[str], world: World) -> list[str]:
        """The cities that count for production units."""
        return cities

    # Replacement.

    def instead(self, step: Step, s: State) -> Step:
        """Swap a step that is about to happen for another."""
        return step

    # Reactions.

    def board_prepared(self, s: State) -> None:
        return None

    def game_begins(self, s: State) -> None:
        return None

    def turn_begins(self, s: State, seat: int) -> None:
        return None

    def turn_ends(self, s: State, seat: int) -> None:
        return None

    def acted(self, s: State, seat: int, action: str, answer: Answer) -> None:
        return None

    def move_warning(self, s: State, seat: int, to: str, mover: int | None) -> Fact | None:
        """What `leaving` or `arrived` would change for good."""
        return None

    def leaving(self, s: State, seat: int, to: str, mover: int | None) -> None:
        """`mover` is the seat whose action moves the pawn; None for an event."""
        return

    def arrived(self, s: State, seat: int) -> None:
        return None

    def epidemic_revealed(self, s: State, seat: int) -> None:
        return None

    def infection_resolved(self, s: State, card: str, cause: str) -> None:
        """On an infection card: it has been drawn and has had its effect."""
        return

    def population_changed(self, s: State) -> None:
        return None

    def game_over(self, s: State, result: GameResult) -> None:
        return None

    # What the plague risk has to know of a replacement, which it cannot run.

    def diverts(self, world: World, card: str) -> bool:
        """The infection card does not count, and the next one that does infects nothing."""
        return False

    def redraws(self, world: World, card: str) -> bool:
        """The infection card leaves the game when drawn, and another is drawn for it."""
        return False

    def epidemic_draws_from(self, world: World) -> Iterable[str]:
        """Cards that an epidemic draws from, in place of the bottom card."""
        return ()

    # What the world shows of this feature.

    def marks(self, world: World) -> Iterable[tuple[str, str]]:
        """Pairs of a place and a term that is drawn there for good."""
        return ()

    def stored(self, world: World) -> tuple[str, ...]:
        """Cards that it keeps out of the decks between games."""
        return ()

    def link_ends(self, world: World, place: str) -> Iterable[tuple[str, str]]:
        """Pairs of a kind of link and a place to which this lets one be drawn."""
        return ()

    def remedies(self, world: World) -> Iterable[Remedy]:
        """Purchases without which this keeps an open objective from being completed."""
        return ()

    def status(self, world: World) -> Iterable[Fact]:
        return ()

    def score(self, world: World) -> Iterable[tuple[Fact, int]]:
        return ()


FEATURES: Glossary[Feature] = Glossary()


def word(id: str, name: str, text: str = "", *, kind: str = "word", icon: str = "") -> str:
    """Declare a term that is only words: a button, a choice, a page of the rules."""
    term = Feature()
    term.id, term.name, term.text, term.kind, term.icon = id, name, text, kind, icon
    return FEATURES.add(term).id


def with_included(ids: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(chain.from_iterable(map(_family, ids))))


@cache
def _family(id: str) -> tuple[str, ...]:
    return (id, *with_included(FEATURES[id].includes))


@lru_cache(maxsize=8192)
def in_force(ids: tuple[str, ...]) -> InForce[Feature]:
    return InForce(FEATURES[id] for id in with_included(ids))
