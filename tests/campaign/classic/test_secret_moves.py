"""The team cannot count the Bio-Terrorist's secret moves."""

import re

import pytest

from campaign.models import Role
from campaign.seating.bot_seats import seat_bots
from campaign.timeline import writer
from rules import classic
from rules.kernel.prompts import Answer
from tests.campaign.bots.nudging import Partner, plan_with
from tests.campaign.classic.tables import seated, state_of
from tests.campaign.classic.test_secrets import PAGES, hostile_turn, with_terrorist
from tests.campaign.seating.sitting import Person
from tests.campaign.table.tapping import Seated
from tests.rules.classic.positions import seat, table

pytestmark = pytest.mark.usefixtures("lan")


@pytest.fixture
def trio(owner):
    return seated(with_terrorist("lima"), owner, "Ben", "Cy")


def move(cy, choice, path="play/move/", **data):
    """With the revisions that the Bio-Terrorist's page sends."""
    actual = re.search(r'name="unveiled" value="(\d+)"', cy.look().html)[1]
    assert cy.post(path, choice=choice, unveiled=actual, **data).status == 200
    return cy


def all_pages(person):
    text = "\n".join(person.get(path) for path in ("pulse/", *PAGES))
    return re.sub(r"\w{64}", "", text).split("\n")  # CSRF tokens


def test_no_page_stamp_or_poll_of_the_others_changes(trio):
    ada, _ben, cy = trio
    campaign = ada.campaign
    while not ((state := state_of(campaign)).turn.number == 4 and hostile_turn(state)):
        writer.play(
            campaign, classic.ask(state).answers[-1]
        )  # they end their turns, and capture nobody
    lee = Person.joining(campaign, "Lee", Role.SPECTATOR)
    campaign.refresh_from_db()
    poll = f"/campaigns/{campaign.pk}/play/follow/?revision={campaign.revision}"
    before, stamp, start = [all_pages(ada), all_pages(lee)], campaign.stamp, campaign.revision
    for taken_back in (False, True, False):
        state = state_of(campaign)
        unseen = set(state.board.neighbours[state.at(2)]) - {state.at(0), state.at(1)}
        move(cy, f"verb=secret-drive&place={min(unseen)}")
        if taken_back:
            move(cy, "", "play/undo/")
        assert [all_pages(ada), all_pages(lee)] == before
        for query in (f"&seen={stamp}", f"&unveiled={start}", f"&unveiled={start + 1}"):
            assert ada.client.get(poll + query).status_code == 204
    campaign.refresh_from_db()
    assert campaign.revision == start + 4


def test_the_terrorists_own_pages_follow_and_a_double_tap_counts_once(trio):
    *_team, cy = trio
    campaign = cy.campaign
    campaign.refresh_from_db()
    start, stamp = campaign.revision, campaign.stamp
    for _tap in range(2):
        assert cy.tap("place=santiago", unveiled=start).status == 200
    assert (state_of(campaign).at(2), campaign.revision) == ("santiago", start + 1)
    poll = f"play/follow/?revision={start}&seen={stamp}&unveiled="
    assert ("lima" in cy.look(f"{poll}{start}").lit, cy.get(f"{poll}{start + 1}")) == (True, "")
    move(cy, "verb=draw-infection-card")
    assert f'data-revision="{start + 1}"' in trio[0].look().html


def test_the_teams_undo_looks_the_same_and_outlasts_a_secret_move(trio):
    ada, ben, cy = trio
    ada.undo()
    before = all_pages(ben)
    move(cy, "place=santiago")
    assert all_pages(ben) == before
    ben.vote(True)
    cy.vote(True)
    state = state_of(ada.campaign)
    assert (state.at(2), hostile_turn(state)) == ("lima", False)


def test_a_bots_secret_moves_go_with_its_next_open_one(owner, monkeypatch):
    seat_bots(campaign := with_terrorist("lima"), ("", "", "quick"))
    drives = [Answer("secret-drive", place=place) for place in ("santiago", "lima")]
    plan_with(monkeypatch, lambda view, seats: [*drives, Answer("end-turn")])
    start = campaign.revision
    assert Partner(owner, campaign).nudge() == 200
    assert not hostile_turn(state_of(campaign))
    assert (campaign.revision, campaign.public_revision) == (start + 3, start + 1)


def test_hold_stops_the_game_whatever_a_hidden_hand_holds(owner):
    for hand in ("airlift", "cairo"):
        position = table(
            others=[seat(hand=hand)],
            open_hands=False,
            discards="infection-rumor",
            deck="lima lagos paris one-quiet-night",  # an event that might be in a hand
        )
        campaign = Seated(owner, position.state, title="classic").campaign
        ada, ben = seated(campaign, owner, "Ben")
        ben.post("play/switch/", hold="on")
        assert ada.tap("verb=end-actions", confirmed="").view.prompt.text.code == "window"
