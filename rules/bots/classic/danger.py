"""What the cubes on the board are likely to cost."""

import re
from typing import NamedTuple

from ...classic.disease import MOST_CUBES
from .geography import FIFTH, NATIVE, SIZE
from .odds import Odds
from .position import ALL_FOUR, Position, Scene
from .weights import Weights

HOT_SPOTS = 8
IN_THE_WAY = (0.6, 0.6, 0.9, 1.5, 4.0)  # of the win, for a purple cube, by the other cures found
_INFECTED = re.compile(rb"[^\0]")


class Spot(NamedTuple):
    later: float  # the harm that a pawn nearby could still prevent
    now: float  # the harm expected from the next infection phase
    place: int
    colour: int


class Threat(NamedTuple):
    harm: float
    now: float
    spots: list[Spot]  # the worst first
    hot: tuple[int, ...]  # their places
    stakes: tuple[float, ...]  # and their `later`


class Danger:
    def __init__(self, scene: Scene, w: Weights, odds: list[Odds], turns: int) -> None:
        self._scene, self._w, self.odds = scene, w, odds
        left = scene.view.outbreak_limit - scene.view.outbreaks
        self.outbreak = w.outbreak * min(1.0, turns / (2 * left)) + w.last_outbreaks / left
        self._lasting = min(1.0, 0.15 + turns / 10)  # cubes matter while there is time to grow
        self._threats: dict[tuple[bytes, int], Threat] = {}

    def threat(self, p: Position) -> Threat:
        key = p.cubes, p.cured
        if (known := self._threats.get(key)) is None:
            known = self._threats[key] = self._threat(p)
        return known

    def _threat(self, p: Position) -> Threat:
        w, cubes, scene = self._w, p.cubes, self._scene
        harm, each = 0.0, []
        for colour, stock in zip(scene.colours, scene.stock, strict=True):
            count = sum(cubes[colour * SIZE : (colour + 1) * SIZE])
            short = max(0, count - stock / 2)
            harm += w.shortage * short**2 * 24 / stock
            each.append(w.cube * self._lasting)
            if colour == FIFTH:
                # Counted down from a full board, or finding a cure would look like a setback.
                obstacle = IN_THE_WAY[(p.cured & ALL_FOUR).bit_count()] + scene.superbug
                obstacle += w.sabotage * (scene.view.hostile is not None)
                harm -= obstacle * stock
                each[FIFTH] += obstacle * (scene.superbug or not p.cured >> FIFTH & 1)
            if not count and p.cured >> colour & 1:
                harm -= w.eradication * self._lasting
        spots = []
        for match in _INFECTED.finditer(cubes):
            colour, place = divmod(match.start(), SIZE)
            later, now = self._spot(cubes, place, colour, each[colour])
            spots.append(
                Spot(later * w.tamed if p.cured >> colour & 1 else later, now, place, colour)
            )
        spots.sort(reverse=True)
        now = sum([spot.now for spot in spots])
        harm += now + sum([spot.later for spot in spots])
        hot = spots[:HOT_SPOTS]
        return Threat(
            harm, now, spots, tuple([s.place for s in hot]), tuple([s.later for s in hot])
        )

    def _spot(self, cubes: bytes, place: int, colour: int, cube: float) -> tuple[float, float]:
        w, count = self._w, cubes[colour * SIZE + place]
        own = colour in (NATIVE[place], FIFTH)
        now, later, twice, struck = self.odds[place] if own else _NEVER
        harm = cube * count + struck * self.outbreak
        if count == 1:
            return harm + (now + later) * w.second, 0.0
        cost = self.outbreak * self.blast(cubes, place, colour)
        harm += w.second * self._lasting
        if count < MOST_CUBES:
            warming = cost * w.warming
            return harm + warming * (later + twice), warming * now
        harm += w.third * self._lasting
        return harm + cost * (later + twice * w.warming), cost * now

    def blast(self, cubes: bytes, place: int, colour: int) -> float:
        """An outbreak here, as a multiple of an ordinary one."""
        w, first = self._w, colour * SIZE
        by_count = (w.spread, w.spread * 1.3, w.spread * 2.2, w.chain)
        steps = 1.5 if colour == self._scene.slippery else 0.5
        return steps + sum([by_count[cubes[first + end]] for end in self._scene.world.near[place]])


_NEVER = Odds()
