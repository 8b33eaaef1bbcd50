"""A bot beside people: it takes no for an answer, undoes nothing, and means what it says."""

import pytest

from rules import season2
from rules.bots.season2.remembering import undoes
from rules.kernel.verbs import REFUSE
from rules.season2.acting import END_ACTIONS
from rules.season2.imagining import imagine
from tests.rules.bots.season2.watching import PLANNER, QUICK
from tests.rules.season2.positions import seat, table

STOCKED = dict.fromkeys(season2.new_campaign().world.grid_cities, 3)
BLUES = "london london new-york new-york"


@pytest.mark.parametrize("bot", [QUICK, PLANNER], ids=["quick", "planner"])
@pytest.mark.parametrize("at", ["london", "haven-north"])
def test_a_refused_trade_is_not_asked_for_again_or_given_as_a_reason(bot, at):
    partner = seat("london", "london london")
    t = table(at, BLUES, cubes=2, others=[partner], supplies=STOCKED, routine=False)
    played, reasons = [], []
    while END_ACTIONS not in played:
        if t.asking == "consent":
            t.play(REFUSE)
            reasons.clear()
        plan = bot.plan(t.view(), (0,))
        t.play(plan.steps[0])
        played.append(plan.steps[0])
        reasons.append(plan.reason.code)
    verbs = [step.verb for step in played]
    assert verbs.count("share-knowledge") == 1
    assert not {"why-hands-over", "why-builds", "why-needs", "why-meets"} & {*reasons}
    picked_up, delivered = (
        {fact.params["place"] for fact in t.told(code)} for code in ("picked-up", "delivered")
    )
    assert not picked_up & delivered


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("deliver-supplies", "pick-up-supplies"),
        ("pick-up-supplies", "deliver-supplies"),
        ("drive", "drive"),
        ("transfer-supplies give", "transfer-supplies take"),
        ("instructor give", "share-knowledge take"),
        ("broker", "broker"),
    ],
)
def test_the_view_shows_what_would_undo_a_step(first, second):
    t = table(
        "london",
        "london",
        job="instructor",
        stickers="broker",
        cubes=1,
        others=[seat("london", cubes=1)],
        supplies=STOCKED,
        discards="new-york",
    )

    def answer(text):
        verb, _space, pick = text.partition(" ")
        return (t.answers(verb, place="london") or t.answers(verb, pick=pick))[0]

    t.play(answer(first))
    assert undoes(imagine(t.view()), answer(second))
    assert not undoes(imagine(t.view()), answer("make-supplies"))
    back = answer(second)
    t.play(answer("make-supplies"))
    assert undoes(imagine(t.view()), back) == (first != "drive")


def test_after_a_no_to_one_card_it_offers_no_other_in_that_turn():
    partner = seat("london", "london london new-york")
    hand = "washington new-york"
    t = table("london", hand, job="instructor", others=[partner], supplies=STOCKED, routine=False)
    assert "instructor" in [step.verb for step in PLANNER.plan(t.view(), (0,)).steps]
    t.do("instructor", card="washington").play(REFUSE)
    assert not any(step.card and step.seat == 1 for step in PLANNER.plan(t.view(), (0,)).steps)


def test_in_a_last_turn_that_cannot_be_won_it_promises_nothing_for_later():
    assert PLANNER.plan(table(deck="").view(), (0,)).reason.code == "why-too-late"


def test_in_the_last_turn_it_finds_the_win_that_takes_an_event():
    hand = "istanbul istanbul cairo cairo tripoli airlift"
    t = table(hand=hand, actions=1, month="prologue", tallies={"centre": 2}, deck="")
    while not t.result:
        t.play(PLANNER.plan(t.view(), (0,)).steps[0])
    assert t.result.won


@pytest.mark.parametrize(("fifth", "code"), [("", "why-needs"), ("washington", "why-builds")])
def test_it_claims_to_have_the_cards_for_a_centre_only_if_it_has(fifth, code):
    t = table("london", f"{BLUES} {fifth}", others=[seat("london", "london")], supplies=STOCKED)
    assert PLANNER.plan(t.view(), (0,)).reason.code == code
