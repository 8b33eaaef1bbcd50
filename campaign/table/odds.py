"""The risk, worded for the map, the side panel and a city's explanation."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, Protocol, TypeVar

from django.utils.translation import gettext as _
from msgspec import Struct

from campaign.wording import Vocabulary
from rules.kernel.facts import Fact
from rules.kernel.odds.piles import EpidemicRisk


class Risk(Protocol):
    @property
    def cities(self) -> Mapping[str, Any]: ...
    @property
    def epidemic_in_draw(self) -> EpidemicRisk: ...
    @property
    def epidemic_in_round(self) -> EpidemicRisk: ...
    @property
    def turns_left(self) -> int: ...
    @property
    def leaves_out(self) -> tuple[Fact, ...]: ...


R = TypeVar("R", bound=Risk)
Chances = tuple[Fraction, Fraction]  # in the coming phase, and in the round

WORTH_A_TAG = Fraction(1, 20)


def percent(chance: Fraction | None) -> str:
    """Only what is impossible or certain shows as 0 or 100."""
    if chance is None:
        return ""
    whole = round(chance * 100)
    if 0 < chance < 1 and whole in (0, 100):
        return _("over 99%") if whole else _("under 1%")
    return _("%(number)d%%") % {"number": whole}


class Row(Struct, frozen=True):
    id: str
    label: str
    colour: str
    phase: str
    round: str


@dataclass(frozen=True)
class Odds(ABC, Generic[R]):
    found: R
    words: Vocabulary
    estimated: bool = False  # counted from decks that may differ from the real ones

    @abstractmethod
    def feared(self, city: str) -> Chances:
        """The chances of what the players most want to know."""

    @abstractmethod
    def label(self, city: str) -> str: ...

    @abstractmethod
    def harm(self) -> str:
        """What it is that `feared` counts, unless that is only the card being drawn."""

    def advice(self, city: str) -> str:
        return ""

    def map_tags(self) -> dict[str, str]:
        soon = {city: self.feared(city)[0] for city in self.found.cities} if self.harm() else {}
        return {city: percent(chance) for city, chance in soon.items() if chance >= WORTH_A_TAG}

    def summary(self, *, most: int | None = None) -> dict[str, object]:
        found, places = self.found, self.words.title.places
        shown = 1 if most else 2  # the short list gives the coming phase alone
        at_risk = [city for city in found.cities if any(self.feared(city)[:shown])]
        return {
            "rows": tuple(
                Row(id, self.label(id), places[id].colour, *map(percent, self.feared(id)))
                for id in sorted(at_risk, key=self.feared, reverse=True)[:most]
            ),
            "epidemic": percent(found.epidemic_in_draw.one),
            "two_epidemics": percent(found.epidemic_in_draw.two),
            "epidemic_in_round": percent(found.epidemic_in_round.one),
            "estimated": self.estimated,
            "turns_left": found.turns_left,
            "leaves_out": [self.words.say(fact) for fact in found.leaves_out],
        }

    def in_detail(self, city: str) -> dict[str, object] | None:
        if city not in self.found.cities:
            return None
        soon, later = self.found.cities[city].phase, self.found.cities[city].round
        times = (_("Drawn at least once"), _("At least twice"), _("At least three times"))
        rows = [(times[n], percent(soon.drawn[n]), percent(later.drawn[n])) for n in range(3)]
        rows.append((_("Struck by an epidemic"), percent(soon.struck), percent(later.struck)))
        if self.harm():
            phase, round = map(percent, self.feared(city))
            rows.insert(0, (self.harm(), phase, round))
        return {"rows": rows, "advice": self.advice(city), "estimated": self.estimated}
