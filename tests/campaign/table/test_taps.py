import re

import pytest

from campaign.live.pulse import mark_changed
from campaign.season2 import starting
from campaign.season2.storage import snapshots
from rules import season2
from tests.campaign.table.tapping import Seated
from tests.rules.season2.positions import campaign, seat, table

pytestmark = pytest.mark.django_db


@pytest.fixture
def at(client):
    return lambda *args, **position: Seated(client, table(*args, **position).state)


def test_reachable_places_light_up_and_show_when_they_cost_a_card(at):
    t = at("lagos", "london")
    assert t.lit == {"haven-equator", "sao-paulo", "london"}
    assert t.html.count(">1 card<") == 1


def test_a_tap_on_a_neighbour_goes_there_and_keeps_the_card(at):
    t = at("lagos", "sao-paulo").tap("place=sao-paulo")
    assert (t.view.seats[0].place, len(t.view.seats[0].hand)) == ("sao-paulo", 1)
    assert t.view.actions_left == 3


def test_a_move_that_costs_a_card_shows_its_price_first(at):
    t = at("lagos", "london").tap("place=london")
    assert t.view.seats[0].place == "lagos"
    assert "Sail to London discard the London card" in t.text
    t.tap("place=london&verb=sail")
    assert (t.view.seats[0].place, t.view.seats[0].hand) == ("london", ())


def test_action_buttons_keep_their_order_as_they_become_possible(at):
    t = at("lagos")
    before = re.findall(r'id="action-([^"]+)"', t.html)
    assert "verb=deliver-supplies" not in t.choices
    assert "verb=deliver-supplies" in t.tap("verb=make-supplies").choices
    assert re.findall(r'id="action-([^"]+)"', t.html) == before
    assert before[:3] == ["make-supplies", "deliver-supplies", "pick-up-supplies"]


def test_a_tap_on_an_event_never_plays_it(at):
    t = at("lagos", others=[seat(hand="one-quiet-night")]).tap("card=one-quiet-night")
    assert t.view.lasting == ()
    t.tap("card=one-quiet-night&verb=one-quiet-night")
    assert t.view.lasting == ("one-quiet-night",)
    assert (t.view.active, t.view.actions_left) == (0, 4)


def test_holding_an_event_costs_no_extra_tap(at):
    t = at("lagos", "team-bravo", actions=0, deck="london london cairo cairo")
    t.tap("verb=end-actions")
    assert (t.view.turn, t.view.active) == (2, 1)


def test_hold_makes_the_game_wait_before_the_infections(at):
    t = at("lagos", "team-bravo", actions=0, deck="london london cairo cairo")
    t.post("play/switch/", hold="on").tap("verb=end-actions")
    assert "Infections are next" in t.text
    assert t.view.infection_discard == ()


def test_ending_a_turn_with_actions_to_spare_asks_first(at):
    t = at("lagos").tap("verb=end-actions")
    assert "still has 4 actions" in t.text
    assert t.view.turn == 1


def test_crossing_off_a_box_is_confirmed_first(at):
    t = at("haven-north", "produce:4")
    choice = "verb=produce-supplies&pick=system-wide"
    assert "crosses off one of the card's boxes" in t.tap(choice).text
    assert t.view.world.crossed == {}
    assert t.tap(choice, confirmed="").view.world.crossed == {"produce:4": 1}


def test_cards_to_pay_are_ticked(at):
    t = at("lagos", "lagos lagos sao-paulo sao-paulo jacksonville jacksonville")
    t.tap("verb=build-centre")
    *paid, kept = t.view.seats[0].hand
    assert t.tap("", ticked="", cards=paid[:4]).status == 422
    t.tap("", ticked="", cards=paid)
    assert (t.view.seats[0].hand, t.view.pieces) == ((kept,), {"centre": ("lagos",)})


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        ("verb=drive&place=london", "Drive/Ferry is not possible like that"),
        ("verb=deliver-supplies", "Deliver Supplies is not possible like that"),
        ("verb=no-such-verb", "That cannot be done at this point"),
        ("place=atlantis", "That cannot be done at this point"),
        ("card=%00&count=x", "That cannot be done at this point"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(at, choice, reason):
    t = at("lagos")
    before = t.view
    assert t.tap(choice).status == 422
    assert reason in t.text
    assert t.view == before


def test_a_double_tap_applies_once(at):
    t = at("lagos")
    revision = t.campaign.revision
    for _tap in range(2):
        assert t.tap("verb=make-supplies", revision=revision).status == 200
    assert t.view.seats[0].cubes == 1


@pytest.mark.parametrize("revision", ["2", "", "abc", "-1", "9" * 30])
def test_a_stale_move_gets_the_fresh_board_and_a_notice(at, revision):
    t = at("lagos").tap("verb=make-supplies")
    assert t.tap("place=sao-paulo", revision=revision).status == 409
    assert "The game had moved on" in t.text
    assert "3 actions left" in t.text
    assert t.view.seats[0].place == "lagos"


def test_undo_past_a_draw_names_what_it_takes_back_and_waits_for_a_yes(at):
    t = at("lagos", actions=0, deck="london london london london").tap("verb=end-actions")
    t.post("play/undo/")
    assert "Go back past something you have seen?" in t.text
    assert t.view.turn == 2
    assert t.post("play/undo/", confirmed="").view.turn == 1
    assert "went back past something it had seen" in t.text


def supplying(client):
    t = campaign().play(season2.StartGame(2, prologue=True))
    return Seated(client, t.state)


@pytest.mark.parametrize("typed", ["35", "37", "-1", "x", "3.5"])
def test_a_wrong_spread_is_refused_and_keeps_what_was_typed(client, typed):
    t = supplying(client).post("play/move/", form="", **{"cubes-lagos": typed, "cubes-cairo": "0"})
    assert t.status == 422
    assert "Place exactly 36 supply cubes" in t.text
    assert f'name="cubes-lagos" value="{typed}"' in t.html
    assert t.view.supplies == {}


def test_the_spread_by_infection_cards_gives_each_city_its_share(client):
    # Nine cities with three infection cards each share 36 cubes, and the havens have no cards.
    shares = re.findall(r'data-row="(haven)?[^>]*data-weighted="(\d+)"', supplying(client).html)
    assert sorted(shares) == [("", "4")] * 9 + [("haven", "0")] * 3


def test_the_stockpile_is_corrected_where_it_is_used(client):
    t = supplying(client).post("play/correct/", what="stockpile", number="30")
    assert "share out 30 supply cubes" in t.text
    assert t.post("play/correct/", what="stockpile", number="37").status == 422
    assert "a number from 0 to 36" in t.text


def test_a_second_screen_follows(at):
    t = at("lagos")
    url = f"/campaigns/{t.campaign.pk}/play/follow/?revision={t.campaign.revision}"
    assert t.client.get(url).status_code == 204
    t.tap("verb=make-supplies")
    assert "3 actions left" in t.client.get(url).content.decode()


def test_names_stay_text(at):
    t = at("haven-north")
    t.campaign.characters.update(name="<img src=x>{who}")
    t.campaign.locations.filter(key="haven-north").update(name="<b>%(x)s")
    mark_changed(t.campaign.pk)  # as any edit on the site does
    t.tap("verb=make-supplies")
    for html in (t.html, t.get("explain/?place=haven-north"), t.get("explain/?character=c1")):
        assert "<img src=x>" not in html
        assert "<b>%(x)s" not in html
    assert "&lt;img src=x&gt;{who} made 1 supply cube." in t.html


def test_discard_piles_open(at):
    t = at(discards="london", infection_discards="cairo cairo")
    assert "London" in t.get("explain/?pile=player")
    assert "×2" in t.get("explain/?pile=infection")


def test_the_risk_is_on_the_map_is_explained_and_can_be_switched_off(at):
    # Two of Lagos ×3, London ×2, Cairo: with one cube, Lagos gets plague 20% of the time.
    stocked = {"lagos": 1, "london": 2, "cairo": 1}
    cards = {"deck": "london london", "infection_deck": "lagos lagos lagos london london cairo"}
    t = at(supplies=stocked, **cards)
    assert "Plague in Lagos 20%" in t.text
    assert t.html.count("m-risk") == 1
    assert "One more cube makes it safe" in t.get("explain/?place=lagos")
    assert "20%" not in t.post("play/switch/", show_risk="off").text


def test_a_real_box_is_asked_what_lies_under_the_foil(client):
    position = table("lagos", actions=0, others=[seat(at="cairo")], plague={"cairo": 1})
    t = Seated(client, position.state, has_box=True).tap("verb=end-actions")
    assert "Scratch box 1 on Tomas's real card" in t.text
    t.tap(next(choice for choice in t.choices if "card=blank" in choice))
    assert t.view.world.character("c2").scratched == ("blank",)


def test_a_move_makes_as_many_queries_late_in_a_game_as_early(client, django_assert_num_queries):
    trial = starting.try_the_prologue()
    t = Seated(client, snapshots.state_at(trial.head))
    counts = []
    for _round in range(2):
        with django_assert_num_queries(16, exact=False) as queries:
            t.tap("verb=make-supplies")
        counts.append(len(queries))
        for _repeat in range(10):
            t.tap("verb=make-supplies").post("play/undo/")
    assert counts[0] == counts[1]
