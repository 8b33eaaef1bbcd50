"""When each city is likely to be infected, from the deck's known layers and the epidemic piles."""

from typing import NamedTuple

from ...classic import View
from ...classic.acting import CARDS_PER_TURN
from ...classic.catalogue import CARDS, CITIES, INFECTION_CARD
from ...classic.epidemic import Intensify
from ...classic.modules.hinterlands import DIE
from ...classic.state import INFECTION_RATES
from ...classic.turn import DrawPhase
from .geography import SIZE

HORIZON = 8  # turns
DIE_FACE = 1 / len(DIE)
_CITY_OF = {INFECTION_CARD[city]: at for at, city in enumerate(CITIES)}


class Odds(NamedTuple):
    """Expected infections of one place. Later turns count for less and less."""

    now: float = 0.0  # in the next infection phase
    later: float = 0.0
    twice: float = 0.0  # once before an epidemic, and again after it
    struck: float = 0.0  # by an epidemic itself


def draws_ahead(view: View) -> bool:
    return any(isinstance(step, DrawPhase) for step in view.backstage.agenda)


def next_epidemic(view: View) -> list[float]:
    """The chance that it comes in each turn, starting with this one."""
    chances, back = [0.0] * HORIZON, view.backstage
    pending = any(CARDS[card].kind == "epidemic" for card in back.turn.pending)
    if pending or any(isinstance(step, Intensify) for step in back.agenda):
        return [1.0, *chances[1:]]
    for slot, chance in _epidemic_slots(view):
        if (turn := slot // CARDS_PER_TURN + (not draws_ahead(view))) < HORIZON:
            chances[turn] += chance
    return chances


def _epidemic_slots(view: View) -> list[tuple[int, float]]:
    deck = view.player_deck
    for slot, card in enumerate(deck.top):
        if card and CARDS[card].kind == "epidemic":
            return [(slot, 1.0)]
    start = sum(map(bool, deck.top))
    for pile in deck.piles:
        size = sum(pile.values())
        if pile.get("epidemic"):
            return [(slot, 1 / size) for slot in range(start, start + size)]
        start += size
    return []


class Outlook:
    def __init__(self, view: View) -> None:
        self._view = view
        self._epidemic = next_epidemic(view)
        self._first = 0 if "one-quiet-night" in view.lasting else view.rate
        self._raised = INFECTION_RATES[min(view.rate_step + 1, len(INFECTION_RATES) - 1)]

    def odds(self, patience: float, turns: int, skip: int = 0) -> list[Odds]:
        """For each place, over this many infection phases, once `skip` of them have gone by."""
        view, turns = self._view, min(turns, HORIZON)
        weights = [patience ** (turn - skip) if turn > skip else 0.0 for turn in range(turns)]
        again = [self._again(turn, weights, skip) for turn in range(turns)]
        die = Odds(DIE_FACE, DIE_FACE * sum(weights), DIE_FACE**2 * sum(weights))
        found = [Odds()] * len(CITIES) + [die] * (SIZE - len(CITIES))
        groups = [(view.infection_discard, self._group(0, 0, 1.0, weights, again, skip))]
        depth = 0
        for stratum in view.infection_deck:
            share = stratum.size / len(stratum.candidates)
            odds = self._group(depth, stratum.size, share, weights, again, skip)
            if stratum is view.infection_deck[-1]:
                soon = sum(chance * patience**turn for turn, chance in enumerate(self._epidemic))
                odds = odds._replace(struck=soon / len(stratum.candidates))
            groups.append((stratum.candidates, odds))
            depth += stratum.size
        for cards, odds in groups:
            for card in cards:
                if (city := _CITY_OF.get(card)) is not None:
                    known = found[city]  # a card that another seat has seen may be in two strata
                    found[city] = Odds(*map(float.__add__, known, odds)) if any(known) else odds
        return found

    def _drawn_before(self, turn: int) -> int:
        return self._first + self._view.rate * (turn - 1) if turn else 0

    def _again(self, epidemic: int, weights: list[float], skip: int) -> tuple[float, float]:
        """How a discarded card comes back, now and later, after an epidemic in this turn."""
        size = len(self._view.infection_discard) + self._drawn_before(epidemic) + 1
        left, now, later = size, 0.0, 0.0
        for turn in range(epidemic, len(weights)):
            drawn = min(left, self._raised if turn or self._first else 0)
            left -= drawn
            now += drawn / size * (turn == skip)
            later += drawn / size * weights[turn]
        return now, later

    def _group(
        self,
        depth: int,
        size: int,
        share: float,
        weights: list[float],
        again: list[tuple[float, float]],
        skip: int,
    ) -> Odds:
        """For one of `size` cards that lie `depth` deep; with no size, for a discarded one."""
        now = later = twice = 0.0
        calm, out = 1.0, float(not size)
        for turn, weight in enumerate(weights):
            epidemic = self._epidemic[turn]
            calm -= epidemic
            now += epidemic * out * again[turn][0]
            later += epidemic * out * again[turn][1]
            if size:
                twice += epidemic * out * again[turn][1]
                by_now = share * min(1.0, max(0.0, (self._drawn_before(turn + 1) - depth) / size))
                now += calm * (by_now - out) * (turn == skip)
                later += calm * (by_now - out) * weight
                out = by_now
        return Odds(now, later, twice)
