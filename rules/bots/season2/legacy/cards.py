"""The sealed ways of coming by a card: from the discards, or from a tower."""

from collections.abc import Iterator

from ....season2 import State, World
from ....season2.catalogue import CARDS, PLACES, Ids
from ....season2.content.abilities import Broker
from ....season2.legacy import abilities, companions, jobs, upgrades
from ....season2.legacy.buildings import BuildTower, Tower
from ..weights import W

SWAPS = {Broker.id, companions.ScoutCompanion.id}  # for a discard of the same colour
FETCHES = {abilities.Investigator.id, jobs.SanitationOfficer.id}  # any discard


def fetching(features: set[str]) -> float:
    """What it costs a seat with these features to take any discard. 0 if it cannot."""
    return W.fetch if features & FETCHES else 0.0


def colours(world: World) -> dict[str, str]:
    """The colour that each card is collected for. One that also counts as red is kept for that."""
    red = (card for card, sticker in world.stuck.items() if sticker == upgrades.LocalOperatives.id)
    return _PRINTED | dict.fromkeys(red, "red")


_PRINTED: dict[str, str] = {id: card.colour for id, card in CARDS.items()}


def senders(s: State, colour: str) -> Iterator[tuple[Ids, float]]:
    """Where a card of this colour can be sent from, and the actions that it takes there."""
    if BuildTower.id in s.world.rules:
        world = s.world
        cities = [
            c for c in world.grid_cities if PLACES[c].colour == colour and world.population[c]
        ]
        yield tuple(city for city in cities if s.count(Tower.id, city)), 0.5
        yield tuple(cities), 4.0
