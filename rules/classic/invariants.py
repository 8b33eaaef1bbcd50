"""What must hold in every position, and what a loaded one must name."""

from collections import Counter

from ..kernel.data import require
from ..kernel.errors import MalformedError
from .acting import Actions
from .catalogue import CARDS, CITY_CARD, INFECTION_CARD, PLACES
from .disease import MOST_CUBES
from .hands import hand_limit
from .hooks import FEATURES, Feature
from .pieces import Piece
from .settings import event_cards, problems
from .setup import pile_pools
from .state import CURED, INFECTION_RATES, OUTBREAK_LIMIT, State

_CITY_CARDS = frozenset((*CITY_CARD.values(), *INFECTION_CARD.values()))


def _all_cards(s: State) -> list[str]:
    cards = [*s.player_deck.cards, *s.player_discard, *s.infection_deck.cards]
    cards += (*s.infection_discard, *s.in_play, *s.removed, *s.boxed, *s.turn.pending)
    for player in s.seats:
        cards += player.hand + player.kept
    return cards


def _cards_conserved(s: State) -> bool:
    cards = _all_cards(s)
    found = set(cards)
    expected = _CITY_CARDS.union(event_cards(s.settings))
    if s.turn.number:
        expected = expected.union(s.rules().gather(Feature.shuffled_in), *pile_pools(s).values())
    # The cards that modules add to the infection deck come in pairs.
    menaces = [card for card in found - expected if CARDS[card].kind == "menace"]
    rest = found.difference(menaces)
    whole = rest == expected if s.turn.number else rest >= expected
    return whole and len(found) == len(cards) and len(menaces) in (0, 2)


def _cubes_conserved(s: State) -> bool:
    total = Counter(s.supply)
    for cubes in s.cubes.values():
        for colour, count in cubes.items():
            total[colour] += count
    for player in s.seats:
        total.update(filter(None, (FEATURES[token].colour for token in player.tokens)))
    return total == Counter(s.stock) and min(s.supply.values()) >= 0


def broken_invariants(s: State) -> list[str]:
    """The statements that no longer hold. Empty in any position that the rules can reach."""
    if not s.seats:
        return []
    counts = [count for cubes in s.cubes.values() for count in cubes.values()]
    pieces = [FEATURES[piece] for piece in s.pieces]
    acting = s.playing and bool(s.agenda) and isinstance(s.agenda[-1], Actions)
    held = {card for player in s.seats for card in player.hand}
    roles = [role for role in s.roles if role]
    holds = {
        "cards are conserved": _cards_conserved(s),
        "cubes are conserved": _cubes_conserved(s),
        "a place has 1 to 3 cubes of a colour": all(0 < n <= MOST_CUBES for n in counts),
        "pieces come from their stock": all(
            isinstance(piece, Piece) and piece.spare(s) >= 0 for piece in pieces
        ),
        "the team's pawns are on the board": all(s.at(i) in s.board.neighbours for i in s.team),
        "no role is played twice": len(set(roles)) == len(roles),
        "actions are not overdrawn": s.turn.actions >= 0,
        "the last outbreak ends the game": s.outbreaks < OUTBREAK_LIMIT or not s.playing,
        "a cured disease with no cubes is eradicated": not s.playing
        or all(s.places_with(colour) for colour, cure in s.cures.items() if cure == CURED),
        "hands are within their limit between actions": not acting
        or all(len(player.hand) <= hand_limit(s, i) for i, player in enumerate(s.seats)),
        "shown cards are in hands": held.issuperset(s.shown),
        "a game that is not over waits for something": bool(s.agenda) or not s.playing,
    }
    return [statement for statement, true in holds.items() if not true]


def check_names(s: State) -> None:
    """Fail on a loaded state that names what does not exist."""
    source = "The saved game"
    require(source, (*_all_cards(s), *s.shown), CARDS)
    places = [*s.cubes, s.sighting, *(player.place for player in s.seats)]
    places += (place for group in (*s.pieces.values(), *s.extra_links) for place in group)
    require(source, (*places, *(place for leg in s.route for place in (leg.place, leg.to))), PLACES)
    terms = [*s.roles, *s.lasting, *s.pieces, *s.supply, *s.cures, *s.until]
    terms += (term for player in s.seats for term in player.tokens + player.lasting)
    require(source, (*terms, *(leg.term for leg in s.route)), FEATURES)
    require(source, (colour for cubes in s.cubes.values() for colour in cubes), s.supply)
    seats = len(s.seats)
    fits = seats == len(s.roles) == s.settings.players and 0 <= s.turn.seat < seats
    fits = fits and s.hostile in (None, seats - 1) and 0 <= s.rate_step < len(INFECTION_RATES)
    if problems(s.settings) or not (fits or not (seats or s.agenda)):
        raise MalformedError(f"{source} has seats or settings that do not fit together.")
