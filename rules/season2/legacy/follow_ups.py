"""What follows from the sealed features, for a correction to take back with its cause."""

from collections.abc import Iterator

from ..hooks import FEATURES
from ..records import Close, HandEntry, Tick
from ..records.follow_ups import CAUSES
from ..world import World
from .forsaken import Infested, is_forsaken
from .lasting import Searches, doors_of
from .monitoring import FREQUENCIES, SCRATCHED
from .objectives import ThePlan
from .searches import SEARCHED, DisturbedNest


def _reversals(world: World) -> Iterator[HandEntry]:
    infested = [id for id in world.population if is_forsaken(world, id)]
    doors = [FREQUENCIES[id].opens for id in world.listed(SCRATCHED)]
    for item in world.listed(SEARCHED):
        _card, city, found = Searches.parts(item)
        doors += doors_of(found)
        if isinstance(FEATURES[found], DisturbedNest):
            infested.append(city)
    if len(world.listed(ThePlan.id)) == ThePlan.goal:
        doors.append(ThePlan.opens)
    yield from (Tick(Infested.id, city, on=False) for city in dict.fromkeys(infested))
    yield from (Close(door) for door in dict.fromkeys(doors) if door)


CAUSES.append(_reversals)
