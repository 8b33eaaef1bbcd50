"""The sealed figures that are not components, read from their files and checked."""

from pathlib import Path

from ...kernel.data import read_data, require
from ..catalogue import CONTENTS, PLACES, Count, Ids, Record


class Water(Record, frozen=True):
    id: str
    ports: Ids
    borders: Ids = ()
    after: str = ""  # its borders are unexplored until this is open
    ring: bool = False


class Geography(Record, frozen=True):
    infested: Ids
    waters: tuple[Water, ...]
    printed_at: dict[str, tuple[float, float]]
    lines: dict[str, dict[str, Ids]]


class Frequency(Record, frozen=True):
    number: str
    cards: Count = 0
    opens: str = ""


class Score(Record, frozen=True):
    first_attempt: int
    second_attempt: int
    sample: int
    lab: int
    forsaken: int
    bands: tuple[int, ...]


class Figures(Record, frozen=True):
    epidemics: tuple[tuple[Count, Count], ...]
    frequencies: tuple[Frequency, ...]
    score: Score


_DATA = Path(__file__).parent / "data"
GEOGRAPHY = read_data(_DATA / "geography.toml", Geography)
FIGURES = read_data(_DATA / "figures.toml", Figures)

require("geography.toml", (*GEOGRAPHY.infested, *GEOGRAPHY.printed_at), PLACES)
require("geography.toml", GEOGRAPHY.lines, (place.region for place in PLACES.values()))
for _water in GEOGRAPHY.waters:
    require(_water.id, _water.ports, (place.id for place in PLACES.values() if place.port))
    require(_water.id, _water.borders, (water.id for water in GEOGRAPHY.waters))
    require(_water.id, (_water.after,), CONTENTS)
for _lines in GEOGRAPHY.lines.values():
    for _city, _ends in _lines.items():
        require("A supply line", (_city, *_ends), PLACES)
require("A frequency", (frequency.opens for frequency in FIGURES.frequencies), CONTENTS)
