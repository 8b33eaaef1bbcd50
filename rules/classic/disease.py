"""Cubes coming and going: infections, outbreaks and their chains, treatment, eradication."""

from collections import deque

from ..kernel.facts import Phrase
from ..kernel.facts import gettext_noop as _
from .catalogue import PLACES
from .ending import OUT_OF_CUBES, TOO_MANY_OUTBREAKS, finish
from .hooks import Feature, word
from .phrases import phrase
from .state import CURED, ERADICATED, OUTBREAK_LIMIT, State

MOST_CUBES = 3  # of one colour in one place

Doses = list[tuple[str, int]]  # colours, each with its number of cubes

# The ways in which a place comes up for infection.
BY_CARD, BY_DIE, BY_EPIDEMIC, BY_EMERGENCY = "card", "die", "epidemic", "emergency"

OUTBREAK = word("outbreak", _("Outbreak"), kind="cause", icon="biohazard")

INFECTED = phrase("infected", _("{cause}: {place} got {cubes} ({term})."), "bad")
PREVENTED = phrase("prevented", _("{cause} kept {term} out of {place}."), "good")
SPARED = phrase("spared", _("{place} came up, but its disease is eradicated."), "good")
BROKE_OUT = phrase(
    "outbreak", _("Outbreak of {term} in {place}! The marker moves to {number}."), "alarm"
)
COUNTED_MORE = phrase("outbreak-counted-more", _("{cause} added 1 step to that outbreak."), "bad")
STOPPED = phrase("outbreak-stopped", _("{cause} stopped an outbreak in {place}."), "good")
NONE_LEFT = phrase("no-cubes-left", _("{place} needs a cube ({term}), and none is left."), "alarm")
REMOVED = phrase("cubes-removed", _("{cause} removed {cubes} ({term}) from {place}."), "good")
TREATED = phrase("treated", _("{who} treated {term} in {place}, removing {cubes}."), "good")
WIPED_OUT = phrase("eradicated", _("{term} is eradicated!"), "good")


class Wave:
    """All that follows from one card or roll. In it, a place breaks out once for each colour."""

    __slots__ = ("absorbed", "broken", "cause")

    def __init__(self, cause: str) -> None:
        self.cause = cause
        self.broken: set[tuple[str, str]] = set()
        self.absorbed: set[str] = set()


def add_cubes(s: State, place: str, colour: str, count: int) -> None:
    """From the supply, or back to it if `count` is negative. No rule is applied."""
    here = s.cubes.pop(place, {})
    here = {**here, colour: here.get(colour, 0) + count}
    if not here[colour]:
        del here[colour]
    if here:
        s.cubes[place] = here
    s.supply[colour] -= count


def strike(s: State, place: str, count: int, cause: str, how: str) -> Doses:
    """A card or die names a place, which gets its own disease and whatever else the rules add."""
    doses: Doses = [(PLACES[place].colour, count)]
    doses = s.rules().fold(Feature.doses, doses, s, place, how)
    wave = Wave(cause)
    for colour, cubes in doses:
        if cubes and s.eradicated(colour):
            s.tell(SPARED(place=place))
        elif cubes:
            infect(s, place, colour, cubes, wave)
    return doses


def infect(s: State, place: str, colour: str, count: int, wave: Wave) -> None:
    """Add cubes, eradicated or not, and see every outbreak that follows to its end."""
    if not _overflows(s, place, colour, count, wave, wave.cause):
        return
    waiting = deque([place])
    while waiting:
        source = waiting.popleft()
        cubes = _break_out(s, source, colour)
        for near in s.board.neighbours[source] if cubes else ():
            if _overflows(s, near, colour, cubes, wave, OUTBREAK):
                waiting.append(near)


def _overflows(s: State, place: str, colour: str, count: int, wave: Wave, cause: str) -> bool:
    """Place the cubes that fit. True if the place is to break out."""
    if (place, colour) in wave.broken:
        return False
    rules = s.rules()
    guard = rules.first(Feature.protects, s, place, colour)
    if guard := guard or rules.first(Feature.absorbs, s, place, wave):
        told = guard.how_prevented(s, place, colour)
        s.tell(told or PREVENTED(cause=guard.id, place=place, term=colour))
        return False
    needed = min(count, MOST_CUBES - s.count(place, colour))
    if placed := min(needed, s.supply[colour]):
        add_cubes(s, place, colour, placed)
        s.tell(INFECTED(cause=cause, place=place, cubes=placed, term=colour))
    if placed < needed:
        s.tell(NONE_LEFT(place=place, term=colour))
        finish(s, OUT_OF_CUBES)
    if needed < count:
        wave.broken.add((place, colour))
    return needed < count


def _break_out(s: State, place: str, colour: str) -> int:
    """Count the outbreak, and say how many cubes each neighbour gets."""
    rules = s.rules()
    if guard := rules.first(Feature.stops_outbreak, s, place):
        s.tell(STOPPED(cause=guard.id, place=place))
        return 0
    worse = [each for each, adds in rules.having(Feature.worsens_outbreak) if adds(s, colour)]
    s.outbreaks = min(OUTBREAK_LIMIT, s.outbreaks + 1 + len(worse))
    s.tell(BROKE_OUT(place=place, term=colour, number=s.outbreaks))
    for each in worse:
        s.tell(COUNTED_MORE(cause=each.id))
    if s.outbreaks == OUTBREAK_LIMIT:
        finish(s, TOO_MANY_OUTBREAKS)
    cubes = rules.fold(Feature.outbreak_cubes, 1)
    rules.each(Feature.broke_out, s, place, colour)
    return cubes


def colours_in(s: State, place: str) -> list[str]:
    return sorted(s.cubes.get(place, ()))


def treatable(s: State, place: str) -> list[str]:
    colours = colours_in(s, place)
    for _feature, untreatable in s.rules().having(Feature.untreatable):
        colours = [colour for colour in colours if not untreatable(colour)]
    return colours


def treat(s: State, seat: int, place: str, colour: str) -> None:
    there = s.count(place, colour)
    count = there if colour in s.cures else s.rules(seat).fold(Feature.treats, 1, s, seat, place)
    count = min(count, there)
    s.turn.treated += ((place, colour),)
    take_cubes(s, place, colour, count, TREATED, who=s.who(seat))


def remove_cubes(s: State, place: str, colour: str, count: int, cause: str) -> None:
    """Up to `count` of them."""
    if count := min(count, s.count(place, colour)):
        take_cubes(s, place, colour, count, REMOVED, cause=cause)


def take_cubes(s: State, place: str, colour: str, count: int, told: Phrase, **by: str) -> None:
    add_cubes(s, place, colour, -count)
    s.tell(told(place=place, cubes=count, term=colour, **by))
    check_eradicated(s, colour)


def check_eradicated(s: State, colour: str) -> None:
    if s.cures.get(colour) == CURED and not s.places_with(colour):
        s.cures = s.cures | {colour: ERADICATED}
        s.tell(WIPED_OUT(term=colour))
