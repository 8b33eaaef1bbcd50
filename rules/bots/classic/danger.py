"""What the cubes on the board are likely to cost."""

import re
from typing import NamedTuple

from ...classic.disease import MOST_CUBES
from ...classic.setup import CUBES_PER_COLOUR
from .geography import FIFTH, NATIVE, SIZE
from .odds import Odds
from .position import Position, Scene
from .weights import Weights

HOT_SPOTS = 8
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
        ordinary = w.outbreak * min(1.0, turns / (w.pressure * left))
        self.outbreak = w.caution * (ordinary + w.last_outbreaks / left)
        self._lasting = min(1.0, 0.15 + turns / 10)  # cubes matter while there is time to grow
        self._lateness = scene.lateness(turns)
        self._spread = (w.spread, w.spread * 1.3, w.spread_double, w.chain)  # by cubes
        self._threats: dict[tuple[bytes, int], Threat] = {}
        self._by_colour: dict[tuple[int, bytes, int], tuple[float, list[Spot]]] = {}

    def threat(self, p: Position) -> Threat:
        key = p.cubes, p.cured
        if (known := self._threats.get(key)) is None:
            known = self._threats[key] = self._threat(p)
        return known

    def _threat(self, p: Position) -> Threat:
        harm, spots = 0.0, []
        for colour in self._scene.colours:
            key = colour, p.cubes[colour * SIZE : (colour + 1) * SIZE], p.cured >> colour & 1
            if (known := self._by_colour.get(key)) is None:
                known = self._by_colour[key] = self._disease(*key)
            harm += known[0]
            spots += known[1]
        spots.sort(reverse=True)
        hot, now = spots[:HOT_SPOTS], sum([spot.now for spot in spots])
        return Threat(
            harm, now, spots, tuple([s.place for s in hot]), tuple([s.later for s in hot])
        )

    def _disease(self, colour: int, cubes: bytes, cured: int) -> tuple[float, list[Spot]]:
        w, scene, lasting = self._w, self._scene, self._lasting
        count, stock = sum(cubes), scene.stock[colour]
        cube, fifth = w.cube * w.caution * lasting, scene.purple if colour == FIFTH else None
        own = fifth or w
        running_out = own.exhaustion * own.scarcity ** (stock - count) * lasting
        harm = running_out + w.shortage * max(0, count - CUBES_PER_COLOUR / 2) ** 2
        if fifth:
            late = 1 + fifth.late_cube * self._lateness
            cube += fifth.cube * late * (fifth.cured_cube if cured else 1)
        if cured and not count:
            harm -= own.eradication * lasting
        felt, spots = w.felt * running_out * (1 - own.scarcity), []
        for match in _INFECTED.finditer(cubes):
            later, now = self._spot(cubes, place := match.start(), colour, cube)
            later *= w.tamed if cured and not fifth else 1
            harm += later + now
            spots.append(Spot(later + felt * cubes[place], now, place, colour))
        return harm, spots

    def _spot(self, cubes: bytes, place: int, colour: int, cube: float) -> tuple[float, float]:
        w, count = self._w, cubes[place]
        own = colour in (NATIVE[place], FIFTH)
        now, later, twice, struck = self.odds[place] if own else _NEVER
        harm = cube * count + struck * self.outbreak
        if count == 1:
            return harm + (now + later) * w.single * w.caution, 0.0
        cost = self.outbreak * self.blast(cubes, place, colour)
        harm += w.double * w.caution * self._lasting
        if count < MOST_CUBES:
            warming = cost * w.warming
            return harm + warming * (later + twice * w.twice), warming * now
        harm += w.triple * w.caution * self._lasting
        return harm + cost * (later + twice * w.twice * w.warming), cost * now

    def blast(self, cubes: bytes, place: int, colour: int) -> float:
        """An outbreak here, as a multiple of an ordinary one. `cubes` are those of its colour."""
        scene, spread = self._scene, self._spread
        size = 1.5 if colour == scene.slippery else 0.5
        size += sum([spread[cubes[end]] for end in scene.world.near[place]])
        return size * scene.purple.blast if scene.purple and colour == FIFTH else size


_NEVER = Odds()
