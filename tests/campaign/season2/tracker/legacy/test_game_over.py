"""A result that disagrees with its objectives is queried, and the table has the last word."""

import re

from campaign.season2 import starting
from tests.campaign.season2.browsing.visiting import Page, url, visit
from tests.campaign.season2.reports.legacy.test_unknown import imported, play_on


def test_a_win_with_one_of_three_objectives(client, db):
    campaign = imported()
    starting.start_game(campaign, ("", ""), prologue=False, depth="result")
    play_on(campaign, until=lambda view: view.turn)
    close = url("tracker-close", campaign)
    form = visit(client, "tracker-close", campaign).values | {"populations": "on"}
    form |= {"ending": "objectives-met", "plague": "london"}

    asked = Page(client.post(close, form | {"confirmed": "something else"}))
    assert "needs 3 objectives for a win, and only 1 would be complete" in asked.text
    assert (asked.values["ending"], asked.values["plague"]) == ("objectives-met", "london")
    assert campaign.games.last().won is None

    token = re.search(r'name="confirmed" value="(\w+)"', asked.html)[1]
    client.post(close, form | {"confirmed": token})
    assert campaign.games.last().won is True
