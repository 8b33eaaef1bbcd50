import re

import pytest

from campaign.season2.storage import snapshots
from rules.season2.bands import BANDS
from rules.season2.catalogue import PLACES
from rules.season2.hooks import FEATURES
from tests.campaign.season2.browsing.visiting import PAGES, visit
from tests.samples import sample

pytestmark = pytest.mark.django_db


def sealed_names(world):
    """Whatever is named like something that the group can read is no secret."""
    open_terms = [FEATURES[id] for id in world.known]
    readable = " ".join([*(f"{t.name} {t.text}" for t in open_terms), *(name for _, name in BANDS)])
    terms = [term.name for id, term in FEATURES.items() if term.text and id not in world.known]
    places = [place.name for id, place in PLACES.items() if id not in world.population]
    return [name for name in terms + places if name not in readable]


@pytest.mark.parametrize("month", ["january", "april"])
def test_no_page_names_anything_sealed(client, month):
    campaign = sample(before=month)
    campaign.characters.update(name="Ada")
    names = sealed_names(snapshots.world_of(campaign))
    assert "Wellington" in names
    sealed = re.compile(rf"\b({'|'.join(map(re.escape, names))})\b")
    for page in (*PAGES, "start-game"):
        assert sealed.findall(visit(client, page, campaign).html) == [], page


@pytest.mark.sweep
def test_a_finished_year(client):
    campaign = sample()
    pages = {name: visit(client, name, campaign).text for name in PAGES}
    assert "The year is over" in pages["overview"]
    won_at_once = campaign.games.exclude(month="prologue").filter(won=True, attempt=1).count()
    assert f"first attempt: {won_at_once} {won_at_once * 50}" in pages["overview"]
    assert "its ending is on" in pages["overview"]
    assert "The fallen" in pages["characters"]
    assert "8 of 8 packages" in pages["cards"]
    assert "Package 6" in pages["cards"]
    assert "Supply line" in pages["map"]
    assert "Rule stickers A Forsaken cities" in pages["rules"]
    assert "No longer in force" in pages["rules"]
    for game in campaign.games.all():
        assert "Turn 1:" in visit(client, "game-log", campaign, game.number).text
