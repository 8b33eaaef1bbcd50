"""A bot never undoes its own step, and gives the true reason for it."""

import pytest

from rules import classic
from rules.classic.acting import Actions
from rules.classic.consent import Consent
from rules.kernel.prompts import Answer
from rules.kernel.verbs import AGREE, REFUSE
from tests.rules.bots.classic.watching import PLANNER, QUICK, ask_bot, start, table
from tests.rules.classic import positions

TABLES = [
    (2, ()),
    (4, ()),
    (3, ("mutation", "hinterlands", "quarantines")),
    (2, ("quarantines", "superbug")),
    (3, ("virulent-strain", "emergency-events")),
]


def layout(s):
    seats = [(seat.place, sorted(seat.hand), seat.kept, seat.tokens) for seat in s.seats]
    cubes = sorted((place, sorted(here.items())) for place, here in s.cubes.items())
    pieces = {piece: sorted(at) for piece, at in s.pieces.items() if at}
    return s.turn.number, seats, cubes, pieces, len(s.removed)


def check_reason(plan, before, after):
    """`after` is what the plan leads to if everyone agrees."""
    code, said, verbs = plan.reason.code, plan.reason.params, {step.verb for step in plan.steps}
    if code == "why-wins":
        assert after.result.won
    elif code in ("why-cures", "why-needs"):
        assert said["term"] in set(after.cures) - set(before.cures)
    elif code in ("why-averts", "why-treats"):
        for place in said["places"]:
            assert any(after.count(place, c) < n for c, n in before.cubes[place].items())
    elif code == "why-builds":
        assert said["place"] in set(after.placed("station")) - set(before.placed("station"))
    elif code == "why-hands-over":
        assert any(step.card == said["card"] and step.seat is not None for step in plan.steps)
    elif code == "why-meets":
        assert said["card"] in after.seats[before.seat_of(said["who"])].hand
        assert [seat.place for seat in after.seats] != [seat.place for seat in before.seats]
    elif code == "why-plays":
        assert said["term"] in verbs
    elif code == "why-wipes-out":
        assert after.eradicated(said["term"])


def watch(state, secret, bot, *, turns, refusing, again):
    """Each seat has a bot. Their plans are kept to, unless they are asked `again` at each step."""
    dealer, seen, refused, turn = classic.Dealer(secret), [], [], 0
    while not state.result and state.turn.number <= turns:
        if state.turn.number != turn:
            seen, refused, turn = [], [], state.turn.number
        seat = classic.ask(state).seat
        plan = ask_bot(state, (state.turn.seat if seat is None else seat,), bot, refused)
        if plan.steps[-1].verb == "end-actions":  # otherwise the reason may lie further on
            after = state
            for step in (step for step in plan.steps if step.verb not in ("agree", "end-actions")):
                after = classic.apply(after, step, dealer).state
                while isinstance(after.agenda[-1], Consent):
                    after = classic.apply(after, AGREE, dealer).state
            check_reason(plan, state, after)
        refusers = {state.who(step.seat) for step in refused if step.seat not in (None, seat)}
        assert refusers.isdisjoint(plan.reason.params.get(key) for key in ("who", "other"))
        for step in plan.steps[: 1 if again else None]:
            before, state = state, classic.apply(state, step, dealer).state
            if refusing and isinstance(state.agenda[-1], Consent):
                seen, refused = [], [*refused, step]  # it may walk back from a wasted journey
                state = classic.apply(state, REFUSE, dealer).state
                break
            if isinstance(before.agenda[-1], Actions):
                seen.append(layout(before))
            if isinstance(state.agenda[-1], Actions):
                assert layout(state) not in seen[:-1], plan
    return state


def game(number, bot, turns):
    players, modules = TABLES[number % len(TABLES)]
    state, secret = start(f"partner/{number}", players, modules=modules), f"partner/{number}"
    return watch(state, secret, bot, turns=turns, refusing=number % 3 == 0, again=number % 2)


@pytest.mark.parametrize(("number", "bot"), [(0, QUICK), (2, QUICK), (3, QUICK), (5, PLANNER)])
def test_no_position_comes_back_and_each_reason_comes_true(number, bot):
    assert game(number, bot, 10 if bot is QUICK else 4).turn.number > 4


@pytest.mark.sweep
@pytest.mark.parametrize("number", range(30))
def test_the_same_in_whole_games(number):
    assert game(number, QUICK if number % 4 else PLANNER, 99).result


@pytest.mark.parametrize("bot", [QUICK, PLANNER])
def test_after_a_refused_trade_it_treats_cubes_and_says_so(bot):
    seats = "scientist paris london essen milan", "medic paris paris"
    state = table(*seats, cubes="algiers:3", next_up="algiers lima")
    trade = Answer("share-knowledge", pick="take", card="city:paris", seat=1)
    state = classic.apply(classic.apply(state, trade).state, REFUSE).state
    for _step in range(2):  # nobody takes the refused answer out of the view
        plan = ask_bot(state, (0,), bot)
        assert (plan.reason.code, plan.reason.params) == ("why-averts", {"places": ("algiers",)})
        assert all(step.seat is None for step in plan.steps)
        state = classic.apply(state, plan.steps[0]).state


@pytest.mark.parametrize("bot", [QUICK, PLANNER])
def test_it_does_not_walk_back_to_where_it_has_just_been(bot):
    seats, cubes = ("scientist paris", "researcher lima"), "paris:3"
    assert "treat" in ask_bot(table(*seats, cubes=cubes), (0,), bot).steps[0].verb
    state = classic.apply(table(*seats, cubes=cubes), Answer("drive", place="london")).state
    assert "paris" not in [step.place for step in ask_bot(state, (0,), bot).steps]


def test_its_reason_names_the_first_cure_and_a_card_that_it_still_lacks():
    partner = "researcher atlanta paris"
    blues = "scientist atlanta london essen milan"
    reason = ask_bot(table(blues, partner), (0,), PLANNER).reason
    assert (reason.code, reason.params["card"]) == ("why-needs", "city:paris")
    plan = ask_bot(table(f"{blues} tokyo osaka seoul manila", partner), (0,), PLANNER)
    assert plan.reason.params["term"] == next(step.pick for step in plan.steps if step.cards)


def test_in_a_last_turn_that_cannot_be_won_it_promises_nothing_for_later():
    state = positions.table(cubes="atlanta:3", deck="").state
    assert ask_bot(state, bot=PLANNER).reason.code == "why-too-late"
