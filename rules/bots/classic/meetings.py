"""What a handover is worth while the two pawns are still apart."""

from typing import NamedTuple

from .geography import FAR, Row
from .position import Scene
from .weights import Weights, extended


class Meeting(NamedTuple):
    gain: float
    giver: int
    taker: int
    places: tuple[int, ...]  # where a card that would do can change hands; none for anywhere
    card: int  # one of them


class Prospects:
    """`waits` has each seat's turns to wait."""

    def __init__(self, scene: Scene, w: Weights, waits: list[int]) -> None:
        self._w, self._waits = w, waits
        self._fetching, self._first, self._second = (
            [scale * share for share in extended(shares, w.approach, FAR + 1)]
            for scale, shares in ((w.meeting, w.fetching), (1, w.first), (w.meeting, w.second))
        )
        self._dispatched = w.dispatched * ("dispatcher" in scene.roles)

    def of(self, meeting: Meeting, at: tuple[int, ...], rows: list[Row]) -> tuple[float, int]:
        """Its worth from this far off, and the best place for it. `rows` has each seat's steps."""
        gain, sooner, later, places, _card = meeting
        if self._waits[sooner] > self._waits[later]:
            sooner, later, gain = later, sooner, gain * self._w.giver_waits
        mine, theirs = rows[sooner], rows[later]
        if not places:
            share = self._w.any_card * self._fetching[mine[at[later]]]
            return gain * max(share, self._dispatched), at[later]
        best, where, first = 0.0, places[0], self._first
        for place in places:
            one, other = mine[place], theirs[place]
            share = first[one] * self._second[other] if other else self._fetching[one]
            if self._dispatched:
                share = max(share, self._dispatched * first[min(one, other)])
            if share > best:
                best, where = share, place
        return gain * best, where
