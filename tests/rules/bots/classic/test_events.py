"""Each event is played when it is plainly wanted."""

import pytest

from rules import classic
from rules.classic.catalogue import CARDS
from rules.kernel.prompts import Answer, revealed
from tests.rules.bots.classic.watching import ask_bot, end_actions, finish_turn, play, table, verbs

ALMOST = "london essen milan"  # one short of the Scientist's cure
BLACK = {"cubes": "baghdad:3 istanbul:3 cairo:3", "next_up": "baghdad istanbul cairo"}
# The Scientist's place and cards, the Medic's, and the rest of the position.
WANTED = {
    "airlift": ("santiago", "lima", BLACK),
    "government-grant": (f"sydney {ALMOST} paris", "lima", {}),
    "one-quiet-night": ("santiago", "lima", BLACK),
    "forecast": ("santiago", "lima", BLACK),
    "commercial-travel-ban": ("santiago", "lima", BLACK),
    "advance-team": ("santiago", "lima", BLACK),
    "infection-rumor": ("santiago", "lima", BLACK),
    "remote-treatment": ("santiago", "lima", BLACK),
    "local-initiative": ("santiago", "lima", BLACK | {"modules": ("quarantines",)}),
    "borrowed-time": ("algiers", "lima", BLACK),
    "mobile-hospital": ("algiers", "lima", BLACK),
    "special-orders": ("santiago", "algiers", BLACK | {"cured": "black"}),
    "emergency-conference": ("santiago", "cairo", BLACK),
    "sample-delivery": (f"atlanta {ALMOST}", "sydney paris", {}),
    "re-examined-research": (f"atlanta {ALMOST}", "lima", {}),
    "rapid-vaccine-deployment": ("atlanta delhi tehran moscow mumbai", "lima", BLACK),
    "resource-planning": ("santiago", "lima", {}),
}
TESTED_APART = {"resilient-population", "emergency-response", "new-assignment"}


def test_no_event_is_left_out():
    events = {card.feature for card in CARDS.values() if card.kind == "event"}
    assert events == {*WANTED, *TESTED_APART}


@pytest.mark.parametrize("event", WANTED)
def test_an_event_is_played_in_the_turn_that_needs_it(event):
    scientist, medic, position = WANTED[event]
    state = table(f"scientist {scientist}", f"medic {medic} {event}", **position)
    state.player_deck = state.player_deck.remove("city:madrid")
    state.player_discard = ("city:madrid",)
    plans = [plan for _state, _seats, plan in play(state, "events", turns=1)]
    assert any(event in verbs(plan.steps) for plan in plans)


def test_a_weak_role_is_swapped():
    after, _played = finish_turn(table("contingency-planner lima new-assignment", "scientist lima"))
    assert after.roles == ("medic", "scientist")


def epidemic_in_tokyo(event):
    state = table("scientist lima", f"medic lima {event}", cubes="paris:1 osaka:2")
    state.infection_deck = state.infection_deck.remove("infection:paris")
    state.infection_discard = ("infection:paris",)
    state.turn.pending = ("epidemic:1",)
    state = classic.apply(state, Answer("end-actions")).state
    for card in ("city:cairo", "city:essen", "infection:tokyo"):
        state = classic.apply(state, revealed(card)).state
    return state


def test_resilient_population_takes_out_the_epidemic_s_city():
    plan = ask_bot(epidemic_in_tokyo("resilient-population"), (1,))
    assert [step.card for step in plan.steps] == ["event:resilient-population", "infection:tokyo"]


def test_emergency_response_sends_the_medic():
    plan = ask_bot(epidemic_in_tokyo("emergency-response"))
    assert (plan.steps[0].verb, plan.steps[1].seat) == ("emergency-response", 1)


@pytest.mark.parametrize(
    ("cubes", "verb"), [("tokyo:3 osaka:3", "one-quiet-night"), ("", "carry-on")]
)
def test_a_quiet_night_is_kept_for_a_dangerous_one_on_any_turn(cubes, verb):
    state = table(
        "medic lima", "scientist lima one-quiet-night", cubes=cubes, next_up="tokyo osaka"
    )
    assert verbs(ask_bot(end_actions(state), (1,)).steps) == [verb]


def test_a_forecast_puts_the_worst_cities_last():
    cities = "tokyo paris lima cairo miami essen"
    state = table("medic lima forecast", "scientist lima", cubes="tokyo:3 cairo:2", next_up=cities)
    played = Answer("forecast", by=0, card="event:forecast")
    (order,) = ask_bot(classic.apply(state, played, classic.Dealer("x")).state).steps
    assert order.cards[-2:] == ("infection:cairo", "infection:tokyo")
