"""The features in force in a tracked game, which keep the rules from running ahead of the table."""

from ...kernel.facts import gettext_noop as _
from ..catalogue import CARDS
from ..hooks import Feature
from ..infection import EPIDEMIC, INFECTIONS, SET_UP, Infect
from ..state import State, Step, Unconfirmed
from .cubes import SuspectPlague, would_bring_plague
from .following import cubes_known


class AtTheTable(Feature):
    """An infection card takes supplies at most. Whatever could last is left to the group."""

    id = "at-the-table"
    name = _("At the table")
    order = -1  # after a card has been replaced, but before it does anything

    def instead(self, step: Step, s: State) -> Step:
        if not (isinstance(step, Infect) and CARDS[step.card].kind == "infection"):
            return step
        if not cubes_known(s) or step.cause not in (SET_UP, INFECTIONS, EPIDEMIC):
            return Untracked()
        if step.cause != EPIDEMIC and would_bring_plague(s, step):
            return SuspectPlague(Unconfirmed(CARDS[step.card].place))
        return step


class Untracked(Step, frozen=True, tag="untracked"):
    pass
