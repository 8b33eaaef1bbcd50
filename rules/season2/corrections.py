"""Corrections: the group knows its box better than our data does. Each is marked in the log."""

from msgspec import structs

from ..kernel.decks import without
from ..kernel.errors import IllegalMoveError
from ..kernel.facts import gettext_noop as _
from .objectives import CheckObjectives, objectives
from .phrases import phrase
from .refusals import known, within
from .spending import Spend
from .state import State, Step

MAX_UNITS = 30

NOT_HERE = phrase("not-here", _("That cannot be corrected at this point."))
RATIONING = phrase(
    "fixed-rationing", _("The rationing level is {number}, not {before}."), "correction"
)
STOCKPILE = phrase(
    "fixed-stockpile", _("The stockpile holds {number}, not {before}."), "correction"
)
UNITS = phrase("fixed-units", _("There are {number} production units, not {before}."), "correction")
PRICE = phrase("fixed-price", _("{term} costs {units} this time."), "correction")
WAIVED = phrase("objective-waived", _("{term} was ruled impossible for this game."), "correction")
OPTION_ON = phrase("option-on", _("House rule adopted: {term}."), "correction")
OPTION_OFF = phrase("option-off", _("House rule dropped: {term}."), "correction")


def _spending(s: State) -> Spend:
    if not (s.agenda and isinstance(spend := s.agenda[-1], Spend)):
        raise IllegalMoveError(NOT_HERE())
    return spend


def _check_between_choices(s: State) -> None:
    """Mid-game, a correction must not pull the ground from under a half-made choice."""
    if s.playing and s.turn.number and not (s.tracked or s.agenda[-1].at_rest):
        raise IllegalMoveError(NOT_HERE())


class SetStockpile(Step, frozen=True, tag="set-stockpile"):
    """The difference comes from the reserve, or goes to it."""

    cubes: int

    def run(self, s: State) -> None:
        if not s.playing:
            raise IllegalMoveError(NOT_HERE())
        _check_between_choices(s)
        both = s.stockpile + s.reserve
        s.tell(STOCKPILE(number=within(self.cubes, both), before=s.stockpile))
        s.stockpile, s.reserve = self.cubes, both - self.cubes


class SetUnits(Step, frozen=True, tag="set-units"):
    units: int

    def run(self, s: State) -> None:
        spend = _spending(s)
        s.tell(UNITS(number=within(self.units, MAX_UNITS), before=spend.units))
        s.agenda[-1] = structs.replace(spend, units=self.units)


class SetPrice(Step, frozen=True, tag="set-price"):
    term: str
    units: int

    def run(self, s: State) -> None:
        spend = _spending(s)
        known(any(purchase.id == self.term for purchase in spend.on_offer(s.world)))
        s.tell(PRICE(term=self.term, units=within(self.units, MAX_UNITS)))
        s.agenda[-1] = structs.replace(spend, prices=spend.prices | {self.term: self.units})


class WaiveObjective(Step, frozen=True, tag="waive-objective"):
    """For an objective that is truly impossible: finishing all possible ones then wins."""

    objective: str

    def run(self, s: State) -> None:
        if not (s.playing and s.turn.number):
            raise IllegalMoveError(NOT_HERE())
        _check_between_choices(s)
        open_now = [each.id for each in objectives(s) if each.id not in (*s.achieved, *s.waived)]
        known(self.objective in open_now)
        s.waived += (self.objective,)
        s.tell(WAIVED(term=self.objective))
        s.then(CheckObjectives())


class SetOption(Step, frozen=True, tag="set-option"):
    option: str
    on: bool

    def run(self, s: State) -> None:
        known(any(each.id == self.option for each in s.world.known_of_kind("option")))
        _check_between_choices(s)
        options = s.world.options
        if self.on != (self.option in options):
            options = (*options, self.option) if self.on else without(options, self.option)
            s.world = s.world.change(options=options)
            s.tell((OPTION_ON if self.on else OPTION_OFF)(term=self.option))
