from types import SimpleNamespace

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaign import access
from campaign.people.joining import network
from campaign.season2 import practice
from campaign.timeline import writer
from rules.season2.records.amending import SetResult
from tests.campaign.people.joining.joining import join, link_to
from tests.campaign.season2.browsing.visiting import Page, lose_a_game, url, visit


def adapters(monkeypatch, **addresses):
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in addresses.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)


def test_the_owners_link_becomes_a_session_and_leaves_the_address_bar(client, crewed):
    assert client.get("/", REMOTE_ADDR="127.0.0.1").status_code == 403
    assert client.get(reverse("owner-link", args=("a-guess",))).status_code == 404
    assert client.get("/").status_code == 403
    assert client.get(reverse("owner-link", args=(access.owner_key(),))).url == "/"
    assert "Thursdays" in Page(client.get("/")).text


def test_a_new_owners_key_signs_the_old_devices_out(owner, settings):
    key = settings.DATA_DIR / "owner_key"
    assert key.stat().st_mode & 0o777 == 0o600
    key.unlink()
    assert owner.get("/").status_code == 403


def test_without_lan_there_is_no_sign_in_and_the_invite_page_says_how(client, crewed, settings):
    settings.LAN = False
    assert "havenlog start --lan" in visit(client, "invite", crewed).text
    assert not crewed.invitations.exists()


def test_the_invitation_names_the_address_that_phones_can_reach(owner, crewed, monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", eth="10.0.0.4", wlan="192.168.1.7")
    assert network.addresses() == ["192.168.1.7", "10.0.0.4", "172.17.0.1"]
    page = Page(owner.get(url("invite", crewed), headers={"Host": "localhost:8004"}))
    assert f"http://192.168.1.7:8004{link_to(crewed)}" in page.text

    adapters(monkeypatch, lo="127.0.0.1")
    page = Page(owner.get(url("invite", crewed), headers={"Host": "localhost:8004"}))
    assert "on no network" in page.text


def test_a_guest_gives_a_name_and_gets_one_place(client, crewed):
    link = link_to(crewed)
    assert "Type a name." in Page(client.post(link, {"name": " "})).text
    for _tap in range(2):
        assert client.post(link, {"name": "Sam"}).url == url("overview", crewed)
    assert [member.name for member in crewed.members.all()] == ["Sam"]


def test_a_guest_has_one_campaign_and_its_practice_games(guest, crewed):
    other = writer.create("Next door")
    lose_a_game(crewed)
    assert guest.get(url("table", practice.start(crewed, ("", "")))).status_code == 200
    assert guest.get(url("overview", other)).status_code == 404
    assert "Next door" not in Page(guest.get("/")).text


def test_a_deleted_campaign_is_hidden_from_everyone(owner, guest, crewed):
    lose_a_game(crewed)
    copy, link = practice.start(crewed, ("", "")), link_to(crewed)
    crewed.deleted = timezone.now()
    crewed.save()
    assert owner.get(url("overview", crewed)).status_code == 404
    assert owner.get(url("table", copy)).status_code == 404
    assert guest.get(url("overview", crewed)).status_code == 403
    assert Client().get(link).status_code == 404


def test_a_revoked_link_stops_newcomers_only(owner, guest, crewed):
    link = link_to(crewed)
    owner.post(url("revoke-link", crewed))
    assert Client().post(link, {"name": "Kim"}).status_code == 404
    assert guest.get(link, follow=True).status_code == 200
    assert "No link is open" in visit(owner, "invite", crewed).text
    for _tap in range(2):
        owner.post(url("new-link", crewed))
    assert crewed.invitations.filter(revoked=False).count() == 1


def test_a_removed_guest_needs_a_newer_link(owner, guest, crewed):
    owner.post(url("revoke-guest", crewed, crewed.members.get().pk))
    assert guest.post(link_to(crewed), {"name": "Sam"}).status_code == 404
    owner.post(url("revoke-link", crewed))
    guest.post(link_to(crewed), {"name": "Sam"})
    assert guest.get(url("overview", crewed)).status_code == 200


@pytest.mark.parametrize(("name", "shown"), [("Alex", "Alex"), ("", "the owner")])
def test_the_history_says_who_entered_what(owner, empty, name, shown):
    owner.post(url("invite", empty), {"name": name})
    for client, job in ((owner, "farmer"), (join(empty, "<b>Sam"), "instructor")):
        values = visit(client, "new-character", empty).values
        chosen = {"name": job, "age": 30, "job": job, "home": "haven-north", "portrait": "bob"}
        assert client.post(url("new-character", empty), values | chosen).status_code == 302
    text = visit(owner, "history", empty).text
    assert text.index(f"entered by {shown}") < text.index("entered by <b>Sam")


def test_the_game_log_says_who_moved(guest, crewed):
    values = visit(guest, "start-game", crewed).values
    guest.post(url("start-game", crewed), values)
    assert "entered by Sam" in visit(guest, "game-log", crewed, 1).text


def test_only_the_owner_takes_back_an_amended_result(owner, guest, crewed):
    lose_a_game(crewed)
    amended = writer.play(crewed, SetResult(1, won=True))
    for client, entries_since in ((guest, 0), (owner, 1)):
        client.post(url("record-undo", crewed), {"entry": amended.revision})
        assert crewed.entries.filter(revision__gt=amended.revision).count() == entries_since


def test_a_guest_of_one_campaign_is_offered_the_same_name_at_the_next(crewed):
    sam, link = join(crewed, "Sam"), link_to(writer.create("Next door"))
    assert 'value="Sam"' in sam.get(link).text
    assert "Sam" not in Client().get(link).text.split('name="name"')[1]
