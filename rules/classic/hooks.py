"""Every hook that a classic feature can have. Core code calls these, and names no feature."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from functools import cache, lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeVar

from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from ..kernel.hooks import Glossary, InForce, Term
from ..kernel.prompts import Answer
from ..kernel.verbs import PLAIN_VERBS
from .catalogue import COLOURS, PURPLE, Ids

if TYPE_CHECKING:
    from .disease import Doses, Wave
    from .state import State, Step


class Feature(Term):
    """An action, role, event, epidemic, emergency, module or piece.

    A subclass with an `id` of its own is entered in FEATURES. In force are the modules, what
    lasts for now, and the roles. A hook that takes a `seat` hears only of that seat's role;
    any other hears of them all.
    """

    includes: Ids = ()  # features that come with this one
    requires: Ids = ()  # modules without which it stays in the box
    expansion = False  # a role or event that the base game lacks
    needs = ""  # what it takes, shown when it cannot be used
    free = False  # costs no action
    once = False  # once in a turn
    moves = False  # takes a pawn to the answer's `place`
    is_event = False  # played from a hand at any time, as its own verb
    takes_place = False  # an event whose player then chooses a place
    shape = ""  # of a piece
    colour = ""  # of a token that is a cube
    precedence = 0  # of cards drawn together, the lowest takes effect first
    skips_infections = False  # lasts until it has replaced one infection phase
    counts_as_draw = True  # an infection card that uses up one of the rate's draws

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "id" in vars(cls):
            FEATURES.add(cls())

    # Actions. An answer's verb is the id of the feature that performs it.

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        """The ways to use this in the seat's own action phase, with its pawn `here`."""
        return ()

    def anytime(self, s: State, seat: int) -> Iterable[Answer]:
        """The ways to use this whenever an event could be played."""
        return ()

    def involves(self, s: State, answer: Answer) -> Iterable[int]:
        """The seat whose pawn or cards the answer uses. It has to agree."""
        return ()

    def asks_for(self, s: State, answer: Answer) -> Ids | None:
        """For an answer that leaves the card to a hidden hand: those that could be given."""
        return None

    def warning(self, s: State, answer: Answer) -> Fact | None:
        """What should be confirmed first."""
        return None

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        raise NotImplementedError(self.id)

    # Cards that take effect as they are drawn.

    def drawn(self, s: State, card: str) -> None:
        """The card is in no pile now, and this has to put it somewhere."""
        raise NotImplementedError(self.id)

    def bottom_card(self, s: State, card: str) -> None:
        """This feature has asked for the bottom infection card, which is now discarded."""
        raise NotImplementedError(self.id)

    # Permissions: the first feature to say yes is the reason.

    def forbids(self, s: State, seat: int, action: Feature) -> bool:
        return False

    def makes_free(self, s: State, seat: int, action: Feature) -> bool:
        return False

    def waives_card(self, seat: int, action: Feature) -> bool:
        return False

    def stops_move(self, s: State, seat: int) -> bool:
        """The pawn cannot leave its place."""
        return False

    def untreatable(self, colour: str) -> bool:
        return False

    def spoils_cure(self, s: State, colour: str, cards: Ids) -> bool:
        return False

    def protects(self, s: State, place: str, colour: str) -> bool:
        return False

    def absorbs(self, s: State, place: str, wave: Wave) -> bool:
        """Like `protects`, for what wears out by it. It is asked only if nothing protects."""
        return False

    def stops_outbreak(self, s: State, place: str) -> bool:
        return False

    def worsens_outbreak(self, s: State, colour: str) -> bool:
        """Every feature that says yes moves the outbreak marker 1 step further."""
        return False

    # Modifiers: each takes a value first and returns it changed.

    def epidemic_cards(self, cards: Ids) -> Ids:
        return cards

    def hand_limit(self, limit: int) -> int:
        return limit

    def cards_per_turn(self, count: int) -> int:
        return count

    def pawns(self, seats: list[int], s: State, seat: int) -> list[int]:
        """The pawns that a seat's actions can move."""
        return seats

    def hubs(self, places: Ids, s: State) -> Ids:
        """The places that count as having a research station, for travel."""
        return places

    def stock(self, count: int, s: State, piece: str) -> int:
        """How many pieces of a kind the game has."""
        return count

    def treats(self, cubes: int, s: State, seat: int, place: str) -> int:
        return cubes

    def shareable(self, cards: Ids, s: State, seat: int) -> Ids:
        """The cards that a seat may give where it stands."""
        return cards

    def cure_size(self, count: int, s: State, seat: int, colour: str) -> int:
        return count

    def cure_cards(self, cards: Ids, s: State, seat: int, colour: str) -> Ids:
        """The cards in a hand that count towards a cure."""
        return cards

    def infection_rate(self, rate: int) -> int:
        return rate

    def infection_cards(self, count: int, s: State) -> int:
        """How many cards this infection phase draws."""
        return count

    def infection_phases(self, steps: list[Step]) -> list[Step]:
        """The steps of this turn's infections."""
        return steps

    def doses(self, doses: Doses, s: State, place: str, how: str) -> Doses:
        """The cubes that a card or die brings to its place."""
        return doses

    def outbreak_cubes(self, cubes: int) -> int:
        """For each neighbour."""
        return cubes

    def wins(self, won: bool, s: State) -> bool:
        return won

    def hostile_wins(self, won: bool, s: State) -> bool:
        """Asked when the team has lost."""
        return won

    # Replacement.

    def instead(self, step: Step, s: State) -> Step:
        """Swap a step that is about to happen for another."""
        return step

    # Reactions.

    def box_opened(self, s: State) -> None:
        """The first thing in set-up: the place to add colours and links."""

    def board_prepared(self, s: State) -> None:
        """The first nine cities are infected."""

    def shuffled_in(self) -> Ids:
        """Cards that join the player deck once the hands are dealt."""
        return ()

    def one_per_pile(self) -> Ids:
        """Cards of one kind, of which each pile of the player deck gets one."""
        return ()

    def game_begins(self, s: State) -> None:
        return None

    def role_taken(self, s: State, seat: int) -> None:
        return None

    def role_left(self, s: State, seat: int) -> None:
        return None

    def turn_begins(self, s: State, seat: int) -> None:
        return None

    def arrived(self, s: State, seat: int, how: Feature) -> None:
        return None

    def cured(self, s: State, seat: int, colour: str) -> None:
        return None

    def settle(self, s: State) -> None:
        """A player has done something: the time for what follows from the position alone."""

    def epidemic_resolved(self, s: State) -> None:
        return None

    def before_infections(self, s: State) -> None:
        """Once a turn, even if no infection phase follows."""

    def infections_begin(self, s: State) -> None:
        return None

    def infection_resolved(self, s: State) -> None:
        """A city's card of the infection phase has had its effect."""

    def infections_end(self, s: State) -> None:
        return None

    def broke_out(self, s: State, place: str, colour: str) -> None:
        """The outbreak is counted, and about to spread."""

    def turn_ends(self, s: State, seat: int) -> None:
        return None

    def lapsed(self, s: State) -> None:
        """This feature has just stopped lasting."""

    def game_over(self, s: State) -> None:
        return None

    # What the log, the view and the risk show of this feature.

    def why_forbidden(self, s: State, seat: int) -> Fact | None:
        """For `forbids`, where naming the feature would not explain it."""
        return None

    def how_prevented(self, s: State, place: str, colour: str) -> Fact | None:
        """For `protects` and `absorbs`, where there is more to tell than the feature's name."""
        return None

    def status(self, s: State) -> Iterable[Fact]:
        return ()

    def die_chance(self, place: str) -> Iterable[Fraction]:
        """The chance that a die infects this place, in each infection phase."""
        return ()

    def uncounted(self) -> Iterable[Fact]:
        """What the risk leaves out, because of this."""
        return ()


FEATURES: Glossary[Feature] = Glossary()
F = TypeVar("F", bound=Feature)


def feature(id: str, kind: type[F]) -> F:
    found = FEATURES[id]
    assert isinstance(found, kind), id
    return found


def word(id: str, name: str, text: str = "", *, kind: str = "word", icon: str = "") -> str:
    """Declare a term that is only words: a button, a choice, a moment."""
    term = Feature()
    term.id, term.name, term.text, term.kind, term.icon = id, name, text, kind, icon
    return FEATURES.add(term).id


@cache
def _with_included(id: str) -> Ids:
    return (id, *chain.from_iterable(map(_with_included, FEATURES[id].includes)))


@lru_cache(maxsize=8192)
def in_force(roles: str | Ids, modules: Ids = (), lasting: Ids = ()) -> InForce[Feature]:
    ids = (*((roles,) if isinstance(roles, str) else roles), *modules, *lasting)
    found = chain.from_iterable(map(_with_included, filter(None, ids)))
    return InForce(map(FEATURES.__getitem__, dict.fromkeys(found)))


for _id, _name, _icon in PLAIN_VERBS:
    word(_id, _name, icon=_icon)

_COLOUR_NAMES = (_("blue"), _("yellow"), _("black"), _("red"), _("purple"))
for _id, _name in zip((*COLOURS, PURPLE), _COLOUR_NAMES, strict=True):
    word(_id, _name, kind="colour")
