"""Quarantines: markers that each ward off two infections."""

from collections.abc import Iterable

from ...kernel.facts import Fact
from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..acting import Action
from ..disease import Wave
from ..phrases import phrase
from ..pieces import Piece, Put, add_piece, remove_piece
from ..settings import Module
from ..state import State

IMPOSED = phrase("quarantined", _("{who} put {place} under quarantine."), "good")
LIFTED = phrase("quarantine-lifted", _("The quarantine in {place} was lifted."), "quiet")
WEAKENED = phrase(
    "quarantine-weakened", _("The quarantine in {place} kept {term} out, and is weakened."), "good"
)
USED_UP = phrase(
    "quarantine-used-up", _("The quarantine in {place} kept {term} out, and is used up."), "good"
)


class Marker(Piece):
    id = "quarantine"
    name = _("Quarantine")
    text = _("It wards off the next two infections of its place.")
    icon = "shield"
    shape = "barrier"
    in_box = 4
    placed, taken_away = IMPOSED, LIFTED
    sides = ("quarantine", "weak-quarantine")


class WeakMarker(Marker):
    id = "weak-quarantine"
    name = _("Weakened quarantine")
    text = _("It wards off one more infection of its place.")
    shape = "barrier-weak"


def is_quarantined(s: State, place: str) -> bool:
    return place in s.placed(Marker.id) or place in s.placed(WeakMarker.id)


class ImposeQuarantine(Action):
    id = "impose-quarantine"
    name = _("Impose a Quarantine")
    text = _("Put a quarantine marker where you are. If none is left, move one.")
    needs = _("It takes a place with no quarantine marker.")
    icon = "shield"

    def options(self, s: State, seat: int, here: str) -> Iterable[Answer]:
        return () if is_quarantined(s, here) else (Answer(self.id),)

    def perform(self, s: State, seat: int, answer: Answer) -> None:
        s.then(Put(Marker.id, s.at(seat), seat))


class Quarantines(Module):
    id = "quarantines"
    name = _("Quarantines")
    text = _("For an action, shield your place from its next two infections. There are 4 markers.")
    icon = "shield"
    includes = (ImposeQuarantine.id,)

    def stock(self, count: int, s: State, piece: str) -> int:
        """A role notes here that it has brought more, which stay even if the role does not."""
        return count + 2 if piece == Marker.id and self.id in s.memory else count

    def absorbs(self, s: State, place: str, wave: Wave) -> bool:
        if place in wave.absorbed:
            return True
        if place in s.placed(Marker.id):
            remove_piece(s, Marker.id, place)
            add_piece(s, WeakMarker.id, place)
        elif place in s.placed(WeakMarker.id):
            remove_piece(s, WeakMarker.id, place)
        else:
            return False
        wave.absorbed.add(place)
        return True

    def how_prevented(self, s: State, place: str, colour: str) -> Fact:
        told = WEAKENED if is_quarantined(s, place) else USED_UP
        return told(cause=self.id, place=place, term=colour)
