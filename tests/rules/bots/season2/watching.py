"""Games that a bot plays while every plan is checked."""

from msgspec import structs

from rules import season2
from rules.bots import bot_for
from rules.kernel.prompts import Question
from rules.season2.acting import END_ACTIONS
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
        revealed, before, told = False, state, []
        for step in plan.steps[: 1 if step_by_step else None]:
            assert not revealed, plan
            assert (season2.ask(state).seat if step.by is None else step.by) in (None, *seats)
            state, facts, reveals = season2.apply(state, step, dealer)
            revealed = bool(reveals) or any(fact.code in ("opened", "found") for fact in facts)
            if step != END_ACTIONS:
                told, after = told + facts, state
        if not (apart or step_by_step or plan.steps == (END_ACTIONS,)):
            assert is_true(plan.reason, before, after, told), plan
        steps, turn = (steps + 1) * (turn == state.turn.number), state.turn.number
        assert steps < MOST_STEPS_IN_A_TURN, "The bot goes round in circles."
    yield state, None


def is_true(reason, before, after, facts):
    """Whether the steps did what their reason says."""
    said, seat = reason.params, before.turn.seat

    def told(code, *names):
        return any(f.code == code and all(f.params[n] == said[n] for n in names) for f in facts)

    def safer(city):
        discards = [sum(city in card for card in s.infection_discard) for s in (before, after)]
        stocked = after.supplies.get(city, 0) > before.supplies.get(city, 0)
        return stocked or discards[0] != discards[1] or after.lasting != before.lasting

    checks = {
        "why-builds": lambda: told("built", "place"),
        "why-needs": lambda: told("built", "place") and said["card"] not in before.seats[seat].hand,
        "why-hands-over": lambda: told("gave-card", "who", "other", "card"),
        "why-fetches": lambda: told("retrieved", "card"),
        "why-protects": lambda: all(map(safer, said["places"])) or not before.turn.actions,
        "why-escapes": lambda: after.at(seat) != said["place"] or after.pieces != before.pieces,
        "why-stocks-up": lambda: after.seats[seat].cubes > before.seats[seat].cubes,
        "why-heads": lambda: after.at(seat) != before.at(seat),
        "why-meets": lambda: [p.place for p in after.seats] != [p.place for p in before.seats],
        "why-rests": lambda: False,
    }
    return checks.get(reason.code, lambda: True)()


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
