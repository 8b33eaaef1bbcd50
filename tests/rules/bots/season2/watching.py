"""Games that a bot plays while every plan is checked."""

from msgspec import structs

from rules import season2
from rules.bots import bot_for
from rules.kernel.prompts import Question
from tests.rules.season2.positions import check_wording

QUICK, PLANNER = bot_for("season2", "quick"), bot_for("season2", "planner")
MOST_STEPS_IN_A_TURN = 80


def everyone(state):
    return tuple(state.all_seats)


def play(state, secret, *, turns=99, bot=QUICK, apart=False, step_by_step=False):
    """Yields each state at which a plan was asked for, with that plan.

    `apart` gives each seat a bot of its own. `apply` refuses any step that is not legal.
    """
    dealer, steps, turn = season2.Dealer(secret), 0, 0
    while isinstance(question := season2.ask(state), Question) and state.turn.number <= turns:
        holders = [(seat,) for seat in state.all_seats] if apart else [everyone(state)]
        holders.sort(key=lambda seats: question.seat in seats)  # others get their word in first
        seats, plan = next(
            (seats, plan) for seats in holders if (plan := bot.plan(season2.view(state), seats))
        )
        yield state, plan
        check_wording(plan.reason)
        assert plan.reason.params.get("term", "drive") in state.world.known
        assert plan.steps
        revealed = False
        for step in plan.steps[: 1 if step_by_step else None]:
            assert not revealed, plan
            assert (season2.ask(state).seat if step.by is None else step.by) in (None, *seats)
            state, facts, reveals = season2.apply(state, step, dealer)
            revealed = bool(reveals) or any(fact.code in ("opened", "found") for fact in facts)
        steps, turn = (steps + 1) * (turn == state.turn.number), state.turn.number
        assert steps < MOST_STEPS_IN_A_TURN, "The bot goes round in circles."
    yield state, None


def begin(state, secret, players, **options):
    start = season2.StartGame(players, **options)
    return season2.apply(state, start, season2.Dealer(secret)).state


def reshuffled(state):
    """The same position, but for the keys from which the dealer orders the hidden cards."""
    s = state.copy()
    piles = (structs.replace(pile, key=f"other/{pile.key}") for pile in s.player_deck.piles)
    s.player_deck = structs.replace(s.player_deck, name="other", piles=tuple(piles))
    layers = (
        structs.replace(each, shuffle=f"o/{each.shuffle}") for each in s.infection_deck.layers
    )
    s.infection_deck = structs.replace(s.infection_deck, layers=tuple(layers))
    return s
