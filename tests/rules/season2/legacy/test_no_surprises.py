"""The game waits for an event that matters, and warns of what is for good or reveals cards."""

import pytest
from django.conf import settings

from rules import season2
from rules.kernel.prompts import Answer, Question
from rules.season2 import recording
from rules.season2.acting import Actions
from rules.season2.catalogue import CARDS
from rules.season2.hooks import FEATURES
from tests.rules.season2.legacy.stages import late
from tests.rules.season2.positions import campaign, seat

AGAINST_INFECTIONS = [
    "one-quiet-night",
    "team-bravo",
    "dispersal",
    "drastic-measures",
    "extended-forecast",
    "hidden-stockpile",
    "it-worked-the-first-time",
    "mobile-shelters",
    "decontamination-kit",
    "biodome-prototype",
]
OTHERS = [
    "airlift",
    "resilient-population",
    "data-transfer",
    "extended-time",
    "inoculation-unit",
    "renewal",
    "relocation",
    "expeditionary-voyage",
    "cautious-approach",
    "strategic-reserves",
    "experimental-vaccine",
    "riot-control",
]


def waits_before_infections(hand, draw):
    spent = "one-quiet-night" if "it-worked" in hand + draw else ""
    board = {"supplies": {"haven-north": 3}, "plague": {"cairo": 1}, "stockpile": 5}
    t = late(others=[seat(hand=f"london {hand}")], discards=spent, **board)
    t.end_turn(draw)
    while t.turn.number == 1:
        if not isinstance(t.prompt, Question):
            t.reveal([next(c for c in t.prompt.outcomes() if CARDS[c].place)])
        elif t.prompt.text.params.get("term") == "before-infections":
            return True
        else:
            t.do("carry-on")
    return False


def test_every_event_is_accounted_for():
    cards = {card.feature for card in CARDS.values() if card.kind in ("rationed", "unrationed")}
    assert sorted(cards) == sorted(AGAINST_INFECTIONS + OTHERS)


@pytest.mark.parametrize("event", AGAINST_INFECTIONS)
def test_the_infections_wait_after_an_epidemic_or_drawing_the_card_and_not_otherwise(event):
    assert waits_before_infections(event, "epidemic lagos")
    assert waits_before_infections("", f"epidemic {event}")
    assert waits_before_infections("", f"{event} lagos")
    assert not waits_before_infections(event, "lagos lagos")


@pytest.mark.parametrize("event", OTHERS[:-1])
def test_they_do_not_wait_for_an_event_that_has_no_bearing_on_them(event):
    assert not waits_before_infections(event, "epidemic lagos")


def test_every_event_can_say_what_it_needs():
    assert [each.id for each in FEATURES.values() if each.is_event and not each.needs] == []


def test_monitoring_and_searching_say_so_first():
    assert late("cairo", pieces={"tower": "cairo"}).warning("monitor") == "will-monitor"
    assert late("moscow", "moscow").warning("search") == "will-scratch"


@pytest.mark.parametrize(
    ("event", "warning"), [("extended-forecast", "will-show"), ("cautious-approach", "will-turn")]
)
def test_an_event_that_reveals_cards_says_so_from_the_hand_and_from_the_discards(event, warning):
    assert late(hand=event).warning(event) == warning
    t = late(hand="it-worked-the-first-time", discards=event).do("it-worked-the-first-time")
    assert t.warning("choose") == warning


def test_an_exposure_is_announced_by_whatever_moves_the_pawn():
    position = {"pieces": {"hollow-men": "cairo"}, "rules": "hollow-men-exposure"}
    t = late("cairo", "airlift", job="administrator", **position)
    assert t.warning("drive") == t.warning("administrator", seat=0) == "will-expose"
    assert t.answers("administrator", seat=1)[0] not in t.view().warnings
    assert t.do("airlift").warning("choose", seat=0) == "will-expose"


def test_a_centre_and_plague_are_named_as_the_reasons_for_a_change():
    result = season2.GameResult(
        False, plague=("lagos", "cairo"), pieces={"centre": ("cairo", "london")}
    )
    t = campaign()
    t.play(season2.CloseGame(result))
    assert t.told("population-shrank", place="lagos", why=("had-plague",))
    assert t.told("population-grew", place="london", why=("had-centre",))
    assert t.told("population-steady", place="cairo", why=("had-centre", "had-plague"))


def test_no_choice_of_the_sample_year_changes_the_world_or_reveals_a_card_unannounced():
    unannounced, before = set(), season2.new_campaign()
    for move, after in recording.play(recording.read(settings.SAMPLE_CAMPAIGN.read_bytes())):
        answer, question = move.input, season2.ask(before)
        chosen = isinstance(answer, Answer) and before.playing and after.playing
        if chosen and question.text.code in ("actions", "choosing") and before.turn.number:
            changes = move.reveals or after.world != before.world
            # Drawing is what its button says, and an objective's own text says what it opens.
            said = answer.verb == "end-actions" or after.achieved != before.achieved
            if (
                changes
                and not said
                and before.awaits(Actions)
                and answer not in season2.view(before).warnings
            ):
                unannounced.add((answer.verb, question.text.params.get("term")))
        before = after
    assert unannounced == set()
