"""The purple disease: which cards would cure it, and how far vaccine is from where it is needed."""

from .geography import FIFTH, SIZE, mask, members, nearest
from .position import ALL_FOUR, Position, Scene

PURPLE_SPOTS = slice(FIFTH * SIZE, (FIFTH + 1) * SIZE)
HEAD_START = 30.0  # or the work that the cure makes possible would look like its price


def purple_places(p: Position) -> int:
    return mask([place for place, count in enumerate(p.cubes[PURPLE_SPOTS]) if count])


def is_won(scene: Scene, p: Position) -> bool:
    if p.cured & ALL_FOUR != ALL_FOUR:
        return False
    cured, gone = p.cured > ALL_FOUR, not any(p.cubes[PURPLE_SPOTS])
    return cured and gone if scene.superbug else cured or gone


def keys_needed(scene: Scene) -> int:
    """How many of the cure's cards must name a city with purple cubes."""
    return 2 if scene.superbug else 1


def cure_set(scene: Scene, p: Position, seat: int, cheapest: list[int]) -> list[int]:
    """As much of the cheapest set of cards that cures purple as the seat has."""
    infected = members(purple_places(p))
    keys = [city for city in cheapest if city in infected][: keys_needed(scene)]
    rest = [city for city in cheapest if city not in keys]
    return keys + rest[: scene.needs[FIFTH][seat] - keys_needed(scene)]


def vaccine_worth(scene: Scene, p: Position) -> float:
    """Of the factories, the doses in hand, and being near where they are fetched or used."""
    infected = purple_places(p)
    wanted = infected.bit_count()
    worth = 1.5 * min(sum(p.doses), wanted) + 3.0 * min(p.factories.bit_count(), 2)
    worth -= 3.0 * wanted  # each takes a dose and a visit, however few cubes it has
    to_cubes, to_doses = nearest(scene.world, infected), nearest(scene.world, p.factories)
    for place, doses in zip(p.at, p.doses, strict=True):
        if doses and wanted:
            worth -= 0.7 * min(4, to_cubes[place])
        elif sum(p.doses) < wanted:
            worth -= 2.0 + 0.6 * min(5, to_doses[place])
    return worth + HEAD_START
