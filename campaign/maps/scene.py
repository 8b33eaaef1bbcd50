"""What a map shows. A scene is all that the renderer knows, so it can leak nothing else."""

from dataclasses import dataclass
from typing import Literal

Colour = Literal["blue", "yellow", "black", "red", ""]
Shape = Literal[
    "cube", "blot", "house", "mast", "dome", "figure", "flask", "spyglass", "hazard", "ruin"
]


@dataclass(frozen=True, slots=True)
class Piece:
    """Something that lies on a place. `label` is its tooltip."""

    shape: Shape
    count: int = 1
    label: str = ""
    permanent: bool = False


@dataclass(frozen=True, slots=True)
class Pawn:
    seat: int
    initial: str
    label: str = ""
    active: bool = False


@dataclass(frozen=True, slots=True)
class Spot:
    """A city, or a haven when it has no colour. `description` is read out by screen readers."""

    id: str
    name: str
    lat: float
    lon: float
    colour: Colour = ""
    port: bool = False
    population: int | None = None
    on_grid: bool = True
    pieces: tuple[Piece, ...] = ()
    pawns: tuple[Pawn, ...] = ()
    description: str = ""
    lit: bool = False
    price: str = ""
    risk: str = ""
    chosen: bool = False
    pulse: bool = False


@dataclass(frozen=True, slots=True)
class Route:
    """A sea lane or a supply line between two spots, given by their ids."""

    a: str
    b: str
    kind: Literal["lane", "line"] = "lane"
    fresh: bool = False


@dataclass(frozen=True, slots=True)
class Scene:
    """`regions` are free of fog ("world" clears it all); those in `lifting` clear as we watch."""

    spots: tuple[Spot, ...]
    routes: tuple[Route, ...] = ()
    regions: tuple[str, ...] = ()
    title: str = ""
    lifting: tuple[str, ...] = ()
