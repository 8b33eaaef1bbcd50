"""Bringing campaigns back from a copy. These run on either database."""

import json
import re
import sqlite3
from contextlib import closing
from io import StringIO

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from campaign.backups import trash
from campaign.backups.automatic import contents, copies, restoring
from campaign.models import Box, Campaign, Job
from campaign.season2 import practice
from campaign.season2.storage import snapshots
from campaign.timeline import writer
from tests.campaign.backups.keeping import jpeg, play, prologue_under_way
from tests.campaign.people.accounts.signing import owner_of, reaches, signed_in, try_sign_in
from tests.campaign.people.joining.joining import join, link_to
from tests.campaign.season2.browsing.visiting import Page, url
from tests.campaign.timeline.playing import (
    all_rows,
    assert_rows_match_world,
    reloaded,
    with_crew,
    with_timelines_renumbered,
)

pytestmark = pytest.mark.usefixtures("folder")


def run(*arguments):
    call_command(*map(str, arguments), stdout=(out := StringIO()))
    return out.getvalue()


def copy_now():
    return copies.make(copies.DAILY)


def bring_back(copy, campaign):
    run("restore_copy", copy.name, "--campaign", campaign.pk)


def address(copy, campaign=None):
    return reverse("restore-copy", args=(copy.name,)) + (
        f"?campaign={campaign.pk}" if campaign else ""
    )


def form_on(client, address):
    return {"state": re.search(r'name="state" value="(\w+)"', client.get(address).text)[1]}


def comparable():
    """All rows, with each photo in place of its id, and without what tells pages of a change."""
    rows = with_timelines_renumbered(all_rows())
    photos = {row.pop("id"): bytes(row["jpeg"]) for row in rows["Photo"]}
    for row in (row for each in rows.values() for row in each if row.get("photo_id")):
        row["photo_id"] = photos[row["photo_id"]]
    for row in rows["Campaign"]:
        del row["updated"], row["revision"]
    return rows


def test_one_campaign_comes_back_as_it_was_and_that_can_be_taken_back(client):
    campaign, other = prologue_under_way(), with_crew()
    campaign.chat.create(text="Tea?")
    campaign.removed_rows.create(kind="character", fields={}, photo=campaign.photos.first())
    box = Box.objects.filter(campaign=campaign)
    box.update(ticked={"population cairo": None})
    copy = copy_now()
    other.notes.create(about="campaign", text="Stays")
    then = comparable()
    play(campaign, 5)
    campaign.notes.create(about="campaign", text="Goes")
    campaign.removed_rows.all().delete()
    box.update(ticked={})
    now, revision = comparable(), campaign.revision

    assert address(copy, campaign) in client.get(reverse("copies")).text
    sent = form_on(client, address(copy, campaign))
    page = Page(client.post(address(copy, campaign), sent, follow=True))
    assert "“First voyage” is back as it was on" in page.text
    assert comparable() == then
    with pytest.raises(writer.StaleError):  # a tap from a page that was left open
        writer.play(campaign, snapshots.view_of(campaign).prompt.answers[0], revision=revision)

    client.post(address(copy, campaign), sent)  # a second tap
    (before,) = copies.listed(copies.BEFORE_RESTORE)
    bring_back(before, campaign)
    assert comparable() == now
    campaign = reloaded(campaign)
    assert play(campaign, 3) == 3
    assert_rows_match_world(campaign)


def test_every_model_is_brought_back_or_is_left_out_on_purpose():
    """A new model needs a foreign key that cascades from its campaign, or a place here."""
    others = {*apps.get_app_config("campaign").get_models()} - restoring.owned_models().keys()
    getting_in, temporary = {"Attempt", "Claim", "Invitation", "Member"}, {"Job", "StoredChunk"}
    assert {model.__name__ for model in others} == getting_in | temporary


def test_a_form_left_open_takes_back_no_later_move(client):
    campaign = prologue_under_way()
    page = address(copy_now(), campaign)
    sent = form_on(client, page)
    play(campaign, 1)
    before = all_rows()
    assert "changed in the meantime" in client.post(page, sent, follow=True).text
    assert all_rows() == before


def test_nor_is_a_move_lost_that_is_made_while_the_present_is_copied(monkeypatch):
    campaign, copy = prologue_under_way(), copy_now()
    monkeypatch.setattr(copies, "make_before_restore", lambda: play(campaign, 1))
    with pytest.raises(restoring.ChangedError):
        bring_back(copy, campaign)
    assert reloaded(campaign).head == campaign.head


def test_all_brings_back_the_deleted_and_the_purged_and_leaves_newer_ones(client):
    deleted, purged, long_gone = prologue_under_way(), with_crew(), writer.create("Long gone")
    practice.start(purged, ["Alex", "Sam"])
    trash.delete(long_gone)
    copy = copy_now()
    writer.create("Newer")
    then = comparable()
    trash.delete(deleted)
    Campaign.objects.filter(pk=purged.pk).delete()
    assert client.post(address(copy), form_on(client, address(copy))).url == "/"
    assert comparable() == then
    bring_back(copy, long_gone)
    assert reaches(client, long_gone)


def test_who_may_get_in_stays_as_it_is_today(settings):
    settings.LAN, campaign = True, with_crew()
    stays, removed, demoted, moved = (join(campaign, name) for name in "ABCD")
    for number, member in enumerate(campaign.members.all()):
        campaign.seats.create(number=number, member=member)
    link, copy = link_to(campaign), copy_now()
    later = join(campaign, "E")
    campaign.members.filter(name="B").update(revoked=True)
    campaign.members.filter(name="C").update(role="spectator")
    campaign.members.filter(name="D").update(device="a new phone")
    campaign.invitations.update(revoked=True)
    bring_back(copy, campaign)
    guests = (stays, removed, demoted, moved, later)
    assert [reaches(each, campaign) for each in guests] == [True, False, True, False, True]
    assert demoted.post(url("new-note", campaign)).status_code == 403
    assert Client().get(link).status_code == 404
    assert [seat.member.name for seat in campaign.seats.all()] == ["A", "D"]


def test_guests_of_a_purged_campaign_need_a_new_invitation_to_get_their_place(settings):
    settings.LAN, campaign = True, with_crew()
    guest, link, copy = join(campaign, "Sam"), link_to(campaign), copy_now()
    place = campaign.members.get().pk
    Campaign.objects.all().delete()
    bring_back(copy, campaign)
    assert (reaches(guest, campaign), guest.get(link).status_code) == (False, 404)
    guest.post(link_to(campaign), {"name": "Sam"})
    assert campaign.members.get(revoked=False).pk == place


def test_no_photo_gets_an_address_that_another_has_had():
    campaign, copy = prologue_under_way(), copy_now()
    campaign.photos.create(jpeg=jpeg("red"))
    used = {*campaign.photos.values_list("pk", flat=True)}
    bring_back(copy, campaign)
    campaign.photos.create(jpeg=jpeg("green"))
    assert campaign.photos.exclude(pk__in=used).count() == 3


def test_a_campaign_whose_id_now_belongs_to_another_comes_beside_it():
    """As when a database was begun anew, or was swapped by hand."""
    campaign, copy = prologue_under_way(), copy_now()
    Campaign.objects.update(name="Another", created="2020-01-01T00:00Z")
    before = all_rows()
    bring_back(copy, campaign)
    back = Campaign.objects.get(name="First voyage")
    assert snapshots.state_at(back.head) == snapshots.state_at(campaign.head)
    assert back.head.campaign == back.notes.get().photo.campaign == back
    assert_rows_match_world(back)
    back.delete()
    assert all_rows() == before


def test_an_account_sees_and_brings_back_only_what_it_owns(settings):
    settings.LAN = settings.HOSTED = True
    mine, given, theirs = (writer.create(name) for name in ("Mine", "Given", "Theirs"))
    alex, noor = owner_of(mine), owner_of(theirs, "noor")
    Campaign.objects.filter(pk=given.pk).update(owner=mine.owner)
    copy = copy_now()
    run("give_campaign", given.pk, "noor")
    Campaign.objects.exclude(pk=given.pk).delete()
    listed = Page(alex.get(reverse("copies"))).text
    assert [name in listed for name in ("Mine", "Given", "Theirs")] == [True, False, False]
    sent = form_on(alex, address(copy))
    for other in (given, theirs):
        assert alex.post(address(copy, other), sent).url == reverse("copies")
    alex.post(address(copy), sent)
    assert {each.name for each in Campaign.objects.all()} == {"Mine", "Given"}

    noor_account = User.objects.get(username="noor")
    noor_account.set_password("a newer password")
    noor_account.save()
    run("restore_copy", copy.name, "--all")
    assert try_sign_in(noor, "noor").status_code == 200
    noor = signed_in("noor", "a newer password")
    assert [reaches(noor, each) for each in (mine, given, theirs)] == [False, True, True]


def test_a_new_database_gets_the_accounts_too(settings):
    settings.LAN = settings.HOSTED = True
    owner_of(campaign := writer.create("Thursdays"))
    copy = copy_now()
    Campaign.objects.all().delete()
    User.objects.all().delete()
    run("restore_copy", copy.path, "--all")
    assert reaches(signed_in("alex"), campaign)


def test_unusable_copies_are_named_and_change_nothing(client):
    campaign = writer.create("Thursdays")
    cut, newer, sound = (copy_now() for _copy in range(3))
    cut.path.write_bytes(cut.path.read_bytes()[:20_000])
    with closing(sqlite3.connect(newer.path)) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (999, 'campaign', '9999_x', '2099')")
    listed = json.loads(run("list_copies", "--json"))["copies"]
    assert [each["sound"] for each in listed] == [True, True, False]
    assert f"{campaign.pk}  Thursdays: 0 games played" in run("list_copies")
    assert "This copy is damaged" in client.get(reverse("copies")).text
    assert contents.campaigns_in(cut) is None
    before = all_rows()
    for name, id, said in (
        (cut.name, campaign.pk, "is damaged"),
        (newer.name, campaign.pk, "newer Haven Log"),
        ("../havenlog", campaign.pk, "There is no copy"),
        (sound.name, "nine", "no such campaign"),
    ):
        with pytest.raises((CommandError, restoring.BackupError), match=said):
            run("restore_copy", name, "--campaign", id)
    assert all_rows() == before
    assert len([*copies.folder().iterdir()]) == 3


def test_a_browser_follows_it_as_a_job(client):
    campaign = writer.create("Thursdays")
    page = address(copy_now(), campaign)
    reply = client.post(page, form_on(client, page), headers={"Accept": "text/html"}, follow=True)
    hops = [to for to, _status in reply.redirect_chain]
    assert hops == [Job.objects.get().get_absolute_url(), campaign.get_absolute_url()]
    assert "“Thursdays” is back" in Page(reply).text
