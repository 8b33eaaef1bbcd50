"""Games of format 1, whose positions were dropped, and the world as it was known then."""

import pytest
from django.urls import reverse

from campaign import backups
from campaign.backups.comparing import Version
from campaign.replay.steps import Replay
from campaign.season2 import sample
from campaign.season2.storage import snapshots
from campaign.timeline import rebuilding, replay
from tests.campaign.backups.keeping import FIXTURES
from tests.campaign.legacy.test_no_spoilers import sealed_names, spoilers_in, text_of

pytestmark = pytest.mark.django_db


def restored(name):
    return backups.restore((FIXTURES / f"{name}.havenlog.zip").read_bytes())


def test_old_games_are_rebuilt_and_show_only_what_was_known_then(client):
    campaign = restored("legacy/format-1/march")
    digests = Version.of(campaign).digests
    assert not replay.is_stored(campaign, 1)

    for game in (1, 2, 3, 4):
        assert rebuilding.ensure(campaign, game)
        states = [frame.state for frame in replay.frames(campaign, game)]
        assert len(states) == replay.moves(campaign, game).count()
    assert Version.of(campaign).digests == digests  # it has not moved on
    assert replay.is_stored(backups.restore(backups.export(campaign)), 3)

    reply = client.get(reverse("replay", args=(campaign.pk, 1)))
    then = sealed_names(snapshots.world_after(campaign, 0))
    assert "Chicago" in then[0] - sealed_names(snapshots.world_of(campaign))[0]
    assert spoilers_in(text_of(reply), *then) == []
    assert client.get(reply.context["explain_url"], {"place": "chicago"}).status_code == 404


@pytest.mark.parametrize(
    ("field", "old", "new"),
    [
        ("facts", '"cubes":3', '"cubes":2'),
        ("inputs", '"verb":"end-actions"', '"verb":"gone"'),
        ("position", '"rate_step":', '"rate_step":1,"was":'),
    ],
)
def test_a_game_that_comes_out_otherwise_shows_its_log(client, monkeypatch, field, old, new):
    campaign = restored("format-1/classic")
    entry = replay.moves(campaign, 1).filter(**{f"{field}__contains": old}).first()
    setattr(entry, field, getattr(entry, field).replace(old, new, 1))
    entry.save()

    address = reverse("replay", args=(campaign.pk, 1))
    assert client.get(address).url == reverse("classic-game", args=(campaign.pk, 1))
    assert not replay.moves(campaign, 1).exclude(delta="").exists()
    tries = []
    monkeypatch.setattr(rebuilding, "_work_out_deltas", lambda *given: tries.append(given))
    assert not rebuilding.ensure(campaign, 1)
    assert tries == []


@pytest.mark.sweep
def test_no_step_of_the_year_names_what_was_sealed_then(client):
    campaign = sample.add_sample()
    for game in campaign.games.all():
        last_with_each_world = {step.entry.world_id: step for step in Replay(campaign, game).steps}
        for step in last_with_each_world.values():
            address, query = reverse("replay", args=(campaign.pk, game.number)), step.index
            reply = client.get(address, {"step": query, "shown": max(query - 1, 0)})
            then = sealed_names(snapshots.world_at(step.entry))
            assert spoilers_in(text_of(reply), *then) == [], (game.number, step.index)
