"""Giving seats to bots, on the start forms, in the lobby and in the middle of a game."""

import pytest

from campaign.backups.exporting import export
from campaign.backups.restoring import restore
from campaign.classic import records
from campaign.models import Campaign
from campaign.seating.bot_seats import seat_bots
from campaign.timeline import reader
from rules import classic
from tests.campaign.bots.nudging import BOT_FIRST, Partner
from tests.campaign.classic.tables import FORM, play_at_random, started, state_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def host(settings, request):
    settings.LAN = True
    return request.getfixturevalue("owner")


def start(client, campaign, **data):
    form = {"revision": campaign.revision, "prologue": "on", "seats": 2, "player_0": "Ada"}
    client.post(f"/campaigns/{campaign.pk}/start/", form | {"bot_1": "planner"} | data)
    return Partner(client, campaign)


def test_one_person_starts_with_a_bot_and_no_lobby(client, crewed):
    t = start(client, crewed, player_1="x" * 99, bot_3="quick")
    assert crewed.games.get().bots == ["", "planner"]
    assert t.nudge() == 204  # the supplies are the group's to place
    assert crewed.games.get().player(1) == "Planner bot"


def test_a_game_with_the_box_has_no_bots(client, crewed):
    t = start(client, crewed, where="decks")
    t.arrange(seat=1, bot="quick")
    assert "No game is being played on screen" in t.text
    assert crewed.games.get().bots == []


def test_a_stand_in_plays_until_the_seat_is_taken_back(at):
    t = at(bots=())
    t.campaign.games.update(players=["Ada", "Ben"])
    assert "Seats and bots" in t.get("play/menu/")
    assert t.arrange(seat=0, bot="quick").nudge() == 200
    assert "Quick bot for Ada" in t.look().text
    assert t.arrange(seat=0, to="").nudge() == 204
    assert "Quick bot" not in t.look().text


@pytest.mark.parametrize("data", [{"seat": 0, "bot": "random"}, {"seat": 2, "bot": "quick"}])
def test_only_real_bots_take_real_seats(at, data):
    t = at(bots=()).arrange(**data)
    assert (t.status, t.campaign.games.get().bots) == (200, [])


def test_the_lobby_seats_bots_and_a_guest_cannot_replace_another_person(host, crewed):
    alex, sam = Partner(host, crewed), Partner.joining(crewed, "Sam")
    alex.arrange(take=0)
    assert "Only its holder or the owner" in sam.arrange(seat=0, bot="quick").text
    sam.arrange(seat=3, bot="quick")
    alex.arrange(start="prologue")
    assert crewed.games.get().bots == ["", "quick"]
    sam.arrange(take=1)
    assert (crewed.games.get().bots, crewed.games.get().players[1]) == ([], "Sam")


def test_a_backup_keeps_the_bots_and_they_play_on(at, client):
    t = at(bots=BOT_FIRST)
    t.nudge()
    copy = Partner(client, restore(export(t.campaign)))
    assert copy.campaign.head.by_bot
    assert (copy.nudge(), copy.view.active) == (200, 0)


def test_bots_stay_for_a_rematch_and_get_no_record(client):
    client.post("/classic/", FORM | {"token": "a" * 32, "player_0": "Ada", "bot_1": "quick"})
    campaign = Campaign.objects.get()
    play_at_random(campaign)
    row = records.game_row(campaign.games.get())
    assert [part.player for part in row.parts] == ["Ada", "Quick bot"]
    assert [each.player for each in records.records([row])] == ["Ada"]
    client.post(f"/campaigns/{campaign.pk}/classic/rematch/", {"game": 1})
    game = campaign.games.get(number=2)
    assert (game.players, game.bots) == (["Ada", ""], ["", "quick"])


def test_a_bots_hidden_hand_and_its_reasons_stay_off_the_page(client):
    campaign = started(open_hands=False)
    seat_bots(campaign, ("", "quick"))
    play_at_random(campaign, until=lambda s: s.turn.number and s.turn.seat == 1)
    t = Partner(client, campaign)
    t.nudge()
    hand = state_of(campaign).seats[1].hand
    assert t.look().text.count("Hidden card") >= len(hand) > 0
    assert not any(card in t.html or card.replace(":", "%3A") in t.html for card in hand)
    assert "line-reason" not in t.html


def test_a_bio_terrorist_bot_moves_unseen(client):
    campaign = started(("Ada", "Ben", ""), modules=("bio-terrorist",))
    seat_bots(campaign, ("", "", "quick"))
    play_at_random(campaign, until=lambda s: classic.ask(s).seat == 2)
    t = Partner(client, campaign).wait_for_bots()
    assert state_of(campaign).seats[2].place
    for page in (t, t.post("play/move/", choice="", unveiled="")):
        assert "Whereabouts unknown" in page.text
        assert "Show my secrets" not in page.text
        assert "line-reason" not in page.html
    assert any(
        fact.code == "why-hides"
        for e in reader.game_log(campaign, 1)
        for fact in reader.facts_of(e, (2,))
    )
