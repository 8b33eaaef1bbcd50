"""A person who only ever follows advice gets through a game with bots, and is never stuck."""

import pytest

from campaign.bots import deciding
from campaign.models import Campaign
from campaign.season2 import starting
from campaign.seating.bot_seats import seat_bots
from campaign.table.bots import advice
from tests.campaign.bots.nudging import Partner, accept
from tests.campaign.classic.tables import started

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _quick_advice(monkeypatch, caplog):
    monkeypatch.setattr(
        advice, "plan_for", lambda t, _, *rest: deciding.plan_for(t, "quick", *rest)
    )
    yield
    assert not [each for each in caplog.get_records("call") if each.levelname == "ERROR"]


def follow_advice(t, until):
    t.look()
    while not until(t.view):
        before = t.campaign.revision
        if "data-bots-due" in t.html:
            moved = t.nudge() == 200
            t.look()
            if moved:
                continue
        if 'id="suggest-button"' in t.html:
            t.suggest()
        if 'id="accept"' in t.html:
            accept(t)
        elif form := getattr(t.view.prompt, "form", None):
            t.post("play/move/", form="", **{f"cubes-{p}": n for p, n in form.even().cubes})
        else:
            offered = [choice for choice in t.choices if choice]
            plain = [
                choice
                for choice in offered
                if choice.startswith(("verb=agree", "verb=carry", "verb=end"))
            ]
            t.tap((plain or offered)[0], confirmed="")
        t.campaign.refresh_from_db()
        assert t.campaign.revision > before, t.view.prompt


def test_the_first_rounds_of_a_prologue(client, crewed):
    Campaign.objects.update(secret="bots")
    starting.start_game(crewed, ("Ada", "", ""), prologue=True)
    seat_bots(crewed, ("", "quick", "quick"))
    follow_advice(Partner(client, crewed), lambda view: view.turn > 3)
    assert crewed.entries.filter(by_bot=True).count() > 6


@pytest.mark.sweep
@pytest.mark.parametrize("bots", [("", "quick", "quick"), ("quick", "quick", "")])
def test_the_first_rounds_on_either_side_of_a_bio_terrorist(client, bots):
    campaign = started(("", "", ""), modules=("bio-terrorist",), open_hands=False)
    seat_bots(campaign, bots)
    follow_advice(Partner(client, campaign), lambda view: view.turn > 3)
    assert campaign.entries.filter(by_bot=True).count() > 6
