"""Corrections: the group knows its box better than our data does. Each is marked in the log."""

from msgspec import structs

from ..kernel.decks import without
from ..kernel.errors import IllegalMoveError
from ..kernel.facts import gettext_noop as _
from .calendar import MAX_RATIONING
from .catalogue import CARDS, MAX_POPULATION, PLACES, STARTING_HAVENS, Link
from .grid import add_link
from .hooks import Feature
from .objectives import CheckObjectives, objectives
from .phrases import UNKNOWN, phrase
from .spending import Spend
from .state import State, Step
from .world import World, reachable

MAX_UNITS = 30

OUT_OF_RANGE = phrase("out-of-range", _("That has to be a number from 0 to {number}."))
NOT_HERE = phrase("not-here", _("That cannot be corrected at this point."))
NOT_PORTS = phrase("not-ports", _("A sea lane runs between two ports."))
LINK_THERE = phrase("link-there", _("That link is on the map already."))
CUTS_GRID = phrase(
    "cuts-grid",
    _("That would cut {places} off the grid mid-game. Add the right link first, or wait."),
)
POPULATION = phrase(
    "fixed-population", _("{place} has population {number}, not {before}."), "correction"
)
LINKED = phrase("fixed-link", _("{place} and {to} are linked."), "correction")
UNLINKED = phrase("fixed-no-link", _("A link between {place} and {to} was removed."), "correction")
LEFT_GRID = phrase("left-grid", _("No longer on the grid: {places}."), "correction")
RATIONING = phrase(
    "fixed-rationing", _("The rationing level is {number}, not {before}."), "correction"
)
STOCKPILE = phrase(
    "fixed-stockpile", _("The stockpile holds {number}, not {before}."), "correction"
)
UNITS = phrase("fixed-units", _("There are {number} production units, not {before}."), "correction")
PRICE = phrase("fixed-price", _("{term} costs {units} this time."), "correction")
WAIVED = phrase("objective-waived", _("{term} was ruled impossible for this game."), "correction")
UNDONE = phrase("undone", _("The group went back past something it had seen."), "correction")
OPTION_ON = phrase("option-on", _("House rule adopted: {term}."), "correction")
OPTION_OFF = phrase("option-off", _("House rule dropped: {term}."), "correction")


def _within(number: int, most: int) -> int:
    if not 0 <= number <= most:
        raise IllegalMoveError(OUT_OF_RANGE(number=most))
    return number


def _known(*found: bool) -> None:
    if not all(found):
        raise IllegalMoveError(UNKNOWN())


def _spending(s: State) -> Spend:
    if not (s.agenda and isinstance(spend := s.agenda[-1], Spend)):
        raise IllegalMoveError(NOT_HERE())
    return spend


def _check_between_choices(s: State) -> None:
    """Mid-game, a correction must not pull the ground from under a half-made choice."""
    if s.playing and s.turn.number and not (s.tracked or s.agenda[-1].at_rest):
        raise IllegalMoveError(NOT_HERE())


class SetPopulation(Step, frozen=True, tag="set-population"):
    place: str
    population: int

    def run(self, s: State) -> None:
        _known(self.place in s.world.population)
        _check_between_choices(s)
        before, number = s.world.population[self.place], _within(self.population, MAX_POPULATION)
        s.world = s.world.change(population=s.world.population | {self.place: number})
        s.tell(POPULATION(place=self.place, number=number, before=before))
        s.world.in_force.each(Feature.population_changed, s)


class AddLink(Step, frozen=True, tag="add-link"):
    link: Link

    def run(self, s: State) -> None:
        link = Link.between(self.link.a, self.link.b, self.link.kind)
        _known(link.a in s.world.population, link.b in s.world.population, link.a != link.b)
        _check_between_choices(s)
        if link in s.world.links:
            raise IllegalMoveError(LINK_THERE())
        if link.kind == "lane" and not (PLACES[link.a].port and PLACES[link.b].port):
            raise IllegalMoveError(NOT_PORTS())
        s.tell(LINKED(place=link.a, to=link.b))
        add_link(s, link)
        if s.playing and s.turn.number:
            s.then(CheckObjectives())


class RemoveLink(Step, frozen=True, tag="remove-link"):
    link: Link

    def run(self, s: State) -> None:
        link = Link.between(self.link.a, self.link.b, self.link.kind)
        _known(link in s.world.links)
        _check_between_choices(s)
        world = s.world.change(links=tuple(each for each in s.world.links if each != link))
        lost = _joined_up(s.world) - _joined_up(world)
        cut_off = tuple(place for place in world.grid if place in lost)
        if cut_off and s.playing:
            raise IllegalMoveError(CUTS_GRID(places=cut_off))
        s.world = world.change(
            grid=tuple(place for place in world.grid if place not in lost),
            cards=tuple(card for card in world.cards if CARDS[card].place not in lost),
        )
        s.tell(UNLINKED(place=link.a, to=link.b))
        if cut_off:
            s.tell(LEFT_GRID(places=cut_off))


def _joined_up(world: World) -> set[str]:
    return {place for haven in STARTING_HAVENS for place in reachable(haven, world.neighbours)}


class SetRationing(Step, frozen=True, tag="set-rationing"):
    level: int

    def run(self, s: State) -> None:
        if s.agenda:
            raise IllegalMoveError(NOT_HERE())
        s.tell(RATIONING(number=_within(self.level, MAX_RATIONING), before=s.world.rationing))
        s.world = s.world.change(rationing=self.level)


class SetStockpile(Step, frozen=True, tag="set-stockpile"):
    """The difference comes from the reserve, or goes to it."""

    cubes: int

    def run(self, s: State) -> None:
        if not s.playing:
            raise IllegalMoveError(NOT_HERE())
        _check_between_choices(s)
        both = s.stockpile + s.reserve
        s.tell(STOCKPILE(number=_within(self.cubes, both), before=s.stockpile))
        s.stockpile, s.reserve = self.cubes, both - self.cubes


class SetUnits(Step, frozen=True, tag="set-units"):
    units: int

    def run(self, s: State) -> None:
        spend = _spending(s)
        s.tell(UNITS(number=_within(self.units, MAX_UNITS), before=spend.units))
        s.agenda[-1] = structs.replace(spend, units=self.units)


class SetPrice(Step, frozen=True, tag="set-price"):
    term: str
    units: int

    def run(self, s: State) -> None:
        spend = _spending(s)
        _known(any(purchase.id == self.term for purchase in spend.on_offer(s.world)))
        s.tell(PRICE(term=self.term, units=_within(self.units, MAX_UNITS)))
        s.agenda[-1] = structs.replace(spend, prices=spend.prices | {self.term: self.units})


class WaiveObjective(Step, frozen=True, tag="waive-objective"):
    """For an objective that is truly impossible: finishing all possible ones then wins."""

    objective: str

    def run(self, s: State) -> None:
        if not (s.playing and s.turn.number):
            raise IllegalMoveError(NOT_HERE())
        _check_between_choices(s)
        open_now = [each.id for each in objectives(s) if each.id not in (*s.achieved, *s.waived)]
        _known(self.objective in open_now)
        s.waived += (self.objective,)
        s.tell(WAIVED(term=self.objective))
        s.then(CheckObjectives())


class SetOption(Step, frozen=True, tag="set-option"):
    option: str
    on: bool

    def run(self, s: State) -> None:
        _known(any(each.id == self.option for each in s.world.known_of_kind("option")))
        _check_between_choices(s)
        options = s.world.options
        if self.on != (self.option in options):
            options = (*options, self.option) if self.on else without(options, self.option)
            s.world = s.world.change(options=options)
            s.tell((OPTION_ON if self.on else OPTION_OFF)(term=self.option))
