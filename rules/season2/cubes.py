"""Moving supply cubes between the reserve, the stockpile, places and characters."""

from ..kernel.facts import gettext_noop as _
from .hooks import Feature
from .phrases import phrase
from .state import State

NO_LIMIT = 999

OVERLOADED = phrase(
    "overloaded", _("{who} could not carry it all: {cubes} to the stockpile."), "bad"
)
PLACED = phrase("cubes-placed", _("{cause} put {cubes} in {place}."), "good")
STOCKED = phrase(
    "cubes-stocked", _("{cause} moved {cubes} from the reserve to the stockpile."), "good"
)


def add_supplies(s: State, place: str, cubes: int) -> None:
    """Change the cubes at a place. The caller says where they come from or go."""
    s.supplies[place] = s.supplies.get(place, 0) + cubes
    if not s.supplies[place]:
        del s.supplies[place]


def lose_supplies(s: State, place: str, cubes: int) -> None:
    add_supplies(s, place, -cubes)
    s.stockpile += cubes


def from_stockpile(s: State, cubes: int) -> int:
    cubes = min(cubes, s.stockpile)
    s.stockpile -= cubes
    return cubes


def from_reserve(s: State, cubes: int) -> int:
    cubes = min(cubes, s.reserve)
    s.reserve -= cubes
    return cubes


def place_supplies(s: State, place: str, cubes: int, cause: str) -> None:
    add_supplies(s, place, cubes)
    s.tell(PLACED(cause=cause, cubes=cubes, place=place))


def restock(s: State, cubes: int, cause: str) -> None:
    cubes = from_reserve(s, cubes)
    s.stockpile += cubes
    s.tell(STOCKED(cause=cause, cubes=cubes))


def carry(s: State, seat: int, cubes: int) -> None:
    """Put cubes on a character. What it cannot carry goes to the stockpile."""
    player = s.seats[seat]
    player.cubes += cubes
    excess = player.cubes - s.rules(seat).fold(Feature.carry_limit, NO_LIMIT)
    if excess > 0:
        pay_cubes(s, seat, excess)
        s.tell(OVERLOADED(who=player.character, cubes=excess))


def pay_cubes(s: State, seat: int, cubes: int) -> None:
    s.seats[seat].cubes -= cubes
    s.stockpile += cubes


def cube_price(s: State, seat: int, cubes: int, action: str) -> int:
    return max(0, s.rules(seat).fold(Feature.cube_price, cubes, action))
