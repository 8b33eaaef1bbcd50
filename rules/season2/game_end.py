"""The four game-end steps. They read a world and a game's result, and nothing else."""

from ..kernel.facts import gettext_noop as _
from .calendar import record, turn_the_page
from .catalogue import PLACES
from .grid import set_population
from .hooks import Feature, word
from .legacy_deck import read_to_next_stop
from .phrases import phrase
from .pieces import Centre
from .spending import Spend
from .state import State, Step
from .verbs import Pause
from .world import GameResult, World

# The fewest grid cities that earn each number of production units.
PRODUCTION = ((43, 8), (34, 7), (25, 6), (17, 5), (11, 4), (0, 3))

UNRECORDED = word("unrecorded", _("How it ended was not recorded"), kind="ending")

WON = phrase("game-won", _("The game is won. {term}."), "good")
LOST = phrase("game-lost", _("The game is lost. {term}."), "alarm")
OVER = phrase("game-over", _("The game is over."))
STEADY = phrase("population-steady", _("{place} both gained and lost, so it stays at {number}."))
HAD_PLAGUE = phrase("had-plague", _("Plague was there at the end."))
HAD_CENTRE = phrase("had-centre", _("A supply centre stood there."))
NO_CHANGE = phrase("no-population-change", _("No population changed."), "quiet")
NO_CARDS = phrase("no-legacy-cards", _("No legacy cards are due."), "quiet")
RETURNED = phrase(
    "area-cleared", _("Infection cards in the Game End area go back to the deck."), "quiet"
)
NOT_REACHED = phrase(
    "not-reached", _("{term} was not set off, and waits for the next game."), "quiet"
)
SET_OFF = phrase("set-off", _("{term} was set off."), "alarm")
EARNED = phrase("units-earned", _("The grid earned {units}."), "good")
POPULATION_DONE = phrase("end-population", _("Adjust population"))
LEGACY_DONE = phrase("end-legacy", _("Check the legacy deck"))
AREA_DONE = phrase("end-area", _("Resolve the Game End area"))


class TurningPoint(Feature):
    kind = "turning-point"
    icon = "hourglass"
    number: int

    def reached(self, world: World, result: GameResult) -> bool:
        raise NotImplementedError(self.id)

    def turn(self, s: State) -> None:
        raise NotImplementedError(self.id)


def result_of(s: State) -> GameResult:
    assert s.result is not None
    return s.result


def production_units(world: World, *, won: bool) -> int:
    cities = len(world.in_force.fold(Feature.productive, list(world.grid_cities), world))
    return next(units for least, units in PRODUCTION if cities >= least) + won


class GameOver(Step, frozen=True, tag="game-over"):
    result: GameResult

    def run(self, s: State) -> None:
        s.result = result = self.result
        s.tell((WON if result.won else LOST)(term=result.ending or UNRECORDED))
        if not s.tracked:  # at a real table it is no news
            s.then(Pause(OVER()))
        if not result.prologue:
            s.world.in_force.each(Feature.game_over, s, result)
            s.then(*(step() for step in GAME_END_STEPS), TurnThePage())
        s.world = record(s.world, result)  # last, as an objective may have added to the grid


class AdjustPopulation(Step, frozen=True, tag="adjust-population"):
    def run(self, s: State) -> None:
        result, before, told = result_of(s), s.world, len(s.told)
        for place, population in before.population.items():
            plague: tuple[str, ...] = (HAD_PLAGUE.code,) if place in result.plague else ()
            losses = before.in_force.fold(Feature.shrinks, plague, result, place)
            grows = place in result.pieces.get(Centre.id, ()) and not PLACES[place].haven
            why = (HAD_CENTRE.code, *losses) if grows else losses
            if losses and grows:
                s.tell(STEADY(place=place, number=population, why=why))
            else:
                set_population(s, place, population + grows - bool(losses), why=why)
        if len(s.told) == told:
            s.tell(NO_CHANGE())
        s.then(Pause(POPULATION_DONE()))


class CheckLegacyDeck(Step, frozen=True, tag="check-legacy-deck"):
    def run(self, s: State) -> None:
        if not read_to_next_stop(s, pause=True):
            s.tell(NO_CARDS())
            s.then(Pause(LEGACY_DONE()))


class ResolveArea(Step, frozen=True, tag="resolve-area"):
    def run(self, s: State) -> None:
        s.tell(RETURNED())  # the world never lost them, so there is nothing to move
        points = [f for f in s.world.in_force.features if isinstance(f, TurningPoint)]
        for point in sorted(points, key=lambda each: each.number):
            if point.reached(s.world, result_of(s)):
                s.tell(SET_OFF(term=point.id))
                point.turn(s)
            else:
                s.tell(NOT_REACHED(term=point.id))
        if not s.queued:
            s.then(Pause(AREA_DONE()))


class SpendProduction(Step, frozen=True, tag="spend-production"):
    def run(self, s: State) -> None:
        units = production_units(s.world, won=result_of(s).won)
        s.tell(EARNED(units=units))
        s.then(Spend(units))


class TurnThePage(Step, frozen=True, tag="turn-the-page"):
    def run(self, s: State) -> None:
        turn_the_page(s, won=result_of(s).won)
        if s.world.month is None:
            read_to_next_stop(s, pause=False)


GAME_END_STEPS: tuple[type[Step], ...] = (
    AdjustPopulation,
    CheckLegacyDeck,
    ResolveArea,
    SpendProduction,
)
