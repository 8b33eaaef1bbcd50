"""Features that are in force for a while, and the cards that lie face up meanwhile."""

from ..kernel.decks import without
from ..kernel.facts import gettext_noop as _
from .catalogue import CARDS
from .hooks import FEATURES
from .phrases import phrase
from .state import State

LAPSED = phrase("lapsed", _("{term} no longer applies."), "quiet")


def last(s: State, term: str, *, turns: int = 0) -> None:
    """Put a feature in force: for this many turns, the present one included, or until it lapses."""
    if term not in s.lasting:
        s.lasting += (term,)
    if turns:
        s.until = s.until | {term: s.turn.number + turns}


def lapse(s: State, term: str, *, quietly: bool = False) -> None:
    if term not in s.lasting:
        return
    s.lasting = without(s.lasting, term)
    s.until = {each: turn for each, turn in s.until.items() if each != term}
    for card in s.in_play:
        if CARDS[card].feature == term:
            s.in_play = without(s.in_play, card)
            s.player_discard += (card,)
    if not quietly:
        s.tell(LAPSED(term=term))
    FEATURES[term].lapsed(s)


def lapse_what_is_due(s: State) -> None:
    for term, turn in sorted(s.until.items()):
        if turn <= s.turn.number:
            lapse(s, term)
