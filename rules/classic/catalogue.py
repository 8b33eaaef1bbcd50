"""What is printed on the components, read from the data files and checked as it loads."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..kernel.data import by_id, read_data, require

__all__ = ["CARDS", "CITIES", "COLOURS", "HOUSE_LINKS", "INFECTION_CARD", "PLACES"]

Ids = tuple[str, ...]
Links = tuple[tuple[str, str], ...]
Colour = Literal["blue", "yellow", "black", "red"]

COLOURS: Ids = ("blue", "yellow", "black", "red")
PURPLE = "purple"  # the fifth disease of some modules; no city has this colour
START = "atlanta"


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Place(Record, frozen=True):
    id: str
    name: str
    colour: Colour
    lat: Annotated[float, Meta(ge=-90, le=90)]
    lon: Annotated[float, Meta(ge=-180, le=180)]
    population: Annotated[int, Meta(ge=0)] = 0
    hinterlands: bool = False  # not a city: it has no cards, and is in play only if linked


class Card(Record, frozen=True):
    id: str
    kind: Literal[
        "city", "infection", "event", "epidemic", "mutation", "emergency", "bonus", "menace"
    ]
    place: str = ""
    colour: Colour | Literal[""] = ""
    feature: str = ""

    @property
    def for_infection_deck(self) -> bool:
        return self.kind in ("infection", "menace")

    @property
    def for_hand(self) -> bool:
        """The player deck's other cards take effect as they are drawn."""
        return self.kind in ("city", "event", "bonus")


class _Board(Record, frozen=True):
    places: tuple[Place, ...]
    links: Links


class _Cards(Record, frozen=True):
    cards: tuple[Card, ...]


_DATA = Path(__file__).parent / "data"
_BOARD = read_data(_DATA / "board.toml", _Board)

PLACES = by_id(_BOARD.places)
CITIES = tuple(place.id for place in _BOARD.places if not place.hinterlands)
PRINTED_LINKS = _BOARD.links
CITY_CARD = {city: f"city:{city}" for city in CITIES}
INFECTION_CARD = {city: f"infection:{city}" for city in CITIES}
CARDS = by_id(
    [Card(id, "city", city, PLACES[city].colour) for city, id in CITY_CARD.items()]
    + [Card(id, "infection", city, PLACES[city].colour) for city, id in INFECTION_CARD.items()]
    + list(read_data(_DATA / "cards.toml", _Cards).cards)
)

require("A link", (end for link in PRINTED_LINKS for end in link), CITIES)


def cards_of(kind: str = "", *, feature: str = "") -> Ids:
    return tuple(
        c.id for c in CARDS.values() if c.kind == kind or (feature and c.feature == feature)
    )


# The cities linked to the Hinterlands. A house choice: only their number in each colour is known.
HOUSE_LINKS = (
    *("san-francisco", "chicago", "montreal", "new-york"),
    *("bogota", "lima", "buenos-aires", "sao-paulo"),
    *("moscow", "tehran", "karachi", "delhi", "kolkata"),
    *("beijing", "shanghai", "hong-kong", "bangkok", "ho-chi-minh-city"),
)
