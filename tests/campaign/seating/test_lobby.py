import re
from html import unescape

import pytest
from django.test import Client

from campaign.models import Campaign
from campaign.season2.storage import snapshots
from campaign.seating import devices
from tests.campaign.season2.browsing.visiting import Page, lose_a_game, url, visit
from tests.campaign.seating.sitting import Person


def holders(campaign):
    return {s.number: s.member.name if s.member else "Alex" for s in campaign.seats.all()}


def test_nothing_speaks_of_a_lobby_until_somebody_has_joined(owner, crewed):
    for page in ("overview", "start-game"):
        assert "lobby" not in visit(owner, page, crewed).text
    Person.joining(crewed, "Sam")
    for page in ("overview", "start-game"):
        assert "Go to the lobby" in visit(owner, page, crewed).text


def test_a_game_needs_two_seats_and_everyone_ready(group):
    assert "Take a seat first" in group.sam.arrange(start="").text
    assert "at least two seats" in group.sam.arrange(take=1).arrange(start="").text
    group.kim.arrange(take=3)
    assert "Not ready yet: Kim." in group.sam.arrange(start="").text
    group.kim.arrange(ready="on")
    for _tap in range(2):
        assert group.sam.arrange(start="prologue").reply.request["PATH_INFO"].endswith("/play/")
    game = group.campaign.games.get()
    assert (game.month, game.players) == ("prologue", ["Sam", "Kim"])
    assert holders(group.campaign) == {0: "Sam", 1: "Kim"}
    assert group.lee.client.get(url("lobby", group.campaign)).url == url("table", group.campaign)


def test_two_people_reach_for_one_seat_and_one_person_takes_several(group):
    group.sam.arrange(take=0).arrange(take=0).arrange(take=1)
    assert "not free" in group.kim.arrange(take=0).text
    assert "not free" in group.kim.arrange(take=4).text
    assert holders(group.campaign) == {0: "Sam", 1: "Sam"}


def test_choosing_another_game_takes_back_the_ready_marks(group):
    group.sam.arrange(take=0).arrange(take=1).arrange(ready="on")
    assert "Not ready yet: Sam" in group.alex.arrange(game="month").text
    assert "another game was chosen" in group.sam.arrange(start="prologue").text
    assert "cannot be played next" in group.sam.arrange(game="practice").text
    assert group.sam.arrange(start="month").view.month == "january"


def test_a_practice_game_calls_the_seated_to_its_table_and_does_not_count(group):
    campaign = group.campaign
    lose_a_game(campaign)
    world = snapshots.world_of(campaign)
    group.alex.arrange(game="practice").arrange(take=0)
    group.sam.arrange(take=1).arrange(ready="on")
    group.alex.arrange(start="practice")
    copy = Campaign.objects.get(practice_of=campaign)
    assert group.sam.client.get(url("lobby", campaign)).url == url("table", copy)
    assert "A practice game is under way" in group.lee.look("lobby/").text
    assert group.lee.client.post(url("table-move", copy)).status_code == 403
    assert holders(copy) == {0: "Alex", 1: "Sam"}
    assert (campaign.under_way, snapshots.world_of(campaign)) == (False, world)


def test_all_on_one_screen_lets_any_player_answer(group):
    group.sam.arrange(take=0)
    values = visit(group.alex.client, "start-game", group.campaign).values
    group.alex.client.post(url("start-game", group.campaign), values)
    assert 'id="needed"' not in group.kim.look().html
    assert "Place the supplies" in group.kim.text
    assert "Place the supplies" not in group.lee.look().text


def test_a_seat_is_handed_over_by_its_holder_or_the_owner(at):
    g = at("lagos")
    assert "Only its holder or the owner" in g.kim.arrange(seat=1, to=g.kim.key).text
    assert "Only a player" in g.sam.arrange(seat=1, to=g.lee.key).text
    g.sam.arrange(seat=1, to=g.kim.key)
    assert holders(g.campaign) == {0: "Alex", 1: "Kim"}
    g.alex.arrange(seat=1, to=g.alex.key)
    assert holders(g.campaign) == {0: "Alex", 1: "Alex"}
    assert "no such seat" in g.alex.arrange(seat=2, to=g.sam.key).text
    assert "Only the owner" in g.sam.arrange(seated="off").text


@pytest.mark.parametrize("route", ["guest-role", "revoke-guest"])
def test_the_seat_of_someone_who_no_longer_plays_is_free(at, route):
    g = at("lagos", actions=0, deck="london london cairo cairo")
    g.alex.client.post(url(route, g.campaign, g.sam.key), {"role": "spectator"})
    assert "Nobody holds this seat" in g.alex.tap("verb=end-actions").text
    assert g.sam.tap("verb=make-supplies").status == 403
    assert g.kim.arrange(take=1).tap("verb=make-supplies").view.actions_left == 3


def test_an_invitation_says_which_role_and_a_removed_guest_can_use_neither(owner, crewed):
    def link(**query):
        page = owner.get(url("invite", crewed), query, headers={"Host": "localhost"})
        assert page.status_code == 200
        return f"/join/{page.context['invitation'].token}/"

    to_play, to_watch, client = link(), link(**{"as": "spectator"}), Client()
    client.post(to_watch, {"name": "Lee"})
    lee = crewed.members.get()
    assert lee.role == "spectator"
    assert client.post(url("new-note", crewed)).status_code == 403
    for role, status in (("owner", 403), ("player", 200)):
        owner.post(url("guest-role", crewed, lee.pk), {"role": role})
        assert client.post(url("start-game", crewed)).status_code == status
    owner.post(url("revoke-guest", crewed, lee.pk))
    assert [client.get(each).status_code for each in (to_play, to_watch)] == [404, 404]


def personal_link(person, monkeypatch):
    monkeypatch.setattr("campaign.people.joining.network.addresses", lambda: ["192.168.1.7"])
    return unescape(re.search(r"/move/[^<]+", person.get("seats/device/"))[0])


def test_a_personal_link_moves_a_place_once(at, monkeypatch):
    g = at("lagos")
    link, tablet = personal_link(g.sam, monkeypatch), Client()
    assert "Carry on as Sam" in Page(tablet.get(link)).text
    assert "Sam (you)" in g.sam.look().text
    assert "Sam (you)" in tablet.post(link, follow=True).text
    assert g.sam.client.get(url("table", g.campaign)).status_code == 403
    assert Client().post(link).status_code == 404


def test_an_old_or_mistyped_personal_link_leads_nowhere(at, monkeypatch):
    link = personal_link(at("lagos").sam, monkeypatch)
    assert Client().post(f"{link[:-3]}/").status_code == 404
    monkeypatch.setattr(devices, "MINUTES", -1)
    assert Client().post(link).status_code == 404
