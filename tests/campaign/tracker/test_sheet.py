"""Whatever a tracked game is asking, the group can still end it or correct it."""

import pytest

from campaign import starting
from campaign.table.chance import as_question
from campaign.timeline import reader, writer
from rules.season2.records import SetFate
from tests.campaign.timeline.playing import offered, with_crew
from tests.campaign.views.visiting import url, visit


@pytest.fixture
def tracked(db):
    campaign = with_crew()
    starting.give_ready_made_names(campaign)
    starting.start_game(campaign, ("", ""), prologue=False, depth="decks")
    while not (view := reader.view_of(campaign)).turn:
        writer.play(campaign, as_question(view).answers[0])
    return campaign


def test_after_a_death_someone_plays_on_or_the_game_is_over(client, tracked):
    writer.play(tracked, SetFate("c1", "died"))
    page = visit(client, "table", tracked)
    assert "who=c3" in page.html
    assert url("tracker-close", tracked) in page.html

    form = visit(client, "tracker-close", tracked).values | {"ending": "out-of-cards"}
    client.post(url("tracker-close", tracked), form)
    tracked.refresh_from_db()
    assert reader.view_of(tracked).result.characters == ("c1", "c2")
    assert "choose a character" not in visit(client, "table", tracked).text


def test_in_the_middle_of_infections(client, tracked):
    writer.play(tracked, offered(tracked, "cards-drawn"))
    page = visit(client, "table", tracked)
    assert "Which is next?" in page.text
    assert page.html.count(url("tracker-close", tracked)) == 1
    assert "Space 1: rate 2" in page.text
