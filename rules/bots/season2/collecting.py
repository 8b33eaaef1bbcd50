"""Sets of cards: who should collect each, who can help, and what is left to the deck."""

from collections import Counter
from typing import NamedTuple

from ...season2 import State
from ...season2.catalogue import CARDS, PLACES, Ids
from ...season2.content.building import CENTRE_CARDS, BuildCentre
from ...season2.content.jobs import Instructor, Laborer
from ...season2.hooks import Feature
from ...season2.payment import Price, price_for
from ...season2.pieces import Centre
from .legacy import board, cards
from .remembering import refusals
from .routes import is_idle
from .weights import W
from .work import Errand, Meeting, Option, Work

HOPELESS = 22.0  # for a card that the deck no longer holds

Holdings = tuple[Ids, ...]  # each seat's cards of one colour, and then the discards


class Need(NamedTuple):
    price: Price
    site: str | None = ""  # any city of the colour if empty; None if it is paid on the way
    seat: int | None = None


class Share(NamedTuple):
    """One set's share of a colour's cards."""

    cost: float
    need: Need
    seat: int
    missing: int
    cubes: int
    helpers: tuple[tuple[int, str], ...]
    rest: Holdings


def centre(colour: str, site: str = "") -> Need:
    return Need(Price(BuildCentre.id, colour, CENTRE_CARDS), site)


class _Set:
    """The cards that have been found for a price so far."""

    def __init__(self, price: Price, wanted: int, worths: dict[str, int]) -> None:
        self.price, self.wanted, self._worths = price, wanted, worths
        self.used: list[str] = []

    def worth(self, card: str) -> int:
        return self._worths.get(card, 1)

    def fits(self, card: str) -> bool:
        return not (self.price.different and CARDS[card].place in self.cities)

    def add(self, card: str) -> bool:
        if added := self.wanted > 0 and self.fits(card):
            self.wanted -= self.worth(card)
            self.used.append(card)
        return added

    def best_first(self, cards: Ids) -> list[str]:
        return sorted(cards, key=self.worth, reverse=True)

    @property
    def cities(self) -> list[str]:
        return [CARDS[card].place for card in self.used]


class Collector:
    """Remembers its sums, as most moves change one colour in one hand at most."""

    def __init__(self, s: State) -> None:
        self._s = s
        self._colours = cards.colours(s.world)
        deck = [card for card in s.player_deck.cards if CARDS[card].kind == "city"]
        self._in_deck = Counter((self._colours[card], CARDS[card].place) for card in deck)
        self._deck_size = max(1, s.player_deck.size)
        own = [{feature.id for feature in s.rules(seat).features} for seat in s.all_seats]
        self._laborers = [Laborer.id in ids for ids in own]
        self._gives = [Instructor.id in ids for ids in own]
        self._takes = [bool(ids & board.TAKES_ANY_CARD) for ids in own]
        self._swaps = [bool(ids & cards.SWAPS) for ids in own]
        self._fetches = [cards.fetching(ids) for ids in own]
        self._uses_discards = any(self._swaps) or any(self._fetches)
        self._refused = {answer.card for answer in refusals(s)}
        self._prices: dict[tuple[int, Price], Price] = {}
        self._worths: dict[str, dict[str, int]] = {}
        self._shares: dict[tuple[Need, Holdings], list[Share]] = {}
        self._sorted: dict[Ids, dict[str, Ids]] = {}

    def add(self, work: Work, s: State, needs: list[Need], centres: int) -> None:
        """Add these sets to the work, and as many more centres as are asked for."""
        if not (needs or centres):
            return
        sites: dict[str, list[str]] = {}
        built = s.pieces.get(Centre.id, ())
        for city in s.world.grid_cities if centres else ():
            if city not in built and s.world.population[city]:
                sites.setdefault(PLACES[city].colour, []).append(city)
        piles = [self._by_colour(player.hand) for player in s.seats]
        piles.append(self._by_colour(s.player_discard if self._uses_discards else ()))
        held = {
            colour: tuple([pile.get(colour, ()) for pile in piles])
            for colour in (*sites, *(need.price.colour for need in needs))
        }
        busy: list[int] = []
        for number in range(len(needs) + centres):
            choices = needs[number : number + 1] or [centre(colour) for colour in sites]
            shares = [
                each for need in choices for each in self._each(need, held[need.price.colour])
            ]
            if not shares:
                work.cost += HOPELESS * CENTRE_CARDS
                continue
            # One hand has no room for two sets.
            share = min(shares, key=lambda each: each.cost + W.crowd * busy.count(each.seat))
            work.cost += W.crowd * busy.count(share.seat)
            busy.append(share.seat)
            need = share.need
            held[need.price.colour] = share.rest
            self._add(
                work, s, share, (need.site,) if need.site else sites.get(need.price.colour, ())
            )

    def _by_colour(self, pile: Ids) -> dict[str, Ids]:
        if pile not in self._sorted:
            found = self._sorted[pile] = {}
            for card in sorted(pile):
                if colour := self._colours[card]:
                    found[colour] = (*found.get(colour, ()), card)
        return self._sorted[pile]

    def _add(self, work: Work, s: State, share: Share, sites: Ids | list[str]) -> None:
        work.cost += W.set + share.cost
        work.sets += 1
        work.missing += share.missing
        eager = W.ready * (1, 0.25, 0)[min(2, share.missing)]
        option = Option(share.seat, work.routes.to(*sites), share.cubes)
        weight = W.go if share.need.site else W.go / 3
        if share.need.site is not None:
            work.errands.append(Errand(share.need.price.purpose, [option], weight, eager=eager))
        meetings = []
        for giver, card in share.helpers:
            if not is_idle(s.world, city := CARDS[card].place):
                meetings.append(Meeting(giver, share.seat, card, work.routes.to(city)))
            if self._gives[giver] or self._takes[share.seat]:
                meetings.append(Meeting(giver, share.seat, card, None))
        for giver, card in dict(share.helpers).items():
            for places, actions in cards.senders(s, share.need.price.colour):
                meetings.append(Meeting(giver, share.seat, card, work.routes.to(*places), actions))
        if meetings:
            work.meetings.append(meetings)

    def _each(self, need: Need, held: Holdings) -> list[Share]:
        if (need, held) not in self._shares:
            seats = self._s.all_seats if need.seat is None else (need.seat,)
            self._shares[need, held] = [self._share(need, held, seat) for seat in seats]
        return self._shares[need, held]

    def _share(self, need: Need, held: Holdings, seat: int) -> Share:
        if (seat, need.price) not in self._prices:
            self._prices[seat, need.price] = price_for(self._s, seat, need.price)
        price = self._prices[seat, need.price]
        labour = self._laborers[seat] and price.purpose == BuildCentre.id
        *hands, discards = held
        found = _Set(price, price.cards - labour, self._worths_for(price.purpose))
        for card in found.best_first(hands[seat]):
            found.add(card)
        spare = found.wanted < 0 or (not found.wanted and len(found.used) < len(hands[seat]))
        cost = self._swapping(found, hands[seat], discards) if self._swaps[seat] else 0.0
        missing = max(0, found.wanted)
        helpers = [
            (giver, card)
            for giver, hand in enumerate(hands if missing else ())
            for card in hand
            if giver != seat and card not in self._refused and found.fits(card)
        ]
        # Easy hand-overs first, and then from those who have the least use for the card.
        helpers.sort(key=lambda h: (-found.worth(h[1]), -self._gives[h[0]], len(hands[h[0]])))
        if missing:
            cost += self._gathering(found, seat, helpers, discards)
        *hands, discards = (tuple(c for c in pile if c not in found.used) for pile in held)
        rest = (*hands, (*discards, *found.used) if self._uses_discards else ())
        cubes = Laborer.cubes if labour and not spare else 0
        return Share(cost + cubes * 0.5, need, seat, missing, cubes, tuple(helpers), rest)

    def _worths_for(self, purpose: str) -> dict[str, int]:
        if purpose not in self._worths:
            world = self._s.world
            self._worths[purpose] = {
                card: world.on_card(card).fold(Feature.worth, 1, purpose) for card in world.stuck
            }
        return self._worths[purpose]

    @staticmethod
    def _swapping(found: _Set, hand: Ids, discards: Ids) -> float:
        """Trading own cards for discards of their colour that count for more."""
        cost, spare = 0.0, [card for card in hand if card not in found.used]
        plain = [card for card in found.used if found.worth(card) == 1]
        for card in found.best_first(discards):
            if spare and found.add(card):
                found.used.append(spare.pop())
            elif plain and found.worth(card) > 1 and found.add(card):
                found.wanted += found.worth(plain.pop())
            else:
                continue
            cost += W.swap
        return cost

    def _gathering(
        self, found: _Set, seat: int, helpers: list[tuple[int, str]], discards: Ids
    ) -> float:
        """The missing cards, from wherever they cost least: a hand, the discards or the deck."""
        sources = [
            (W.hand_over * (0.85 if self._gives[giver] or self._takes[seat] else 1), card)
            for giver, card in helpers
        ]
        if any(self._fetches):
            own = self._fetches[seat]
            left = [card for card in found.best_first(discards) if card not in found.used]
            for number, card in enumerate(left):
                cost = own + W.again * min(number, 2) if own else W.hand_over + W.fetch * 0.6
                sources.append((cost, card))
        total = 0.0
        for cost, card in sorted(sources, key=lambda each: each[0] / found.worth(each[1])):
            if cost <= W.hand_over or cost < self._drawing(found, 1) * found.worth(card):
                total += cost * found.add(card)
        return total + self._drawing(found, found.wanted)

    def _drawing(self, found: _Set, wanted: int) -> float:
        price, cities = found.price, found.cities
        kinds = {p: n for (c, p), n in self._in_deck.items() if c == price.colour}
        if price.different:
            copies = sorted(n for place, n in kinds.items() if place not in cities)
        else:
            copies = [1] * sum(kinds.values())
        cost = 0.0
        for _card in range(wanted):
            share = sum(copies) / self._deck_size
            cost += (
                min(HOPELESS, (W.hand_over + W.draw) * (0.2 / share) ** 0.35)
                if copies
                else HOPELESS
            )
            copies = copies[:-1]
        return cost
