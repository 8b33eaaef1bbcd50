"""Hurrying to the city that an epidemic has just struck, as a role and an event both allow."""

from collections.abc import Iterable

from ..kernel.facts import gettext_noop as _
from ..kernel.prompts import Answer
from ..kernel.verbs import CHOOSE
from .disease import treat, treatable
from .effects import Effect, Use
from .hooks import Feature
from .movement import may_leave, move
from .state import State


class TreatOnce(Effect):
    id = "treat-once"
    name = _("Treat Disease")
    icon = "syringe"

    def choices(self, s: State, use: Use) -> Iterable[Answer]:
        return (Answer(CHOOSE, pick=colour) for colour in treatable(s, s.at(use.seat)))

    def resolve(self, s: State, use: Use, answer: Answer) -> None:
        treat(s, use.seat, s.at(use.seat), answer.pick)


def can_rush(s: State, seat: int) -> bool:
    city = s.turn.epidemic
    return bool(city) and (bool(treatable(s, city)) if s.at(seat) == city else may_leave(s, seat))


def rush(s: State, seat: int, how: Feature) -> None:
    if s.at(seat) != s.turn.epidemic:
        move(s, seat, s.turn.epidemic, how, how.id)
    s.then(Use(TreatOnce.id, seat))
