"""What the cards did, against the exact odds just before they were drawn."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from campaign.timeline.reader import TURN_BEGAN

from .criteria import Criteria, Forecast
from .stretches import Stretch

UNLIKELY = Fraction(1, 4)

# After one of these, the odds that were counted before the draw no longer hold.
_INTERFERING = ("event-played", "tracked-event", "infections-skipped", "deck-differs")


class Surprise(Struct, frozen=True):
    turn: int
    kind: Literal["epidemic", "epidemics", "repeated", "harmed", "spared"]
    chance: float  # of what happened
    place: str = ""
    times: int = 0


class Luck(Struct, frozen=True):
    surprises: tuple[Surprise, ...] = ()  # the least likely first
    harms: int = 0  # to cities whose card was drawn
    expected_harms: float = 0


def of_game(stretches: Sequence[Stretch], criteria: Criteria) -> Luck:
    surprises: list[Surprise] = []
    harms, expected = 0, Fraction(0)
    for stretch in _undisturbed(stretches):
        forecast, facts = criteria.forecast(stretch.before.view), stretch.facts
        struck = {str(fact.params["place"]) for fact in facts if fact.code in criteria.harms}
        harmed = struck.intersection(criteria.drawn(facts, stretch.answers), forecast.harm)
        harms, expected = harms + len(harmed), expected + sum(forecast.harm.values())
        found = _surprises(stretch, criteria, forecast, harmed, struck)
        surprises += (each for each in found if 0 < each.chance <= UNLIKELY)
    surprises.sort(key=lambda each: (each.chance, each.turn, each.place))
    return Luck(tuple(surprises), harms, float(expected))


def _undisturbed(stretches: Sequence[Stretch]) -> Iterator[Stretch]:
    draws = [each for each in stretches if each.kind == "cards"]
    turns = [each.turn for each in draws]
    for stretch in draws:
        codes = [fact.code for fact in stretch.facts]
        whole = turns.count(stretch.turn) == 1 and codes.count(TURN_BEGAN) <= 1
        if whole and not any(code in _INTERFERING for code in codes):
            yield stretch


def _surprises(
    stretch: Stretch, criteria: Criteria, forecast: Forecast, harmed: set[str], struck: set[str]
) -> Iterator[Surprise]:
    turn, facts = stretch.turn, stretch.facts
    epidemics = sum(fact.code == "epidemic" for fact in facts)
    if epidemics > 1:
        yield Surprise(turn, "epidemics", float(forecast.epidemics.two))
    elif epidemics:
        yield Surprise(turn, "epidemic", float(forecast.epidemics.one))
    # Some city is always likely to come twice, so it is told only where it may have mattered.
    counts = criteria.repeated(facts).items()
    repeated = {city: n for city, n in counts if n > 1 and (city in harmed or not forecast.harm)}
    for city, times in repeated.items():
        if chances := forecast.drawn.get(city, ())[:times]:
            yield Surprise(turn, "repeated", float(chances[-1]), city, len(chances))
    for city, chance in forecast.harm.items():
        if city in harmed and city not in repeated:
            yield Surprise(turn, "harmed", float(chance), city)
        elif city not in struck and not stretch.after.view.result:  # or cards were left undrawn
            yield Surprise(turn, "spared", float(1 - chance), city)
