"""The guided turns, off the straight path. tests/journeys/test_first_voyage.py follows it."""

import re
from io import BytesIO

import pytest

from campaign.backups.exporting import export
from campaign.backups.restoring import restore
from campaign.models import Campaign, Role
from campaign.season2 import starting
from campaign.season2.guide.script import STEPS
from campaign.seating.bot_seats import seat_bots
from campaign.timeline import writer
from rules import season2
from tests.campaign.season2.browsing.visiting import url, visit
from tests.campaign.seating.sitting import Person


@pytest.fixture
def learner(client, db):
    return Person(client, starting.try_the_prologue(guided=True)).look()


def play(learner, steps):
    for step in steps:
        writer.play(learner.campaign, step.move)
    return learner.look()


def actions(learner):
    return re.findall(r'id="action-([\w-]+)"', learner.html)


def test_a_wrong_tap_leads_back_to_the_step(learner):
    play(learner, STEPS[:1])
    assert (learner.lit, actions(learner)) == ({"new-york"}, ["pick-up-supplies"])
    play(learner, STEPS[1:2])
    assert "Tap “Cancel”." in learner.tap("card=city:london:1").text

    learner.tap("verb=deliver-supplies&count=1")
    assert "the lesson goes another way" in learner.text
    assert 'data-points="#undo-button"' in learner.html
    assert "Tap “Deliver Supplies”." in learner.undo().text


def test_skipping_shows_the_whole_table_and_can_be_taken_back(learner):
    learner.post("play/switch/", hints="off")
    assert "data-unmet" not in learner.html
    assert "build-centre" in actions(learner)
    play(learner, STEPS[:3])
    assert "Tap “Make Supplies”." in learner.post("play/switch/", hints="on").text


def test_a_restored_backup_goes_on_with_the_same_step_and_deal(learner):
    play(learner, STEPS[:5])
    restored = Person(learner.client, restore(BytesIO(export(learner.campaign)))).look()
    assert "Tap “Draw cards”." in restored.text
    assert "New York was hit, and held" in restored.tap("verb=end-actions").text


def test_a_question_on_the_way_is_not_taken_for_a_wrong_move(learner):
    learner.post("play/switch/", hold="on")
    assert "Answer this first" in play(learner, STEPS[:6]).text
    while not learner.view.actions:
        learner.tap("verb=carry-on")
    assert "New York was hit, and held" in learner.text


def test_bots_and_spectators_are_not_guided(learner, settings):
    settings.LAN = True
    assert "Welcome aboard" in Person.joining(learner.campaign, "Sam").look().text
    watching = Person.joining(learner.campaign, "Kim", Role.SPECTATOR).look()
    assert "Ines has 4 actions" in watching.text
    assert "data-unmet" not in watching.html
    settings.LAN = False
    seat_bots(learner.campaign, ["", "quick"])
    assert "data-unmet" not in learner.look().html


def test_the_next_prologue_is_shuffled_and_not_guided(learner):
    campaign, fixed = learner.campaign, learner.view.infection_discard
    writer.play(campaign, season2.LeavePrologue())
    starting.start_game(campaign, ("", ""), prologue=True)
    assert 'data-lesson="set-up"' in learner.look().html
    while not learner.view.turn:
        writer.play(campaign, learner.view.prompt.answers[0])
    assert learner.view.infection_discard != fixed
    assert "data-unmet" not in learner.look().html


def test_a_new_campaign_offers_a_guided_game_that_leaves_it_as_it_is(client, db):
    campaign = writer.create("Thursdays")
    for page in ("overview", "new-character"):
        assert "Learn to play" in visit(client, page, campaign).html
    before = campaign.revision

    replies = [client.post(url("learn", campaign)) for _tap in range(2)]
    copy = Campaign.objects.get(practice_of=campaign)
    assert [reply.url for reply in replies] == [url("table", copy)] * 2
    assert "The rest of this turn is yours" in play(Person(client, copy), STEPS[:-1]).text

    client.post(url("learn", campaign), {"again": ""})
    again = Person(client, Campaign.objects.get(practice_of=campaign)).look()
    assert "Welcome aboard" in again.text
    again.post("play/correct/", what="leave")
    assert again.reply["HX-Redirect"] == campaign.get_absolute_url()
    assert "Learn to play" not in visit(client, "overview", campaign).html
    campaign.refresh_from_db()
    assert (campaign.revision, campaign.hints, campaign.characters.count()) == (before, True, 0)
