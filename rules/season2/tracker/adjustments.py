"""Bringing the player deck and the tracks into line with the real table."""

from ...kernel.facts import gettext_noop as _
from ..phrases import phrase
from ..state import INCIDENT_LIMIT, INFECTION_RATES, State, Step
from .cubes import check_range
from .following import require_tracked
from .player_deck import after_drawing

TRACKS_SET = phrase("tracks-set", _("Incidents: {number}. Infection rate: {rate}."), "correction")
TAKEN = phrase("out-of-turn", _("{card_count} left the player deck, {number} of them epidemics."))


class OutOfTurn(Step, frozen=True, tag="out-of-turn"):
    """Player cards left the deck outside the draw phase. Epidemics among them did nothing."""

    cards: int
    epidemics: int = 0

    def run(self, s: State) -> None:
        require_tracked(s, decks=True)
        check_range(0 <= self.epidemics <= self.cards, 0 < self.cards <= s.player_deck.size)
        s.player_deck = after_drawing(s.player_deck, self.cards, self.epidemics)[0]
        s.tell(TAKEN(card_count=self.cards, number=self.epidemics))


class SetTracks(Step, frozen=True, tag="set-tracks"):
    incidents: int
    rate_step: int

    def run(self, s: State) -> None:
        require_tracked(s, decks=True)
        check_range(0 <= self.incidents <= INCIDENT_LIMIT)
        check_range(0 <= self.rate_step < len(INFECTION_RATES))
        s.incidents, s.rate_step = self.incidents, self.rate_step
        s.tell(TRACKS_SET(number=s.incidents, rate=s.infection_rate))
