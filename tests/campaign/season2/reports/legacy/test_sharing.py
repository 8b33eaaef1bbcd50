"""Pictures for the group chat."""

from io import BytesIO

import pytest
from PIL import Image

from campaign.reports import pictures
from campaign.season2.reports.sharing import offer
from campaign.timeline import writer
from rules.season2 import new_world
from tests.campaign.legacy.test_no_spoilers import sealed_names, spoilers_in
from tests.campaign.season2.browsing.visiting import url
from tests.samples import sample

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("before", ["february", pytest.param(None, marks=pytest.mark.sweep)])
def test_a_picture_holds_nothing_sealed_unless_asked(monkeypatch, before):
    monkeypatch.setattr(pictures, "card", repr)
    monkeypatch.setattr(pictures, "animation", lambda *content: repr(content))
    offered, sealed = offer(sample(before=before)), sealed_names(new_world())
    for id, picture in offered.items():
        assert spoilers_in(picture.draw(False), *sealed) == [], id
    for id in ("year", "map", "2"):
        assert "Chicago" in offered[id].draw(True)


def test_the_card_and_the_animation_are_files_that_a_chat_takes(client):
    campaign = sample(before="february")
    campaign.name = "<b>&"
    campaign.save()
    card, film = (client.get(url("share-picture", campaign), {"of": id}) for id in ("2", "map"))
    assert (card["Content-Type"], film["Content-Type"]) == ("image/png", "image/gif")
    assert Image.open(BytesIO(card.content)).size == (1080, 1080)
    assert Image.open(BytesIO(film.content)).n_frames == 4  # the start, two fading, and January


def test_there_is_no_picture_of_a_game_that_is_not_over(client):
    campaign = writer.create("Unopened")
    assert "Once a game is over" in client.get(url("share", campaign)).text
    for id in ("year", "map", "1", "x"):
        assert client.get(url("share-picture", campaign), {"of": id}).status_code == 404
