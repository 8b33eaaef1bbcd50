"""The database of the first release must open for ever. If one of these fails, fix the code."""

from datetime import timedelta
from hashlib import sha256
from io import BytesIO

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from pypdf import PdfReader

from campaign import backups
from campaign.classic.report import REPORT
from campaign.models import Campaign
from campaign.season2.reports.kinds import KINDS
from campaign.season2.storage import snapshots
from campaign.table.taps import as_question
from campaign.timeline import writer
from rules.bots.random_bot import RandomBot
from tests.campaign.classic.tables import play_at_random
from tests.campaign.season2.browsing.visiting import PAGES, url, visit
from tests.campaign.season2.tracker.phones import Phone
from tests.campaign.timeline.playing import assert_rows_match_world

pytestmark = pytest.mark.django_db

WITH_GUESTS = "On screen, with guests"
PHOTO_SHA256 = "f8c92d56d2c0cefa4f522d4b81de350131b33ec55350a4d310deaf62ee17d635"


def play_until(campaign, stop=lambda view: False):
    bot = RandomBot("upgrade")
    while campaign.under_way and not stop(view := snapshots.view_of(campaign)):
        writer.play(campaign, bot.answer(as_question(view)))


def text_of(pdf):
    return " ".join(" ".join(p.extract_text() for p in PdfReader(BytesIO(pdf)).pages).split())


def test_every_campaign_is_there_and_no_row_points_nowhere():
    assert Campaign.objects.count() == 14
    connection.check_constraints()
    for campaign in Campaign.objects.filter(title="season2", practice_of=None):
        assert_rows_match_world(campaign)


def test_guests_keep_their_rights_and_seats(released):
    campaign = released(WITH_GUESTS)
    assert list(campaign.members.values_list("name", "role", "revoked")) == [
        ("Guest A", "player", False),
        ("Removed guest", "player", True),
        ("Guest B", "player", False),
        ("Spectator", "spectator", False),
    ]
    seats = campaign.seats.values_list("number", "member__name")
    assert list(seats) == [(0, None), (1, "Guest A"), (2, "Guest B")]


def test_phones_stay_signed_in_and_only_open_invitations_work(released, settings):
    settings.LAN, settings.SECRET_KEY = True, "placeholder-secret-key"
    campaign, admitted = released(WITH_GUESTS), set()
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    for session in Session.objects.all():
        phone = Client()
        phone.cookies["havenlog_session"] = session.session_key
        guest = campaign.members.filter(device=session.get_decoded().get("device")).first()
        if guest and phone.get(url("table", campaign)).status_code == 200:
            admitted.add(guest.name)
    assert admitted == {"Guest A", "Guest B", "Spectator"}

    links = [reverse("join", args=(each.token,)) for each in campaign.invitations.order_by("pk")]
    assert [Client().get(link).status_code for link in links] == [404, 200, 200]


def test_chat_notes_and_the_photo_are_whole(client, released):
    campaign = released(WITH_GUESTS)
    assert list(campaign.chat.values_list("author", "text", "place")) == [
        ("Owner", "Placeholder message from the owner", ""),
        ("Guest A", "Placeholder message from a guest: äöü <b>", ""),
        ("Guest B", "", "lagos"),
    ]
    assert "from a guest: äöü <b>" in visit(client, "chat", campaign).text
    assert list(campaign.notes.values_list("author", "about", "subject", "text")) == [
        ("Owner", "campaign", "", "Placeholder note by the owner.\nSecond line: äöü."),
        ("Guest A", "game", "1", "Placeholder note by a guest."),
    ]
    photo = url("photo", campaign, campaign.notes.last().photo_id)
    assert photo in visit(client, "notes", campaign).html
    assert sha256(client.get(photo).content).hexdigest() == PHOTO_SHA256


def test_the_game_on_screen_plays_on_and_prints(client, released):
    campaign = released(WITH_GUESTS)
    for page in ("table", *PAGES):
        visit(client, page, campaign)
    play_until(campaign)
    assert campaign.games.get().won is not None
    assert_rows_match_world(campaign)
    text = text_of(KINDS["chronicle"].pdf(campaign))
    for expected in ("North haven", "Guest B", "Second line: äöü.", "Placeholder note by a guest."):
        assert expected in text


@pytest.mark.parametrize("name", ["At the table", "Box B"])
def test_a_tracked_game_plays_on_and_prints(client, released, name):
    campaign = released(name)
    visit(client, "table", campaign)
    play_until(campaign, lambda view: view.at_rest)
    form = visit(client, "tracker-close", campaign).values
    client.post(url("tracker-close", campaign), form | {"ending": "out-of-cards"})
    campaign.refresh_from_db()
    play_until(campaign)
    assert (campaign.games.last().won, campaign.games.last().played) == (False, "table")
    assert_rows_match_world(campaign)
    assert "Character 1" in text_of(KINDS["game"].pdf(campaign))


def test_a_game_in_the_middle_of_infections_goes_on_at_the_pad(client, released):
    campaign = released("At the table")
    before = snapshots.view_of(campaign)
    assert 'id="key-lagos"' in visit(client, "table", campaign).html
    phone = Phone(client, campaign).tap("lagos " * before.ahead.infections + "epidemic london")
    assert not phone.send().waiting
    after = snapshots.view_of(campaign)
    assert (after.turn, after.rate_step) == (before.turn + 1, before.rate_step + 1)
    assert after.tracking.plague == ()  # that release inferred it


def test_the_practice_game_plays_on_and_changes_nothing(client, released):
    original = released("Practice")
    world, copy = snapshots.world_of(original), original.practice_game()
    visit(client, "table", copy)
    play_until(copy)
    assert original.practice_game() is None
    assert snapshots.world_of(released("Practice")) == world
    assert "January, second attempt" in text_of(KINDS["box"].pdf(original))


@pytest.mark.parametrize(
    ("name", "expected"), [("Classic", "Player 2"), ("Classic, Bio-Terrorist", "Player 3")]
)
def test_a_classic_game_plays_on_and_prints(client, released, name, expected):
    campaign = released(name)
    for page in ("table", "classic"):
        visit(client, page, campaign)
    play_at_random(campaign)
    assert campaign.games.get().won is not None
    assert expected in text_of(REPORT.pdf(campaign))


@pytest.mark.parametrize("letter", "ABCDEFGH")
def test_a_campaign_with_a_box_opens_and_survives_a_backup(client, released, letter):
    campaign = released(f"Box {letter}")
    assert campaign.has_box
    for page in ("overview", "box", "history", "record"):
        visit(client, page, campaign)
    copy = backups.restore(backups.export(campaign))
    assert snapshots.world_of(copy) == snapshots.world_of(campaign)
