import pytest

from campaign.timeline import undo, writer
from rules.kernel.prompts import Answer
from rules.season2.catalogue import PLACES
from rules.season2.hooks import FEATURES
from tests.rules.season2.positions import seat

MOVE = ""


def end_turn(t):
    t.campaign.refresh_from_db()
    writer.play(t.campaign, Answer("end-actions"))


def test_only_the_active_player_can_accept_and_one_tap_plays_it(at):
    t = at("lagos", "sao-paulo")
    t.kim.suggest(0, MOVE, "sao-paulo")
    assert t.sam.lines() == ["Kim suggests moving Ada to São Paulo."]
    assert t.sam.standing() == t.kim.standing() == ["Ada to São Paulo From Kim."]
    assert t.alex.standing() == ["Ada to São Paulo From Kim. Accept"]
    t.alex.accept()
    ada = t.table.view.seats[0]
    assert (ada.place, len(ada.hand), t.table.view.actions_left) == ("sao-paulo", 1, 3)
    assert t.sam.standing() == []


def test_a_card_that_it_takes_is_named_first(at):
    t = at("lagos", "london")
    t.sam.suggest(0, MOVE, "london")
    assert t.alex.standing() == ["Ada to London From Sam. It uses the London card. Accept"]
    t.alex.accept()
    assert (t.table.view.seats[0].place, t.table.view.seats[0].hand) == ("london", ())


def test_a_plan_waits_until_it_is_legal_and_then_opens_the_choice_that_remains(at):
    t = at("lagos", cubes=3, supplies={"sao-paulo": 0})
    t.sam.suggest(0, "deliver-supplies", "sao-paulo")
    assert t.alex.standing()[0].endswith("It cannot be played now.")
    t.alex.tap("verb=deliver-supplies&count=1")  # the same action, in another place
    t.alex.tap("place=sao-paulo")
    assert "How many?" in t.alex.accept()
    assert t.table.view.actions_left == 2
    t.alex.tap("verb=deliver-supplies&count=2")
    assert (t.table.view.supplies["sao-paulo"], t.sam.standing()) == (2, [])


def test_an_action_that_names_no_place_is_played_where_the_pawn_stands(at):
    t = at("lagos")
    t.sam.suggest(0, "make-supplies", "london")
    t.alex.tap("verb=make-supplies")
    assert t.alex.standing()[0].endswith("It cannot be played now.")
    t.sam.suggest(0, "make-supplies", "lagos")
    t.alex.accept()
    assert (t.table.view.seats[0].cubes, t.alex.standing()) == (2, [])


def test_a_permanent_act_still_asks(at):
    # This haven is full, which leaves only the production that crosses off a box.
    t = at("haven-north", "produce-supplies", supplies={"haven-north": 9, "lagos": 0})
    t.sam.suggest(0, "produce-supplies", "haven-north")
    assert "Yes, do it" in t.alex.accept()
    assert (t.table.view.world.crossed, t.table.view.actions_left) == ({}, 4)


def test_an_accept_from_before_the_last_move_does_nothing(at):
    t = at("lagos")
    t.sam.suggest(0, "make-supplies", "lagos")
    t.campaign.refresh_from_db()
    revision = t.campaign.revision
    assert f'name="revision" value="{revision}"' in t.alex.feed()
    t.alex.tap("place=sao-paulo")
    assert t.alex.tap("verb=make-supplies", revision=revision).status_code == 409


def test_a_sender_replaces_only_their_own_suggestion_for_that_pawn(at):
    t = at("lagos")
    t.sam.suggest(0, MOVE, "london")
    t.sam.suggest(1, MOVE, "cairo")
    t.kim.suggest(0, MOVE, "tripoli")
    t.sam.suggest(0, MOVE, "sao-paulo")
    titles = [row.partition(" From")[0] for row in t.kim.standing()]
    assert titles == ["Ada to São Paulo", "Ada to Tripoli", "Ben to Cairo"]
    assert len(t.kim.lines()) == 4


def test_a_suggestion_lasts_until_its_pawn_has_had_a_turn(at):
    t = at("lagos", others=[seat("lagos")], deck="london london cairo cairo istanbul istanbul")
    t.kim.suggest(0, MOVE, "london")
    t.kim.suggest(1, MOVE, "sao-paulo")
    t.alex.tap("place=sao-paulo")  # the right place, but the wrong pawn
    assert t.sam.standing()[0] == "Ben to São Paulo From Kim. A plan for a later turn."
    end_turn(t)
    assert t.sam.standing() == ["Ben to São Paulo From Kim. Accept"]
    end_turn(t)
    assert (t.table.view.turn, t.sam.standing()) == (3, [])


def test_moving_another_pawn_can_be_accepted_by_whoever_is_able_to(at):
    t = at("lagos", job="administrator", others=[seat("london")])
    t.campaign.approval = False
    t.campaign.save(update_fields=("approval",))
    t.kim.suggest(1, MOVE, "lagos")
    assert t.sam.standing() == ["Ben to Lagos From Kim."]
    t.alex.accept()
    assert (t.table.view.seats[1].place, t.kim.standing()) == ("lagos", [])


def test_undo_leaves_the_chat_alone_and_the_suggestion_stands_again(at):
    t = at("lagos")
    t.sam.suggest(0, MOVE, "sao-paulo")
    t.alex.accept()
    t.sam.say("oops")
    t.campaign.refresh_from_db()
    undo.undo(t.campaign, t.campaign.revision)
    assert len(t.alex.lines()) == 2
    assert t.alex.standing() == ["Ada to São Paulo From Sam. Accept"]


def test_what_the_campaign_does_not_know_is_refused_like_nonsense(at):
    t = at("lagos")
    world = t.table.view.world
    offered = t.sam.client.get(t.sam.url("chat-pawns")).text
    unknown = [verb for verb in FEATURES if verb not in world.known]
    assert [verb for verb in unknown if f'value="{verb}"' in offered] == []
    for verb in (*unknown[::20], "nonsense"):
        assert t.sam.suggest(0, verb, "lagos").text == "Choose a pawn and one of its actions."
    for place in (next(id for id in PLACES if id not in world.population), "nonsense"):
        assert t.sam.suggest(0, MOVE, place).text == "That place is not on the map."
    assert t.campaign.chat.count() == 0


@pytest.mark.parametrize("pawn", [-1, 2, "x", "", 10**30])
def test_a_pawn_that_is_not_in_the_game_is_refused(at, pawn):
    assert at().sam.suggest(pawn, MOVE, "lagos").status_code == 422


def test_pointing_names_the_sender_and_the_place(at):
    t = at()
    t.kim.send(kind="point", place="cairo")
    assert t.alex.lines() == ["Kim points at Cairo."]
    assert 'data-shows="cairo"' in t.alex.feed()
