"""Hurrying to the city that an epidemic has just struck, as a role and an event both allow."""

from collections.abc import Iterable

from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ...kernel.verbs import CHOOSE
from ..disease import treat, treatable
from ..effects import WHICH_COLOUR, Effect, Use
from ..hooks import Feature
from ..movement import arrive, may_leave
from ..phrases import phrase
from ..state import State

RUSHED = phrase("rushed", _("{who} rushed to {place}."))


class TreatOnce(Effect):
    id = "treat-once"
    name = _("Treat Disease")
    icon = "syringe"
    asks = (WHICH_COLOUR,)
    automatic = True

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, pick=colour) for colour in treatable(s, s.at(use.seat)))

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        treat(s, use.seat, s.at(use.seat), answer.pick)


def can_rush(s: State, seat: int) -> bool:
    city = s.turn.epidemic
    return bool(city) and (bool(treatable(s, city)) if s.at(seat) == city else may_leave(s, seat))


def rush(s: State, seat: int, how: Feature) -> None:
    if s.at(seat) != s.turn.epidemic:
        s.tell(RUSHED(who=s.who(seat), place=s.turn.epidemic))
        arrive(s, seat, s.turn.epidemic, how)
    s.then(Use(TreatOnce.id, seat))
