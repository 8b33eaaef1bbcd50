"""The story of a stored campaign: where it is shown, and what undo, voids and imports do to it."""

import re
from html import unescape

import pytest

from campaign import backups
from campaign.models import Campaign
from campaign.season2 import practice, starting
from campaign.season2.story import reading
from campaign.season2.wording import Words
from campaign.timeline import undo, writer
from rules.season2.records import ChangeStickers, SetExposure, SetFate, SetPopulations
from tests.campaign.season2.browsing.visiting import play_until, url, visit
from tests.campaign.season2.record.group import Group, caught_up
from tests.campaign.season2.reports.reading import words_of
from tests.campaign.table.tapping import Seated
from tests.campaign.timeline.playing import question, with_crew
from tests.rules.season2.positions import seat, table
from tests.samples import sample

pytestmark = pytest.mark.django_db

OPENING = "The plague took the land"


def story(campaign):
    campaign.refresh_from_db()
    return reading.passages(campaign, Words(campaign))


def triggers(campaign):
    return [passage.trigger for passage in story(campaign)]


def shown(client, page, campaign, *args):
    html = client.get(url(page, campaign, *args)).text
    return unescape(" ".join(re.findall(r'<figure class="log-entry.*?</figure>', html, re.DOTALL)))


def test_the_table_shows_each_passage_in_its_place_and_undo_takes_it_back(client):
    campaign = with_crew()
    starting.give_ready_made_names(campaign)
    starting.start_game(campaign, ("", ""), prologue=False)
    at_set_up = shown(client, "table", campaign)
    assert at_set_up.index("Northlight, Pillar and Halcyon") < at_set_up.index("Stores: 36 crates")
    assert "Legacy cards: 01-01 to 01-06" in visit(client, "table", campaign).text
    writer.play(campaign, question(campaign).answers[0])
    assert shown(client, "table", campaign) == ""
    play_until(campaign, lambda view: view.result)
    (defeat,) = story(campaign)[-1].paragraphs
    assert triggers(campaign)[-1] == "lost"
    assert defeat in shown(client, "table", campaign)
    assert defeat in shown(client, "game-log", campaign, 1)
    undo.undo(campaign, campaign.revision, confirmed=True)
    assert defeat not in shown(client, "story", campaign)


def test_a_scar_is_told_over_the_map(client):
    position = table("lagos", actions=0, others=[seat(at="cairo")], plague={"cairo": 1})
    t = Seated(client, position.state, has_box=True).tap("verb=end-actions")
    for wanted in ("card=scar", "pick=fastidious", "pick=free-slot"):
        assert 'class="log-note"' not in t.html
        t.tap(next(choice for choice in t.choices if wanted in choice))
    assert 'class="log-note"' in t.html
    assert "Tomas is up again" in t.text


def test_a_trial_opens_with_the_story_and_practice_has_none(client):
    trial = starting.try_the_prologue()
    assert OPENING in shown(client, "table", trial)
    writer.play(trial, question(trial).answers[0])
    assert shown(client, "table", trial) == ""
    assert story(practice.start(caught_up(2), ("", ""))) == []


def test_the_year_can_be_read_again_and_ends_on_its_ending(client):
    campaign = sample()
    ending = "The cure went round the grid in a single season"
    assert ending in shown(client, "overview", campaign)
    assert "12-11" in visit(client, "overview", campaign).text
    for text in (shown(client, "story", campaign), words_of(campaign, "chronicle")):
        assert text.index(OPENING) < text.index("Two hundred hams") < text.index(ending)
    assert OPENING not in words_of(campaign, "chronicle", safe_for="march")
    Campaign.objects.update(story=False)
    campaign.refresh_from_db()
    for page in ("overview", "story"):
        assert shown(client, page, campaign) == ""
    assert "12-11" in visit(client, "overview", campaign).text


def test_names_stay_text(client):
    trial = starting.try_the_prologue()
    trial.locations.filter(key="haven-north").update(name="<i>{memory}</i>")
    assert "&lt;i&gt;{memory}&lt;/i&gt;, Pillar" in client.get(url("story", trial)).text


def test_a_voided_game_leaves_the_story_and_comes_back_with_it(client):
    group = Group(client, caught_up(2))
    before = story(group.campaign)
    group.close_at_the_table(won=True)
    played = story(group.campaign)
    assert [p.trigger for p in played[len(before) :]] == ["march-briefing", "won"]
    group.void(opened=None).confirm()
    assert story(group.campaign) == before
    group.undo(group.campaign.revision)
    assert story(group.campaign) == played


def test_what_is_recorded_by_hand_is_told_until_it_is_corrected():
    campaign = caught_up(2)
    before = triggers(campaign)
    writer.play(campaign, SetExposure("c1", ("scar",)))
    writer.play(campaign, ChangeStickers("c1", add=("hoarder",)))
    writer.play(campaign, SetFate("c2", "lost"))
    writer.play(campaign, SetPopulations({"lagos": 0}))
    assert triggers(campaign) == [*before, "hoarder", "city-lost"]
    writer.play(campaign, ChangeStickers("c1", remove=("hoarder",)))
    writer.play(campaign, SetPopulations({"lagos": 1}))
    assert triggers(campaign) == before


def test_an_import_is_told_nothing_that_it_does_not_know():
    campaign = caught_up(4, checked=False)
    passages = {passage.trigger: passage for passage in story(campaign)}
    assert "won" not in passages
    assert passages["package-1"].paragraphs[0].startswith("Chicago is alive.")  # but not how
    assert passages["package-1"].when == "Written up afterwards"
    assert passages["march-briefing"].paragraphs[-1].endswith("somebody was still hoping.")
    assert "do the carrying" not in passages["opening"].paragraphs[0]


def test_the_switch_travels_in_a_backup():
    campaign = with_crew()
    Campaign.objects.update(story=False)
    campaign.refresh_from_db()
    assert backups.restore(backups.export(campaign)).story is False
