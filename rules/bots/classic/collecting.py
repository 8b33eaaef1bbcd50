"""What the team's hands are worth: how near each cure is, and who should meet whom."""

from functools import lru_cache
from math import comb, log
from typing import NamedTuple

from ...classic.roles.brink import CARDS_SAVED_BY_SAMPLES, SAMPLES_FOR_A_CURE
from .fifth import cure_set
from .geography import FIFTH, NATIVE, REGIONS, members
from .position import ALL_FOUR, Position, Scene
from .weights import Weights

Counts = tuple[int, ...]  # cards of one colour, by seat
HOPELESS = 0.003  # keeps the log finite, so that a lost game is still played sensibly


class Meeting(NamedTuple):
    gain: float
    giver: int
    taker: int
    cities: tuple[int, ...]  # the cards that would do


class FullSet(NamedTuple):
    """Cards for a cure, which lack only a station."""

    seat: int
    cards: int  # those that cannot be spent on the way


class Holding(NamedTuple):
    """One colour's part in the hands."""

    worth: float
    ready: tuple[FullSet, ...] = ()
    meetings: tuple[Meeting, ...] = ()
    close: tuple[int, ...] = ()  # seats that are one card short


@lru_cache(maxsize=65536)
def chance_of_set(missing: int, held: int, to_come: int, share: float, handover: float) -> float:
    """That one player gets `missing` more cards: by drawing their share, or from the others."""
    if missing > held + to_come:
        return 0.0
    return sum(
        comb(to_come, drawn)
        * share**drawn
        * (1 - share) ** (to_come - drawn)
        * handover ** max(0, missing - drawn)
        for drawn in range(to_come + 1)
    )


def _counts(p: Position, colour: int) -> Counts:
    counts = [(hand & REGIONS[colour]).bit_count() for hand in p.hands]
    for credit in set(p.credits):
        if credit.colour == colour and credit.card:
            counts[credit.seat] += 1
        elif credit.colour == colour and p.credits.count(credit) >= SAMPLES_FOR_A_CURE:
            counts[credit.seat] += CARDS_SAVED_BY_SAMPLES
    return tuple(counts)


def samples_worth(p: Position) -> float:
    """Those that cannot become part of a cure are only cubes that the supply lacks."""
    samples = [each for each in p.credits if not each.card]
    wanted = {each for each in samples if not p.cured >> each.colour & 1}
    useful = sum([min(SAMPLES_FOR_A_CURE, samples.count(each)) for each in wanted])
    return 1.5 * useful - 0.3 * (len(samples) - useful)


class Collection:
    """Values hands as they are when `active` has finished acting, with `turns` to follow."""

    def __init__(self, scene: Scene, w: Weights, active: int, turns: int) -> None:
        self._scene, self._w = scene, w
        size = len(scene.team)
        # Cards drawn after a player's last turn are no use to them.
        own_turns = [(turns + (active - seat) % size) // size for seat in scene.team]
        draws = [max(0, own - (seat != active)) for seat, own in enumerate(own_turns)]
        self._shares = [count / max(1, turns) for count in draws]
        self._playing = [seat for seat in scene.team if own_turns[seat]]
        self._handover = w.handover * min(1.0, (turns / 8) ** 0.5)
        self._by_counts: dict[tuple[int, Counts], float] = {}
        self._by_cards: dict[object, Holding] = {}

    def holdings(self, p: Position) -> list[Holding]:
        found = []
        for colour, region in enumerate(REGIONS):
            if p.cured >> colour & 1:
                found.append(Holding(self._w.progress + self._w.full_set + self._w.cure))
                continue
            hands = tuple([hand & region for hand in p.hands])
            if (key := (colour, hands, p.credits)) not in self._by_cards:
                self._by_cards[key] = self._holding(colour, hands, _counts(p, colour))
            found.append(self._by_cards[key])
        if FIFTH in self._scene.colours:
            found.append(self._purple(p))
        return found

    def cheapest(self, p: Position, seat: int) -> list[int]:
        """A hand's city cards, those that the cures need least first."""
        loss = [self._change(p, seat, colour, -1) for colour in range(len(REGIONS))]
        return sorted(members(p.hands[seat]), key=lambda city: -loss[NATIVE[city]])

    def card_gain(self, p: Position, seat: int, city: int) -> float:
        return self._change(p, seat, NATIVE[city], 1)

    def _change(self, p: Position, seat: int, colour: int, cards: int) -> float:
        counts = list(_counts(p, colour))
        if p.cured >> colour & 1 or counts[seat] + cards < 0:
            return 0.0
        before = self._worth(colour, tuple(counts))
        counts[seat] += cards
        return self._worth(colour, tuple(counts)) - before

    def _purple(self, p: Position) -> Holding:
        """Any cards cure it, so it counts for less until they have no better use."""
        scene, w = self._scene, self._w
        stake = w.superbug if scene.superbug else w.purple * (1 + (p.cured & ALL_FOUR).bit_count())
        if p.cured >> FIFTH & 1:
            return Holding(stake + w.full_set + w.cure)
        missing = {
            seat: scene.needs[FIFTH][seat] - len(cure_set(scene, p, seat, list(members(hand))))
            for seat, hand in enumerate(p.hands)
        }
        ready = tuple([FullSet(seat, p.hands[seat]) for seat in self._playing if not missing[seat]])
        urgent = scene.superbug or (p.cured & ALL_FOUR).bit_count() >= 3
        worth = stake * (0.4 if urgent else 0.2) * w.steepness ** min(missing.values())
        return Holding(worth + w.full_set, ready) if urgent and ready else Holding(worth)

    def _holding(self, colour: int, hands: tuple[int, ...], counts: Counts) -> Holding:
        worth, needs = self._worth(colour, counts), self._scene.needs[colour]
        if ready := [seat for seat in self._playing if counts[seat] >= needs[seat]]:
            sets = [FullSet(seat, hands[seat] * (counts[seat] == needs[seat])) for seat in ready]
            return Holding(worth, tuple(sets))
        meetings = []
        least = min(map(int.__sub__, needs, counts))
        for taker in self._playing:
            if needs[taker] - counts[taker] > least + (least < 3):
                continue
            for giver, hand in enumerate(hands):
                if hand and giver != taker:
                    gain = self._gain(colour, counts, giver, taker) - worth
                    gain -= self._w.full_set * (needs[taker] - counts[taker] == 1) / 2
                    if gain > 1:
                        meetings.append(Meeting(gain, giver, taker, members(hand)))
        close = tuple([seat for seat in self._playing if needs[seat] - counts[seat] == 1])
        return Holding(worth, (), tuple(meetings), close)

    def _gain(self, colour: int, counts: Counts, giver: int, taker: int) -> float:
        after = list(counts)
        after[giver] -= 1
        after[taker] += 1
        return self._worth(colour, tuple(after))

    def _worth(self, colour: int, counts: Counts) -> float:
        if (known := self._by_counts.get((colour, counts))) is not None:
            return known
        scene, w = self._scene, self._w
        total, nearest, failure = sum(counts), 9.0, 1.0
        for seat in self._playing:
            missing, held = max(0, scene.needs[colour][seat] - counts[seat]), total - counts[seat]
            help, handover = held * w.helper, self._handover
            if scene.researcher is not None and seat != scene.researcher:
                help += counts[scene.researcher] * w.researcher
                handover = (handover + handover**0.5) / 2
            nearest = min(nearest, missing - min(help, missing * w.most_help))
            chance = chance_of_set(
                missing, held, scene.to_come[colour], self._shares[seat], handover
            )
            failure = min(failure, 1 - chance)
        worth: float = w.progress * w.steepness**nearest + w.certainty * log(
            max(HOPELESS, 1 - failure)
        )
        worth += w.full_set * (not nearest)
        self._by_counts[colour, counts] = worth
        return worth
