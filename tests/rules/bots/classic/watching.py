"""Games that a bot plays while every plan is checked, and positions to ask it about."""

from itertools import pairwise
from string import Formatter

from msgspec import structs

from rules import classic
from rules.bots import bot_for
from rules.classic.catalogue import CARDS, PLACES
from rules.classic.disease import add_cubes
from rules.classic.hooks import FEATURES
from rules.classic.phrases import PHRASES
from rules.classic.settings import event_cards, event_count
from rules.classic.setup import ORDINARY
from rules.kernel.decks import LayeredDeck, Pile, PiledDeck
from rules.kernel.prompts import Answer

QUICK, PLANNER = bot_for("classic", "quick"), bot_for("classic", "planner")
MOST_STEPS_IN_A_TURN = 80
NAMED = {"place": PLACES, "places": PLACES, "card": CARDS}


def start(secret, players=2, **settings):
    command = classic.StartGame(classic.Settings(players, **settings))
    return classic.apply(classic.new_table(), command, classic.Dealer(secret)).state


def ask_bot(state, seats=None, bot=QUICK, refused=()):
    seats = tuple(state.team) if seats is None else seats
    view = classic.view(state, seats)
    if left := tuple(answer for answer in view.prompt.answers if answer not in refused):
        view = structs.replace(view, prompt=structs.replace(view.prompt, answers=left))
    return bot.plan(view, seats)


def check_wording(fact):
    sentence = PHRASES[fact.code].sentence
    assert {name for _, name, _, _ in Formatter().parse(sentence) if name} == set(fact.params)
    for name, value in fact.params.items():
        values = value if isinstance(value, tuple) else (value,)
        assert values
        assert all(each in NAMED.get(name, FEATURES) for each in values), fact


def play(state, secret, *, turns=99, bot=QUICK, apart=False, step_by_step=False):
    """Yields each state at which a plan was asked for, with the seats and their plan.

    `apart` gives each seat a bot of its own. `apply` refuses any step that is not legal.
    """
    dealer, steps, turn = classic.Dealer(secret), 0, 0
    while not state.result and state.turn.number <= turns:
        question = classic.ask(state)
        holders = [(seat,) for seat in state.team] if apart else [tuple(state.team)]
        holders += [] if state.hostile is None else [(state.hostile,)]
        holders.sort(key=lambda seats: question.seat in seats)  # others get their word in first
        plans = [(seats, plan) for seats in holders if (plan := ask_bot(state, seats, bot))]
        seats, plan = min(plans, key=lambda each: each[1].steps[0].verb == "carry-on")
        yield state, seats, plan
        check_wording(plan.reason)
        assert plan.steps
        revealed = False
        for step in plan.steps[: 1 if step_by_step else None]:
            assert not revealed, plan
            assert (classic.ask(state).seat if step.by is None else step.by) in (None, *seats)
            state, _facts, reveals = classic.apply(state, step, dealer)
            revealed = bool(reveals)
        steps, turn = (steps + 1) * (turn == state.turn.number), state.turn.number
        assert steps < MOST_STEPS_IN_A_TURN, "The bot goes round in circles."


def table(*seats, cubes="", cured="", next_up="", modules=(), outbreaks=0, **settings):
    """The first seat's turn. A seat is "role place card card…"; cubes are "paris:3 lima:1:purple".

    `next_up` are the top infection cards, and the rest of the deck is in no known order.
    """
    rows = [seat.split() for seat in seats]
    roles = tuple(row[0] for row in rows)
    state = start("positions", len(rows), roles=roles, modules=modules, **settings)
    while not state.turn.number:
        state = classic.apply(state, classic.ask(state).answers[0], classic.Dealer("x")).state
    s = state.copy()
    for place, here in list(s.cubes.items()):
        for colour, count in here.items():
            add_cubes(s, place, colour, -count)
    for place, count, *colour in (each.split(":") for each in cubes.split()):
        add_cubes(s, place, colour[0] if colour else PLACES[place].colour, int(count))
    s.cures, s.outbreaks = dict.fromkeys(cured.split(), "cured"), outbreaks
    for seat, (_role, place, *cards) in enumerate(rows):
        city = "infection" if seat == s.hostile else "city"
        s.seats[seat].place = place
        s.seats[seat].hand = tuple(f"{city if c in PLACES else 'event'}:{c}" for c in cards)
    _deal_the_rest(s, [f"infection:{city}" for city in next_up.split()])
    s.turn = structs.replace(s.turn, seat=0, actions=4, used=())
    return s


def _deal_the_rest(s, top):
    held = {card for player in s.seats for card in player.hand}
    left = [card for card in CARDS.values() if card.id not in held]
    cities = tuple(card.id for card in left if card.kind == "city")
    slots = {ORDINARY: len(cities)}
    s.player_deck = PiledDeck("player", {ORDINARY: cities}, (Pile("player/0", slots, slots),))
    events = tuple(card for card in event_cards(s.settings) if card not in held)
    left_out = len(event_cards(s.settings)) - event_count(s.settings)
    s.boxed, s.removed, s.shown, s.face_down = events[:left_out], events[left_out:], (), ()
    rest = [card.id for card in left if card.kind == "infection" and card.id not in top]
    s.infection_deck = LayeredDeck("infection").shuffle_on_top(rest).shuffle_on_top(top)
    s.infection_discard = ()


def refused_in(played):
    return [step for step, reply in pairwise(played) if reply.verb == "refuse"]


def finish_turn(state, seats=None, bot=QUICK, reply="agree"):
    """All that the bot does before cards are drawn. Other seats give `reply` when asked."""
    seats, played = tuple(state.team) if seats is None else seats, []
    while not state.result and len(played) < MOST_STEPS_IN_A_TURN:
        question = classic.ask(state)
        if question.seat in seats:
            step = ask_bot(state, seats, bot, refused_in(played)).steps[0]
        else:
            step = next((a for a in question.answers if a.verb == reply), question.answers[0])
        if step.verb in ("end-actions", "end-turn"):
            break
        played.append(step)
        state = classic.apply(state, step, classic.Dealer("x")).state
    assert len(played) < MOST_STEPS_IN_A_TURN, "The bot goes round in circles."
    return state, played


def end_actions(state):
    return classic.apply(state, Answer("end-actions"), classic.Dealer("x")).state


def verbs(played):
    return [step.verb for step in played]
