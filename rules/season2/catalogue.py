"""What is printed on the components, read from the data files and checked as it loads."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..kernel.data import by_id, read_data, require

__all__ = [
    "CARDS",
    "COLOURS",
    "CONTENTS",
    "LEGACY_DECK",
    "MAX_POPULATION",
    "MONTHS",
    "PLACES",
    "PRINTED_LINKS",
    "Card",
    "Contents",
    "Ids",
    "Link",
    "Month",
    "Place",
    "Recon",
]

Colour = Literal["", "blue", "yellow", "black", "red"]
Count = Annotated[int, Meta(ge=0)]
Ids = tuple[str, ...]

COLOURS: tuple[Colour, ...] = ("blue", "yellow", "black", "red")
MAX_POPULATION = 8


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Place(Record, frozen=True):
    id: str
    name: str
    region: str
    population: Annotated[int, Meta(ge=0, le=MAX_POPULATION)]
    lat: Annotated[float, Meta(ge=-90, le=90)]
    lon: Annotated[float, Meta(ge=-180, le=180)]
    colour: Colour = ""  # havens have none
    port: bool = False
    player_cards: Count = 0
    infection_cards: Count = 0
    foil: Ids = ()  # what lies under the scratch boxes of its first player card
    slots: bool = True  # whether its cards take upgrades
    article: bool = False  # its name takes one in German

    @property
    def haven(self) -> bool:
        return not self.colour


class Card(Record, frozen=True):
    id: str
    kind: Literal[
        "city", "infection", "rationed", "unrationed", "produce", "epidemic", "item", "menace"
    ]
    place: str = ""
    colour: Colour = ""
    feature: str = ""
    boxes: Count = 0
    slot: bool = False

    @property
    def for_infection_deck(self) -> bool:
        return self.kind in ("infection", "menace")


class Recon(Record, frozen=True):
    place: str
    colour: Colour
    cards: Count
    opens: str
    different: bool = False
    centre: bool = True
    after: str = ""  # not to be had until this is open


class Month(Record, frozen=True):
    id: str
    stockpile: Count
    objectives: Count
    rules: Ids = ()  # in force for this month's games alone


class Contents(Record, frozen=True):
    """What comes out of the box, a package, a dossier door or a legacy card."""

    id: str
    kind: Literal["box", "package", "door", "card"]
    label: str = ""  # the number or letter printed on it
    stop: str = ""  # a STOP card names the month that it waits for
    pause: bool = False
    if_sealed: Ids = ()  # the card does nothing once any of these is open
    forces: Ids = ()
    opens: Ids = ()
    region: str = ""
    connects: str = ""
    cubes: Count = 0
    cards: Ids = ()  # these wait for the next set-up,
    discards: Ids = ()  # these go on their discard pile now,
    gift: str = ""  # and this goes to a hand
    rules: Ids = ()
    options: Ids = ()
    stickers: Ids = ()
    characters: Ids = ()  # jobs that arrive as new characters
    objectives: Ids = ()
    destroys: Ids = ()
    notes: Ids = ()
    effects: Ids = ()

    @property
    def terms(self) -> Ids:
        """The terms that a group gets to read when it opens this."""
        cards = (CARDS[card].feature for card in (*self.cards, *self.discards, self.gift) if card)
        listed = (*self.notes, *self.objectives, *self.rules, *self.characters, *self.stickers)
        return tuple(dict.fromkeys((*listed, *cards, *self.options)))


class Link(Struct, frozen=True, array_like=True):
    a: str
    b: str
    kind: Literal["lane", "line"]

    @classmethod
    def between(cls, a: str, b: str, kind: Literal["lane", "line"]) -> "Link":
        return cls(min(a, b), max(a, b), kind)


class _File(Record, frozen=True):
    places: tuple[Place, ...] = ()
    lanes: tuple[tuple[str, str], ...] = ()
    lines: tuple[tuple[str, str], ...] = ()
    cards: tuple[Card, ...] = ()
    recons: tuple[Recon, ...] = ()
    months: tuple[Month, ...] = ()
    contents: tuple[Contents, ...] = ()


def _cards_of(place: Place) -> Iterator[Card]:
    for copy in range(1, place.player_cards + 1):
        boxes = len(place.foil) if copy == 1 else 0
        slot = place.slots and not boxes
        yield Card(f"city:{place.id}:{copy}", "city", place.id, place.colour, "", boxes, slot)
    for copy in range(1, place.infection_cards + 1):
        name = f"infection:{place.id}:{copy}"
        yield Card(name, "infection", place.id, place.colour, slot=place.slots)


_HERE = Path(__file__).parent
_PATHS = [_HERE / "data/start.toml", *sorted(_HERE.glob("legacy/data/contents/*.toml"))]
_FILES = [read_data(path, _File) for path in _PATHS]

PLACES = by_id(place for file in _FILES for place in file.places)
PLACE_CARDS = {id: tuple(card.id for card in _cards_of(place)) for id, place in PLACES.items()}
CARDS = by_id(
    [card for place in PLACES.values() for card in _cards_of(place)]
    + [card for file in _FILES for card in file.cards]
)
PRINTED_LINKS = tuple(
    [Link.between(a, b, "lane") for file in _FILES for a, b in file.lanes]
    + [Link.between(a, b, "line") for file in _FILES for a, b in file.lines]
)
RECONS = tuple(recon for file in _FILES for recon in file.recons)
MONTHS = by_id(month for file in _FILES for month in file.months)
CONTENTS = by_id(contents for file in _FILES for contents in file.contents)
LEGACY_DECK = tuple(contents for contents in CONTENTS.values() if contents.kind == "card")
STARTING_HAVENS = tuple(place.id for place in _FILES[0].places if place.haven)


def check_references(terms: Iterable[str]) -> None:
    """Fail on any id in the data that leads nowhere. Called once all features are declared."""
    terms = set(terms)
    regions = {place.region for place in PLACES.values()}
    require("A printed link", (end for link in PRINTED_LINKS for end in (link.a, link.b)), PLACES)
    require("A card", (card.feature for card in CARDS.values()), terms)
    require("A scratch box", (box for place in PLACES.values() for box in place.foil), terms)
    for recon in RECONS:
        require("A recon", (recon.place,), PLACES)
        require("A recon", (recon.opens, recon.after), CONTENTS)
    for each in CONTENTS.values():
        require(each.id, (*each.if_sealed, *each.forces, *each.opens), CONTENTS)
        require(each.id, (*each.cards, *each.discards, each.gift), CARDS)
        require(each.id, (*each.terms, *each.destroys, *each.effects), terms)
        require(each.id, (each.connects,), PLACES)
        require(each.id, (each.region,), regions)
        require(each.id, (each.stop,), (*MONTHS, "end"))
