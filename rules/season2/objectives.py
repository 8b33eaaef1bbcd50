"""Objectives, and winning by them."""

from functools import lru_cache

from ..kernel.facts import Fact
from ..kernel.facts import gettext_noop as _
from ..kernel.hooks import InForce
from .catalogue import MONTHS
from .ending import OBJECTIVES_MET, finish
from .hooks import Feature
from .phrases import phrase
from .state import State, Step
from .world import World

ACHIEVED = phrase("achieved", _("Objective complete: {term}."), "good")


class Objective(Feature):
    kind = "objective"
    icon = "flag"
    mandatory = False
    goal = 1
    counts = ""  # the tally that measures it

    def progress(self, s: State) -> int:
        return s.tallies.get(self.counts, 0)

    def stays_done(self, world: World) -> bool:
        """Whether the next game begins with it complete."""
        return self.progress(State(world=world)) >= self.goal

    def is_possible(self, world: World, reachable: set[str], usable: set[str]) -> bool:
        """On a map where pawns can get to some places, and can act in some of those."""
        return True

    def completed(self, s: State) -> None:
        return None

    def unrecorded(self, world: World) -> Fact | None:
        """What a group that reports it as complete should have recorded first."""
        return None


def objectives(s: State) -> list[Objective]:
    return [*_among(s.rules())]


@lru_cache(maxsize=256)
def _among(rules: InForce[Feature]) -> tuple[Objective, ...]:
    return tuple(feature for feature in rules.features if isinstance(feature, Objective))


def needed(s: State) -> int:
    """The month's quota, or all that remain possible if the group has waived too many."""
    possible = sum(objective.id not in s.waived for objective in objectives(s))
    quota = MONTHS[s.month].objectives
    return min(quota, possible) if s.waived or s.practice else quota


class CheckObjectives(Step, frozen=True, tag="check-objectives"):
    def run(self, s: State) -> None:
        current = objectives(s)
        if s.tracked:  # the group says when it has won
            return
        for objective in current:
            if objective.id not in s.achieved and objective.progress(s) >= objective.goal:
                s.achieved += (objective.id,)
                s.tell(ACHIEVED(term=objective.id))
                objective.completed(s)
                s.then(self)  # what it sets off comes before any win
                return
        settled = (*s.achieved, *s.waived)
        if len(s.achieved) >= needed(s) and all(o.id in settled for o in current if o.mandatory):
            finish(s, OBJECTIVES_MET, won=True)
