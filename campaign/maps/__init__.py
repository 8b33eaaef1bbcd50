"""The map: a pure function from a scene to SVG, for the screen and for paper."""

from .chart import render
from .scene import Pawn, Piece, Route, Scene, Spot
from .symbols import symbol

__all__ = ["Pawn", "Piece", "Route", "Scene", "Spot", "render", "symbol"]
