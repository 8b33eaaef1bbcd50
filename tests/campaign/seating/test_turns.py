import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.timeline import writer
from rules.season2.verbs import CARRY_ON
from tests.campaign.season2.browsing.visiting import Page, url
from tests.rules.season2.positions import seat

QUIET_NIGHT = "card=one-quiet-night&verb=one-quiet-night"
SHARE = "verb=share-knowledge"
LAST_ACTION = {"actions": 0, "deck": "london london cairo cairo"}


def test_each_device_is_offered_only_its_own_answers(at):
    g = at("lagos", "london", others=[seat(hand="one-quiet-night")])
    assert "verb=end-actions" in g.alex.look().choices
    assert not any("quiet" in choice for choice in g.alex.choices)
    assert {choice.split(":")[0] for choice in g.sam.look().choices} == {"card=one-quiet-night"}
    assert (g.sam.lit, g.kim.look().choices, g.lee.look().choices) == (set(), [], [])


def test_the_server_refuses_an_answer_for_another_seat(at):
    g = at("lagos", others=[seat(hand="one-quiet-night")])
    revision = g.campaign.revision
    assert "That is for Alex to decide." in g.sam.tap("place=sao-paulo").text
    assert "That is for Sam to decide." in g.alex.tap(QUIET_NIGHT).text
    assert "You have no seat" in g.kim.tap("place=sao-paulo").text
    assert "You have no seat" in g.kim.undo().text
    assert "You have no seat" in g.kim.post("play/correct/", what="stockpile", number=1).text
    assert g.lee.tap("place=sao-paulo").status == 403
    g.campaign.refresh_from_db()
    assert g.campaign.revision == revision


def test_the_page_the_tab_and_the_list_say_whose_turn_it_is(at):
    g = at("lagos")
    assert re.search(r"<title>\s*Your turn · ", g.alex.look().html)
    assert "Your turn" in Page(g.alex.client.get("/")).text
    for other in (g.sam, g.lee):
        for text in (other.look().text, Page(other.client.get("/")).text):
            assert ("Waiting for Alex" in text, "Your turn" in text) == (True, False)


def test_a_third_players_event_leaves_the_turn_as_it_was(at):
    g = at("lagos", actions=2, others=[seat(), seat(hand="one-quiet-night")])
    view = g.kim.tap(QUIET_NIGHT).view
    assert (view.lasting, view.active, view.actions_left) == (("one-quiet-night",), 0, 2)


def test_a_trade_waits_for_consent_and_then_for_an_off_turn_discard(at):
    full = "london london cairo cairo tripoli tripoli istanbul"
    g = at("lagos", "lagos", others=[seat("lagos", full)])
    assert "Waiting for Sam" in g.alex.tap(SHARE).text
    assert "That is for Sam" in g.alex.tap("verb=agree").text
    assert "Alex wants to give the Lagos card to" in g.sam.look().text
    assert len(g.sam.tap("verb=agree").view.seats[1].hand) == 8
    assert "Waiting for Sam" in g.alex.look().text
    assert "may keep only 7 cards" in g.alex.text
    assert not any(g.alex.choices)
    g.sam.tap(g.sam.choices[0])
    assert (g.alex.view.actions_left, "Your turn" in g.alex.look().text) == (3, True)


@pytest.mark.parametrize("ending", ["refused", "withdrawn"])
def test_a_trade_that_falls_through_costs_nothing(at, ending):
    g = at("lagos", "lagos", others=[seat("lagos")])
    assert "Withdraw" in g.alex.tap(SHARE).text
    view = (g.sam.tap("verb=refuse") if ending == "refused" else g.alex.undo()).view
    assert (len(view.seats[0].hand), view.actions_left, view.prompt.seat) == (1, 4, 0)


def test_moving_anothers_pawn_asks_them_and_a_no_leaves_the_card_in_hand(at):
    g = at("lagos", others=[seat(hand="airlift")])
    g.sam.tap("card=airlift&verb=airlift").tap("seat=0&place=cairo")
    assert "Sam wants to move" in g.alex.look().text
    assert 'id="cancel"' not in g.alex.tap("verb=refuse").html
    assert 'id="cancel"' in g.sam.look().html
    view = g.sam.undo().view
    assert (view.seats[0].place, view.seats[1].hand) == ("lagos", ("airlift",))


@pytest.mark.parametrize("why", [{"approval": "off"}, {"seat": 1, "to": 0}])
def test_nobody_is_asked_without_approval_or_if_one_person_holds_both_seats(at, why):
    g = at("lagos", "lagos", others=[seat("lagos")])
    assert len(g.sam.arrange(**why).view.seats[1].hand) == 0
    g.alex.vote(True)
    assert len(g.alex.tap(SHARE).view.seats[1].hand) == 1


def test_hold_is_a_persons_own_and_any_seated_player_can_carry_on(at):
    g = at("lagos", others=[seat(hand="one-quiet-night")], **LAST_ACTION)
    assert 'id="hold"' in g.sam.post("play/switch/", hold="on").html
    assert 'name="hold" value="on"' in g.alex.look().html
    assert "A chance for Sam." in g.alex.tap("verb=end-actions").text
    assert g.alex.view.infection_discard == ()
    assert "You have no seat" in g.kim.tap("verb=carry-on").text
    assert g.alex.tap("verb=carry-on").view.infection_discard != ()


@pytest.mark.parametrize("holder", ["has gone", "has no event"])
def test_a_hold_that_nobody_can_use_stalls_nothing(at, holder):
    g = at("lagos", others=[seat(hand="one-quiet-night")], **LAST_ACTION)
    (g.sam if holder == "has gone" else g.alex).post("play/switch/", hold="on")
    g.sam.drop_out()
    assert g.alex.tap("verb=end-actions").view.active == 1


def test_two_people_carry_on_at_once_and_it_applies_once(at):
    g = at("lagos", others=[seat(hand="one-quiet-night")], **LAST_ACTION)
    g.sam.post("play/switch/", hold="on")
    assert g.alex.tap("verb=end-actions").view.prompt.seat is None
    revision = g.campaign.revision
    statuses = [each.tap("verb=carry-on", revision=revision).status for each in (g.alex, g.sam)]
    g.campaign.refresh_from_db()
    assert (statuses, g.campaign.revision) == ([200, 200], revision + 1)


def test_an_event_that_crosses_with_a_move_is_kept_and_its_player_told(at):
    g = at("lagos", others=[seat(hand="one-quiet-night")])
    revision = g.campaign.revision
    g.alex.tap("place=sao-paulo")
    assert "The game had moved on" in g.sam.tap(QUIET_NIGHT, revision=revision).text
    assert len(g.sam.view.seats[1].hand) == 1


def test_a_dropout_is_named_and_comes_back_to_what_they_missed(at):
    g = at("lagos", **LAST_ACTION)
    left_at = g.campaign.revision
    g.sam.drop_out()
    assert "Waiting for Sam, who is away" in g.alex.call_in().tap("verb=end-actions").text
    assert f'data-followed-to="{left_at}"' in g.sam.look().html
    assert "Your turn" in g.sam.text
    assert "Since you left" in g.sam.look(f"play/missed/?after={left_at}&lines").text
    assert "Turn 2" in g.sam.text
    g.sam.call_in(seen=left_at + 1)
    assert f'data-followed-to="{left_at + 1}"' in g.sam.look().html
    assert "away" not in g.alex.look().text


def test_a_reveal_can_be_read_after_someone_has_tapped_on(group):
    group.sam.arrange(game="month").arrange(take=0).arrange(take=1).arrange(start="month")
    shown = group.lee.look().html
    briefing = shown[shown.index('<p class="briefing">') :].split("</p>")[0]
    assert group.lee.get("play/missed/?after=0") == ""
    assert "Carry on" not in group.lee.text
    writer.play(group.campaign, CARRY_ON)
    assert briefing not in group.lee.look().html
    assert briefing in group.lee.get("play/missed/?after=0")


def queries(do):
    with CaptureQueriesContext(connection) as made:
        do()
    return len(made)


def test_a_quiet_poll_is_one_query_and_calling_in_refreshes_nobody(at):
    g = at("lagos")
    g.campaign.refresh_from_db()
    asked = {"revision": g.campaign.revision, "seen": g.campaign.stamp}
    g.sam.call_in()
    for route in ("table-follow", "pulse"):
        replies = []
        assert queries(lambda: replies.append(g.sam.client.get(url(route, g.campaign), asked))) == 1  # noqa: B023
        assert replies[0].status_code == 204
    g.alex.client.post(url("revoke-guest", g.campaign, g.sam.key))
    assert g.sam.client.get(url("table-follow", g.campaign), asked).status_code == 403


def test_a_moves_queries_do_not_grow_with_the_table(at):
    two, three = at("lagos"), at("lagos", players=3)
    two.alex.look()
    three.alex.tap("verb=make-supplies")
    counts = [queries(lambda g=g: g.alex.tap("verb=make-supplies")) for g in (two, three)]
    assert counts[0] == counts[1]
    assert two.alex.view.actions_left == 3
