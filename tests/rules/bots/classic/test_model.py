"""The search's compact model of the rules, against the engine."""

from random import Random

import pytest
from msgspec.structs import replace

from rules import classic
from rules.bots.classic.judging import Judge
from rules.bots.classic.moves import AIRLIFT, DEPLOYMENT, GRANT, MODELLED, Mover
from rules.bots.classic.position import Scene
from rules.bots.classic.searching import actions_in
from rules.bots.classic.weights import Weights
from rules.bots.random_bot import RandomBot
from rules.classic.acting import Actions, HandLimit
from rules.classic.catalogue import CARDS, COLOURS, PLACES, PURPLE
from rules.classic.consent import Consent
from rules.classic.disease import add_cubes
from rules.classic.ending import settle
from rules.classic.hands import hand_limit
from rules.classic.pieces import add_piece
from rules.kernel.verbs import AGREE
from tests.rules.bots.classic.watching import start

MODULES = [
    (),
    ("virulent-strain", "emergency-events"),
    ("mutation", "hinterlands", "quarantines"),
    ("quarantines", "superbug"),
    ("bio-terrorist",),
]
ROLES = classic.team_roles(classic.Settings(modules=MODULES[2]))
SEEDS = len(ROLES) * len(MODULES)
NEED_STATION = ("field-operative", "gene-splicer", "veterinarian")
# The model leaves out only moves that are no better than one that it has.
NEVER_LEFT_OUT = {"drive", "treat", "take-sample", "retrieve-card", "distribute-vaccine"}


def position(seed):
    """The first seat's first turn in random play, changed to put rare moves within reach."""
    random, dealer = Random(seed), classic.Dealer(f"model/{seed}")
    modules, role = MODULES[seed % len(MODULES)], ROLES[seed // len(MODULES) % len(ROLES)]
    roles = (role,) if role in classic.team_roles(classic.Settings(modules=modules)) else ()
    s, bot = start(f"model/{seed}", 3, modules=modules, roles=roles), RandomBot(str(seed))
    while not s.result and not (isinstance(s.agenda[-1], Actions) and s.turn.seat == 0):
        s = classic.apply(s, bot.answer(classic.ask(s)), dealer).state
    if s.result or s.roles[: len(roles)] != roles:
        return position(seed + SEEDS * 1000)
    s = s.copy()
    s.seats[0].place = here = random.choice(sorted(s.cubes))
    s.seats[1].place = s.at(1) if seed % 3 else here
    deal_hand(s, random, PLACES[here].colour)
    at_station = role != "first-responder" and (role in NEED_STATION or random.random() < 0.6)
    sites = random.sample(s.board.places, random.randrange(3)) + [here] * at_station
    for place in sorted(set(sites).difference(s.placed("station"))):
        add_piece(s, "station", place)
    cured = random.sample(COLOURS, random.randrange(3))
    s.cures = {each: "cured" for each in cured if s.places_with(each)}
    if PURPLE in s.supply:
        add_purple(s, random)
    if "virulent-strain" in modules:
        s.memory = s.memory | {"virulent-strain": PLACES[here].colour}
        rules = ("government-interference", "complex-molecular-structure", "cdc-planes-grounded")
        s.lasting = tuple(dict.fromkeys((*s.lasting, random.choice(rules))))
    s.lasting += ("mobile-hospital",) * (random.random() < 0.2)
    settle(s)
    return s


def deal_hand(s, random, colour):
    me, deck = s.seats[0], [CARDS[c] for c in s.player_deck.cards if CARDS[c].kind == "city"]
    random.shuffle(deck)
    deck.sort(key=lambda card: card.place != me.place)
    of = {each: [card.id for card in deck if card.colour == each] for each in COLOURS}
    cities = of.pop(colour)[: random.randint(2, 5)] + [cards[0] for cards in of.values()]
    held = [card for seat in s.seats[1:] for card in seat.hand]
    events = [card for card in (AIRLIFT, GRANT, DEPLOYMENT) if card not in held]
    me.hand = (*cities[: hand_limit(s, 0) - 1], *random.sample(events, min(1, len(events))))
    if s.who(0) == "archivist" and random.random() < 0.5:
        s.player_discard, me.hand = (*s.player_discard, me.hand[0]), me.hand[1:]
    if s.who(0) == "field-operative":
        me.tokens = (f"{colour}-sample",) * 3


def add_purple(s, random):
    me = s.seats[0]
    for place in {me.place, *(CARDS[card].place for card in me.hand[:2])}:
        add_cubes(s, place, PURPLE, int(not s.count(place, PURPLE)))
    if random.random() < 0.5:
        s.cures[PURPLE] = "cured"
    if "superbug" in s.settings.modules and PURPLE in s.cures:
        me.tokens = tuple(sorted((*me.tokens, "dose")))
        site = next(at for at in (me.place, *s.board.places) if at not in s.placed("station"))
        add_piece(s, "factory", site)
        add_piece(s, "dose", site)


def on_engine(state, steps):
    for step in steps:
        question = classic.ask(state)
        same = (a for a in question.answers if replace(a, cards=tuple(sorted(a.cards))) == step)
        state = classic.apply(state, next(same, step)).state
        if isinstance(state.agenda[-1], Consent):
            state = classic.apply(state, AGREE).state
    return state


def cost(steps):
    return 0 if steps[0].verb == "collect-card" else actions_in(steps)


def compare(seed):
    """The verbs that were compared."""
    state, verbs = position(seed), set()
    view = classic.view(state, tuple(state.team))
    scene = Scene(view, state, view.team)
    mover, p = Mover(Judge(scene, Weights())), scene.read(state)
    single = [*mover.work(p), *mover.remote_work(p), *mover.journeys(p)]
    for steps, expected in (*single, *mover.trips(p, 4), *mover.free(p, 4)):
        after = on_engine(state, steps)
        found = scene.read(after)
        if isinstance(after.agenda[-1], HandLimit):  # the model has made the discard already
            found = mover.within_limit(mover.within_limit(found, 0), 1)
        assert found == expected, (seed, steps)
        assert after.result or after.turn.actions == state.turn.actions - cost(steps), (seed, steps)
        verbs.update(step.verb for step in steps)
    offered = {answer for answer in view.prompt.answers if answer.verb in NEVER_LEFT_OUT}
    assert offered <= {steps[0] for steps, _p in single}, seed
    cures = {answer.pick for answer in view.prompt.answers if answer.cards}
    assert cures == {steps[0].pick for steps, _p in single if steps[0].cards}, seed
    return verbs


def test_each_modelled_move_leaves_the_position_that_the_engine_does():
    verbs = set().union(*map(compare, range(SEEDS)))
    assert MODELLED - verbs == {"end-actions", "return-dose"}  # which the search never plays
    assert "rapid-vaccine-deployment" in verbs


@pytest.mark.sweep
def test_the_model_agrees_in_many_more_positions():
    for seed in range(SEEDS, 30 * SEEDS):
        compare(seed)
