"""What a map shows. A scene is all that the renderer knows, so it can leak nothing else."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

Colour = Literal["blue", "yellow", "black", "red", "purple", ""]
Population = int | Literal["?"] | None  # "?" is unknown, and None is not shown
Shape = Literal[
    "cube", "blot", "house", "mast", "dome", "figure", "flask", "spyglass", "hazard", "ruin",
    "disease", "barrier", "barrier-weak", "factory", "vial", "eye",
]  # fmt: skip


class Piece(Struct, frozen=True):
    """Something that lies on a place. `label` is its tooltip. A disease has a `colour`."""

    shape: Shape
    count: int = 1
    label: str = ""
    permanent: bool = False
    colour: Colour = ""


class Pawn(Struct, frozen=True):
    seat: int
    initial: str
    label: str = ""
    active: bool = False
    hostile: bool = False


class Spot(Struct, frozen=True, cache_hash=True):
    """A city, or a haven when it has no colour. `description` is read out by screen readers.

    A `wild` spot has a colour but is no city: it is a space out in the country. On a map of
    what has changed, a `fresh` spot is highlighted, and `growth` is written beside it.
    """

    id: str
    name: str
    lat: float
    lon: float
    colour: Colour = ""
    port: bool = False
    population: Population = None
    on_grid: bool = True
    pieces: tuple[Piece, ...] = ()
    pawns: tuple[Pawn, ...] = ()
    description: str = ""
    lit: bool = False
    price: str = ""
    risk: str = ""
    chosen: bool = False
    pulse: bool = False
    wild: bool = False
    fresh: bool = False
    growth: int = 0


class Route(Struct, frozen=True):
    """A way between two spots, given by their ids.

    A sea "lane" keeps to the water, and a supply "line" goes round other places. A "link" is a
    plain connection, which may go round the back of the world. A "trail" leads to a wild spot.
    """

    a: str
    b: str
    kind: Literal["lane", "line", "link", "trail"] = "lane"
    fresh: bool = False


class Scene(Struct, frozen=True):
    """`regions` are free of fog ("world" clears it all); those in `lifting` clear as we watch.

    `path` is a journey to show, with its stops numbered: the ids of spots, in order.
    """

    spots: tuple[Spot, ...]
    routes: tuple[Route, ...] = ()
    regions: tuple[str, ...] = ()
    title: str = ""
    lifting: tuple[str, ...] = ()
    path: tuple[str, ...] = ()


Part = Callable[[str, str], str]  # given an element's name and markup, what to send of it


def whole(name: str, markup: str) -> str:
    return markup
