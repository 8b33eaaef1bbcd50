"""A practice game on the site: fresh secrets, and the campaign is left just as it was."""

from campaign.models import Campaign
from campaign.season2 import practice
from campaign.season2.storage import snapshots
from tests.campaign.season2.browsing.visiting import play_until, url, visit
from tests.campaign.timeline.playing import all_rows
from tests.samples import sample


def test_a_whole_practice_game_changes_no_row_of_the_campaign(client, db):
    campaign = sample(before="february")
    Campaign.objects.update(has_box=True)  # whose scratch boxes must not be asked for
    before, opened = all_rows(), snapshots.world_of(campaign).opened

    form = visit(client, "start-game", campaign).values | {"where": "practice"}
    reply = client.post(url("start-game", campaign), form)
    copy = Campaign.objects.get(practice_of=campaign)
    assert reply.url == url("table", copy)
    assert copy.secret != campaign.secret
    assert not copy.has_box
    play_until(copy)

    assert snapshots.world_of(copy).opened == opened
    after = all_rows()
    for model, rows in before.items():
        assert [row for row in rows if row not in after[model]] == [], model
    assert client.get(url("table", copy)).url == campaign.get_absolute_url()


def test_only_the_game_can_be_reached_in_the_copy(client, db):
    campaign = sample(before="february")
    copy = practice.start(campaign, ("", ""))
    assert url("table", copy) in visit(client, "overview", campaign).html
    for page in ("table", "rules", "history"):
        visit(client, page, copy)
    for page in ("overview", "record", "settings", "notes"):
        assert client.get(url(page, copy)).url == url(page, campaign)

    play_until(copy)
    assert url("table", copy) not in visit(client, "overview", campaign).html
    before = all_rows()
    client.post(url("start-game", copy), {"revision": copy.revision, "seats": 2, "where": "screen"})
    assert all_rows() == before


def test_the_next_practice_game_replaces_it_with_other_secrets(db):
    campaign = sample(before="february")
    first, second = practice.start(campaign, ("", "")), practice.start(campaign, ("", ""))
    assert first.secret != second.secret
    assert list(Campaign.objects.filter(practice_of=campaign)) == [second]
