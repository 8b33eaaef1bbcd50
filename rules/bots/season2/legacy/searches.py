"""Aims that scratch search boxes. Only the number of boxes on a card is known, and their kind."""

from collections.abc import Iterator

from ....season2 import State
from ....season2.catalogue import CARDS, PLACE_CARDS
from ....season2.legacy import abilities, objectives
from ....season2.legacy.searches import SEARCHED, Search
from ..aims import Aim
from ..routes import FAR, Way
from ..weights import W
from ..work import CLOSE, Errand, Option, Work
from . import board, cards
from .worth import unsearched

_BOXED = tuple(
    card
    for each in PLACE_CARDS.values()
    for card in each
    if CARDS[card].kind == "city" and CARDS[card].boxes
)
ON_THE_WAY = 6.0  # less for a link that counts for another objective too


def _unsearched(s: State) -> list[str]:
    world = s.world
    return [
        card
        for card in _BOXED
        if world.population.get(CARDS[card].place) and unsearched(world, card)
        if card not in world.destroyed and card not in world.stored_cards
    ]


def _options(work: Work, s: State, card: str, *, connecting: bool) -> Iterator[Option]:
    """Who could search with a card that is in a hand or on the discards, or would go there."""
    city = CARDS[card].place
    way, joined = work.routes.to(city), city in s.world.grid
    for seat, player in enumerate(s.seats):
        if card in player.hand:
            yield Option(seat, way)
        elif card in s.player_discard or not joined:
            cost = _fetching(s, seat, card)
            if cost is not None:
                yield Option(seat, way, extra=cost - ON_THE_WAY * (connecting and not joined))


def _fetching(s: State, seat: int, card: str) -> float | None:
    own = {feature.id for feature in s.rules(seat).features}
    if abilities.Lookout.id in own:
        return 0.0
    if own & cards.FETCHES:
        return 4.5
    if own & cards.SWAPS:
        can_pay = any(CARDS[each].colour == CARDS[card].colour for each in s.seats[seat].hand)
        return 4.5 if can_pay else 8.5
    return None


def _at_sea(s: State, card: str) -> bool:
    return CARDS[card].boxes > 1 and f"{card}/{board.SEA_BOX}" not in s.world.listed(SEARCHED)


class Rummage(Aim):
    def add(self, work: Work, s: State, aims: tuple[Aim, ...]) -> None:
        left = objectives.TwoSearches.goal - s.tallies.get(Search.id, 0)
        if left <= 0:
            return
        connecting = any(aim.draws_links for aim in aims)
        options, in_deck = [], 0
        for card in _unsearched(s):
            boxes, found = unsearched(s.world, card), _options(work, s, card, connecting=connecting)
            if best := min(found, key=lambda o: o.way[s.at(o.seat)] + o.extra, default=None):
                options += [best] * boxes
            elif card in s.player_deck.cards:
                in_deck += boxes
        for wanted in range(left):  # or wait for a card to be drawn
            wait = 9 + 18 / (in_deck - wanted) if in_deck > wanted else FAR
            options.append(Option(0, Way(), 0, wait - FAR))
        work.cost += W.step * 0.6 * left
        work.errands.append(Errand(self.term, options, W.errand, left))


class Prospect(Aim):
    """Some finds help for the rest of the year, so a box that is near is worth a detour."""

    def add(self, work: Work, s: State, aims: tuple[Aim, ...]) -> None:
        seeking = board.seeks_a_haven(s.world)
        wanted = [card for card in _unsearched(s) if not seeking or _at_sea(s, card)]
        options = [each for card in wanted for each in _options(work, s, card, connecting=True)]
        if options:
            eager = (W.find + W.sighting * seeking) * 0.6 / CLOSE
            work.errands.append(Errand(self.term, options, 0.0, eager=eager))
