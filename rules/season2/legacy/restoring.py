"""Which forsaken cities stand in the way of an open objective."""

from collections.abc import Iterable

from ...kernel.facts import gettext_noop as _
from ...kernel.prompts import Answer
from ..catalogue import Ids
from ..content.upgrades import Population
from ..hooks import Feature
from ..objectives import Objective
from ..phrases import phrase
from ..spending import Remedy
from ..unknown import Unknown
from ..world import World

OUT_OF_REACH = phrase(
    "objective-out-of-reach",
    _("As things stand, “{term}” cannot be completed. Population in {places} would mend that."),
)


def remedies(world: World, forsaken: Ids) -> Iterable[Remedy]:
    """For each objective that needs some of them restored, a set with no city to spare."""
    everywhere = world.change(grid=tuple(world.population))
    ends = {
        place: [end for _kind, end in world.in_force.gather(Feature.link_ends, everywhere, place)]
        for place in world.population
    }

    def possible(objective: Objective, restored: Ids) -> bool:
        closed = {*forsaken} - {*restored}
        # Links that were never entered may lead anywhere.
        reached = list(world.population if Unknown(world).grid else world.grid)
        for place in reached:
            onward = (*world.neighbours(place), *(() if place in closed else ends[place]))
            reached += [each for each in dict.fromkeys(onward) if each not in reached]
        return objective.is_possible(world, {*reached}, {*reached} - closed)

    for objective in world.in_force.features:
        if not isinstance(objective, Objective) or objective.stays_done(world):
            continue
        if not possible(objective, ()) and possible(objective, forsaken):
            needed = forsaken
            for city in sorted(forsaken, key=world.grid.__contains__):  # the grid's are kept
                if possible(objective, fewer := tuple(each for each in needed if each != city)):
                    needed = fewer
            purchases = tuple(Answer(Population.id, place=city) for city in needed)
            yield Remedy(objective.id, OUT_OF_REACH(term=objective.id, places=needed), purchases)
