"""What a debrief needs to know of a title."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from django.utils.functional import Promise

from rules.kernel.facts import Fact
from rules.kernel.odds.piles import EpidemicRisk
from rules.kernel.prompts import Answer


@dataclass(frozen=True)
class Deed:
    """Something that a player can be honoured for."""

    codes: tuple[str, ...]
    honour: Promise | str
    icon: str
    told: Callable[[int], str]  # with %(n)d for the total
    amount: str = ""  # the parameter to add up; without one, facts are counted
    doer: str = "who"  # the parameter that names them


@dataclass(frozen=True)
class Forecast:
    """The exact odds of one turn's cards."""

    epidemics: EpidemicRisk
    harm: Mapping[str, Fraction]  # by city; empty where the cubes are not known
    drawn: Mapping[str, Sequence[Fraction]]  # at least once, twice and three times


class Criteria(ABC):
    deeds: Sequence[Deed]  # the rarest first
    objective: str  # the codes of facts
    harms: tuple[str, ...]
    harmed: Promise | str  # with %(place)s and %(chance)s
    spared: Promise | str
    harm_in_all: Promise | str  # with %(number)d and %(expected)s
    has_chronicle = False
    given_up: str | None = None  # the ending of a game that was not played out

    @abstractmethod
    def forecast(self, view: Any) -> Forecast: ...

    @abstractmethod
    def drawn(self, facts: Sequence[Fact], answers: Sequence[Answer]) -> list[str]:
        """The city of each infection card of a turn, an epidemic's included."""

    def repeated(self, facts: Sequence[Fact]) -> Mapping[str, int]:
        """How often each city came up in the infection phase, where it has several cards."""
        return {}
