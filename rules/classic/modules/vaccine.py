"""Vaccine doses, which one module makes and several roles can use."""

from ...kernel.decks import without
from ...kernel.facts import gettext_noop as _
from ..catalogue import PURPLE
from ..disease import take_cubes
from ..phrases import phrase
from ..pieces import Piece
from ..state import State

VACCINATED = phrase(
    "vaccinated", _("{who} used a vaccine dose on {place}, removing {cubes} ({term})."), "good"
)


class Dose(Piece):
    id = "dose"
    name = _("Vaccine dose")
    text = _("It clears one place of purple cubes.")
    icon = "syringe"
    shape = "vial"
    in_box = 24


def has_dose(s: State, seat: int) -> bool:
    return Dose.id in s.seats[seat].tokens


def vaccinate(s: State, seat: int, place: str) -> None:
    s.seats[seat].tokens = without(s.seats[seat].tokens, Dose.id)
    take_cubes(s, place, PURPLE, s.count(place, PURPLE), VACCINATED, who=s.who(seat))
