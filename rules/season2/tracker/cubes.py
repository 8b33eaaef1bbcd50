"""Cubes at a real table. The record never sees a delivery, so plague needs someone's word."""

from ...kernel.errors import IllegalMoveError
from ...kernel.facts import gettext_noop as _
from ..catalogue import CARDS
from ..cubes import lose_supplies
from ..ending import TOO_MANY_INCIDENTS
from ..hooks import FEATURES, Feature
from ..infection import INCIDENT, LOST, MAX_PLAGUE, OUTBREAK, Infect
from ..phrases import phrase
from ..pieces import Piece
from ..refusals import known
from ..state import INCIDENT_LIMIT, State, Step, Unconfirmed
from .following import SeemsOver, require_tracked

MOST = 99

OUT_OF_RANGE = phrase("not-a-count", _("That is more than the game has, or less than none."))
PLACE_SET = phrase("place-set", _("{place} now has {cubes} and {number} plague."), "quiet")
SUSPECTED = phrase("plague-suspected", _("By this record {place} had no supplies left."), "bad")
DENIED = phrase("plague-denied", _("{place} got no plague, and has {cubes}."), "correction")
ANSWERED = phrase("plague-answered", _("No question about plague in {place} is open."))


def check_range(*holds: bool) -> None:
    if not all(holds):
        raise IllegalMoveError(OUT_OF_RANGE())


def would_bring_plague(s: State, step: Infect) -> bool:
    city, upgrade = CARDS[step.card].place, s.world.on_card(step.card)
    return not (city in s.supplies or upgrade.first(Feature.protects, s, city, step.cause))


class SuspectPlague(Step, frozen=True, tag="suspect-plague"):
    incident: Unconfirmed

    def run(self, s: State) -> None:
        s.unconfirmed += (self.incident,)
        s.tell(SUSPECTED(place=self.incident.place))


def _settle(s: State, place: str) -> Unconfirmed:
    require_tracked(s, decks=True)
    known(place in s.world.population)
    at = next((at for at, each in enumerate(s.unconfirmed) if each.place == place), None)
    if at is None:
        raise IllegalMoveError(ANSWERED(place=place))
    incident, s.unconfirmed = s.unconfirmed[at], s.unconfirmed[:at] + s.unconfirmed[at + 1 :]
    return incident


def _set_supplies(s: State, place: str, cubes: int) -> None:
    check_range(0 <= cubes <= MOST)
    s.supplies = {p: n for p, n in (s.supplies | {place: cubes}).items() if n}


class ConfirmPlague(Step, frozen=True, tag="confirm-plague"):
    """In a full place it is an outbreak, and each neighbour without supplies is asked about."""

    place: str

    def run(self, s: State) -> None:
        chain = (*_settle(s, self.place).outbreaks, self.place)
        if s.plague.get(self.place, 0) < MAX_PLAGUE:
            s.plague[self.place] = s.plague.get(self.place, 0) + 1
            s.incidents = min(s.incidents + 1, INCIDENT_LIMIT)
            s.tell(INCIDENT(place=self.place, number=s.incidents))
            if s.incidents == INCIDENT_LIMIT:
                s.then(SeemsOver(TOO_MANY_INCIDENTS))
            return
        s.tell(OUTBREAK(place=self.place))
        for neighbour in s.world.neighbours(self.place):
            if neighbour in s.supplies:
                lose_supplies(s, neighbour, 1)
                s.tell(LOST(place=neighbour, cubes=1))
            elif neighbour not in chain:
                s.then(SuspectPlague(Unconfirmed(neighbour, chain)))


class DenyPlague(Step, frozen=True, tag="deny-plague"):
    """The place had supplies after all. `supplies` is how many lie there now."""

    place: str
    supplies: int

    def run(self, s: State) -> None:
        _settle(s, self.place)
        _set_supplies(s, self.place, self.supplies)
        s.tell(DENIED(place=self.place, cubes=self.supplies))


class SetPlace(Step, frozen=True, tag="set-place"):
    """What lies on a place. Plague that is added counts as incidents."""

    place: str
    supplies: int
    plague: int
    pieces: dict[str, int] = {}

    def run(self, s: State) -> None:
        require_tracked(s)
        known(self.place in s.world.population)
        known(*(id in s.world.known and isinstance(FEATURES[id], Piece) for id in self.pieces))
        check_range(0 <= self.plague <= MAX_PLAGUE, *(0 <= n <= MOST for n in self.pieces.values()))
        _set_supplies(s, self.place, self.supplies)
        added = max(0, self.plague - s.plague.get(self.place, 0))
        s.incidents = min(s.incidents + added, INCIDENT_LIMIT)
        for _cube in range(min(added, sum(each.place == self.place for each in s.unconfirmed))):
            _settle(s, self.place)  # or confirming it would count it twice
        s.plague = {p: n for p, n in (s.plague | {self.place: self.plague}).items() if n}
        for kind, count in self.pieces.items():
            elsewhere = (place for place in s.pieces.get(kind, ()) if place != self.place)
            s.pieces[kind] = (*elsewhere, *(self.place,) * count)
        s.tell(PLACE_SET(place=self.place, cubes=self.supplies, number=self.plague))


class SetPlaces(Step, frozen=True, tag="set-places"):
    places: tuple[SetPlace, ...]

    def run(self, s: State) -> None:
        s.then(*self.places)
