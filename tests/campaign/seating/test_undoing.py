import re

from campaign import backups
from campaign.models import TableRequest
from tests.campaign.season2.browsing.visiting import visit
from tests.rules.season2.positions import seat

LOGGED = "A move was taken back at the wish of Sam, with the consent of Alex and Kim."


def test_ones_own_move_is_taken_back_without_asking(at):
    g = at("lagos")
    assert g.alex.tap("place=sao-paulo").undo().view.seats[0].place == "lagos"
    assert not TableRequest.objects.exists()
    assert "A move was taken back." in g.sam.look("play/follow/?revision=0").text


def test_undo_on_another_players_turn_becomes_a_request_and_is_logged(at):
    g = at("lagos", players=3)
    g.alex.tap("place=sao-paulo")
    assert "Waiting for Alex and Kim" in g.sam.undo(confirmed="").undo().vote(True).text
    assert "Sam asks to take this back" in g.kim.look().text
    assert re.search(r"<title>\s*Your turn", g.kim.html)
    assert g.lee.vote(True).status == 403
    assert g.alex.vote(True).vote(True).view.seats[0].place == "sao-paulo"
    assert g.kim.vote(True).view.seats[0].place == "lagos"
    assert LOGGED in g.sam.look().text


def test_undo_past_a_draw_needs_consent_is_logged_and_does_not_reshuffle(group):
    alex, sam = group.alex, group.sam
    sam.arrange(take=1).arrange(ready="on")
    alex.arrange(take=0).arrange(start="prologue")
    cubes = {f"cubes-{place}": n for place, n in alex.view.prompt.answers[0].cubes}
    drawn = alex.post("play/move/", form="", **cubes).view.infection_discard
    assert len(drawn) == 9
    assert "you will know what is coming" in alex.undo(confirmed="").text
    assert alex.view.infection_discard == drawn
    assert sam.vote(True).view.infection_discard == ()
    assert alex.post("play/move/", form="", **cubes).view.infection_discard == drawn
    for campaign in (group.campaign, backups.restore(backups.export(group.campaign))):
        log = visit(alex.client, "game-log", campaign, 1).text
        assert "at the wish of Alex, with the consent of Sam." in log
        assert "went back past something it had seen" in log


def test_one_no_ends_a_request_and_the_asker_is_told(at):
    g = at("lagos", players=3)
    g.alex.tap("place=sao-paulo")
    g.sam.undo()
    g.kim.vote(False).vote(True)
    assert g.alex.vote(True).view.seats[0].place == "sao-paulo"
    assert "Kim would rather let it stand" in g.sam.look().text
    assert "table-request" not in g.alex.look().html


def test_a_request_can_be_withdrawn(at):
    g = at("lagos")
    g.alex.tap("place=sao-paulo")
    g.sam.undo().vote(False)
    assert g.alex.vote(True).view.seats[0].place == "sao-paulo"


def test_a_request_dies_when_the_game_moves_on(at):
    g = at("lagos")
    g.alex.tap("place=sao-paulo")
    g.sam.undo()
    asked_at = g.campaign.revision
    assert "table-request" not in g.alex.tap("verb=make-supplies").html
    assert g.alex.vote(True, revision=asked_at).status == 409
    assert g.alex.vote(True).view.actions_left == 2


def test_a_dropout_holds_up_a_request_only_until_their_seat_is_passed_on(at):
    g = at("lagos", players=3)
    g.alex.tap("place=sao-paulo")
    g.sam.undo()
    assert "Waiting for Kim" in g.alex.vote(True).text
    assert "Take it back" in g.alex.arrange(seat=2, to=g.sam.key).look().text
    assert g.alex.vote(True).view.seats[0].place == "lagos"


def test_an_agreed_trade_is_not_the_askers_alone_to_take_back(at):
    g = at("lagos", "lagos", others=[seat("lagos")])
    g.alex.tap("verb=share-knowledge")
    g.sam.tap("verb=agree")
    assert len(g.alex.undo().view.seats[1].hand) == 1
    assert len(g.sam.vote(True).view.seats[1].hand) == 0


def test_someone_who_holds_every_seat_asks_nobody(at):
    g = at("lagos", actions=0, deck="london london cairo cairo")
    g.alex.arrange(seat=1, to=g.alex.key).tap("verb=end-actions")
    assert "Go back past something you have seen?" in g.alex.undo().text
    assert g.alex.undo(confirmed="").view.turn == 1
