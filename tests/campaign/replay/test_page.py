"""The replay page: its address, its cues, and what it keeps to itself."""

import json
import re
from html import unescape

import pytest
from django.urls import reverse

from campaign.classic import setting_up
from campaign.season2.storage import snapshots
from campaign.timeline import replay, writer
from rules import classic, season2
from rules.classic.catalogue import CARDS
from rules.season2 import GameResult, tracker
from rules.season2.records import VoidGame
from tests.campaign.classic.tables import play_at_random, started, state_of
from tests.campaign.season2.tracker.phones import tracked_game
from tests.campaign.timeline.playing import at_first_turn, play_until, state

pytestmark = pytest.mark.django_db
PLAYERS = ("Ada", "Ben", "Cleo")


def look(client, campaign, game=1, **query):
    reply = client.get(reverse("replay", args=(campaign.pk, game)), query)
    assert reply.status_code == 200
    return reply


def with_a_hostile_seat():
    campaign = started(PLAYERS, modules=("bio-terrorist",), open_hands=False)
    play_at_random(campaign, until=lambda s: s.turn.number == 5)
    return campaign


def test_the_address_names_a_turn_an_action_or_a_move(client):
    campaign = at_first_turn()
    play_until(campaign, lambda s: s.turn.number == 2)
    second_turn, began = snapshots.view_of(campaign), campaign.revision
    play_until(campaign, lambda s: not s.agenda)

    assert look(client, campaign).context["view"].turn == 1
    assert look(client, campaign, turn=2).context["view"] == second_turn
    assert look(client, campaign, move=began).context["address"].endswith("/replay/1/?turn=2")
    step = look(client, campaign, turn=2).context["step"].index
    assert look(client, campaign, step=step + 1).context["address"].endswith("?turn=2&action=1")
    assert look(client, campaign, turn=999).context["view"] == snapshots.view_of(campaign)
    assert look(client, campaign, turn="x", step="-1", shown="²").context["step"].index == 0
    assert client.get(reverse("replay", args=(campaign.pk, 2))).status_code == 404


def test_a_step_on_is_animated_and_a_step_back_is_not(client):
    campaign = started()
    play_at_random(campaign, until=lambda s: s.turn.number == 2)
    drawn = [CARDS[card].place for card in state_of(campaign).infection_discard[-2:]]
    step = look(client, campaign, turn=2).context["step"].index

    told = re.search(r'id="cues">(.*?)<', look(client, campaign, step=step, shown=0).text)
    cues = json.loads(unescape(told[1]))
    assert [cue["place"] for cue in cues if cue.get("deck") == "infection"] == drawn
    assert 'id="cues"' not in look(client, campaign, step=0, shown=step).text


def test_secrets_show_only_while_nobody_plays_that_deal(client):
    campaign = with_a_hostile_seat()
    live = state_of(campaign)

    def fifth_turn():
        reply = look(client, campaign, turn=5)
        return [(seat.place, seat.hand) for seat in reply.context["view"].seats], reply

    public = [(seat.place, seat.hand) for seat in classic.view(live, ()).seats]
    secret = [(seat.place, seat.hand) for seat in live.seats]
    assert public != secret
    seen, reply = fifth_turn()
    assert seen == public
    assert "Try again from here" not in reply.text
    assert look(client, campaign, move=campaign.revision).context["step"].index == 0
    public_steps = reply.context["step"].index

    play_at_random(campaign)
    seen, reply = fifth_turn()
    assert seen == secret
    assert reply.context["step"].index > public_steps

    setting_up.start(campaign, PLAYERS, rematch=True)
    assert fifth_turn()[0] == public
    play_at_random(campaign)
    setting_up.start(campaign, PLAYERS, rematch=False)
    assert fifth_turn()[0] == secret


def test_a_pile_explains_itself_as_it_lay_then(client):
    campaign = started()
    play_at_random(campaign)
    address = look(client, campaign).context["explain_url"]
    sections = client.get(address, {"pile": "infection"}).context["sections"]
    assert 9 in [section["count"] for section in sections]  # the rulebook's first infections


def test_a_tracked_game_replays_what_was_tracked(client):
    campaign = tracked_game()
    writer.play(campaign, tracker.FinishTracking(GameResult(False, plague=("cairo",))))
    play_until(campaign, lambda s: not s.agenda)

    first = look(client, campaign)
    assert len(first.context["view"].infection_discard) == 9
    assert "Try again from here" not in first.text
    for step in range(1, first.context["last"] + 1):
        last = look(client, campaign, step=step)
    assert last.context["view"].world == state(campaign).world


def test_a_voided_game_has_no_replay_until_the_void_is_undone(client):
    campaign = at_first_turn()
    play_until(campaign, lambda s: s.turn.number == 2)
    before = [frame.state for frame in replay.frames(campaign, 1)]
    first = campaign.entries.get(revision=replay.moves(campaign, 1).first().previous)
    void = writer.play(campaign, VoidGame(1, snapshots.world_at(first)))
    assert client.get(reverse("replay", args=(campaign.pk, 1))).status_code == 404

    client.post(reverse("record-undo", args=(campaign.pk,)), {"entry": void.revision})
    campaign.refresh_from_db()
    play_until(campaign, lambda s: not s.agenda)
    states = [frame.state for frame in replay.frames(campaign, 1)]
    assert states[: len(before)] == before
    assert all(each.seats for each in states)
    assert look(client, campaign, turn=2).context["view"] == season2.view(before[-1])
