"""Moving pawns on a `Position`, and what happens where they arrive."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from ...kernel.prompts import Answer
from ...kernel.verbs import CHOOSE
from .fifth import is_won, purple_places
from .geography import CARD_OF, FIFTH, NAMES, SIZE, members
from .judging import Judge
from .position import ALL_FOUR, Position

Steps = tuple[Answer, ...]
Move = tuple[Steps, Position]


def put(values: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def less(cubes: bytes, spot: int, count: int) -> bytes:
    return cubes[:spot] + bytes((cubes[spot] - count,)) + cubes[spot + 1 :]


@cache
def _trip(verb: str, to: int, card: int | None, pawn: int | None) -> Steps:
    return (Answer(verb, place=NAMES[to], card="" if card is None else CARD_OF[card], seat=pawn),)


class Traveller:
    def __init__(self, judge: Judge) -> None:
        self.judge, self.scene, self.seat = judge, judge.scene, judge.active
        self.role = self.scene.roles[self.seat]
        self.partners = sorted(self.scene.willing - {self.seat})
        self._pawns = (self.seat, *(self.partners if self.role == "dispatcher" else ()))
        self._container = self.scene.seat_of("containment-specialist")
        self._targets: dict[object, list[int]] = {}

    def targets(self, p: Position) -> list[int]:
        """The places worth flying to."""
        key = p.cubes, p.hands, p.stations
        if key not in self._targets:
            cards = self.judge.cards(p)
            found = list(members(p.stations)) if cards.ready else []
            found += self.judge.danger.threat(p).hot[:4]
            for meeting in cards.meetings[:2]:
                found += meeting.cities
            if p.factories or p.cured == ALL_FOUR:
                found += members(p.factories | purple_places(p))
            self._targets[key] = found
        return list(dict.fromkeys((*self._targets[key], *p.at)))

    def cheapest(self, p: Position, seat: int) -> list[int]:
        return self.judge.collection.cheapest(p, seat)

    def spend(self, p: Position, cards: int) -> Position:
        return replace(p, hands=put(p.hands, self.seat, p.hands[self.seat] & ~cards))

    def vaccinate(self, p: Position, seat: int) -> Position:
        spot = FIFTH * SIZE + p.at[seat]
        doses = put(p.doses, seat, p.doses[seat] - 1)
        return replace(p, cubes=less(p.cubes, spot, p.cubes[spot]), doses=doses)

    def settle(self, p: Position) -> Position:
        """What follows by itself: the Medic's work, and the win."""
        if (medic := self.scene.medic) is not None:
            for colour in members(p.cured):
                if not (count := p.cubes[spot := colour * SIZE + p.at[medic]]):
                    continue
                if colour != FIFTH or not self.scene.superbug:
                    p = replace(p, cubes=less(p.cubes, spot, count))
                elif p.doses[medic]:
                    p = self.vaccinate(p, medic)
        return replace(p, won=True) if is_won(self.scene, p) else p

    def journeys(self, p: Position) -> Iterator[Move]:
        escorted = [s for s in p.escorted if s in self.partners and s not in self._pawns]
        for pawn in (*self._pawns, *escorted):
            if self._may_leave(p, pawn):
                yield from self._journeys(p, pawn)

    def airlifts(self, p: Position, play: Answer) -> Iterator[Move]:
        trips = [(self.seat, to) for to in self.targets(p)]
        if self.judge.cards(p).meetings:
            trips += [(pawn, p.at[self.seat]) for pawn in self.partners]
        for pawn, to in () if self.scene.grounded else trips:
            able = self._may_leave(p, pawn) and self.scene.may_offer(pawn, play.card)
            if able and self.scene.world.drives[p.at[pawn]][to] > 1:
                who, where = Answer(CHOOSE, seat=pawn), Answer(CHOOSE, seat=pawn, place=NAMES[to])
                yield (play, who, where), self._arrive(p, pawn, to)

    def _may_leave(self, p: Position, pawn: int) -> bool:
        colour, here = self.scene.interfering, p.at[pawn]
        if colour is None or not p.cubes[colour * SIZE + here]:
            return True
        return bool((p.released | p.quarantines) >> here & 1)

    def _arrive(self, p: Position, pawn: int, to: int) -> Position:
        p = replace(p, at=put(p.at, pawn, to))
        if pawn == self._container:
            for spot in range(to, len(p.cubes), SIZE):
                if p.cubes[spot] > 1:
                    p = replace(p, cubes=less(p.cubes, spot, 1))
        return self.settle(p) if p.cured and pawn == self.scene.medic else p

    def _nurse(self, p: Position, to: int) -> Position:
        """Mobile Hospital."""
        spot = max(range(to, len(p.cubes), SIZE), key=p.cubes.__getitem__)
        return self.settle(replace(p, cubes=less(p.cubes, spot, min(1, p.cubes[spot]))))

    def _journeys(self, p: Position, pawn: int) -> Iterator[Move]:
        """Each place once, by the cheapest means, except that a card may buy what is not free."""
        here, world = p.at[pawn], self.scene.world
        other, reached = None if pawn == self.seat else pawn, world.zone[here]
        for to in world.near[here]:
            after = self._arrive(p, pawn, to)
            nursing = p.hospital and other is None
            yield _trip("drive", to, None, other), self._nurse(after, to) if nursing else after
        for verb, ends in self._free_rides(p, pawn):
            for to in members(ends & ~reached):
                yield _trip(verb, to, None, other), self._arrive(p, pawn, to)
            reached |= ends
        hand = p.hands[self.seat]
        anywhere = []
        if not self.scene.grounded:
            for to in members(hand & ~reached):
                paid = self.spend(p, 1 << to)
                yield _trip("direct-flight", to, to, other), self._arrive(paid, pawn, to)
            if hand >> here & 1:
                anywhere.append(("charter-flight", here, self.spend(p, 1 << here)))
        expert = self.role == "operations-expert" and other is None
        if expert and hand and p.hubs >> here & 1 and "operations-flight" not in p.used:
            card = self.cheapest(p, self.seat)[0]
            paid = replace(self.spend(p, 1 << card), used=(*p.used, "operations-flight"))
            anywhere.append(("operations-flight", card, paid))
        for verb, card, paid in anywhere:
            for to in self.targets(p):
                if not reached >> to & 1:
                    yield _trip(verb, to, card, other), self._arrive(paid, pawn, to)

    def _free_rides(self, p: Position, pawn: int) -> Iterator[tuple[str, int]]:
        at_hub, flying = p.hubs >> p.at[pawn] & 1, not self.scene.grounded
        if at_hub and flying:
            yield "shuttle-flight", p.hubs
        if self.role == "dispatcher":
            yield from (("dispatch", 1 << place) for place in p.at)
        elif self.role == "troubleshooter" and flying:
            yield "direct-flight", p.hands[self.seat]
        elif self.role == "first-responder" and pawn == self.seat:
            yield "go-to-station", p.hubs
        elif self.role == "veterinarian" and pawn == self.seat and at_hub:
            yield "field-trip", (1 << SIZE) - (1 << len(CARD_OF))
