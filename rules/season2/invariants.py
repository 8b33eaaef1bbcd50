"""What must hold after every answer. Simulations and tests check it."""

from collections import Counter

from ..kernel.data import require
from .calendar import MAX_RATIONING
from .catalogue import CARDS, CONTENTS, MAX_POPULATION, MONTHS, PLACES
from .hooks import FEATURES
from .infection import MAX_PLAGUE
from .pieces import in_the_box
from .setup import ChooseEvents
from .state import INCIDENT_LIMIT, State
from .world import CHARACTER_SLOTS, EXPOSURE_BOXES, World


def broken_invariants(s: State) -> list[str]:
    checks = _world_checks(s.world)
    if s.playing:
        checks |= _tracker_checks(s) if s.tracked else _table_checks(s)
    return [name for name, holds in checks.items() if not holds]


def check_names(s: State) -> None:
    """Fail on a loaded state that names what these rules do not have."""
    world, source = s.world, "The saved game"
    stickers = (sticker for character in world.characters for sticker in character.stickers)
    terms = (*world.rules, *world.options, *world.objectives, *world.stickers, *stickers)
    require(source, (*terms, *world.stuck.values(), *s.lasting), FEATURES)
    require(source, (*world.cards, *world.stuck, *_cards_in_play(s)), CARDS)
    require(source, (*world.population, *world.grid, *(seat.place for seat in s.seats)), PLACES)
    require(source, [each.place for each in s.unconfirmed], PLACES)
    require(source, [kind for kind in s.first_kinds if kind not in PLACES], FEATURES)
    require(source, world.opened, CONTENTS)
    require(source, (world.month or "", s.month), MONTHS)


def _cards_in_play(s: State) -> tuple[str, ...]:
    return (
        *(() if s.tracked else s.player_deck.cards),  # a real deck's cards go unnamed
        *(*s.player_discard, *s.left_out),
        *(*s.infection_deck.cards, *s.infection_discard, *s.game_end_area),
        *(card for player in s.seats for card in player.hand),
    )


def _world_checks(world: World) -> dict[str, bool]:
    places = world.population.keys()
    return {
        "each card exists once": len(set(world.cards)) == len(world.cards),
        "destroyed cards are gone": not set(world.cards) & set(world.destroyed),
        "populations are 0 to 8": all(0 <= n <= MAX_POPULATION for n in world.population.values()),
        "the grid is on the map": set(world.grid) <= places,
        "links join known places": all({link.a, link.b} <= places for link in world.links),
        "each link is drawn once": len(set(world.links)) == len(world.links),
        "stickers fit their cards": all(
            len(c.stickers) <= CHARACTER_SLOTS for c in world.characters
        ),
        "tracks have 7 boxes": all(len(c.scratched) <= EXPOSURE_BOXES for c in world.characters),
        "rationing is 0 to 10": 0 <= world.rationing <= MAX_RATIONING,
        "known terms exist": all(term in FEATURES for term in world.known),
    }


def _tracker_checks(s: State) -> dict[str, bool]:
    def infections(cards: tuple[str, ...]) -> list[str]:
        return sorted(card for card in cards if CARDS[card].for_infection_deck)

    placed = infections((*_cards_in_play(s), *s.world.stored_cards))
    followed = s.tracked == "decks" and s.turn.number > 0
    return {"infection cards are conserved": not followed or placed == infections(s.world.cards)}


def _table_checks(s: State) -> dict[str, bool]:
    cubes = (s.stockpile, s.reserve, *s.supplies.values(), *(player.cubes for player in s.seats))
    cards = Counter((*_cards_in_play(s), *s.world.stored_cards))
    owned = Counter(s.world.cards)
    seated = [player.character for player in s.seats if player.character]
    return {
        "cubes are conserved": sum(cubes) == s.world.cubes and min(cubes) >= 0,
        # Until the decks are made, the cards that will go into them are nowhere.
        "cards are conserved": cards <= owned if s.awaits(ChooseEvents) else cards == owned,
        "deck piles match their cards": s.player_deck.size == len(s.player_deck.cards),
        "plague is 1 to 3 a place": all(0 < n <= MAX_PLAGUE for n in s.plague.values()),
        "plague came by incidents": sum(s.plague.values()) <= s.incidents < INCIDENT_LIMIT,
        "pieces come from the box": all(in_the_box(s, kind) >= 0 for kind in s.pieces),
        "a character has one seat": len(set(seated)) == len(seated),
        "pawns are on the map": all(p.place in s.world.population for p in s.seats if p.place),
        "actions are not negative": s.turn.actions >= 0,
    }
