"""Moving pawns on a `Position`, and what happens where they arrive."""

from collections.abc import Iterable, Iterator
from functools import cache

from msgspec.structs import replace

from ...kernel.prompts import Answer
from ...kernel.verbs import CHOOSE
from .fifth import is_won, purple_places
from .geography import CARD_OF, DISEASES, FIFTH, NAMES, NATIVE, REGIONS, SIZE, members, steps_from
from .judging import Judge
from .position import ALL_FOUR, Position

HOT_GOALS = 4  # the worst places, which a trip may head for
ACTION = 1.5  # what one is worth, when choosing a card to fly with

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
                found += meeting.places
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

    def treat(self, p: Position, place: int, colour: int, count: int) -> Position:
        released = p.released | (colour == self.scene.interfering) << place
        cubes = less(p.cubes, colour * SIZE + place, count)
        return self.settle(replace(p, cubes=cubes, released=released))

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

    def trips(self, p: Position, left: int) -> Iterator[Move]:
        """Several moves at once, to where there is something to do: for free, and for a card."""
        world, here, hand = self.scene.world, p.at[self.seat], p.hands[self.seat]
        hubs = 0 if self.scene.grounded else p.hubs
        near, losses = steps_from(world, hubs, here), self.judge.collection.losses(p, self.seat)
        for goal in self._goals(p):
            if 1 < near[goal] <= left:
                yield from self._walk(((), p), goal, hubs)
            far, most = steps_from(world, hubs, goal), min(left, near[goal] - 1)
            flights = [
                (ACTION * steps + losses[NATIVE[city]], city)
                for city in (members(hand) if near[goal] > 2 and not self.scene.grounded else ())
                if city != goal and (steps := 1 + min(near[city], far[city])) <= most
            ]
            if flights:
                city = min(flights)[1]
                if near[city] < far[city]:
                    for walked in self._walk(((), p), city, hubs):
                        yield from self._fly(walked, "charter-flight", city, goal)
                else:
                    for flown in self._fly(((), p), "direct-flight", city, city):
                        yield from self._walk(flown, goal, hubs)

    def _goals(self, p: Position) -> Iterable[int]:
        seat, cards = self.seat, self.judge.cards(p)
        found = list(self.judge.danger.threat(p).hot[:HOT_GOALS])
        for _gain, giver, taker, places, _card in cards.meetings:
            if seat in (giver, taker):
                found += places or (p.at[giver + taker - seat],)
        splices = self.role == "gene-splicer" and all(p.hands[seat] & each for each in REGIONS)
        if splices or seat in cards.busy:
            found += members(p.stations)
        if p.factories:
            found += members(p.factories | purple_places(p) * bool(p.doses[seat]))
        return dict.fromkeys(found)

    def _walk(self, before: Move, goal: int, hubs: int) -> Iterator[Move]:
        """Nothing if the pawn is held up on the way."""
        (steps, p), world = before, self.scene.world
        far = steps_from(world, hubs, goal)
        while (here := p.at[self.seat]) != goal:
            if not self._may_leave(p, self.seat):
                return
            to = min(world.near[here], key=far.__getitem__)
            if far[to] < far[here]:
                step, p = self._drive(p, self.seat, to)
            else:
                to = min(members(hubs), key=far.__getitem__)
                step, p = _trip("shuttle-flight", to, None, None), self._arrive(p, self.seat, to)
            steps += step
        yield steps, p

    def _fly(self, before: Move, verb: str, card: int, to: int) -> Iterator[Move]:
        steps, p = before
        if self._may_leave(p, self.seat):
            shown = verb == "direct-flight" and self.role == "troubleshooter"
            paid = p if shown else self.spend(p, 1 << card)
            step = _trip(verb, to, None if shown else card, None)
            yield steps + step, self._arrive(paid, self.seat, to)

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

    def _drive(self, p: Position, pawn: int, to: int) -> Move:
        steps = _trip("drive", to, None, None if pawn == self.seat else pawn)
        p = self._arrive(p, pawn, to)
        if p.hospital and pawn == self.seat and any(here := p.cubes[to::SIZE]):
            colour = here.index(max(here))
            steps += (Answer(CHOOSE, pick=DISEASES[colour]),)
            p = self.treat(p, to, colour, 1)
        return steps, p

    def _journeys(self, p: Position, pawn: int) -> Iterator[Move]:
        """Each place once, by the cheapest means, except that a card may buy what is not free."""
        here, world = p.at[pawn], self.scene.world
        other, reached = None if pawn == self.seat else pawn, world.zone[here]
        for to in world.near[here]:
            yield self._drive(p, pawn, to)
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
