"""One-line positions, so that a test reads like the rule it checks.

    t = table(at="paris", hand="paris airlift", role="medic", cubes="paris:2 madrid:1:black")
    t.do("treat")
    t.end_turn(draw="cairo epidemic", infect="lagos lagos london")
    assert t.told("outbreak", place="lagos")

A card is named by its city, its feature, or what follows the colon in its id ("sample-red").
"""

from dataclasses import dataclass

import pytest

from rules import classic
from rules.classic.acting import END_ACTIONS
from rules.classic.actions import TeamRole
from rules.classic.catalogue import CARDS, CITY_CARD, INFECTION_CARD, PLACES, cards_of
from rules.classic.disease import add_cubes
from rules.classic.hooks import FEATURES, Feature
from rules.classic.phrases import PHRASES
from rules.classic.settings import event_cards
from rules.classic.setup import ORDINARY, lay_out, pile_pools
from rules.classic.state import Seat
from rules.classic.turn import BeginTurn
from rules.kernel.decks import LayeredDeck, Pile, PiledDeck, Seen
from rules.kernel.errors import IllegalMoveError
from rules.kernel.prompts import Draw, Question, revealed

# Roles that do nothing unless they are asked to, for seats whose role does not matter.
QUIET_ROLES = ("contingency-planner", "epidemiologist", "gene-splicer", "pharmacist", "archivist")
FAR_AWAY = "santiago"
assert all(isinstance(FEATURES[role], TeamRole) for role in QUIET_ROLES)


def words(names):
    return names.split() if isinstance(names, str) else list(names)


def is_named(card, name):
    c = CARDS.get(card)
    return card == name or (c is not None and name in (c.place, c.feature, card.split(":")[1]))


def names(cards):
    return sorted(card.split(":")[1] for card in cards)


def _take(pool, wanted):
    taken = []
    for name in words(wanted):
        card = next((card for card in pool if is_named(card, name)), None)
        assert card, f"There is no card {name!r} left to use."
        pool.remove(card)
        taken.append(card)
    return tuple(taken)


@dataclass
class seat:  # noqa: N801 - reads as a word of the position
    at: str = FAR_AWAY
    hand: str = ""
    role: str = ""
    tokens: str = ""


def table(
    at="atlanta",
    hand="",
    role="",
    *,
    tokens="",
    others=(),
    terrorist=None,
    modules="",
    cubes="",
    cured="",
    eradicated="",
    pieces=None,
    lasting="",
    strain="",
    outbreaks=0,
    rate_step=0,
    supply=None,
    discards="",
    deck=None,
    infection_discards="",
    routine=True,
    **settings,
):
    """A game at the start of seat 0's first turn. Any card not placed can be drawn next.

    `cubes` are "place:count" or "place:count:colour". `others` are the next seats, `terrorist`
    the last. `deck` lists all that is left of the player deck. With `routine=False`, windows and
    consents wait for an answer.
    """
    team = [seat(at, hand, role, tokens), *(others or [seat()])]
    spare = (each for each in QUIET_ROLES if each not in [player.role for player in team])
    roles = tuple(player.role or next(spare) for player in team)
    modules = (
        words(modules) + ["bio-terrorist"] * bool(terrorist) + ["virulent-strain"] * bool(strain)
    )
    chosen = classic.Settings(
        len(team) + bool(terrorist), modules=tuple(modules), roles=roles, **settings
    )
    assert not classic.problems(chosen)
    s = classic.new_table()
    lay_out(s, chosen)

    pools = {pool: list(cards) for pool, cards in pile_pools(s).items()}
    cards = [*CITY_CARD.values(), *event_cards(chosen), *s.rules().gather(Feature.shuffled_in)]
    cards += [card for pool in pools.values() for card in pool]
    infections = [
        *INFECTION_CARD.values(),
        *(c for m in modules for c in cards_of(feature=f"{m}-card")),
    ]
    for number, player in enumerate(team):
        s.seats[number] = Seat(
            player.at, _take(cards, player.hand), (), tuple(words(player.tokens))
        )
        for token in words(player.tokens):
            if colour := FEATURES[token].colour:
                s.supply[colour] -= 1
        s.rules(number).each(Feature.role_taken, s, number)
    if terrorist:
        s.seats[-1] = Seat(terrorist.at, _take(infections, terrorist.hand))
        s.face_down = tuple(Seen(card, "infection/0", (s.hostile,)) for card in s.seats[-1].hand)
    s.boxed, s.player_discard = (), _take(cards, discards)
    for term in words(lasting):
        s.lasting += (term,)
        if FEATURES[term].kind == "emergency":
            s.in_play += _take(cards, [term])
        else:
            s.removed += _take(cards, [term])
    if deck is not None:
        cards, s.removed = _take(cards, deck), (*s.removed, *cards)
    s.player_deck = _one_pile(cards, pools)
    s.infection_discard = _take(infections, infection_discards)
    s.infection_deck = LayeredDeck("infection").shuffle_on_top(infections)

    for entry in words(cubes):
        place, count, *colour = entry.split(":")
        add_cubes(s, place, colour[0] if colour else PLACES[place].colour, int(count))
    for colour, left in (supply or {}).items():
        s.stock = s.stock | {colour: s.stock[colour] - s.supply[colour] + left}
        s.supply[colour] = left
    s.cures = dict.fromkeys(words(cured), "cured") | dict.fromkeys(words(eradicated), "eradicated")
    s.pieces |= {kind.replace("_", "-"): tuple(words(at)) for kind, at in (pieces or {}).items()}
    s.memory |= {"virulent-strain": strain} if strain else {}
    s.outbreaks, s.rate_step, s.games_begun = outbreaks, rate_step, 1
    return Table(s, routine).play(BeginTurn(0))


def _one_pile(cards, special):
    pool_of = {card: pool for pool, members in special.items() for card in members}
    pools = {
        pool: tuple(sorted(card for card in cards if pool_of.get(card, ORDINARY) == pool))
        for pool in (ORDINARY, *special)
    }
    slots = {pool: len(cards) for pool, cards in pools.items()}
    return PiledDeck("player", pools, (Pile("player/0", slots, slots),) if cards else ())


def _matches(answer, verb, slots):
    for slot, wanted in slots.items():
        got = getattr(answer, slot)
        if slot == "cards":
            fits = names(got) == sorted(words(wanted))
        else:
            fits = is_named(got, wanted) if slot == "card" else got == wanted
        if not fits:
            return False
    return answer.verb == verb


def check_wording(fact):
    """A fact must carry every parameter that its sentence names, and name only what exists."""
    PHRASES[fact.code].sentence.format(**fact.params)
    known = dict.fromkeys(("who", "other", "term", "terms", "cause"), FEATURES)
    known |= dict.fromkeys(("place", "to", "places"), PLACES) | {"card": CARDS, "cards": CARDS}
    for name, value in fact.params.items():
        if name in known:
            assert all(
                v in known[name] for v in (value if isinstance(value, tuple) else [value])
            ), fact


class Table:
    """A state being played. Other attributes are the state's: `t.cures`, `t.outbreaks`."""

    def __init__(self, state, routine=True):
        self.state, self.routine, self.facts = state, routine, []

    def __getattr__(self, name):
        return getattr(self.state, name)

    @property
    def prompt(self):
        return classic.ask(self.state)

    @property
    def asking(self):
        """The code of the question; or "draw", "infection" or "roll"; or None at rest."""
        prompt = self.prompt
        if isinstance(prompt, Draw):
            card = CARDS.get(prompt.sources[0].cards[0])
            return "roll" if not card else "infection" if card.for_infection_deck else "draw"
        return prompt and prompt.text.code

    @property
    def actions(self):
        return self.turn.actions

    def hand(self, seat=0):
        return names(self.seats[seat].hand)

    def on(self, place):
        return self.cubes.get(place, {})

    def spread(self, colour):
        return {place: self.count(place, colour) for place in self.places_with(colour)}

    def view(self, *seats):
        return classic.view(self.state, seats)

    def answers(self, verb, **slots):
        offered = self.prompt.answers if isinstance(self.prompt, Question) else ()
        return [answer for answer in offered if _matches(answer, verb, slots)]

    def can(self, verb, **slots):
        return bool(self.answers(verb, **slots))

    def offered(self, verb, slot, **slots):
        """The values that one slot can take, e.g. `t.offered("drive", "place")`."""
        return {getattr(answer, slot) for answer in self.answers(verb, **slots)}

    def do(self, verb, **slots):
        """Give the first offered answer that fits."""
        fitting = self.answers(verb, **slots)
        assert fitting, f"{verb} {slots} is not offered by {self.prompt}"
        return self.play(fitting[0])

    def choose(self, **slots):
        return self.do("choose", **slots)

    def play(self, move):
        """Apply an answer, a command or any step, then pass what is routine."""
        self.state, facts, _ = classic.apply(self.state, move)
        self.facts += facts
        assert not classic.broken_invariants(self.state), classic.broken_invariants(self.state)
        assert classic.load(classic.dump(self.state)) == self.state
        prompt = self.prompt
        for fact in (*facts, *([prompt.text] if isinstance(prompt, Question) else [])):
            check_wording(fact)
        if self.routine and isinstance(prompt, Question) and prompt.routine:
            self.play(prompt.routine)
        return self

    def refuses(self, move):
        """The code of the reason why a move is refused, which must change nothing."""
        before = classic.dump(self.state)
        with pytest.raises(IllegalMoveError) as refusal:
            classic.apply(self.state, move)
        assert classic.dump(self.state) == before
        check_wording(refusal.value.reason)
        return refusal.value.reason.code

    def reveal(self, outcomes):
        """Answer draws and rolls in turn: `t.reveal("lagos london")`."""
        for name in words(outcomes):
            assert isinstance(self.prompt, Draw), f"Nothing to reveal at {self.prompt}"
            self.play(revealed(*_take(list(self.prompt.outcomes()), [name])))
        return self

    def end_turn(self, draw=None, infect=""):
        """End the actions, draw (two city cards unless told), and reveal the `infect` cards.

        A bottom card or a roll is one of `infect`. The game waits wherever these run out.
        """
        self.play(END_ACTIONS)
        if draw is None:
            draw = [card for card in self.player_deck.cards if CARDS[card].place][-2:]
        return self.reveal(draw).reveal(infect)

    def told(self, code, **params):
        """The facts so far with this code and these parameters."""
        assert code in PHRASES, f"There is no phrase {code!r}."
        return [f for f in self.facts if f.code == code and params.items() <= f.params.items()]
