"""A result that disagrees with its objectives is queried, and the table has the last word."""

import re

from campaign.season2 import starting
from campaign.season2.reports import sheets
from campaign.season2.storage import snapshots
from campaign.timeline import writer
from rules.kernel.prompts import Answer
from rules.season2 import CloseGame, GameResult
from tests.campaign.season2.browsing.visiting import Page, url, visit
from tests.campaign.season2.reports.legacy.test_unknown import imported, play_on
from tests.campaign.season2.tracker.phones import Phone, tracked_game
from tests.campaign.table.tapping import Seated
from tests.rules.season2 import positions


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


def test_a_recon_from_the_pad_is_ticked_and_stays_done_after_a_loss(client, db):
    campaign = tracked_game()
    recon = {"what": "tick", "ledger": "recon", "item": "washington"}
    Phone(client, campaign).add("Recon", recon).send()
    form = visit(client, "tracker-close", campaign).values
    assert form["objectives"] == "recon-north-america"

    client.post(url("tracker-close", campaign), form | {"ending": "out-of-cards"})
    campaign.refresh_from_db()
    play_on(campaign, until=lambda view: view.shop)
    writer.play(campaign, Answer("commit"))
    assert snapshots.world_of(campaign).attempt == 2
    assert "Recon North America Already complete" in visit(client, "overview", campaign).text
    notes = {face.id: face.note for face, _ in sheets.set_up(campaign, None)["objectives"]}
    assert [id for id in notes if notes[id] == "Already complete"] == ["recon-north-america"]


def test_the_shop_says_unasked_which_city_an_objective_needs_back(client, db):
    t = positions.campaign(opened="card-01-04 card-01-05 door-a", population={"washington": 1})
    t.play(CloseGame(GameResult(won=False, plague=("washington",))))
    page = Seated(client, t.state)
    assert "“Recon North America” cannot be completed. Population in Washington" in page.text
    assert "cannot be completed" not in page.tap("verb=population&place=washington").text
