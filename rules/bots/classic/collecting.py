"""What the team's hands are worth: how near each cure is, and who should meet whom."""

from functools import lru_cache
from math import comb, log
from typing import NamedTuple

from ...classic.roles.brink import CARDS_SAVED_BY_SAMPLES, SAMPLES_FOR_A_CURE
from .fifth import cure_set, purple_places
from .geography import FIFTH, NATIVE, REGIONS, SPACE_OF, mask, members
from .meetings import Meeting
from .position import Position, Scene
from .weights import Purple, Weights

Counts = tuple[int, ...]  # cards of one colour, by seat
KEY_CARD = 3.0  # how much dearer the card of a city is while purple cubes there need a cure


class FullSet(NamedTuple):
    """Cards for a cure, which lack only a station."""

    seat: int
    cards: int  # those that cannot be spent on the way


class Holding(NamedTuple):
    """One colour's part in the hands."""

    worth: float
    losses: tuple[float, ...]  # what each seat would lose with one card
    ready: tuple[FullSet, ...] = ()
    meetings: tuple[Meeting, ...] = ()
    close: tuple[tuple[int, float], ...] = ()  # seats one card short, and their chance to draw it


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


def counts_of(p: Position, colour: int) -> Counts:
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
    """Values hands as they are when the turn that is `ahead` of this one has had its actions.

    A `hopeful` one counts that player's cards as if there were still a turn to use them in.
    """

    def __init__(self, scene: Scene, w: Weights, ahead: int, *, hopeful: bool) -> None:
        self._scene, self._w = scene, w
        size, turns = len(scene.team), scene.turns - ahead
        # Cards drawn after a player's last turn are no use to them. Looking ahead draws none, so
        # all the draws from now on are still to come.
        draws = [scene.own_turns(seat, 0) - (seat != scene.active(0)) for seat in scene.team]
        self._shares = [min(1.0, max(0, count) / max(1, scene.turns)) for count in draws]
        self._playing = [
            seat
            for seat in scene.team
            if scene.own_turns(seat, ahead) or (hopeful and seat == scene.active(ahead))
        ]
        self._handover = w.handover * min(1.0, (turns / w.hurry) ** 0.5)
        self._lateness = scene.lateness(turns)
        self._cured = Holding(w.progress + w.full_set + w.cure, (0.0,) * size)
        self._by_counts: dict[tuple[int, Counts], float] = {}
        self._by_cards: dict[object, Holding] = {}
        self._by_hands: dict[object, list[Holding]] = {}

    def holdings(self, p: Position) -> list[Holding]:
        """For the four colours."""
        if (found := self._by_hands.get(whole := (p.hands, p.cured, p.credits))) is not None:
            return found
        found = self._by_hands[whole] = []
        for colour, region in enumerate(REGIONS):
            if p.cured >> colour & 1:
                found.append(self._cured)
                continue
            hands = tuple([hand & region for hand in p.hands])
            if (known := self._by_cards.get(key := (colour, hands, p.credits))) is None:
                known = self._by_cards[key] = self._holding(colour, hands, counts_of(p, colour))
            found.append(known)
        return found

    def losses(self, p: Position, seat: int) -> list[float]:
        """What the four cures lose with a card of each colour."""
        return [holding.losses[seat] for holding in self.holdings(p)]

    def cheapest(self, p: Position, seat: int) -> list[int]:
        """A hand's city cards, those that the cures need least first."""
        losses, keys = self.losses(p, seat), 0 if p.cured >> FIFTH else purple_places(p)
        return sorted(
            members(p.hands[seat]),
            key=lambda city: losses[NATIVE[city]] + KEY_CARD * (keys >> city & 1),
        )

    def card_gain(self, p: Position, seat: int, city: int) -> float:
        colour = NATIVE[city]
        return 0.0 if p.cured >> colour & 1 else self._change(colour, counts_of(p, colour), seat, 1)

    def _change(self, colour: int, counts: Counts, seat: int, cards: int) -> float:
        after = (*counts[:seat], max(0, counts[seat] + cards), *counts[seat + 1 :])
        return self._worth(colour, after) - self._worth(colour, counts)

    def purple(self, p: Position, w: Purple) -> Holding:
        """Any cards cure it, so each counts for it only by what the other cures can spare."""
        scene, stake = self._scene, w.stake * (1 + w.late_stake * self._lateness)
        if p.cured >> FIFTH:
            return Holding(stake + self._w.cure, ())
        best = Holding(0.0, ())
        for seat in self._playing:
            cities, keys = cure_set(scene, p, seat, self.cheapest(p, seat))
            losses, need, price = self.losses(p, seat), scene.needs[FIFTH][seat], 0.0
            for held, city in enumerate(cities, 1):
                price += w.price * losses[NATIVE[city]]
                share = w.steep ** (need - held) * w.keyless ** (scene.keys - min(keys, held))
                if (worth := stake * w.share * share - price) > best.worth:
                    best = Holding(worth, (), (FullSet(seat, mask(cities)),) * (held == need))
        return best

    def _holding(self, colour: int, hands: tuple[int, ...], counts: Counts) -> Holding:
        scene, w = self._scene, self._w
        worth, needs = self._worth(colour, counts), scene.needs[colour]
        losses = tuple([-self._change(colour, counts, seat, -1) for seat in scene.team])
        if ready := [seat for seat in self._playing if counts[seat] >= needs[seat]]:
            sets = [FullSet(seat, hands[seat] * (counts[seat] == needs[seat])) for seat in ready]
            return Holding(worth, losses, tuple(sets))
        meetings = []
        least = min(map(int.__sub__, needs, counts))
        for taker in self._playing:
            missing = needs[taker] - counts[taker]
            if missing > least + (least < 3):
                continue
            for giver, hand in enumerate(hands):
                if hand and giver != taker and {giver, taker} <= scene.willing:
                    gain = self._gain(colour, counts, giver, taker) - worth
                    gain -= w.full_set * w.last_card * (missing == 1)
                    if gain > 1:
                        cities = members(hand)
                        anywhere = giver == scene.researcher or taker == scene.epidemiologist
                        space = (SPACE_OF[colour],) if scene.hinterlands else ()
                        places = () if anywhere else cities + space
                        meetings.append(Meeting(gain, giver, taker, places, cities[0]))
        short = [seat for seat in self._playing if needs[seat] - counts[seat] == 1]
        close = tuple([(at, 1 - (1 - self._shares[at]) ** scene.to_come[colour]) for at in short])
        return Holding(worth, losses, (), tuple(meetings), close)

    def _gain(self, colour: int, counts: Counts, giver: int, taker: int) -> float:
        after = list(counts)
        after[giver] -= 1
        after[taker] += 1
        return self._worth(colour, tuple(after))

    def _worth(self, colour: int, counts: Counts) -> float:
        if (known := self._by_counts.get((colour, counts))) is None:
            w, (nearest, chance) = self._w, self.outlook(colour, counts)
            known = w.progress * w.steepness**nearest + w.full_set * (not nearest)
            known = self._by_counts[colour, counts] = known + w.certainty * log(w.hopeless + chance)
        return known

    def outlook(self, colour: int, counts: Counts) -> tuple[float, float]:
        """The cards that the best hand lacks, less some for its partners', and a cure's chance."""
        scene, w = self._scene, self._w
        total, nearest, failure = sum(counts), 9.0, 1.0
        for seat in self._playing:
            missing, held = max(0, scene.needs[colour][seat] - counts[seat]), total - counts[seat]
            help, handover = held * w.helper, self._handover
            if scene.researcher is not None and seat != scene.researcher:
                help += counts[scene.researcher] * w.researcher
                handover = (handover + handover**0.5) / 2
            elif seat == scene.epidemiologist:
                help += held * w.researcher / 2
                handover = (handover + handover**0.5) / 2
            nearest = min(nearest, missing - min(help, missing * w.most_help))
            chance = chance_of_set(
                missing, held, scene.to_come[colour], self._shares[seat], handover
            )
            failure *= 1 - chance
        return nearest, max(0.0, 1 - failure)
