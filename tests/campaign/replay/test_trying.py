"""“Try again from here”."""

import pytest
from django.urls import reverse
from msgspec.structs import replace

from campaign import backups
from campaign.models import Campaign
from campaign.timeline import undo
from tests.campaign.classic.tables import play_at_random, started, state_of
from tests.campaign.timeline.playing import at_first_turn, play_until, state

pytestmark = pytest.mark.django_db


def try_again(client, campaign, **where):
    reply = client.post(reverse("try-again", args=(campaign.pk, 1)), where, follow=True)
    assert reply.status_code == 200
    return Campaign.objects.filter(
        practice_of=campaign.practice_of_id or campaign.pk
    ).first(), reply


def test_a_month_is_played_on_from_a_turn_and_nothing_changes(client):
    campaign = at_first_turn()
    play_until(campaign, lambda s: s.turn.number == 2 and s.agenda[-1].at_rest)
    then = state(campaign)
    play_until(campaign, lambda s: not s.agenda)
    before = backups.export(campaign)

    copy, reply = try_again(client, campaign, turn=2)
    assert reply.request["PATH_INFO"] == reverse("table", args=(copy.pk,))
    assert state(copy) == replace(then, practice=True)
    assert copy.secret != campaign.secret
    refused = client.post(reverse("table-undo", args=(copy.pk,)), {"revision": copy.revision})
    assert "This is where the practice game began." in refused.text
    play_until(copy, lambda s: not s.agenda)
    assert state(copy).world.opened == then.world.opened
    assert backups.export(campaign) == before


def test_a_classic_game_is_played_on_beside_the_next_one(client):
    campaign = started()
    play_at_random(campaign, until=lambda s: s.turn.number == 2 and s.agenda[-1].at_rest)
    then = state_of(campaign)
    play_at_random(campaign)
    before = backups.export(campaign)

    first, _reply = try_again(client, campaign, step=999)
    assert state_of(first).result is None
    copy, _reply = try_again(client, campaign, turn=2)
    assert (state_of(copy), copy.games.get().players) == (then, ["Ada", "Ben"])
    assert not Campaign.objects.filter(pk=first.pk).exists()
    play_at_random(copy, 1)
    undo.undo(copy, copy.revision, confirmed=True)
    assert state_of(copy) == then

    play_at_random(copy)
    again, _reply = try_again(client, copy, step=0)  # from the practice game's own replay
    assert again.practice_of == campaign
    assert again.under_way
    assert backups.export(campaign) == before


def test_a_game_under_way_cannot_be_tried(client):
    campaign = started(open_hands=False)
    play_at_random(campaign, until=lambda s: s.turn.number == 2)
    copy, reply = try_again(client, campaign, turn=1)
    assert copy is None
    assert "This deal is still being played." in reply.text
