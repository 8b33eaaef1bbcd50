"""Stickers A and F: forsaken cities and infested ones."""

from collections.abc import Iterable

from ...kernel.facts import gettext_noop as _
from ..catalogue import CARDS, PLACES
from ..content.travel import Drive
from ..effects import Effect
from ..hands import set_aside
from ..hooks import Feature
from ..infection import DrawInfection, Infect
from ..phrases import phrase
from ..pieces import Marker
from ..spending import Remedy
from ..state import State, Step
from ..world import World
from . import restoring
from .figures import GEOGRAPHY
from .sticker import Rule

INFESTED_MARKERS = 21

BECAME_INFESTED = phrase("became-infested", _("{place} is infested from now on."), "alarm")


def is_forsaken(world: World, place: str) -> bool:
    return world.population.get(place) == 0 and not PLACES[place].haven


def is_infested(world: World, place: str) -> bool:
    return place in GEOGRAPHY.infested or place in world.listed(Infested.id)


def infest(s: State, city: str) -> None:
    if not is_infested(s.world, city) and len(s.world.listed(Infested.id)) < INFESTED_MARKERS:
        s.world = s.world.add_to(Infested.id, city)
        s.tell(BECAME_INFESTED(place=city))


def _infest_the_forsaken(s: State) -> None:
    for place in s.world.population:
        if is_forsaken(s.world, place):
            infest(s, place)


class Forsaken(Marker):
    id = "forsaken"
    name = _("Forsaken")
    text = _("Nobody lives here. All you can do in this city is leave by Drive/Ferry.")
    shape = "ruin"
    permanent = True


class Infested(Marker):
    id = "infested"
    name = _("Infested")
    text = _("Starting a turn here exposes you.")
    shape = "hazard"
    permanent = True
    printed = tuple(GEOGRAPHY.infested)


class ForsakenCities(Rule):
    id = "forsaken-cities"
    label = "A"
    name = _("Forsaken cities")
    text = _(
        "A city with population 0 is forsaken, and becomes infested for good. A character there "
        "can only Drive/Ferry, though events still work. Its infection cards do nothing: they "
        "go to the Game End area and are replaced. It earns no production units, and bringing "
        "it back to 1 costs 2."
    )
    includes = (Forsaken.id,)
    order = -1  # its card is replaced before anything else can happen in the city

    def forbids(self, s: State, seat: int, action: Feature) -> bool:
        return action.id != Drive.id and is_forsaken(s.world, s.at(seat))

    def instead(self, step: Step, s: State) -> Step:
        if isinstance(step, Infect) and is_forsaken(s.world, CARDS[step.card].place):
            return DrawAgain(step.card, step.cause)
        return step

    def redraws(self, world: World, card: str) -> bool:
        return is_forsaken(world, CARDS[card].place)

    def remedies(self, world: World) -> Iterable[Remedy]:
        forsaken = tuple(place for place in world.population if is_forsaken(world, place))
        return restoring.remedies(world, forsaken) if forsaken else ()

    def productive(self, cities: list[str], world: World) -> list[str]:
        return [city for city in cities if not is_forsaken(world, city)]

    def population_changed(self, s: State) -> None:
        _infest_the_forsaken(s)

    def marks(self, world: World) -> Iterable[tuple[str, str]]:
        return ((place, Forsaken.id) for place in world.population if is_forsaken(world, place))


class DrawAgain(Step, frozen=True, tag="draw-again"):
    card: str
    cause: str

    def run(self, s: State) -> None:
        set_aside(s, self.card, Forsaken.id)
        s.then_or_instead(DrawInfection(self.cause))


class RuinsFester(Effect):
    id = "ruins-fester"
    name = _("The empty cities fester")
    text = _("Every city that has lost all its people becomes infested.")

    def happen(self, s: State, seat: int) -> None:
        _infest_the_forsaken(s)


class InfestedCities(Rule):
    id = "infested-cities"
    label = "F"
    name = _("Infested cities")
    text = _(
        "Starting a turn in an infested city exposes you once, with or without plague. A city "
        "stays infested for good."
    )
    includes = (Infested.id,)

    def dangers(self, s: State, seat: int) -> Iterable[str]:
        if is_infested(s.world, s.at(seat)):
            yield Infested.id

    def marks(self, world: World) -> Iterable[tuple[str, str]]:
        return ((place, Infested.id) for place in world.population if is_infested(world, place))
