"""What a group that catches up must have done, going by what it has opened."""

from ..catching_up import FOUND_THROUGH, USED_UP_BY
from .havens import IndianOceanHaven, PacificHaven
from .objectives import LostHaven, Triangulate

FOUND_THROUGH.update({PacificHaven.opens: "door-60", IndianOceanHaven.opens: "door-65"})
USED_UP_BY[LostHaven.id] = (PacificHaven.opens, IndianOceanHaven.opens)
USED_UP_BY[Triangulate.id] = (Triangulate.opens,)
