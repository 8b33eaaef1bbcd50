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
from .legacy import board
from .remembering import refusals
from .routes import is_idle
from .weights import W
from .work import Errand, Meeting, Option, Work

HOPELESS = 22.0  # for a card that the deck no longer holds

Holdings = tuple[Ids, ...]  # each seat's cards of one colour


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


class Collector:
    """Remembers its sums, as most moves change one colour in one hand at most."""

    def __init__(self, s: State) -> None:
        self._s = s
        deck = [CARDS[card] for card in s.player_deck.cards if CARDS[card].kind == "city"]
        self._in_deck = Counter(card.colour for card in deck)
        self._cities_in_deck = Counter((card.colour, card.place) for card in deck)
        self._deck_size = max(1, s.player_deck.size)
        own = [{feature.id for feature in s.rules(seat).features} for seat in s.all_seats]
        self._laborers = [Laborer.id in ids for ids in own]
        self._gives = [Instructor.id in ids for ids in own]
        self._takes = [bool(ids & board.TAKES_ANY_CARD) for ids in own]
        self._refused = {answer.card for answer in refusals(s)}
        self._prices: dict[tuple[int, Price], Price] = {}
        self._shares: dict[tuple[Need, Holdings], list[Share]] = {}

    def add(self, work: Work, s: State, needs: list[Need], centres: int) -> None:
        """Add these sets to the work, and as many more centres as are asked for."""
        sites: dict[str, list[str]] = {}
        built = s.pieces.get(Centre.id, ())
        for city in s.world.grid_cities:
            if city not in built and s.world.population[city]:
                sites.setdefault(PLACES[city].colour, []).append(city)
        held = {
            colour: tuple(_of_colour(player.hand, colour) for player in s.seats)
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

    def _add(self, work: Work, s: State, share: Share, sites: Ids | list[str]) -> None:
        work.cost += W.set + share.cost
        work.sets += 1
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
        if meetings:
            work.meetings.append(meetings)

    def _each(self, need: Need, held: Holdings) -> list[Share]:
        if (need, held) not in self._shares:
            seats = range(len(held)) if need.seat is None else (need.seat,)
            self._shares[need, held] = [self._share(need, held, seat) for seat in seats]
        return self._shares[need, held]

    def _share(self, need: Need, held: Holdings, seat: int) -> Share:
        if (seat, need.price) not in self._prices:
            self._prices[seat, need.price] = price_for(self._s, seat, need.price)
        price = self._prices[seat, need.price]
        labour = self._laborers[seat] and price.purpose == BuildCentre.id
        wanted = price.cards - labour
        cities: list[str] = []
        used = []
        for card in sorted(held[seat], key=lambda card: -self._worth(card, price)):
            if wanted > 0 and not (price.different and CARDS[card].place in cities):
                wanted -= self._worth(card, price)
                cities.append(CARDS[card].place)
                used.append(card)
        missing, cost = max(0, wanted), 0.0
        spare = wanted < 0 or (not wanted and len(used) < len(held[seat]))
        helpers = [
            (giver, card)
            for giver, cards in enumerate(held)
            for card in cards
            if giver != seat and missing and card not in self._refused
            if not (price.different and CARDS[card].place in cities)
        ]
        # Easy hand-overs first, and then from those who have the least use for the card.
        helpers.sort(key=lambda h: (-self._worth(h[1], price), -self._gives[h[0]], len(held[h[0]])))
        for giver, card in helpers:
            if wanted > 0 and not (price.different and CARDS[card].place in cities):
                cost += (
                    W.hand_over * 0.85 if self._gives[giver] or self._takes[seat] else W.hand_over
                )
                wanted -= self._worth(card, price)
                cities.append(CARDS[card].place)
                used.append(card)
        cost += self._drawing(price, wanted, cities)
        rest = tuple(tuple(card for card in cards if card not in used) for cards in held)
        cubes = Laborer.cubes if labour and not spare else 0
        return Share(cost + cubes * 0.5, need, seat, missing, cubes, tuple(helpers), rest)

    def _worth(self, card: str, price: Price) -> int:
        world = self._s.world
        return (
            world.on_card(card).fold(Feature.worth, 1, price.purpose) if card in world.stuck else 1
        )

    def _drawing(self, price: Price, wanted: int, cities: list[str]) -> float:
        left = self._in_deck[price.colour]  # type: ignore[index]
        if price.different:
            kinds = {p: n for (c, p), n in self._cities_in_deck.items() if c == price.colour}
            copies = sorted(n for place, n in kinds.items() if place not in cities)
        else:
            copies = [1] * left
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


def _of_colour(hand: Ids, colour: str) -> Ids:
    return tuple([card for card in hand if CARDS[card].colour == colour])
