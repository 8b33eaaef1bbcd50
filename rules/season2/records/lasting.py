"""Opening things by hand: only what lasts is kept, and nothing is asked."""

from collections.abc import Callable, Iterable
from itertools import takewhile

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import STARTING_HAVENS
from ..characters import Recruit
from ..effects import Happen
from ..state import State
from ..unsealing import FORCED, OPENED, unseal
from ..verbs import CHOOSE
from ..world import World
from .entry import by_hand
from .ledger import Part

HOME_ASSUMED = by_hand("home-assumed", _("{who} comes from {place}, until you say otherwise."))

# What an effect leaves behind for good, given the place where it happened. Most leave nothing.
LASTING: dict[str, Callable[[State, str], None]] = {}


# Effects of set-up that need the group's choice, and the part of a game's outcome that holds it.
CHOSEN_AT_SET_UP: dict[str, Part] = {}


def set_up_choices(world: World) -> list[str]:
    """Those that the legacy deck has brought so far."""
    return [effect for effect in CHOSEN_AT_SET_UP if effect in world.known]


def keep_what_lasts(s: State, happening: Callable[[State], None]) -> None:
    """Run rules that were written for play, and pass over all that they would ask or wait for."""
    waiting, s.queued = s.queued, []
    happening(s)
    while s.queued:
        step = s.queued.pop(0)
        if isinstance(step, Recruit):
            _recruit(s, step)
        elif isinstance(step, Happen) and step.effect in LASTING:
            LASTING[step.effect](s, "")
    s.queued = waiting


def _recruit(s: State, step: Recruit) -> None:
    if step.ask(s) is None:
        step.run(s)
    else:
        step.resolve(s, Answer(CHOOSE, place=STARTING_HAVENS[0]))
        s.tell(HOME_ASSUMED(who=s.world.characters[-1].id, place=STARTING_HAVENS[0]))


def until_unsealed(facts: Iterable[Fact], world: World) -> list[Fact]:
    """The facts that come before the first to open what this world has not."""

    def harmless(fact: Fact) -> bool:
        ids = fact.params["sealed"] if fact.code in (OPENED.code, FORCED.code) else ()
        return set(ids if isinstance(ids, tuple) else (ids,)) <= set(world.opened)

    return list(takewhile(harmless, facts))


def open_for_good(s: State, *ids: str, forced: bool = False) -> None:
    keep_what_lasts(s, lambda s: unseal(s, ids, forced=forced))
