from campaign.season2.storage import snapshots
from campaign.timeline import writer
from rules import season2
from rules.season2.records.places import SetPopulations
from tests.campaign.season2.browsing.visiting import lose_a_game, visit


def test_each_stop_shows_the_world_as_it_stood(client, crewed, monkeypatch):
    writer.play(crewed, SetPopulations({"london": 8}))
    lose_a_game(crewed)
    after_january = snapshots.world_of(crewed)
    writer.play(crewed, SetPopulations({"london": 1}))
    monkeypatch.delattr(season2, "apply")

    assert snapshots.world_after(crewed, 1) == after_january
    stops = {
        "0": ("The beginning", 3),
        "1": ("After January", after_january.population["london"]),
        "2": ("Now", 1),
        "-1": ("Now", 1),
        "soon": ("Now", 1),
    }
    for step, (title, population) in stops.items():
        page = visit(client, "map", crewed, step=step)
        assert f"<h2>{title}</h2>" in page.html
        assert f"London, population {population}" in page.html
    assert 'href="?step=1"' in page.html


def test_a_game_that_was_entered_afterwards_has_no_map(client, crewed):
    crewed.games.create(number=1, month="january", attempt=1, rationing=4, won=True)
    assert snapshots.world_after(crewed, 1) is None
    assert "no map of its own" in visit(client, "map", crewed, step=1).text
