"""The purple disease: which cards would cure it, and how far vaccine is from where it is needed."""

from functools import lru_cache

from .geography import FIFTH, SIZE, Row, mask, members
from .position import ALL_FOUR, Position, Scene
from .weights import Weights

PURPLE_SPOTS = slice(FIFTH * SIZE, (FIFTH + 1) * SIZE)
OUT_OF_REACH = 7  # steps


def purple_places(p: Position) -> int:
    return _occupied(p.cubes[PURPLE_SPOTS])


@lru_cache(maxsize=1024)
def _occupied(cubes: bytes) -> int:
    return mask([place for place, count in enumerate(cubes) if count])


def is_won(scene: Scene, p: Position) -> bool:
    if p.cured & ALL_FOUR != ALL_FOUR:
        return False
    cured, gone = p.cured > ALL_FOUR, not purple_places(p)
    return cured and gone if scene.superbug else cured or gone


def cure_set(scene: Scene, p: Position, seat: int, cheapest: list[int]) -> tuple[list[int], int]:
    """As much of the cheapest cure as the seat has, and how many of those name infected cities."""
    infected = purple_places(p)
    keys = [city for city in cheapest if infected >> city & 1][: scene.keys]
    rest = [city for city in cheapest if city not in keys]
    return keys + rest[: scene.needs[FIFTH][seat] - scene.keys], len(keys)


def vaccine_worth(w: Weights, p: Position, rows: list[Row]) -> float:
    """Of the factories, the doses in hand, and being near where they are fetched or used."""
    infected = members(purple_places(p))
    worth, held = -w.site * len(infected), sum(p.doses)
    if not p.factories:
        return worth
    worth += w.production + w.dose * min(held, len(infected))
    worth += w.factory * min(p.factories.bit_count(), 2)
    for steps, doses in zip(rows, p.doses, strict=True):
        if doses and infected:
            worth -= w.carry * min(OUT_OF_REACH, *[steps[at] for at in infected])
        elif held < len(infected):
            way = min(OUT_OF_REACH, *[steps[at] for at in members(p.factories)])
            worth -= w.empty + w.fetch * way
    return worth
