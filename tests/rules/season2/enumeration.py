"""The risk, found the slow way: by playing every order of the decks through the engine."""

from collections import Counter, defaultdict
from fractions import Fraction
from unittest.mock import patch

from rules import season2
from rules.kernel.decks import Layer, LayeredDeck, Pile, PiledDeck
from rules.kernel.prompts import Draw, revealed
from rules.season2 import infection
from rules.season2.acting import END_ACTIONS
from rules.season2.catalogue import CARDS
from rules.season2.turn import InfectionPhase
from rules.season2.verbs import CARRY_ON, DECLINE
from tests.rules.season2.positions import is_named, words

NOTHING = (0, 0, 0, 0)  # drawn, infected, struck, plague


def lay_out(t, layers, discards="", piles=((8, 0),)):
    """Stack the decks of a table. A pile is its ordinary cards and its epidemics."""
    s = t.state.copy()
    loose = [*s.infection_deck.cards, *s.infection_discard, *s.game_end_area]

    def take(names):
        return tuple(
            loose.pop(next(at for at, card in enumerate(loose) if is_named(card, name)))
            for name in words(names)
        )

    stacked = tuple(Layer(f"layer/{at}", take(names)) for at, names in enumerate(layers))
    s.infection_deck, s.infection_discard = LayeredDeck("infection", stacked), take(discards)
    s.game_end_area = tuple(loose)
    cards = (*s.player_deck.cards, *s.left_out)
    ordinary, epidemics = (sum(counts) for counts in zip(*piles, strict=True))
    pools = {
        "ordinary": tuple(c for c in cards if CARDS[c].kind == "city")[:ordinary],
        "epidemic": tuple(c for c in cards if CARDS[c].kind == "epidemic")[:epidemics],
    }
    slots = [dict(zip(pools, pile, strict=True)) for pile in piles]
    s.player_deck = PiledDeck(
        "player", pools, tuple(Pile(f"player/{at}", each, each) for at, each in enumerate(slots))
    )
    s.left_out = tuple(card for card in cards if card not in s.player_deck.cards)
    t.state = s
    return t


def branches(s):
    """What can come next if the players do nothing. One player card stands for its pool."""
    prompt = season2.ask(s)
    if not isinstance(prompt, Draw):
        idle = [answer for answer in (END_ACTIONS, CARRY_ON, DECLINE) if answer in prompt.answers]
        return [((*idle, *prompt.answers)[0], Fraction(1))]
    if CARDS[prompt.sources[0].cards[0]].for_infection_deck:
        return [(revealed(card), chance) for card, chance in prompt.outcomes().items()]
    places = sum(source.left for source in prompt.sources)
    return [(revealed(each.cards[0]), Fraction(each.left, places)) for each in prompt.sources]


def advance(s, answer):
    """The next state, and what the answer did to which city."""
    after, facts, _ = season2.apply(s, answer)
    codes = {fact.code for fact in facts}
    card = CARDS.get(answer.card)
    if "infection-drawn" not in codes or not card.place or "set-aside" in codes:
        return after, None, NOTHING
    if season2.ask(s).bottom or answer.card in s.world.stored_cards:
        return after, card.place, (0, 0, 1, 0)
    placed = after.pieces != s.pieces
    return after, card.place, (1, int(not placed), 0, int("incident" in codes))


def last_turn(s, phases):
    coming = (InfectionPhase, infection.MoreInfections, infection.DrawInfection)
    return s.turn.number + phases - any(s.awaits(step) for step in coming)


def endless():
    """Lift the limits whose effects the risk says that it leaves out."""
    return patch.multiple(infection, MAX_PLAGUE=99, INCIDENT_LIMIT=99)


def enumerate_all(s, phases):
    """For each city, the chance of each tally over so many infection phases."""
    last, known = last_turn(s, phases), {}

    def explore(s):
        if s.result or s.turn.number > last:
            return {}
        layers = tuple(layer.cards for layer in s.infection_deck.layers)
        decks = (layers, frozenset(s.infection_discard), s.world.stored_cards)
        rest = repr((s.agenda, s.player_deck.piles, s.turn.number, s.rate_step, s.lasting))
        key = (decks, frozenset(s.supplies.items()), rest)
        if key not in known:
            found = defaultdict(Counter)
            for answer, chance in branches(s):
                after, city, tally = advance(s, answer)
                later = explore(after)
                for each in {*later, city} - {None}:
                    now = tally if each == city else NOTHING
                    for more, p in later.get(each, {NOTHING: 1}).items():
                        found[each][tuple(map(sum, zip(now, more, strict=True)))] += chance * p
            for tallies in found.values():
                tallies[NOTHING] += 1 - tallies.total()
            known[key] = found
        return known[key]

    with endless():
        return explore(s)


def figures(tallies):
    """Drawn 1 to 3 times, infected 1 to 3 times, struck, and plagued."""
    wanted = [(0, 1), (0, 2), (0, 3), (1, 1), (1, 2), (1, 3), (2, 1), (3, 1)]
    return [sum(p for tally, p in tallies.items() if tally[at] >= least) for at, least in wanted]


def claimed(outlook):
    return [*outlook.drawn, *outlook.infected, outlook.struck, outlook.plague]


def check_against_the_engine(s):
    cities = season2.risk(season2.view(s)).cities
    for stretch, phases in (("phase", 1), ("round", len(s.seats))):
        truth = enumerate_all(s, phases)
        assert set(truth) <= set(cities)
        for city, each in cities.items():
            assert claimed(getattr(each, stretch)) == figures(truth.get(city, {})), (city, stretch)


def check_along_a_turn(s, random):
    """Check at every point where the game waits, along one way that this turn can go."""
    turn = s.turn.number
    while s.turn.number == turn and not s.result:
        check_against_the_engine(s)
        with endless():
            s = season2.apply(s, random.choice(branches(s))[0]).state
