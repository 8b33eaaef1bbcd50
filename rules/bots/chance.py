"""The chance of winning: a small network on a title's features. scripts/fit_chance.py fits it."""

from collections.abc import Callable, Mapping
from functools import cached_property
from math import tanh
from operator import mul
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

V = TypeVar("V")
Features = Mapping[str, float]  # one that is left out is 0
LAST_HOPE = 0.005  # that a foregone result does not come about


class Unit(Struct, frozen=True, array_like=True):
    bias: float
    weights: tuple[float, ...]  # by feature

    def sum(self, values: list[float]) -> float:
        return self.bias + sum(map(mul, self.weights, values))


class Model(Struct, frozen=True):
    """The log-odds are a linear sum of the features, plus one of the rectified hidden units."""

    features: tuple[str, ...]
    linear: Unit
    hidden: tuple[Unit, ...]
    output: Unit

    def log_odds(self, features: Features) -> float:
        values = [features.get(name, 0.0) for name in self.features]
        hidden = [max(0.0, unit.sum(values)) for unit in self.hidden]
        return self.linear.sum(values) + self.output.sum(hidden)

    def chance(self, features: Features) -> float:
        return (
            1 + tanh(self.log_odds(features) / 2)
        ) / 2  # the logistic function, without overflow


class Estimator(Generic[V]):
    """A title's features of an unfinished game, and the file of the model fitted to them.

    `foregone` overrules the model where it can tell whether the team wins.
    """

    def __init__(
        self, features: Callable[[V], Features], path: Path, foregone: Callable[[V], bool | None]
    ) -> None:
        self.features, self.path, self._foregone = features, path, foregone

    @cached_property
    def model(self) -> Model:
        return msgspec.json.decode(self.path.read_bytes(), type=Model)

    def chance(self, view: V) -> float:
        chance, wins = self.model.chance(self.features(view)), self._foregone(view)
        if wins is None:
            return chance
        return max(chance, 1 - LAST_HOPE) if wins else min(chance, LAST_HOPE)
