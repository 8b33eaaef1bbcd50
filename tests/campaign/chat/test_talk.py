from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.campaign.chat.chatting import Talker
from tests.campaign.people.joining.joining import join
from tests.campaign.table.tapping import Seated
from tests.rules.season2.positions import table


def test_players_and_spectators_talk_in_order(at):
    t = at()
    t.sam.say("Go south")
    t.kim.say("  Good luck ")
    t.alex.say("Ja, 好")
    assert t.kim.lines() == ["Sam Go south", "Kim Good luck", "Alex Ja, 好"]
    assert t.sam.lines(after=t.campaign.chat.first().pk) == ["Kim Good luck", "Alex Ja, 好"]


def test_a_repeat_posts_once_but_the_same_words_can_be_said_twice(at):
    t = at()
    assert [t.sam.say("yes", token=token).status_code for token in "aab"] == [204] * 3
    assert t.alex.lines() == ["Sam yes", "Sam yes"]


def test_names_and_messages_stay_text(at):
    t = at("lagos")
    t.campaign.members.filter(name="Sam").update(name='"><u>%(who)s')
    t.campaign.characters.update(name="<u>{who}")
    t.sam.say("<u>hi</u> &amp;")
    t.sam.suggest(0, "", "london")
    assert "<u>" not in t.alex.feed() + t.alex.client.get(t.alex.url("chat-pawns")).text
    assert t.alex.lines() == [
        '"><u>%(who)s <u>hi</u> &amp;',
        '"><u>%(who)s suggests moving <u>{who} to London.',
    ]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ({"text": "x" * 501}, "A message can have up to 500 letters. This has 501."),
        ({"text": "  "}, "Type a message."),
        ({"text": "a\0b"}, "Null characters are not allowed."),
        ({"text": "hi", "token": ""}, "That could not be read."),
        ({"kind": "started"}, "That could not be read."),
        ({"kind": "point", "place": "atlantis"}, "That place is not on the map."),
    ],
)
def test_bad_input_is_refused_with_a_reason(at, data, reason):
    t = at()
    reply = t.sam.send(**data)
    assert (reply.status_code, t.campaign.chat.count()) == (422, 0)
    assert reply.text.startswith(reason)


def test_each_person_may_send_thirty_full_messages_a_minute(at):
    t = at()
    assert {t.sam.say("x" * 500, token=f"n{n}").status_code for n in range(30)} == {204}
    refused = t.sam.say("one more")
    assert refused.status_code == 429
    assert "up to 30 messages a minute" in refused.text
    assert t.sam.say("x" * 500, token="n29").status_code == 204
    assert t.alex.say("mine").status_code == 204
    t.campaign.chat.update(sent=timezone.now() - timedelta(seconds=61))
    assert t.sam.say("one more").status_code == 204


def test_a_message_rides_on_the_poll_for_one_query_and_redraws_no_table(at):
    t = at()
    t.campaign.refresh_from_db()
    query = {"revision": t.campaign.revision, "seen": t.campaign.stamp}
    t.sam.say("hello")

    def poll(**headers):
        with CaptureQueriesContext(connection) as queries:
            reply = t.alex.client.get(t.alex.url("pulse"), query, headers=headers)
        return reply, len(queries)

    (_, without), (reply, asking) = poll(), poll(Chat="on")
    assert (reply.status_code, asking) == (204, without + 1)
    assert reply["Chat-Latest"] == str(t.campaign.chat.get().pk)


def test_strangers_and_removed_guests_get_no_news(at):
    t = at()
    t.alex.say("secret plan")
    t.campaign.members.filter(name="Sam").update(revoked=True)
    for outsider in (t.sam, Talker(Client(), t.campaign)):
        assert outsider.lines() == []
        assert outsider.say("hi").status_code == 403
        for name in ("pulse", "table-follow"):
            reply = outsider.client.get(outsider.url(name), headers={"Chat": "on"})
            assert "Chat-Latest" not in reply


def test_a_group_on_one_screen_has_no_chat(client, db, settings):
    settings.LAN = False
    assert 'id="chat"' not in Seated(client, table().state).html


def test_the_chat_is_hidden_until_somebody_joins(owner):
    seated = Seated(owner, table().state)
    pulse = Talker(owner, seated.campaign).url("pulse")

    def shown():
        tag = seated.get("play/").partition('<aside class="chat"')[2].partition(">")[0]
        return "hidden" not in tag, "Chat-Latest" in owner.get(pulse, headers={"Chat": "alone"})

    assert shown() == (False, False)
    join(seated.campaign, "Sam")
    assert shown() == (True, True)


def test_join_and_start(owner, crewed):
    host, sam = Talker(owner, crewed), Talker(join(crewed, "Sam"), crewed)
    for _retry in range(2):
        sam.say("/join", token="once")
    assert [seat.member.name for seat in crewed.seats.all()] == ["Sam"]
    refused = host.say("/start")
    assert refused.status_code == 422
    assert "at least two seats" in refused.text

    crewed.refresh_from_db()
    before = crewed.stamp
    host.say("/JOIN")
    crewed.refresh_from_db()
    assert crewed.stamp != before  # so that open lobbies show the seat
    crewed.seats.update(ready=True)
    assert [host.say("/start", token="go").status_code for _retry in range(2)] == [204, 204]
    crewed.refresh_from_db()
    assert crewed.under_way
    assert sam.lines() == ["Sam takes a seat.", "Host takes a seat.", "Host starts the game."]


def test_a_spectator_cannot_join(at):
    t = at()
    t.campaign.seats.filter(number=1).delete()
    assert t.kim.say("/join").text.startswith("You are watching.")
    assert t.campaign.seats.count() == 1


def test_an_unknown_command_gets_help_for_its_sender_alone(at):
    t = at()
    assert "Type /join" in t.sam.say("/dance").text
    assert t.alex.lines() == []
