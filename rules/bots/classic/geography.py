"""The map in numbers: a place is an index, and a set of places or of city cards is a bit mask."""

from collections.abc import Iterable
from functools import lru_cache

from ...classic.catalogue import CITIES, CITY_CARD, COLOURS, PLACES, PURPLE, Links
from ...classic.modules.hinterlands import SPACES

NAMES = (*CITIES, *(place for place in PLACES if place not in CITIES))
SIZE = len(NAMES)
INDEX = {place: at for at, place in enumerate(NAMES)}
DISEASES = (*COLOURS, PURPLE)
FIFTH = DISEASES.index(PURPLE)
NATIVE = tuple(DISEASES.index(PLACES[place].colour) for place in NAMES)
CARD_OF = tuple(CITY_CARD[city] for city in CITIES)
CITY_OF = {card: at for at, card in enumerate(CARD_OF)}
SPACE_OF = tuple(INDEX[SPACES[colour]] for colour in COLOURS)  # in the Hinterlands
FAR = 12  # no two places are farther apart

Row = tuple[int, ...]  # a distance for each place


def mask(places: Iterable[int]) -> int:
    return sum({1 << place for place in places})


@lru_cache(maxsize=16384)
def members(bits: int) -> tuple[int, ...]:
    found = []
    while bits:
        found.append((bits & -bits).bit_length() - 1)
        bits &= bits - 1
    return tuple(found)


REGIONS = tuple(
    mask(city for city in range(len(CITIES)) if NATIVE[city] == colour)
    for colour in range(len(COLOURS))
)


class Geography:
    def __init__(self, links: Links) -> None:
        near: list[list[int]] = [[] for _place in NAMES]
        for a, b in links:
            near[INDEX[a]].append(INDEX[b])
            near[INDEX[b]].append(INDEX[a])
        self.near = tuple(tuple(sorted(ends)) for ends in near)
        self.zone = tuple(mask((place, *ends)) for place, ends in enumerate(self.near))
        self.places = tuple(place for place, ends in enumerate(near) if ends)
        self.drives = tuple(self._drives_from(place) for place in range(SIZE))

    def _drives_from(self, start: int) -> Row:
        steps, queue = {start: 0}, [start]
        for place in queue:
            for end in self.near[place]:
                if end not in steps:
                    steps[end] = steps[place] + 1
                    queue.append(end)
        return tuple(steps.get(place, FAR) for place in range(SIZE))


@lru_cache(maxsize=16)
def geography(links: Links) -> Geography:
    return Geography(links)


@lru_cache(maxsize=4096)
def nearest(world: Geography, places: int) -> Row:
    """Drives to the closest of these places."""
    rows = [world.drives[place] for place in members(places)]
    return tuple(map(min, zip(*rows, strict=True))) if rows else (FAR,) * SIZE


@lru_cache(maxsize=16384)
def steps_from(world: Geography, hubs: int, start: int, role: str = "") -> Row:
    """Actions to get to each place without spending a card, unless the role makes any card do."""
    to_hub = nearest(world, hubs)
    shuttle = 1 if role == "first-responder" else to_hub[start] + 1
    most = min(shuttle, 2) + 2 if role == "operations-expert" else FAR
    pairs = zip(world.drives[start], to_hub, strict=True)
    return tuple([min(most, drives, shuttle + rest) for drives, rest in pairs])


@lru_cache(maxsize=4096)
def remoteness(world: Geography, hubs: int) -> float:
    """How far the average city is from a station."""
    return sum(min(6, steps) for steps in nearest(world, hubs)[: len(CITIES)]) / len(CITIES)


@lru_cache(maxsize=1024)
def best_site(world: Geography, hubs: int) -> int:
    """Where one more station would shorten journeys most."""
    far = nearest(world, hubs)
    return min(range(len(CITIES)), key=lambda site: sum(map(min, far, world.drives[site])))
