"""After the draw, the game waits for each event that could change what follows."""

import pytest

from rules.classic.effects import events
from tests.rules.classic.positions import seat, table

BOARD = [
    "airlift",
    "new-assignment",
    "remote-treatment",
    "advance-team",
    "emergency-conference",
    "local-initiative",
]
INFECTIONS = ["one-quiet-night", "forecast", "commercial-travel-ban"]
OWN_MOMENT = ["resilient-population", "emergency-response", "infection-rumor"]
NO_BEARING = [
    "government-grant",
    "borrowed-time",
    "mobile-hospital",
    "rapid-vaccine-deployment",
    "re-examined-research",
    "special-orders",
    "resource-planning",
    "sample-delivery",
]


def stops(hand, draw):
    """The moments at which the rest of a turn waits, with `hand` held by the second player."""
    t = table(others=[seat(hand=hand)], modules="quarantines", cubes="cairo:1", discards="essen")
    t.end_turn(draw=draw)
    moments = []
    while t.turn.number == 1:
        if t.asking == "window":
            moments.append(t.prompt.text.params["term"])
            t.do("carry-on")
        else:
            t.reveal([max(t.prompt.outcomes())])
    return moments


def test_every_event_is_accounted_for():
    listed = BOARD + INFECTIONS + OWN_MOMENT + NO_BEARING
    assert sorted(listed) == sorted(event.id for event in events().values())


@pytest.mark.parametrize("event", BOARD + INFECTIONS)
def test_the_infections_wait_after_an_epidemic_or_drawing_the_card_and_not_otherwise(event):
    assert stops(event, "epidemic lima") == ["before-infections"]
    assert stops("", f"{event} lima") == stops("", f"epidemic {event}") == ["before-infections"]
    assert stops(event, "lima lagos") == []


@pytest.mark.parametrize("event", BOARD + INFECTIONS)
def test_a_second_epidemic_waits_for_what_can_change_the_board(event):
    assert ("between-cards" in stops(event, "epidemic epidemic")) == (event in BOARD)


@pytest.mark.parametrize("event", NO_BEARING)
def test_nothing_waits_for_an_event_that_cannot_help(event):
    assert stops(event, "epidemic epidemic") == stops("", f"{event} lima") == []


@pytest.mark.parametrize("event", ["forecast", "resource-planning"])
def test_an_event_that_shows_cards_says_so_first(event):
    warnings = table(hand=f"{event} airlift", routine=False).view().warnings
    assert {a.verb: w.code for a, w in warnings.items() if a.by == 0} == {event: "will-show"}
