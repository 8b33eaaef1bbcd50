"""The map in play: the printed one, and whatever a module links to it."""

from functools import lru_cache

from .catalogue import PLACES, PRINTED_LINKS, Ids, Links


class Board:
    def __init__(self, links: Links) -> None:
        self.links = links
        near: dict[str, list[str]] = {place: [] for place in PLACES}
        for a, b in links:
            near[a].append(b)
            near[b].append(a)
        self.neighbours = {place: tuple(sorted(ends)) for place, ends in near.items() if ends}
        self.places: Ids = tuple(self.neighbours)


@lru_cache(maxsize=64)
def board_with(extra_links: Links) -> Board:
    return Board(PRINTED_LINKS + extra_links)
