"""Actions, played on a `Position`. The engine checks each one before it is proposed."""

from collections.abc import Iterator

from msgspec.structs import replace

from ...classic.catalogue import CARDS
from ...classic.events.brink import RapidVaccineDeployment
from ...classic.modules.superbug import Factory
from ...classic.pieces import Station
from ...classic.roles.brink import CARDS_SAVED_BY_SAMPLES, SAMPLES_FOR_A_CURE
from ...kernel.prompts import Answer
from ...kernel.verbs import CHOOSE, GIVE, TAKE
from .fifth import cure_set
from .geography import (
    CARD_OF,
    DISEASES,
    FIFTH,
    NAMES,
    NATIVE,
    REGIONS,
    SIZE,
    best_site,
    mask,
    members,
)
from .position import Credit, Position
from .travel import Move, Steps, Traveller, less, put

AIRLIFT, GRANT = "event:airlift", "event:government-grant"
DEPLOYMENT = "event:rapid-vaccine-deployment"
# The verbs that `Mover` knows. Any other is tried on the engine itself.
MODELLED = frozenset(
    (
        *("drive", "direct-flight", "charter-flight", "shuttle-flight", "dispatch"),
        *("operations-flight", "go-to-station", "field-trip", "airlift", "government-grant"),
        *("build-station", "treat", "take-sample", "share-knowledge", "collect-card"),
        *("retrieve-card", "discover-cure", "cure-with-samples", "splice"),
        *("treat-from-afar", "dispense"),
        *("build-factory", "collect-vaccine", "distribute-vaccine", "return-dose", "end-actions"),
    )
)


class Mover(Traveller):
    """What the judge's active player can do, less what is plainly pointless."""

    def work(self, p: Position) -> Iterator[Move]:
        """The actions that move no pawn."""
        here = p.at[self.seat]
        if p.stations >> here & 1:
            for steps, cured in self._cures(p):
                yield steps, cured
                yield from self._deployments(steps, cured)
        yield from self._treatments(p, here)
        yield from self._building(p, here)
        for other in self.partners:
            if p.at[other] == here:
                yield from self._handovers(p, "share-knowledge", self.seat, other)
                yield from self._handovers(p, "share-knowledge", other, self.seat)
        if self.role == "archivist":
            yield from self._retrieving(p, here)
        if p.factories:
            yield from self._vaccine(p, here)

    def remote_work(self, p: Position) -> Iterator[Move]:
        """The Pharmacist's, which is the same wherever the pawn stands."""
        if self.role != "pharmacist":
            return
        for _later, _now, place, colour in self.judge.danger.threat(p).spots:
            count, cured = p.cubes[spot := colour * SIZE + place], p.cured >> colour & 1
            named = Answer("dispense", pick=DISEASES[colour], place=NAMES[place])
            dosed, doses = colour == FIFTH and self.scene.superbug, p.doses[self.seat]
            if p.hands[self.seat] >> place & 1 and (doses or not dosed):
                shown = replace(named, verb="treat-from-afar", card=CARD_OF[place])
                paid = replace(p, doses=put(p.doses, self.seat, doses - dosed))
                yield (shown,), self.treat(paid, place, colour, count if cured else 1)
            elif cured:
                yield (named,), self.settle(replace(p, cubes=less(p.cubes, spot, 1)))

    def free(self, p: Position, left: int) -> Iterator[Move]:
        """What costs no action, and is best timed along a turn's route."""
        if self.role == "epidemiologist" and "collect-card" not in p.used:
            once = replace(p, used=(*p.used, "collect-card"))
            for other in self.partners:
                if p.at[other] == p.at[self.seat]:
                    yield from self._handovers(once, "collect-card", other, self.seat)
        for held in p.events if left else ():  # or they may as well wait until more is known
            if (card := held[1]) not in (AIRLIFT, GRANT) or held[0] not in self.scene.seats:
                continue
            play, spent = self._play(p, *held)
            yield from self.airlifts(spent, play) if card == AIRLIFT else self._grants(spent, play)

    def within_limit(self, p: Position, seat: int) -> Position:
        room = self.scene.limits[seat] - p.others[seat]
        while p.hands[seat].bit_count() > max(0, room):
            hand = p.hands[seat] & ~(1 << self.cheapest(p, seat)[0])
            p = replace(p, hands=put(p.hands, seat, hand))
        return p

    def _play(self, p: Position, holder: int, card: str) -> tuple[Answer, Position]:
        others = p.others[holder] - (card not in self.scene.view.seats[holder].kept)
        events = tuple([each for each in p.events if each != (holder, card)])
        spent = replace(p, events=events, others=put(p.others, holder, others))
        return Answer(CARDS[card].feature, by=holder, card=card), spent

    def _deployments(self, steps: Steps, p: Position) -> Iterator[Move]:
        """A cure may be worth hurrying for the event that can only follow one."""
        holders = [seat for seat in self.scene.seats if (seat, DEPLOYMENT) in p.events]
        first = DISEASES.index(steps[0].pick) * SIZE
        if not (holders and any(p.cubes[first : first + SIZE])):
            return
        play, p = self._play(p, holders[0], DEPLOYMENT)
        steps, reach = (*steps, play), 0
        for _cube in range(RapidVaccineDeployment.times):
            count, place = max((p.cubes[first + at], at) for at in members(reach) or range(SIZE))
            if count:
                steps += (Answer(CHOOSE, place=NAMES[place]),)
                p = replace(p, cubes=less(p.cubes, first + place, 1))
                reach |= self.scene.world.zone[place]
        yield steps, self.settle(p)

    def _grants(self, p: Position, play: Answer) -> Iterator[Move]:
        for site in dict.fromkeys((p.at[self.seat], best_site(self.scene.world, p.hubs))):
            if not p.stations >> site & 1 and p.hubs.bit_count() < Station.in_box:
                built = replace(p, stations=p.stations | 1 << site)
                yield (play, Answer(CHOOSE, place=NAMES[site])), built

    def _treatments(self, p: Position, here: int) -> Iterator[Move]:
        scene = self.scene
        for colour in scene.colours:
            count = p.cubes[spot := colour * SIZE + here]
            if not count or (colour == FIFTH and scene.superbug):
                continue
            most = 2 if self.role == "veterinarian" and here >= len(CARD_OF) else 1
            if self.role == "medic" or p.cured >> colour & 1:
                most = count
            treated = self.treat(p, here, colour, min(count, most))
            yield (Answer("treat", pick=DISEASES[colour]),), treated
            if self.role == "field-operative" and "take-sample" not in p.used:
                credits = tuple(sorted((*p.credits, Credit(self.seat, colour))))
                used, cubes = (*p.used, "take-sample"), less(p.cubes, spot, 1)
                after = replace(p, cubes=cubes, credits=credits, used=used)
                yield (Answer("take-sample", pick=DISEASES[colour]),), self.settle(after)

    def _building(self, p: Position, here: int) -> Iterator[Move]:
        markers = p.quarantines
        spare = markers.bit_count() < self.scene.most_quarantines
        if self.scene.quarantining and spare and not markers >> here & 1:
            yield (Answer("impose-quarantine"),), replace(p, quarantines=markers | 1 << here)
        if p.stations >> here & 1:
            return
        free, card = self.role == "operations-expert", p.hands[self.seat] & 1 << here
        if not (free or card):
            return
        steps = (Answer("build-station", card="" if free else CARD_OF[here]),)
        paid, stations = p if free else self.spend(p, card), p.stations | 1 << here
        if p.stations.bit_count() + p.factories.bit_count() < Station.in_box:
            yield steps, replace(paid, stations=stations)
        elif self.judge.cards(p).ready:
            for moved in members(p.stations):
                choice = Answer(CHOOSE, place=NAMES[moved])
                yield (*steps, choice), replace(paid, stations=stations & ~(1 << moved))

    def _handovers(self, p: Position, verb: str, giver: int, taker: int) -> Iterator[Move]:
        here, cards = p.at[giver], p.hands[giver]
        if giver != self.scene.researcher and verb == "share-knowledge":
            cards &= 1 << here if here < len(CARD_OF) else REGIONS[NATIVE[here]]
        pick, other = (GIVE, taker) if giver == self.seat else (TAKE, giver)
        for city in {NATIVE[city]: city for city in members(cards)}.values():
            answer = Answer(verb, pick=pick, card=CARD_OF[city], seat=other)
            hands = put(p.hands, giver, p.hands[giver] & ~(1 << city))
            after = replace(p, hands=put(hands, taker, hands[taker] | 1 << city))
            yield (answer,), self.within_limit(after, taker)

    def _retrieving(self, p: Position, here: int) -> Iterator[Move]:
        if self.scene.discarded >> here & 1 and "retrieve-card" not in p.used:
            hands = put(p.hands, self.seat, p.hands[self.seat] | 1 << here)
            after = replace(p, hands=hands, used=(*p.used, "retrieve-card"))
            yield (
                (Answer("retrieve-card", card=CARD_OF[here]),),
                self.within_limit(after, self.seat),
            )

    def _vaccine(self, p: Position, here: int) -> Iterator[Move]:
        seat = self.seat
        if count := p.stored.count(here):
            left = tuple([place for place in p.stored if place != here])
            after = replace(p, stored=left, doses=put(p.doses, seat, p.doses[seat] + count))
            yield (Answer("collect-vaccine", count=count),), self.settle(after)
        if p.doses[seat] and p.cubes[FIFTH * SIZE + here]:
            yield (Answer("distribute-vaccine"),), self.settle(self.vaccinate(p, seat))
        # One station stays, for the cures that are still to be found.
        able = p.stations >> here & 1 and p.stations.bit_count() > 1
        if able and p.factories.bit_count() < Factory.in_box:
            yield (Answer("build-factory"),), self._factory(p)

    def _factory(self, p: Position) -> Position:
        here = p.at[self.seat]
        stations, factories = p.stations & ~(1 << here), p.factories | 1 << here
        return replace(p, stations=stations, factories=factories, stored=(*p.stored, here))

    def _cures(self, p: Position) -> Iterator[Move]:
        seat, hand = self.seat, p.hands[self.seat]
        for colour in self.scene.colours:
            if p.cured >> colour & 1:
                continue
            need = self.scene.needs[colour][seat]
            if colour == FIFTH:
                cities, _keys = cure_set(self.scene, p, seat, self.cheapest(p, seat))
                if len(cities) == need:
                    yield self._cure(p, "discover-cure", colour, cities, [])
                continue
            cities = list(members(hand & REGIONS[colour]))
            mine = [each for each in p.credits if (each.seat, each.colour) == (seat, colour)]
            verb, credits = "discover-cure", [each for each in mine if each.card]
            if len(mine) - len(credits) >= SAMPLES_FOR_A_CURE:
                verb, need = "cure-with-samples", need - CARDS_SAVED_BY_SAMPLES
            if len(cities) >= (need := need - len(credits)):
                yield self._cure(p, verb, colour, cities[:need], mine)
            elif self.role == "gene-splicer" and colour == NATIVE[p.at[seat]]:
                need = self.scene.needs[colour][seat]
                others = {NATIVE[city]: city for city in members(hand & ~REGIONS[colour])}
                if len(others) == len(REGIONS) - 1 and len(cities) >= need - len(others):
                    cities = [*cities[: need - len(others)], *others.values()]
                    yield self._cure(p, "splice", colour, cities, [])

    def _cure(
        self, p: Position, verb: str, colour: int, cities: list[int], credits: list[Credit]
    ) -> Move:
        bonus = [each.card for each in credits if each.card]
        cards = tuple(sorted([CARD_OF[city] for city in cities] + bonus))
        after = replace(
            self.spend(p, mask(cities)),
            cured=p.cured | 1 << colour,
            credits=tuple([each for each in p.credits if each not in credits]),
            others=put(p.others, self.seat, p.others[self.seat] - len(bonus)),
        )
        if colour == FIFTH and self.scene.superbug:
            after = self._factory(after)
        return (Answer(verb, pick=DISEASES[colour], cards=cards),), self.settle(after)
